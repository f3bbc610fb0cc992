uniform sampler2D image;

in vec2 v_uv;
out vec4 pixel;

#if HIGH
uniform sampler2D normal_map;
uniform vec3 tint;
uniform float gloss;

centroid in vec3 v_position;
centroid in vec4 v_static_light;
centroid in vec4 v_shares;
flat in vec3 v_normal;
flat in mat4 v_light_places;
flat in mat4x3 v_light_colours;

// The normal map has red to the right of the image and green to its top.
vec3 bumped(vec3 normal) {
  bool level = abs(normal.y) > 0.5;
  vec3 up = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  vec3 right = level ? vec3(1.0, 0.0, 0.0) : cross(up, normal);
  return normalize(mat3(right, up, normal) * (texture(normal_map, v_uv).xyz * 2.0 - 1.0));
}

float highlight(vec3 normal, vec3 towards_light, vec3 towards_eye) {
  return gloss * pow(max(dot(normal, normalize(towards_light + towards_eye)), 0.0), 36.0);
}

void main() {
  vec3 normal = bumped(v_normal);
  vec3 towards_eye = normalize(-v_position);
  vec3 lamp = lamp_light(v_position, normal) * v_static_light.a;
  // Ambient light has no direction, so it is taken to come a little from above, which keeps the relief in the shade.
  vec3 light = v_static_light.rgb * (1.0 + dot(normal - v_normal, vec3(0.25, 0.6, 0.15) + 0.5 * v_normal)) + lamp;
  vec3 shine = lamp * 0.4 * highlight(normal, towards_eye, towards_eye);
  for (int i = 0; i < 4; ++i) {
    vec4 place = v_light_places[i];
    vec3 way = place.xyz - v_position;
    float metres = max(length(way), 1e-4);
    vec3 arriving = v_light_colours[i] * (flicker * v_shares[i] * falloff(metres, place.w));
    light += arriving * wrap_diffuse(normal, way / metres);
    shine += arriving * highlight(normal, way / metres, towards_eye);
  }
  vec4 texel = texture(image, v_uv);
  vec3 albedo = to_linear(texel.rgb) * tint;
  vec3 colour = albedo * tonemap(light) + sqrt(albedo) * tonemap(shine);
  pixel = vec4(mix(to_screen(colour), fog_colour, fog_at(v_position)), texel.a);
}
#else
in vec4 v_light;

void main() { pixel = texture(image, v_uv) * vec4(v_light.rgb, 1.0) + vec4(fog_colour * v_light.a, 0.0); }
#endif
