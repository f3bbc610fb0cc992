layout(location = 0) in vec2 corner;
out vec2 uv;

void main() {
  gl_Position = vec4(corner, 0.0, 1.0);
  uv = corner * vec2(1280.0, 720.0) / 2048.0 * 1.2;  // Just minified, so that the minifying filter is the one timed.
}
