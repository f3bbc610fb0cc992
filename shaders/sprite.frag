// The colour is added to the frame, and the alpha darkens it.
in vec2 v_corner;
flat in vec3 v_colour;
flat in vec4 v_motion;
out vec4 pixel;

// From 0 to 1 and back, once a unit. Software GL runs every branch for every pixel, and a sine would be dear.
float wave(float x) { return abs(fract(x) * 2.0 - 1.0); }

// A teardrop with a white heart.
vec4 flame() {
  float height = (v_corner.y * 0.5 + 0.5) / v_motion.z;
  float sway = (v_motion.y + 0.3 * wave(height * 1.3 - v_motion.w * 2.3) - 0.15) * height;
  float width = sqrt(max(height, 0.0)) * (1.0 - height) * 2.2;
  float heat = clamp(width - abs(v_corner.x - sway), 0.0, 1.0);
  float body = min(heat * 5.0, 1.0);
  return vec4(v_colour * v_colour * body + heat * heat * (0.4 + v_colour), 0.8 * body);
}

// A column of light that thins upward, with ripples rising through it.
vec3 beam() {
  float across = max(1.0 - v_corner.x * v_corner.x, 0.0);
  float height = v_corner.y * 0.5 + 0.5;
  float ripple = 0.8 + 0.2 * wave(height * 6.0 - v_motion.w * 0.9);
  return v_colour * across * across * (1.0 - height) * min(height * 14.0, 1.0) * ripple;
}

void main() {
  float disc = max(1.0 - dot(v_corner, v_corner), 0.0);
  float kind = v_motion.x;
  if (kind < 0.5) {
    pixel = vec4(v_colour * disc * disc * disc, 0.0);
  } else if (kind < 1.5) {
    pixel = flame();
  } else if (kind < 2.5) {
    pixel = vec4(beam(), 0.0);
  } else {
    pixel = vec4(0.0, 0.0, 0.0, v_colour.r * disc * disc);
  }
}
