// Walls, floors and ceilings. The inputs from 2 to 5 are a LightSample.
layout(location = 0) in vec3 from_anchor;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 static_light;
layout(location = 3) in vec3 flicker_light;
layout(location = 4) in vec4 shares;
layout(location = 5) in float occlusion;
layout(location = 6) in vec3 normal;
layout(location = 7) in vec3 outward;
#if HIGH
layout(location = 8) in mat4 light_places;  // A column for each of the face's four lights: its position and range.
layout(location = 12) in mat4x3 light_colours;
#endif

uniform vec3 anchor;  // What the positions count from.
uniform vec3 tint;
uniform vec3 fog_folding;  // For near_surface.frag, 1 over the texture's mean colour. Else 0.

out vec2 v_uv;
#if HIGH
centroid out vec3 v_position;
centroid out vec4 v_static_light;  // And the occlusion.
centroid out vec4 v_shares;
flat out vec3 v_normal;
flat out mat4 v_light_places;
flat out mat4x3 v_light_colours;
#else
out vec4 v_light;  // What multiplies the texture, and the fog.
#endif

// Where one face's corner meets another's edge, rounding to the rasteriser's grid would open pinholes. So every face
// is drawn wider by these metres: a small part of a pixel, however slanted the face is.
float overlap_at(vec3 position) {
  float metres = length(position) + 4.0;
  return metres * min(4e-5 * metres / max(abs(dot(position, normal)), 1e-6), 5e-4);
}

void main() {
  vec3 position = from_anchor + anchor;
  gl_Position = to_clip * vec4(position + outward * overlap_at(position), 1.0);
  // SwiftShader draws a triangle flat if a corner is exactly beside the eye, as it is at a start with round numbers.
  if (abs(gl_Position.w) < 1e-5) gl_Position.w = -1e-5;
  v_uv = uv;
#if HIGH
  v_position = position;
  v_static_light = vec4(static_light, occlusion);
  v_shares = shares;
  v_normal = normal;
  vec4 shift = vec4(anchor, 0.0);
  v_light_places = light_places + mat4(shift, shift, shift, shift);
  v_light_colours = light_colours;
#else
  vec3 light = static_light + flicker_light * flicker + lamp_light(position, normal) * occlusion;
  float fog = fog_at(position);
  v_light = vec4(to_screen(tonemap(light) * tint) * (1.0 - fog) + fog_colour * fog_folding * fog, fog);
#endif
}
