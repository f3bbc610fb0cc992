#pragma once

#include <string>

#include "rules/state.hpp"
#include "settings/settings.hpp"
#include "view/map_drawing.hpp"
#include "view/menu.hpp"

namespace wallslide::view {

struct LoadProgress {
  std::string stage;
  double fraction = 0;
};

/// What the HUD shows beside the game's state.
struct Hud {
  std::optional<Menu> menu;  // It takes the place of all but the notice.
  bool map_open = false;
  double hurt = 0;      // From 1 at a blow, down to 0.
  Vec3 hurt_from{0.0};  // Where the blow came from.
  double hit = 0;       // From 1 when a monster is hit, down to 0.
  std::string lesson;   // A control that is being taught.
  std::string message;  // The level's hint, or news of a key or a door.
  Colour message_colour = palette::kText;
  double message_seconds = 0;  // That it stays for.
  std::string notice;          // Such as why a dropped file did not load.
  double notice_seconds = 0;
  std::optional<LoadProgress> loading;
  std::vector<std::string> faults;  // Such as a broken save. They stay until they are mended.

  void note(const rules::Event& event, const rules::World& world);
  void age(double seconds);
};

/// Such as "1:07".
[[nodiscard]] std::string clock_text(double seconds);
/// Such as "1:07.25".
[[nodiscard]] std::string stopwatch_text(double seconds);
/// The first `most` characters of a user's text, on one line.
[[nodiscard]] std::string excerpt_of(std::string_view text, int most);

/// Between the overlay's begin() and end(). Messages keep to `room`, the part of the frame that no tool covers.
void draw_hud(Overlay& overlay, Rect room, const Hud& hud, const rules::State& state, const MapView& map,
              const settings::VideoSettings& video);

}  // namespace wallslide::view
