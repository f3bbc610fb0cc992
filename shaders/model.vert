layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec3 emission;

uniform mat4 to_world;
uniform vec3 tint;
uniform vec3 probe_colour;
uniform vec3 probe_towards;  // Shorter than 1 where light comes from several sides.

out vec2 v_uv;
centroid out vec4 v_light;  // What multiplies the texture, and the fog.

void main() {
  vec3 place = (to_world * vec4(position, 1.0)).xyz;
  vec3 facing = normalize(mat3(to_world) * normal + 1e-9);
  gl_Position = to_clip * vec4(place, 1.0);
  v_uv = vec2(uv.x, 1.0 - uv.y);

  vec3 ambient = mix(ambient_below, ambient_above, facing.y * 0.5 + 0.5);
  float rim = pow(1.0 - min(abs(dot(facing, normalize(place))), 1.0), 3.0);  // Lifts a shape off the wall behind it.
  vec3 light = ambient * (1.0 + 1.0 * rim) + lamp_light(place, facing);
  light += probe_colour * flicker * wrap_diffuse(facing, probe_towards);
  light *= 0.85 + 0.45 * facing.y;  // Undersides are in the model's own shade.
  float fog = fog_at(place);
  v_light = vec4(to_screen((tonemap(light) * colour + emission) * tint) * (1.0 - fog), fog);
}
