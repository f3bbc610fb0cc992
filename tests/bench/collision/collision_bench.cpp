// The same bots through the whole mover and through Jolt's character controller, taking turns in one run. Jolt solves a
// more general problem: any convex body among shapes of any kind and at any angle.
#include <fmt/format.h>

#include <functional>
#include <glm/geometric.hpp>
#include <utility>

#include "bench/maze_tree.hpp"
#include "bench/stopwatch.hpp"
#include "collision/mover.hpp"
#include "core/angles.hpp"
#include "core/rng.hpp"
#include "jolt/jolt_peer.hpp"
#include "level/generator.hpp"
#include "support/modules.hpp"

namespace wallslide::bench {
namespace {

constexpr int kTickRate = 120;
constexpr int kBots = 40;
constexpr int kMovesPerBot = 5000;
constexpr double kJumpSpeed = 6;

struct Maze {
  explicit Maze(Level made)
      : level(std::move(made)),
        world(level.boxes, level.bounds),
        tree(*level.grid, cell_at(*level.grid, *level.start)) {}

  Level level;
  BoxWorld world;
  MazeTree tree;
};

struct Contestant {
  const Maze& maze;
  std::function<void(const Vec3&)> place;
  std::function<void(Body&, const Move&)> move;
};

Contestant ours(const Maze& maze) {
  return {maze, [](const Vec3&) {}, [&maze](Body& body, const Move& move) { move_body(maze.world, body, move); }};
}

std::optional<Contestant> jolt([[maybe_unused]] const Maze& maze) {
#ifdef WALLSLIDE_HAS_JOLT
  const auto triple = [](const Vec3& v) { return JoltPeer::Triple{v.x, v.y, v.z}; };
  std::vector<std::array<JoltPeer::Triple, 2>> boxes;
  boxes.reserve(maze.level.boxes.size());
  for (const Aabb& box : maze.level.boxes) boxes.push_back({triple(box.min), triple(box.max)});
  const auto peer = std::make_shared<JoltPeer>(boxes);
  return Contestant{maze, [=](const Vec3& feet) { peer->place(triple(feet)); },
                    [=](Body& body, const Move& move) {
                      const JoltPeer::Triple feet = peer->move(triple(move.velocity), move.jump_speed, move.seconds);
                      body.position = {feet[0], feet[1], feet[2]};
                    }};
#else
  return std::nullopt;
#endif
}

/// These mazes have one way between any two cells. A body has crossed a wall if that way is too long for one move.
bool has_crossed(const Maze& maze, const Vec3& from, const Vec3& to, double speed) {
  const Grid& grid = *maze.level.grid;
  Cell a = cell_at(grid, from);
  Cell b = cell_at(grid, to);
  if (maze.tree.depth_of(a) < 0 || maze.tree.depth_of(b) < 0) return maze.tree.depth_of(a) >= 0;
  int steps = 0;
  for (; a != b; ++steps) {
    Cell& deeper = maze.tree.depth_of(a) > maze.tree.depth_of(b) ? a : b;
    deeper = maze.tree.parent_of(deeper);
  }
  return steps > 2 + std::sqrt(2.0) * speed / kTickRate / grid.cell_size;
}

/// Keeps moving: it takes a new heading within 1.5 s, or as soon as walls take half of its speed.
struct Runner {
  Runner(const Maze& maze, std::uint64_t seed) : rng{seed} {
    const Grid& grid = *maze.level.grid;
    body.position = grid.centre({1 + 2 * rng.below(grid.columns / 2), 1 + 2 * rng.below(grid.rows / 2)});
  }

  void steer(double speed) {
    static const std::vector<Vec3> headings = [] {
      std::vector<Vec3> all(360);
      for (int yaw = 0; yaw < 360; ++yaw) all[yaw] = {heading_of(yaw).x, 0, heading_of(yaw).z};
      return all;
    }();
    const Vec3 made = body.position - std::exchange(before, body.position);
    if (--ticks_left > 0 && made.x * made.x + made.z * made.z > std::pow(speed / kTickRate / 2, 2)) return;
    ticks_left = 1 + rng.below(3 * kTickRate / 2);
    move = {speed * headings[rng.below(360)], 1.0 / kTickRate, rng.chance(0.05) ? kJumpSpeed : 0};
  }

