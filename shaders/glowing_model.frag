uniform sampler2D image;
uniform sampler2D glow_map;

in vec2 v_uv;
in vec3 v_glow;
centroid in vec4 v_light;
out vec4 pixel;

void main() {
  pixel = vec4(texture(image, v_uv).rgb * v_light.rgb + fog_colour * v_light.a, 1.0);
  pixel.rgb += texture(glow_map, v_uv).rgb * v_glow;
}
