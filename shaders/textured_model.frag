uniform sampler2D image;

in vec2 v_uv;
centroid in vec4 v_light;
out vec4 pixel;

void main() { pixel = vec4(texture(image, v_uv).rgb * v_light.rgb + fog_colour * v_light.a, 1.0); }
