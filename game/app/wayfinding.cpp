#include "app/wayfinding.hpp"

#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "view/palette.hpp"

namespace wallslide::app {
namespace {

constexpr double kHintMetres = 20;
constexpr double kHintGlowSeconds = 10;
constexpr double kArrowSpacing = 0.8;  // Metres.
constexpr double kChalkReach = 3;      // Metres.
constexpr double kChalkRange = 40;     // Metres within which marks are drawn.

/// From where the player is to the next key or switch, or to the exit. Empty if the course has no way from there.
nav::Path way_on(const rules::Course& course, const rules::World& world, const rules::State& state) {
  const nav::NavMesh& mesh = course.mesh();
  const Body& body = state.player.body;
  const nav::PolyId poly = rules::locate(course.navigation, world, state, body, nav::kNone);
  if (poly == nav::kNone || !course.exit) return {};
  const nav::Place from = mesh.place_on(poly, nav::flat(body.position));
  nav::Quest quest = nav::plan_quest(mesh, from, rules::flags_of(state) | course.habits, course.grants, course.exit);
  if (quest.legs.empty()) return {};
  quest.legs.resize(1);
  return nav::quest_path(mesh, from, quest, mesh.shape.width);
}

/// Points on the floor at even spaces along the first stretch of a path. It ends at a lift, a ladder or a teleporter.
std::vector<Vec3> first_stretch(const nav::NavMesh& mesh, const nav::Path& path) {
  std::vector<Vec3> points;
  double ahead = 0;  // Metres into the leg at which the next point lies.
  for (std::size_t i = 1; i < path.size() && static_cast<double>(points.size()) * kArrowSpacing < kHintMetres; ++i) {
    Vec3 feet = path[i - 1].place.feet;
    const bool is_link = path[i].by == nav::Crossing::link;
    if (is_link && !points.empty()) break;
    const nav::Vec2 from = nav::flat(feet);
    const nav::Vec2 to = nav::flat(path[i].place.feet);
    const double metres = is_link ? std::min(glm::distance(from, to), kArrowSpacing) : glm::distance(from, to);
    for (; ahead < metres && static_cast<double>(points.size()) * kArrowSpacing < kHintMetres; ahead += kArrowSpacing) {
      const Vec3 above = nav::at_height(from + glm::normalize(to - from) * ahead, feet.y + 3 * mesh.shape.step_height);
      const nav::PolyId floor = nav::poly_under(mesh, above);
      feet = nav::at_height(nav::flat(above), floor == nav::kNone ? feet.y : mesh.polys[floor].height);
      points.push_back(feet);
    }
    ahead -= metres;
  }
  if (points.size() < 2 && !path.empty())
    points = {path.front().place.feet, path[std::min<std::size_t>(1, path.size() - 1)].place.feet};
  return points;
}

/// On the wall or floor that is aimed at, or else on the floor underfoot.
std::optional<view::ChalkMark> chalk_mark(const rules::Run& run) {
  const rules::Player& player = run.state.player;
  const Vec3 eye = rules::eye_position(player);
  const core::Heading ahead = core::heading_of(player.yaw);
  const core::Heading tilt = core::heading_of(player.pitch);  // Its x is the sine, and its z minus the cosine.
  for (const Vec3& way : {Vec3(-tilt.z * ahead.x, tilt.x, -tilt.z * ahead.z), Vec3(0, -1, 0)}) {
    const Vec3 ray = way * (kChalkReach + player.body.height);
    const std::optional<Hit> hit = cast_ray(run.state.boxes, eye, ray);
    if (hit && hit->box < run.world.level.boxes.size()) return view::ChalkMark{eye + ray * hit->fraction, hit->normal};
  }
  return std::nullopt;
}

}  // namespace

void Wayfinding::ask(const rules::Run& run) {
  const rules::World& world = run.world;
  if (!guide_ || guided_world_ != run.worlds || guide_->settings != run.settings) {
    // All that a course reads, which is quick to copy however large the level is.
    rules::World light{{.start = world.level.start, .exit = world.level.exit},
                       world.definitions,
                       world.things,
                       world.walls,
                       world.terrain,
                       world.doorways,
                       world.shafts};
    guide_ = std::make_shared<Guide>(Guide{std::move(light), run.settings});
    guided_world_ = run.worlds;
  }
  search_.start([guide = guide_, state = run.state] {
    auto& [level, settings, course] = *guide;
    if (!course) course = rules::easiest_course(level, settings);
    nav::Path path = way_on(*course, level, state);
    if (path.empty() && course->habits == 0) {  // The player may be where it takes more than a walk to get out.
      course = rules::plan_course(level, settings, rules::agile_shape(settings), rules::kWades);
      path = way_on(*course, level, state);
    }
    return first_stretch(course->mesh(), path);
  });
}

void Wayfinding::update(Game& game, view::Automap& map, const platform::DeviceInput& input, double patience) {
  const settings::KeySettings& keys = game.settings.keys;
  const rules::Run& run = game.run;
  const int wheel = game.hud.map_open ? input.wheel : 0;
  map.zoom_by(wheel + (input.pressed_any(keys.zoom_in) ? 1 : 0) - (input.pressed_any(keys.zoom_out) ? 1 : 0));
  if (const auto mark = input.pressed_any(keys.chalk) ? chalk_mark(run) : std::nullopt) map.chalk(*mark);
  const bool asks = input.pressed_any(keys.hint) && !busy();
  if (asks) ask(run);
  if (std::optional<std::vector<Vec3>> found = search_.take(asks ? patience : 0);
      found && guided_world_ == run.worlds) {
    hint_ = *std::move(found);
    hinted_at_ = run.state.seconds;
    if (hint_.empty())
      game.announce(run.world.level.exit ? "No way to the exit is known from here" : "This level has no exit");
  } else if (asks) {
    game.announce("Looking for the way...");
  }
  if (run.state.seconds > hinted_at_ + kHintGlowSeconds) forget();
}

std::vector<render::DebugLine> Wayfinding::lines(const rules::Run& run, const view::Automap& map) const {
  std::vector<render::DebugLine> lines;
  const Vec3 eye = rules::eye_position(run.state.player);
  // A line's width is an angle, so it is narrowed with distance.
  const auto add = [&](const Vec3& from, const Vec3& to, view::Colour colour, double metres_wide) {
    const double angle = 1000 * metres_wide / std::max(glm::distance(eye, from), 1.0);
    lines.push_back({from, to, view::unpack_colour(colour), static_cast<float>(std::max(angle, 1.5))});
  };
  const double age = run.state.seconds - hinted_at_;
  for (std::size_t i = 1; i < hint_.size(); ++i) {
    const Vec3 way = (hint_[i] - hint_[i - 1]) * Vec3(1, 0, 1);
    const Vec3 back = glm::length(way) > 1e-6 ? glm::normalize(way) * 0.2 : Vec3(0, -0.4, 0);
    const Vec3 tip = hint_[i] + Vec3(0, 0.05, 0);
    const double pulse = 0.75 + 0.25 * std::sin(static_cast<double>(i) - 6 * age);  // It runs along the way.
    const view::Colour colour = view::faded(view::palette::kExit, pulse * std::clamp(kHintGlowSeconds - age, 0.0, 1.0));
    for (const double side : {-1.0, 1.0}) add(tip, tip - back + Vec3(-back.z, 0, back.x) * side, colour, 0.05);
  }
  for (const auto& [point, normal] : map.chalk_marks()) {
    if (glm::distance(point, eye) > kChalkRange) continue;
    const Vec3 up = normal.y == 0 ? Vec3(0, 0.15, 0) : Vec3(0, 0, 0.15);
    const Vec3 middle = point + normal * 0.02;
    for (const Vec3& arm : {up + glm::cross(up, normal), up - glm::cross(up, normal)})
      add(middle - arm, middle + arm, view::palette::kText, 0.03);
  }
  return lines;
}

}  // namespace wallslide::app