  Rng rng;
  Body body;
  Move move;
  Vec3 before{0.0};
  int ticks_left = 0;
};

struct Score {
  double seconds = 0;
  double metres = 0;
  int crossings = 0;

  [[nodiscard]] double nanoseconds() const { return 1e9 * seconds / (kBots * kMovesPerBot); }
};

/// What one bot wished for on each tick, as it was moved by one contestant.
struct Script {
  Vec3 start;
  std::vector<Move> moves;
};

Script script_for(const Contestant& contestant, std::uint64_t seed, double speed) {
  Runner runner(contestant.maze, seed);
  Script script{runner.body.position, {}};
  contestant.place(script.start);
  for (int i = 0; i < kMovesPerBot; ++i) {
    runner.steer(speed);
    script.moves.push_back(runner.move);
    contestant.move(runner.body, runner.move);
  }
  return script;
}

/// Playing a script back times the moves alone, without the bot's thinking.
void play(const Contestant& contestant, const Script& script, double speed, Score& score) {
  Body body{.position = script.start};
  contestant.place(script.start);
  std::vector<Vec3> trail(kMovesPerBot + 1, script.start);
  score.seconds += cpu_seconds([&] {
    for (int i = 0; i < kMovesPerBot; ++i) {
      contestant.move(body, script.moves[i]);
      trail[i + 1] = body.position;
    }
  });
  for (int i = 0; i < kMovesPerBot; ++i) {
    score.crossings += has_crossed(contestant.maze, trail[i], trail[i + 1], speed) ? 1 : 0;
    score.metres += std::hypot(trail[i + 1].x - trail[i].x, trail[i + 1].z - trail[i].z);
  }
}

std::vector<Score> race(const std::vector<Contestant>& contestants, double speed) {
  std::vector<Score> scores(contestants.size());
  std::vector<Script> scripts;  // All are made first, so that the processor has not just learnt a script's branches.
  for (std::uint64_t bot = 0; bot < kBots; ++bot) {
    for (const Contestant& contestant : contestants) scripts.push_back(script_for(contestant, bot, speed));
  }
  for (std::size_t i = 0; i < scripts.size(); ++i) {
    play(contestants[i % contestants.size()], scripts[i], speed, scores[i % contestants.size()]);
  }
  return scores;
}

/// Millimetres, peak to peak, while leaning at 45 degrees on a row of 2 m boxes.
double shake_of(const std::function<std::optional<Contestant>(const Maze&)>& make, double speed) {
  Level level = generate_level(5, 5, 1);
  level.boxes = {{{0, -1, 0}, {800, 0, 10}}};
  for (int i = 0; i < 400; ++i) level.boxes.push_back({{2 * i, 0, 0}, {2 * i + 2, 3, 2}});
  level.bounds = {{0, -1, 0}, {800, 9, 10}};
  const Maze maze(std::move(level));
  const Contestant contestant = make(maze).value();
  Body body{.position = {1, 0, 2.4}};
  contestant.place(body.position);
  double low = 1e9;
  double high = -1e9;
  for (int tick = 0; tick < kTickRate; ++tick) {
    contestant.move(body, {speed * glm::normalize(Vec3(1, 0, -1)), 1.0 / kTickRate});
    if (tick < kTickRate / 4) continue;
    low = std::min(low, body.position.z);
    high = std::max(high, body.position.z);
  }
  return 1000 * (high - low);
}

/// Prints one row, and returns Jolt's cost over ours.
std::optional<double> compare(const char* name, const Maze& maze, double speed) {
  std::vector<Contestant> contestants{ours(maze)};
  if (const auto peer = jolt(maze)) contestants.push_back(*peer);
  const std::vector<Score> scores = race(contestants, speed);
  fmt::print("{:<6}{:>6}{:>9.0f}{:>8.1f}{:>11}{:>10.2f}", name, speed, scores[0].nanoseconds(), scores[0].metres / 1000,
             scores[0].crossings, shake_of(ours, speed));
  if (scores.size() == 1) {
    fmt::print("   Jolt is not installed\n");
    return std::nullopt;
  }
  const double ratio = scores[1].seconds / scores[0].seconds;
  fmt::print("{:>9.0f}{:>8.1f}{:>11}{:>10.2f}{:>11.1f}\n", scores[1].nanoseconds(), scores[1].metres / 1000,
             scores[1].crossings, shake_of(jolt, speed), ratio);
  return ratio;
}

/// A hundred bots among a thousand crates that stand still, or shuttle at 1 m/s. Returns a move's cost in the second
/// case over that in the first.
double compare_moving_boxes() {
  constexpr int kTicks = 2000;
  const Maze maze(generate_level(101, 101, 1));
  std::vector<Aabb> boxes = maze.level.boxes;
  const auto first_crate = static_cast<BoxId>(boxes.size());
  for (int i = 0; i < 1000; ++i)
    boxes.push_back(box_at(Runner(maze, 1000 + i).body.position + Vec3(0.6, 0, 0.6), 0.5, 1));
  std::array worlds{BoxWorld(boxes, maze.level.bounds), BoxWorld(boxes, maze.level.bounds)};
  std::array<std::vector<Runner>, 2> runners;
  for (int i = 0; i < 200; ++i) runners[i % 2].emplace_back(maze, i / 2);
  std::array<double, 2> seconds{};
  double setting = 0;
  for (int tick = 0; tick < kTicks; ++tick) {
    const double shift = std::abs((tick + 120) % 240 - 120.0) / kTickRate;
    setting += cpu_seconds([&] {
      for (BoxId id = first_crate; id < boxes.size(); ++id) {
        worlds[1].set_box(id, moved(boxes[id], shift * (id % 3 == 0   ? Vec3(0, 1, 0)
                                                        : id % 3 == 1 ? Vec3(-1, 0, 0)
                                                                      : Vec3(0, 0, -1))));
      }
    });
    for (int side = 0; side < 2; ++side) {
      seconds[side] += cpu_seconds([&] {
        for (Runner& runner : runners[side]) {
          runner.steer(4);
          move_body(worlds[side], runner.body, runner.move);
        }
      });
    }
  }
  fmt::print(
      "Among 1000 crates, a move takes {:.0f} ns if they stand and {:.0f} ns if they move; set_box takes {:.0f} ns\n",
      1e7 * seconds[0] / kTicks, 1e7 * seconds[1] / kTicks, 1e6 * setting / kTicks);
  return seconds[1] / seconds[0];
}

void run(bool as_json) {
  const Maze thick(generate_level(41, 41, 1));
  const Maze thin(generate_level(41, 41, 1, WallStyle::thin));
  fmt::print("{} moves a row, at {} Hz\n", kBots * kMovesPerBot, kTickRate);
  fmt::print("walls    m/s  ours ns      km  crossings  shake mm  Jolt ns      km  crossings  shake mm  Jolt/ours\n");
  std::array<std::optional<double>, 2> worst;
  for (const double speed : {4.0, 20.0, 100.0, 1000.0}) {
    std::optional<double>& group = worst[speed < 50 ? 0 : 1];
    for (const auto ratio : {compare("thick", thick, speed), compare("thin", thin, speed)}) {
      if (!group || ratio < group) group = ratio;
    }
  }
  const Maze big(generate_level(1025, 1025, 1));
  double big_over_small = 0;
  for (const double speed : {4.0, 1000.0}) {
    const std::vector<Score> scores = race({ours(thick), ours(big)}, speed);
    big_over_small = std::max(big_over_small, scores[1].seconds / scores[0].seconds);
    fmt::print("At {} m/s, a move costs {:.2f} times as much in 1025 x 1025 as in 41 x 41\n", speed,
               scores[1].seconds / scores[0].seconds);
  }
  const double moving_over_still = compare_moving_boxes();
  if (!as_json) return;
  const auto number = [](std::optional<double> value) { return value ? fmt::format("{:.2f}", *value) : "null"; };
  fmt::print(
      "{{\"jolt_over_ours_walk\": {}, \"jolt_over_ours_fast\": {}, \"big_over_small\": {:.2f}, "
      "\"moving_over_still\": {:.2f}}}\n",
      number(worst[0]), number(worst[1]), big_over_small, moving_over_still);
}

}  // namespace
}  // namespace wallslide::bench

int main(int argc, char**) {  // NOLINT(bugprone-exception-escape): a benchmark that fails may end as it likes.
  wallslide::bench::run(argc > 1);
}
