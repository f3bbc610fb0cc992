uniform sampler2D image;

in vec2 v_uv;
in float v_haze;
out vec4 pixel;

void main() { pixel = vec4(mix(texture(image, v_uv).rgb * to_screen(vec3(brightness)), fog_colour, v_haze), 1.0); }
