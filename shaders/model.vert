layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec3 emission;
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;

uniform mat4 to_world;
uniform int influences;           // How many of the weights count; 0 for a model with no joints.
uniform vec4 joint_rows[3 * 72];  // The top three rows of each joint's matrix.
uniform float glow_is_mapped;     // 1 or 0.
uniform vec3 tint;
uniform vec3 probe_colour;
uniform vec3 probe_towards;  // Shorter than 1 where light comes from several sides.

out vec2 v_uv;
out vec3 v_glow;  // What multiplies the glow map.
centroid out vec4 v_light;  // What multiplies the texture, and the fog.

// Linear blend skinning.
mat4 skin() {
  mat3x4 rows = mat3x4(0.0);
  ivec4 firsts = 3 * ivec4(joints);
  vec4 shares = weights;
  for (int i = 0; i < influences; ++i) {
    rows += mat3x4(joint_rows[firsts.x], joint_rows[firsts.x + 1], joint_rows[firsts.x + 2]) * shares.x;
    firsts = firsts.yzwx;
    shares = shares.yzwx;
  }
  return transpose(mat4(rows));
}

void main() {
  mat4 placing = influences > 0 ? to_world * skin() : to_world;
  vec3 place = (placing * vec4(position, 1.0)).xyz;
  vec3 facing = normalize(mat3(placing) * normal + 1e-9);
  gl_Position = to_clip * vec4(place, 1.0);
  v_uv = vec2(uv.x, 1.0 - uv.y);

  vec3 ambient = mix(ambient_below, ambient_above, facing.y * 0.5 + 0.5);
  float rim = pow(1.0 - min(abs(dot(facing, normalize(place))), 1.0), 3.0);  // Lifts a shape off the wall behind it.
  vec3 light = ambient * (1.0 + 1.0 * rim) + lamp_light(place, facing);
  light += probe_colour * flicker * wrap_diffuse(facing, probe_towards);
  light *= 0.85 + 0.45 * facing.y;  // Undersides are in the model's own shade.
  float fog = fog_at(place);
  v_light = vec4(to_screen((tonemap(light) * colour + emission * (1.0 - glow_is_mapped)) * tint) * (1.0 - fog), fog);
  v_glow = glow_is_mapped * to_screen(emission * tint) * (1.0 - fog);
}
