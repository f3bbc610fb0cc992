// The game's monsters and DetourCrowd chase the same target from the same places, taking turns in one run.
#include <fmt/format.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "bench/maze_tree.hpp"
#include "bench/stopwatch.hpp"
#include "chasers.hpp"
#include "level/generator.hpp"
#include "rules/monsters.hpp"
#include "rules/step.hpp"
#include "support/game_data.hpp"

namespace wallslide::bench {
namespace {

constexpr double kTargetSpeed = 1.5;
constexpr double kArrival = 1.5;      // Metres between centres. A charger stops at arm's length, a little nearer.
constexpr double kCrowdSeconds = 30;  // A thousand chasers run no longer, or the peer would take hours.
constexpr int kTicksPerTurn = 6;      // The clock is read, and arrivals are removed, once a turn.

class OurChasers final : public Chasers {
 public:
  explicit OurChasers(const Level& level)
      : world_(make_world(level, settings_)), state_(initial_state(world_, settings_)) {}

  void tick(const Vec3& target) override {
    Body& player = state_.player.body;
    player.velocity = (target - std::exchange(player.position, target)) * static_cast<double>(kTickRate);
    TickReport events;
    move_monsters(state_, world_, caches_, settings_, events);
    ++state_.tick;
  }
  [[nodiscard]] Vec3 position(std::size_t index) const override { return state_.monsters[index].body.position; }
  void remove(std::size_t index) override {
    std::swap(state_.monsters[index], state_.monsters.back());
    state_.monsters.pop_back();
  }

 private:
  SimSettings settings_{.monsters = {.speed = kChaserSpeed, .damage = 0, .awareness = Awareness::always}};
  World world_;
  State state_;
  Caches caches_;
};

struct Chase {
  Level level;
  std::vector<Vec3> trail;  // The cells that the target walks through, there and back again.

  [[nodiscard]] Vec3 target_at(double seconds) const {
    if (trail.size() == 1) return trail[0];
    const auto last = static_cast<double>(trail.size() - 1);
    const double along = last - std::abs(std::fmod(seconds * kTargetSpeed / level.grid->cell_size, 2 * last) - last);
    const auto cell = std::min(static_cast<std::size_t>(along), trail.size() - 2);
    return glm::mix(trail[cell], trail[cell + 1], along - static_cast<double>(cell));
  }
};

/// 1.5 times the first moment at which a chaser on the shortest way could be at the target.
std::vector<double> deadlines_of(const Chase& chase) {
  const NavMesh map = build_navmesh(BoxWorld(chase.level.boxes, chase.level.bounds), {}, 0);
  std::vector<double> deadlines(chase.level.entities.size(), kInfinity);
  FlowField field;
  for (int step = 0; std::ranges::max(deadlines) == kInfinity; ++step) {
    const double seconds = 0.25 * step;
    field.search(map, {place_near(map, chase.target_at(seconds), 1).value()});
    for (std::size_t i = 0; i < deadlines.size(); ++i) {
      const Vec3& spawn = chase.level.entities[i].position();
      const double needed =
          (field.next_waypoint(map, {poly_under(map, spawn), spawn}, 0).to_go - kArrival) / kChaserSpeed;
      if (needed <= seconds) deadlines[i] = std::min(deadlines[i], 1.5 * std::max(needed, seconds - 0.25));
    }
  }
  return deadlines;
}

Chase make_chase(int side, int chasers, bool moving) {
  Chase chase{generate_level(side, side, 1), {}};
  Level& level = chase.level;
  const Grid& grid = *level.grid;
  const Cell middle{side / 2 | 1, side / 2 | 1};
  const MazeTree to_exit(grid, cell_at(grid, *level.exit));
  for (Cell cell = middle; chase.trail.empty() || (moving && to_exit.depth_of(cell) > 0);
       cell = to_exit.parent_of(cell)) {
    chase.trail.push_back(grid.centre(cell));
  }
  level.start = chase.trail[0];
  level.exit.reset();
  const MazeTree from_start(grid, middle);
  Rng rng{2};
  while (std::ssize(level.entities) < chasers) {
    const Cell cell{rng.below(side), rng.below(side)};
    const Vec3 place = grid.centre(cell) + Vec3{rng.below(2) - 0.5, 0, rng.below(2) - 0.5};
    if (from_start.depth_of(cell) >= 5 && std::ranges::count(level.entities, place, &Entity::position) == 0)
      level.entities.push_back(monster_at(place));
  }
  return chase;
}

struct Side {
  std::unique_ptr<Chasers> chasers;
  std::vector<double> deadlines;  // Of those still chasing.
  double seconds = 0;
  double chaser_ticks = 0;
  int on_time = 0;
  double overlap = 0;  // The deepest, in metres, between two chasers' circles.

