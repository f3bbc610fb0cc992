#include "flight.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "import/load.hpp"
#include "rules/pilot.hpp"
#include "support/game_data.hpp"

namespace wallslide::bench {
namespace {

constexpr std::size_t kRouteCells = 110;

/// From the start, straight on where that is open, and else round to the right.
std::vector<Vec3> route_through(const Level& level) {
  const Grid& grid = *level.grid;
  Cell cell{static_cast<int>(level.start->x / grid.cell_size), static_cast<int>(level.start->z / grid.cell_size)};
  Cell step{1, 0};
  std::vector<Vec3> route;
  while (route.size() < kRouteCells) {
    route.push_back(grid.centre(cell));
    for (const Cell way :
         {step, Cell{-step.row, step.column}, Cell{step.row, -step.column}, Cell{-step.column, -step.row}}) {
      step = way;
      if (!grid.solid({cell.column + way.column, cell.row + way.row})) break;
    }
    cell = {cell.column + step.column, cell.row + step.row};
  }
  return route;
}

}  // namespace

Result<std::unique_ptr<Flight>> Flight::create(Level level, VideoPreset preset, std::vector<Vec3> route) {
  if (route.empty()) {
    route = route_through(level);
    for (std::size_t index = 5; index < route.size(); index += 10)
      level.entities.push_back(monster_at(route[index] + Vec3(0.6, 0, 0.6)));
  }
  std::unique_ptr<Flight> flight(new Flight(make_world(std::move(level), {}), std::move(route)));
  Warnings warnings;
  WS_TRY(flight->view_, LevelView::create(flight->run_.world, {.video = {.preset = preset}}, warnings));
  if (!warnings.empty()) return Error{warnings.front()};
  return flight;
}

void Flight::forget_scenery() {
  Warnings none;
  view_->show(run_.world, {}, none);
}

Vec3 Flight::place_at(double metres) const {
  const double cells = metres / run_.world.level.grid->cell_size;
  const auto index = static_cast<std::size_t>(cells);
  return glm::mix(route_.at(index), route_.at(index + 1), cells - std::floor(cells));
}

Drawn Flight::draw(double metres, Overlay& overlay, const Target& target) {
  const Vec3 ahead = place_at(metres + 2.5) - place_at(metres);
  Player& player = run_.state.player;
  player.body.position = place_at(metres);
  player.yaw = glm::degrees(std::atan2(ahead.x, -ahead.z));
  player.pitch = 8 * std::sin(metres / 3);
  run_.state.seconds = 60 + metres / 4;
  run_.previous = run_.state;
  const VideoSettings video;
  Scene scene = view_->scene_of(run_, 1, player_camera(run_, 1, video), video);
  scene.budget = kFrameBudget;
  return view_->draw(run_, std::move(scene), {}, video, overlay, target);
}

std::vector<Vec3> way_through(const Level& level) {
  const SimSettings settings{.monsters = {.enabled = false}};
  Run run(make_world(level, settings), settings);
  const Pilot pilot = automatic_pilot(run.world, settings);
  std::vector<Vec3> route{run.state.player.body.position};
  while (run.state.outcome == Outcome::running) {
    const std::optional<Input> input = pilot(run.state, settings);
    if (!input) break;
    run.advance(*input);
    const Vec3& feet = run.state.player.body.position;
    if (glm::distance(feet, route.back()) >= level.grid->cell_size) route.push_back(feet);
  }
  return route;
}

Result<Level> arena(int side) {
  std::string text;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const bool border = row == 0 || column == 0 || row == side - 1 || column == side - 1;
      text += border || (row % 8 == 4 && column % 8 == 4) ? '#' : row == side / 2 && column == side / 2 ? 'S' : '.';
    }
    text += '\n';
  }
  return parse_level(text, "arena.txt", with_schema());
}

}  // namespace wallslide::bench
