#include "view/hud.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "view/palette.hpp"

namespace wallslide {
namespace {

constexpr double kHintSeconds = 7;
constexpr float kMargin = 20;  // Units.
constexpr float kLine = 28;
constexpr float kHintRoom = 440;  // In a lower frame the hint would cover the health.

struct Prompt {
  std::string_view keys;
  std::string_view action;
};

constexpr std::array<Prompt, 7> kPausePrompts{{{"Esc or click", "Continue"},
                                               {"R", "Start again"},
                                               {"Q", "Quit"},
                                               {"WASD, arrows", "Walk"},
                                               {"Space, Shift", "Jump, sprint"},
                                               {"Tab", "Map"},
                                               {"F11", "Full screen"}}};
constexpr std::array<Prompt, 2> kEndPrompts{{{"Enter", "Play again"}, {"Q", "Quit"}}};

std::string clock_text(double seconds) {
  const auto whole = static_cast<long long>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

/// The first `most` characters of a user's text, on one line.
std::string excerpt(std::string_view text, int most) {
  std::string_view rest = text;
  for (int count = 0; count < most && !rest.empty(); ++count) take_code_point(rest);
  return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

void draw_health(Overlay& overlay, double health) {
  const float unit = overlay.unit();
  const Ink colour = health > 0.3 * kFullHealth ? ink::kAccent : ink::kDanger;
  const Pixel corner{kMargin * unit, overlay.size().y - (kMargin + 8) * unit};
  const Pixel size = Pixel(170, 8) * unit;
  const auto part = static_cast<float>(std::clamp(health / kFullHealth, 0.0, 1.0));
  overlay.fill({corner - 2 * unit, corner + size + 2 * unit}, faded(ink::kPanel, 0.7));
  overlay.fill({corner, corner + size * Pixel(part, 1)}, colour);
  const Pixel cross = corner + Pixel(12, -27) * unit;
  for (const Pixel arm : {Pixel(12, 4), Pixel(4, 12)}) overlay.fill({cross - arm * unit, cross + arm * unit}, colour);
  overlay.text(fmt::format("{:.0f}", std::ceil(std::max(health, 0.0))), cross + Pixel(22 * unit, 0), {0, 0.5F},
               ink::kText, Type::title);
}

void draw_heading(Overlay& overlay, const Level& level, double seconds) {
  const Pixel corner(kMargin * overlay.unit());
  const auto room = static_cast<int>(overlay.size().x / overlay.unit() / 24);
  overlay.text(clock_text(seconds), corner, {0, 0}, ink::kAccent);
  overlay.text(excerpt(level.name, room), corner + Pixel(0, 24 * overlay.unit()), {0, 0}, ink::kText);
}

/// A line or two, low in the middle.
void draw_message(Overlay& overlay, std::string_view message, double opacity) {
  if (opacity <= 0) return;
  const float width = overlay.size().x * 0.8F;
  const Pixel place = overlay.size() * Pixel(0.5F, 0.8F);
  const Pixel half = overlay.measure(message, Type::body, width) / 2.0F + Pixel(14, 8) * overlay.unit();
  overlay.fill({place - half, place + half}, faded(ink::kPanel, 0.7 * std::min(opacity, 1.0)), 6 * overlay.unit());
  overlay.text(message, place, {0.5F, 0.5F}, faded(ink::kText, opacity), Type::body, width);
}

/// Dims the game under a title, a line about it and the keys that work now.
void draw_card(Overlay& overlay, std::string_view title, Ink colour, std::string_view line,
               std::span<const Prompt> prompts) {
  const float unit = overlay.unit();
  const auto room = static_cast<std::size_t>(std::max((overlay.size().y / unit - 110) / kLine, 1.0F));
  prompts = prompts.first(std::min(prompts.size(), room));
  Pixel place = overlay.size() / 2.0F - Pixel(0, (100 + kLine * static_cast<float>(prompts.size())) * unit / 2);
  overlay.fill({Pixel(0.0F), overlay.size()}, faded(ink::kPanel, 0.72));
  overlay.text(title, place, {0.5F, 0}, colour, Type::title);
  overlay.text(line, place + Pixel(0, 52 * unit), {0.5F, 0}, ink::kQuiet);
  overlay.fill({place + Pixel(-170, 86) * unit, place + Pixel(170, 88) * unit}, faded(colour, 0.5));
  place.y += 102 * unit;
  for (const Prompt& prompt : prompts) {
    overlay.text(prompt.keys, place - Pixel(10 * unit, 0), {1, 0}, ink::kAccent);
    overlay.text(prompt.action, place + Pixel(10 * unit, 0), {0, 0}, ink::kText);
    place.y += kLine * unit;
  }
}

void draw_playing(Overlay& overlay, const Hud& hud, const State& state, const MapView& map,
                  const VideoSettings& video) {
  const Pixel middle = overlay.size() / 2.0F;
  if (hud.hurt > 0) overlay.vignette({Pixel(0.0F), overlay.size()}, middle.y * 0.5F, faded(0xC01008A0, hud.hurt));
  if (hud.map_open) {
    draw_full_map(overlay, map);
  } else {
    if (video.minimap) draw_minimap(overlay, map);
    overlay.fill({middle - 1.5F * overlay.unit(), middle + 1.5F * overlay.unit()}, faded(ink::kText, 0.6));
  }
  draw_heading(overlay, map.level, state.seconds);
  draw_health(overlay, state.player.health);
  if (hud.notice_seconds > 0 || hud.map_open || overlay.size().y < kHintRoom * overlay.unit()) return;
  const std::string_view aim = map.level.exit ? "Find the green light.  " : "";
  draw_message(overlay, fmt::format("{}WASD walks, Tab shows the map, Esc pauses.", aim), kHintSeconds - state.seconds);
}

}  // namespace

void draw_hud(Overlay& overlay, const Hud& hud, const State& state, const MapView& map, const VideoSettings& video) {
  if (state.outcome == Outcome::exit) {
    draw_card(overlay, "You got out", ink::kExit, "in " + clock_text(state.seconds), kEndPrompts);
  } else if (state.outcome == Outcome::dead) {
    draw_card(overlay, "You died", ink::kDanger, "after " + clock_text(state.seconds), kEndPrompts);
  } else if (hud.paused) {
    draw_card(overlay, "Paused", ink::kText, "Drop a level here to play it", kPausePrompts);
  } else {
    draw_playing(overlay, hud, state, map, video);
  }
  draw_message(overlay, excerpt(hud.notice, 300), hud.notice_seconds);
}

}  // namespace wallslide
