// The fast preset's near walls, whose faint fog surface.vert has folded into their light. Adding it for each pixel
// would cost software GL a twentieth of a frame.
uniform sampler2D image;

in vec2 v_uv;
in vec4 v_light;
out vec4 pixel;

void main() { pixel = vec4(texture(image, v_uv).rgb * v_light.rgb, 1.0); }
