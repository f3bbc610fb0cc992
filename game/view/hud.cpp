#include "view/hud.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>
#include <span>

#include "core/angles.hpp"
#include "core/text.hpp"

namespace wallslide::view {
namespace {

// In units of the layout.
constexpr float kMargin = 20;
constexpr Pixel kBoxPadding{14, 8};
constexpr float kNarrowestText = 200;  // With less room than this, words go over the tools.

constexpr double kHurtSeconds = 0.7;
constexpr double kHitSeconds = 0.25;
constexpr double kNewsSeconds = 3;

void draw_health(Overlay& overlay, double health) {
  const float unit = overlay.unit();
  const Colour colour = health > 0.3 * rules::kFullHealth ? palette::kAccent : palette::kDanger;
  const Pixel corner{kMargin * unit, overlay.size().y - (kMargin + 8) * unit};
  const Pixel size = Pixel(170, 8) * unit;
  const auto part = static_cast<float>(std::clamp(health / rules::kFullHealth, 0.0, 1.0));
  overlay.fill({corner - 2 * unit, corner + size + 2 * unit}, faded(palette::kPanel, 0.7));
  overlay.fill({corner, corner + size * Pixel(part, 1)}, colour);
  const Pixel cross = corner + Pixel(12, -27) * unit;
  for (const Pixel arm : {Pixel(12, 4), Pixel(4, 12)}) overlay.fill({cross - arm * unit, cross + arm * unit}, colour);
  overlay.text(fmt::format("{:.0f}", std::ceil(std::max(health, 0.0))), cross + Pixel(22 * unit, 0), {0, 0.5F},
               palette::kText, Type::title);
}

/// In the bottom right corner, once the player has a choice of weapons or must count rounds.
void draw_arms(Overlay& overlay, const rules::Player& player, const rules::Definitions& definitions) {
  const float unit = overlay.unit();
  Pixel corner = overlay.size() - kMargin * unit;
  for (std::size_t i = 0; i < player.arsenal.size(); ++i) {
    const rules::WeaponDef& weapon = definitions.weapons[i];
    if (weapon.ammo == 0 || !player.arsenal[i].owned) continue;
    const double opacity = i == player.weapon ? 1 : 0.5;
    overlay.text(excerpt_of(weapon.name, 20), corner, {1, 1}, faded(palette::kAccent, opacity));
    overlay.text(std::to_string(player.arsenal[i].rounds), corner - Pixel(0, 20 * unit), {1, 1},
                 faded(palette::kText, opacity), Type::title);
    corner.y -= 72 * unit;
  }
}

/// The health of the first boss that has joined the fight.
void draw_boss(Overlay& overlay, const rules::State& state, const rules::Definitions& definitions) {
  const auto boss = std::ranges::find_if(state.monsters, [](const rules::Monster& monster) {
    return monster.stats.rank == rules::Rank::boss && monster.alive() && monster.ai_state == rules::AiState::hunting;
  });
  if (boss == state.monsters.end()) return;
  const float unit = overlay.unit();
  const Pixel size = Pixel(std::min(360 * unit, overlay.size().x / 3), 10 * unit);
  const Pixel corner{(overlay.size().x - size.x) / 2, (kMargin + 26) * unit};
  overlay.text(excerpt_of(definitions.monsters[boss->kind].label, 30), {overlay.size().x / 2, kMargin * unit},
               {0.5F, 0}, palette::kText);
  overlay.fill({corner - 2 * unit, corner + size + 2 * unit}, faded(palette::kPanel, 0.7));
  overlay.fill({corner, corner + size * Pixel(std::min(boss->health / boss->stats.health, 1.0), 1)}, palette::kDanger);
}

void draw_heading(Overlay& overlay, const Level& level, double seconds) {
  const Pixel corner(kMargin * overlay.unit());
  const auto room = static_cast<int>(overlay.size().x / overlay.unit() / 24);
  overlay.text(clock_text(seconds), corner, {0, 0}, palette::kAccent);
  overlay.text(excerpt_of(level.name, room), corner + Pixel(0, 24 * overlay.unit()), {0, 0}, palette::kText);
}

/// Above the health.
void draw_keys(Overlay& overlay, rules::KeyRing keys, const rules::Definitions& definitions) {
  const float unit = overlay.unit();
  Pixel at{(kMargin + 14) * unit, overlay.size().y - (kMargin + 102) * unit};
  for (const rules::PickupDef& key : definitions.pickups) {
    if ((keys & key.flag) == 0) continue;
    overlay.fill({at + Pixel(-2, 0) * unit, at + Pixel(2, 34) * unit}, palette::kText);
    overlay.fill({at + Pixel(0, 29) * unit, at + Pixel(10, 34) * unit}, palette::kText);
    overlay.fill({at + Pixel(0, 21) * unit, at + Pixel(7, 25) * unit}, palette::kText);
    draw_key_icon(overlay, key, at, 14 * unit);
    at.x += 40 * unit;
  }
}

/// Pixels at which words wrap: a `part` of the frame, or what fits into the room.
float wrap_width(const Overlay& overlay, const Rect& room, float part) {
  const float fitting = room.size().x - 2 * (kBoxPadding.x + kBoxPadding.y) * overlay.unit();
  return std::min(overlay.size().x * part, std::max(fitting, kNarrowestText * overlay.unit()));
}

/// A line or two in the middle of the room, `height` of the way down the frame or else at the top of the room.
void draw_message(Overlay& overlay, const Rect& room, std::string_view message, float height, Colour colour,
                  double opacity) {
  if (opacity <= 0 || message.empty()) return;
  const float width = wrap_width(overlay, room, 0.62F);
  const Pixel half = overlay.measure(message, Type::body, width) / 2.0F + kBoxPadding * overlay.unit();
  const Pixel place{room.middle().x,
                    std::max(std::min(overlay.size().y * height, room.max.y - half.y), room.min.y + half.y)};
  overlay.fill({place - half, place + half}, faded(palette::kPanel, 0.75 * std::min(opacity, 1.0)), 6 * overlay.unit());
  overlay.text(message, place, {0.5F, 0.5F}, faded(colour, opacity), Type::body, width);
}

struct FaultBox {
  std::string words;
  Rect rect;
};

/// Down from the top of the room, which loses what they take.
std::vector<FaultBox> place_faults(const Overlay& overlay, std::span<const std::string> faults, float width,
                                   Rect& room) {
  const Pixel padding = kBoxPadding * overlay.unit();
  std::vector<FaultBox> boxes;
  for (const std::string& fault : faults) {
    std::string words = excerpt_of(fault, 500);
    const Pixel size = overlay.measure(words, Type::body, width) + 2.0F * padding;
    const Pixel corner{room.middle().x - size.x / 2, std::max(room.min.y, kMargin * overlay.unit())};
    boxes.push_back({std::move(words), {corner, corner + size}});
    room.min.y = corner.y + size.y + padding.y;
  }
  return boxes;
}

void draw_fault(Overlay& overlay, const FaultBox& box, float width) {
  overlay.fill(box.rect, 0x380C0CF0, 6 * overlay.unit());
  overlay.outline(box.rect, palette::kDanger, 2 * overlay.unit(), 6 * overlay.unit());
  overlay.text(box.words, box.rect.min + kBoxPadding * overlay.unit(), {0, 0}, palette::kText, Type::body, width);
}

void draw_loading(Overlay& overlay, const Rect& room, const LoadProgress& progress) {
  const float unit = overlay.unit();
  const Pixel size{std::clamp(room.size().x - 40 * unit, kNarrowestText * unit, 320 * unit), 8 * unit};
  const Pixel corner{room.middle().x - size.x / 2, 48 * unit};
  overlay.fill({corner - Pixel(14, 38) * unit, corner + size + 12 * unit}, faded(palette::kPanel, 0.85), 6 * unit);
  overlay.text(progress.stage, corner + Pixel(size.x / 2, -8 * unit), {0.5F, 1}, palette::kText);
  overlay.fill({corner, corner + size}, palette::kMapFloor);
  overlay.fill({corner, corner + size * Pixel(progress.fraction, 1)}, palette::kAccent);
}

/// Four ticks, which spread and redden at a hit.
void draw_crosshair(Overlay& overlay, double hit) {
  const Pixel middle = overlay.size() / 2.0F;
  const float unit = overlay.unit();
  for (const Pixel way : {Pixel(1, 0), Pixel(-1, 0), Pixel(0, 1), Pixel(0, -1)}) {
    const Pixel at = middle + way * static_cast<float>(8 + 6 * hit) * unit;
    const Pixel half = (way * way * 2.0F + 1.0F) * unit;
    overlay.fill({at - half, at + half}, hit > 0 ? palette::kDanger : faded(palette::kText, 0.75));
  }
}

/// A red border, and an arrow towards the blow.
void draw_hurt(Overlay& overlay, const Hud& hud, const MapView& map) {
  const Pixel middle = overlay.size() / 2.0F;
  overlay.vignette({Pixel(0.0F), overlay.size()}, middle.y * 0.5F, faded(0xC01008A0, hud.hurt));
  const double bearing =
      glm::radians(core::yaw_of(hud.hurt_from.x - map.feet.x, hud.hurt_from.z - map.feet.z) - map.yaw);
  const Pixel out = Pixel(std::sin(bearing), -std::cos(bearing)) * overlay.unit();
  const Pixel aside{-out.y * 22, out.x * 22};
  overlay.triangle(middle + out * 104.0F, middle + out * 86.0F + aside, middle + out * 86.0F - aside,
                   faded(palette::kDanger, hud.hurt));
}

void draw_playing(Overlay& overlay, const Rect& room, const Hud& hud, const rules::State& state, const MapView& map,
                  const settings::VideoSettings& video) {
  if (hud.map_open) {
    draw_full_map(overlay, map);
  } else {
    if (video.minimap) draw_minimap(overlay, map);
    draw_crosshair(overlay, hud.hit);

    draw_message(overlay, room, excerpt_of(hud.message, 240), 0.27F, hud.message_colour, hud.message_seconds);
    if (hud.notice_seconds <= 0) draw_message(overlay, room, hud.lesson, 0.84F, palette::kAccent, 1);
  }
  if (hud.hurt > 0) draw_hurt(overlay, hud, map);
  draw_heading(overlay, map.world.level, state.seconds);
  if (!rules::is_peaceful(state) || state.player.health < rules::kFullHealth) draw_health(overlay, state.player.health);
  if (!rules::is_peaceful(state)) draw_arms(overlay, state.player, *map.world.definitions);
  draw_boss(overlay, state, *map.world.definitions);
  draw_keys(overlay, state.player.keys, *map.world.definitions);
}

}  // namespace

void Hud::note(const rules::Event& event, const rules::World& world) {
  const rules::Definitions& definitions = *world.definitions;
  const auto say = [&](std::string text, Colour colour = palette::kText) {
    message_seconds = kNewsSeconds + static_cast<double>(std::min<std::size_t>(text.size(), 240)) / 40;
    message = std::move(text);
    message_colour = colour;
  };
  const auto announce = [&](const std::string& before, const rules::PickupDef& def) {
    if (def.effect == rules::Effect::health) return say(fmt::format("Health +{:.0f}", event.strength));
    if (def.effect == rules::Effect::ammo) return say(fmt::format("Ammunition +{:.0f}", event.strength));
    say(before + def.label, pack_colour({def.icon_colour, 1}));
  };
  if (event.kind == rules::EventKind::player_hurt) {
    hurt = 1;
    hurt_from = event.position;
  } else if (event.kind == rules::EventKind::monster_hurt || event.kind == rules::EventKind::monster_death) {
    hit = 1;
  } else if (event.kind == rules::EventKind::door_locked) {
    announce("This door needs ", definitions.pickups[event.subject]);
  } else if (event.kind == rules::EventKind::door_waiting) {
    say("This door is opened from elsewhere");
  } else if (event.kind == rules::EventKind::exit_guarded) {
    say("The way out is shut while " + definitions.monsters[event.subject].label + " lives");
  } else if (event.kind == rules::EventKind::secret_found) {
    say("You have found a secret", palette::kAccent);
  } else if (event.kind == rules::EventKind::switch_thrown) {
    say("Somewhere, something begins to move");
  } else if (event.kind == rules::EventKind::message) {
    say(world.things.messages[event.subject].text);
  } else if (event.kind == rules::EventKind::pickup) {
    announce("You have ", definitions.pickups[event.subject]);
  }
}

void Hud::age(double seconds) {
  notice_seconds -= seconds;
  if (!menu) message_seconds -= seconds;
  hurt = std::max(hurt - seconds / kHurtSeconds, 0.0);
  hit = std::max(hit - seconds / kHitSeconds, 0.0);
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long long>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string stopwatch_text(double seconds) {
  return fmt::format("{}.{:02}", clock_text(seconds), static_cast<int>(100 * std::fmod(seconds, 1.0)));
}

std::string excerpt_of(std::string_view text, int most) {
  std::string_view rest = text;
  for (int count = 0; count < most && !rest.empty(); ++count) core::take_code_point(rest);
  return core::printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

void draw_hud(Overlay& overlay, Rect room, const Hud& hud, const rules::State& state, const MapView& map,
              const settings::VideoSettings& video) {
  if (hud.menu) {
    draw_menu(overlay, *hud.menu);
    room =
        room_beside(*hud.menu, overlay.size(), (kNarrowestText + 2 * (kBoxPadding.x + kBoxPadding.y)) * overlay.unit());
    overlay.clip(room);
  }
  const float fault_width = wrap_width(overlay, room, 0.42F);
  const std::vector<FaultBox> faults = place_faults(overlay, hud.faults, fault_width, room);
  if (!hud.menu) draw_playing(overlay, room, hud, state, map, video);
  draw_message(overlay, room, excerpt_of(hud.notice, 300), 0.85F, palette::kText, hud.notice_seconds);
  if (hud.loading) draw_loading(overlay, room, *hud.loading);
  for (const FaultBox& fault : faults) draw_fault(overlay, fault, fault_width);
  if (hud.menu) overlay.unclip();
}

}  // namespace wallslide::view
