// A model with no texture. On software GL, sampling even a white pixel would double its cost.
centroid in vec4 v_light;
out vec4 pixel;

void main() { pixel = vec4(v_light.rgb + fog_colour * v_light.a, 1.0); }
