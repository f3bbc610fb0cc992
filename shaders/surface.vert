// Walls, floors and ceilings. The inputs from 2 to 5 are a LightSample.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec3 static_light;
layout(location = 3) in vec3 flicker_light;
layout(location = 4) in vec4 shares;
layout(location = 5) in float occlusion;
layout(location = 6) in vec3 normal;
layout(location = 7) in uvec4 light_slots;

uniform vec3 tint;
uniform vec3 fog_folding;  // For near_surface.frag, 1 over the texture's mean colour. Else 0.

out vec2 v_uv;
#if HIGH
centroid out vec3 v_position;
centroid out vec4 v_static_light;  // And the occlusion.
centroid out vec4 v_shares;
flat out vec3 v_normal;
flat out uvec4 v_light_slots;
#else
out vec4 v_light;  // What multiplies the texture, and the fog.
#endif

void main() {
  gl_Position = to_clip * vec4(position, 1.0);
  v_uv = uv;
#if HIGH
  v_position = position;
  v_static_light = vec4(static_light, occlusion);
  v_shares = shares;
  v_normal = normal;
  v_light_slots = light_slots;
#else
  vec3 light = static_light + flicker_light * flicker + lamp_light(position, normal) * occlusion;
  float fog = fog_at(position);
  v_light = vec4(to_screen(tonemap(light) * tint) * (1.0 - fog) + fog_colour * fog_folding * fog, fog);
#endif
}