  [[nodiscard]] double microseconds() const { return 1e6 * seconds / chaser_ticks; }
};

void note_overlap(Side& side) {
  std::vector<Vec3> places(side.deadlines.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    places[i] = side.chasers->position(i);
    for (std::size_t j = 0; j < i; ++j)
      side.overlap = std::max(side.overlap, kMonsterWidth - glm::distance(places[i], places[j]));
  }
}

void take_turn(Side& side, const Chase& chase, int tick, double limit) {
  if (side.deadlines.empty()) return;
  std::array<Vec3, kTicksPerTurn> targets{};
  for (int i = 0; i < kTicksPerTurn; ++i) targets[i] = chase.target_at(static_cast<double>(tick + i + 1) / kTickRate);
  side.seconds += cpu_seconds([&] {
    for (const Vec3& target : targets) side.chasers->tick(target);
  });
  side.chaser_ticks += static_cast<double>(kTicksPerTurn * side.deadlines.size());
  if (tick % (kTickRate / 2) == 0) note_overlap(side);
  for (std::size_t i = side.deadlines.size(); i-- > 0;) {
    if (glm::distance(flat(side.chasers->position(i)), flat(targets.back())) > kArrival) continue;
    side.on_time += tick + kTicksPerTurn <= side.deadlines[i] * kTickRate && side.deadlines[i] <= limit ? 1 : 0;
    side.chasers->remove(i);
    side.deadlines[i] = side.deadlines.back();
    side.deadlines.pop_back();
  }
}

struct Row {
  double ratio;
  double on_time;
};

Row compare(int size, int chasers, bool moving) {
  const Chase chase = make_chase(size, chasers, moving);
  const std::vector<double> deadlines = deadlines_of(chase);
  const double limit = chasers > 100 ? kCrowdSeconds : std::ranges::max(deadlines);
  const auto due =
      static_cast<double>(std::ranges::count_if(deadlines, [&](double deadline) { return deadline <= limit; }));
  std::array<Side, 2> sides{
      {{std::make_unique<OurChasers>(chase.level), deadlines}, {detour_chasers(chase.level), deadlines}}};
  for (int tick = 0; tick < limit * kTickRate; tick += kTicksPerTurn) {
    for (Side& side : sides) take_turn(side, chase, tick, limit);
  }
  fmt::print("{:>4}{:>9}  {:<7}", size, chasers, moving ? "moving" : "still");
  for (const Side& side : sides)
    fmt::print("{:>10.2f}{:>8.0f}%{:>12.0f}", side.microseconds(), 100 * side.on_time / due, 1000 * side.overlap);
  const Row row{sides[1].microseconds() / sides[0].microseconds(), sides[0].on_time / due};
  fmt::print("{:>13.1f}\n", row.ratio);
  std::fflush(stdout);
  return row;
}

void report_largest_tick() {
  const Chase chase = make_chase(1025, 100, true);
  const NavMesh map = build_navmesh(BoxWorld(chase.level.boxes, chase.level.bounds), {}, 0);
  FlowField field;
  const Place start = place_near(map, *chase.level.start, 1).value();
  const double flood = cpu_seconds([&] { field.search(map, {start}); });
  OurChasers chasers(chase.level);
  double worst = 0;
  for (int tick = 0; tick < 20 * kTickRate; ++tick) {
    worst = std::max(worst, cpu_seconds([&] { chasers.tick(chase.target_at(static_cast<double>(tick) / kTickRate)); }));
  }
  fmt::print("In 1025 x 1025 the slowest tick of 100 chasers takes {:.2f} ms; one flood of the level takes {:.0f} ms\n",
             1000 * worst, 1000 * flood);
}

/// How many times as much half a second costs with 1,000 monsters that start on one spot as with 100.
double report_pile() {
  constexpr int kRounds = 5;
  const auto seconds_with = [](int count) {
    Level level{.boxes = {{{0, -1, 0}, {100, 0, 100}}}, .bounds = {{0, -1, 0}, {100, 12, 100}}, .start = Vec3(5, 0, 5)};
    level.entities.assign(count, monster_at({50, 0, 50}));
    OurChasers chasers(level);
    return cpu_seconds([&] {
      for (int tick = 0; tick < kTickRate / 2; ++tick) chasers.tick(*level.start);
    });
  };
  double few = 0;
  double many = 0;
  for (int round = 0; round < kRounds; ++round) {
    few += seconds_with(100) / kRounds;
    many += seconds_with(1000) / kRounds;
  }
  fmt::print("Half a second with all on one spot: 100 take {:.1f} ms and 1000 take {:.1f} ms, {:.1f} times as much\n",
             1000 * few, 1000 * many, many / few);
  return many / few;
}

void run(bool as_json) {
  const double pile = report_pile();
  fmt::print("Detour is the system's build, which on Debian has its assertions on\n");
  fmt::print("Costs are microseconds for each chaser on each tick, at {} Hz\n", kTickRate);
  fmt::print("maze  chasers  target       ours  on time  overlap mm    Detour  on time  overlap mm  Detour/ours\n");
  Row worst{kInfinity, 1};
  for (const int chasers : {100, 1000}) {
    for (const int size : {41, 101}) {
      for (const bool moving : {false, true}) {
        const Row row = compare(size, chasers, moving);
        if (chasers == 100 && moving) worst = {std::min(worst.ratio, row.ratio), std::min(worst.on_time, row.on_time)};
      }
    }
  }
  report_largest_tick();
  if (as_json)
    fmt::print("{{\"detour_over_ours\": {:.2f}, \"on_time\": {:.3f}, \"pile_at_10x\": {:.2f}}}\n", worst.ratio,
               worst.on_time, pile);
}

}  // namespace
}  // namespace wallslide::bench

int main(int argc, char**) {  // NOLINT(bugprone-exception-escape): a benchmark that fails may end as it likes.
  wallslide::bench::run(argc > 1);
}
