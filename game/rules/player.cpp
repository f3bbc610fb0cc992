#include "rules/player.hpp"

#include <cmath>

#include "core/angles.hpp"
#include "rules/lifts.hpp"

namespace wallslide::rules {
namespace {

constexpr double kEyeSeconds = 0.08;  // The time constant with which the eye catches up after a step.

/// Jump buffering and coyote time: a press counts a moment before landing, and a moment after walking off an edge.
bool takes_off(Player& player, const Input& input, double grace, double seconds) {
  const bool is_pressed = input.jump && !player.holds_jump;
  player.holds_jump = input.jump;
  player.since_jump_key = is_pressed ? 0 : player.since_jump_key + seconds;
  player.since_grounded = player.body.grounded ? 0 : player.since_grounded + seconds;
  if (!(input.jump || player.since_jump_key <= grace) || player.since_grounded > grace) return false;
  player.since_grounded = player.since_jump_key = 1000;
  return true;
}

/// `stepped` is the metres by which the eye's place has jumped up, and `most` the farthest that it may lag.
void ease_eye(Player& player, const BoxWorld& boxes, double stepped, double most, double seconds) {
  player.eye_lag = std::clamp(player.eye_lag + stepped, -most, most) * kEyeSeconds / (kEyeSeconds + seconds);
  if (std::abs(player.eye_lag) < 1e-6) player.eye_lag = 0;
  if (player.eye_lag >= 0) return;
  // After a step down the eye is above its place, where a ceiling may be.
  if (const auto hit = sweep(boxes, box_of(player.body), {0, -player.eye_lag, 0})) player.eye_lag *= hit->fraction;
}

}  // namespace

MoverSettings mover_settings(const SimSettings& settings, double speed) {
  const settings::PlayerSettings& player = settings.player;
  return {.response = settings.collision.response,
          .push_factor = settings.collision.push_factor,
          .push_seconds = settings.collision.push_time,
          .step_height = player.step_height,
          .corner_assist = player.corner_assist,
          .gravity = settings.simulation.gravity,
          .acceleration = player.acceleration_time > 0 ? speed / player.acceleration_time : 0};
}

double top_speed(const Input& input, const settings::PlayerSettings& settings) {
  return settings.speed * (input.crouch ? 0.5 : input.sprint ? settings.sprint_factor : 1);
}

Vec3 wished_velocity(const Input& input, const settings::PlayerSettings& settings) {
  const core::Heading ahead = core::heading_of(input.yaw);
  const double length = std::sqrt(input.forward * input.forward + input.right * input.right);
  const Vec3 wish = input.forward * Vec3(ahead.x, 0, ahead.z) + input.right * Vec3(-ahead.z, 0, ahead.x);
  return wish * (top_speed(input, settings) / std::max(length, 1.0));
}

MoveResult move_player(Player& player, const BoxWorld& boxes, const SimSettings& settings, const Input& input,
                       const BoxWorld* ladders, const std::function<void(Move&)>& hinder) {
  Body& body = player.body;
  player.yaw = core::wrapped_yaw(input.yaw);
  player.pitch = std::clamp(input.pitch, -90.0, 90.0);
  const settings::PlayerSettings& own = settings.player;
  const double height_before = body.height;
  resize_body(boxes, body, own.width, input.crouch ? crouched_height(own) : own.height);

  const double seconds = tick_seconds(settings);
  const double jump_speed = std::sqrt(2 * settings.simulation.gravity * own.jump_height);
  const bool jumps = takes_off(player, input, own.jump_grace, seconds);
  if (jumps && !body.grounded && jump_speed > 0) body.velocity.y = jump_speed;
  Move move{wished_velocity(input, own), seconds, jumps || input.jump ? jump_speed : 0};
  player.wish = move.velocity;
  MoverSettings mover = mover_settings(settings, top_speed(input, own));
  if (ladders != nullptr) use_ladder(*ladders, body, move, mover);
  if (hinder) hinder(move);
  MoveResult result = move_body(boxes, body, move, mover);
  const Vec3 made = body.position - result.path[0];
  if (body.grounded) player.walked += std::sqrt(made.x * made.x + made.z * made.z);
  ease_eye(player, boxes, result.stepped + 0.9 * (body.height - height_before), own.height / 2, seconds);
  return result;
}

}  // namespace wallslide::rules
