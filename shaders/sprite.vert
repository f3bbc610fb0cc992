layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;  // The corner, from -1 to 1; the Sprite::Kind; and a phase in seconds.
layout(location = 2) in vec3 colour;

out vec2 v_corner;
flat out vec3 v_colour;
flat out vec4 v_motion;  // The kind, how far a flame leans, how tall it is, and the sprite's own time.

void main() {
  gl_Position = to_clip * vec4(position, 1.0);
  float now = time + shape.w;
  v_corner = shape.xy;
  v_colour = to_screen(colour) * (1.0 - fog_at(position));
  v_motion = vec4(shape.z, 0.2 * sin(now * 6.1) + 0.12 * sin(now * 14.3), 0.88 + 0.12 * sin(now * 11.7), now);
}
