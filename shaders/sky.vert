layout(location = 0) in vec2 uv;  // Once round from north, and from the zenith down to the horizon.

out vec2 v_uv;
out float v_haze;

void main() {
  float turn = radians(360.0) * uv.x;
  float tilt = radians(90.0) * uv.y;
  vec3 direction = vec3(sin(turn) * sin(tilt), cos(tilt), -cos(turn) * sin(tilt));
  gl_Position = (to_clip * vec4(direction, 0.0)).xyww;
  gl_Position.z *= 0.9999999;
  v_uv = uv;
  v_haze = step(1.0, uv.y);  // The horizon has the fog's colour, into which the ground fades too.
}
