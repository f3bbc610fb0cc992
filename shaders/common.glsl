// Put in front of every shader, after the version and HIGH (0 or 1). Positions are metres from the eye.

uniform mat4 to_clip;
uniform float time;
uniform float brightness;
uniform float flicker;  // Scales the lights; near 1.
uniform vec3 lamp_colour;
uniform vec3 ambient_above;
uniform vec3 ambient_below;
uniform vec3 fog_colour;  // As the screen shows it. All other colours are linear.
uniform float sight;      // Metres at which the fog has hidden everything.

const float kLampRange = 16.0;
const float kFogStart = 0.35;  // Of the sight. As in renderer.cpp.

// The same curve as falloff() in lighting.cpp.
float falloff(float metres, float range) {
  float part = metres * metres / (range * range);
  float fade = max(1.0 - part, 0.0);
  return fade * fade / (1.0 + 45.0 * part);
}

// How much a surface takes of light from a direction. Some wraps round, in place of light that bounces.
float wrap_diffuse(vec3 normal, vec3 towards) { return 0.15 + 0.85 * max(dot(normal, towards), 0.0); }

vec3 lamp_light(vec3 position, vec3 normal) {
  float metres = max(length(position), 1e-4);
  return lamp_colour * falloff(metres, kLampRange) * wrap_diffuse(normal, -position / metres);
}

// From 0, clear, to 1 at the limit of sight.
float fog_at(vec3 position) { return smoothstep(kFogStart * sight, sight, length(position)); }

// Rolls bright light off, so that a wall beside a torch keeps its texture.
vec3 tonemap(vec3 light) {
  light *= brightness;
  return light / (1.0 + 0.12 * max(light.r, max(light.g, light.b)));
}

// These are a pure power, so that to_screen(a * b) = to_screen(a) * to_screen(b). The fast preset relies on it to
// multiply a texture, as it is stored, by light that was summed in linear space.
vec3 to_screen(vec3 colour) { return pow(max(colour, 0.0), vec3(1.0 / 2.2)); }
vec3 to_linear(vec3 colour) { return pow(colour, vec3(2.2)); }
