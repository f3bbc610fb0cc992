uniform sampler2D image;
in vec2 uv;
out vec4 pixel;

void main() { pixel = texture(image, uv); }
