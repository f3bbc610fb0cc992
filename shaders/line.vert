layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;

flat out vec4 v_colour;

void main() {
  gl_Position = to_clip * vec4(position, 1.0);
  v_colour = colour;
}
