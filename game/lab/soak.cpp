#include "lab/soak.hpp"

#include <utility>

#include "lab/bot.hpp"
#include "lab/oracle.hpp"
#include "rules/doors.hpp"
#include "rules/player.hpp"

namespace wallslide::lab {
namespace {

constexpr std::int64_t kMovesPerBot = 20000;

oracle::Triple triple(const Vec3& v) { return {v.x, v.y, v.z}; }

oracle::Oracle make_oracle(const rules::World& world, const SimSettings& settings) {
  const Level& level = world.level;
  std::vector<oracle::Block> blocks;
  blocks.reserve(level.boxes.size() + world.things.doors.size());
  for (const Aabb& box : level.boxes) blocks.push_back({triple(box.min), triple(box.max)});
  for (const rules::Door& door : world.things.doors) blocks.push_back({triple(door.box.min), triple(door.box.max)});
  const double timer = 0.1 + settings.collision.push_time + 2 * settings.player.acceleration_time;
  return {blocks,
          {triple(level.bounds.min), triple(level.bounds.max)},
          {.width = settings.player.width,
           .height = settings.player.height,
           .hold_distance = settings.collision.push_factor + 0.05,
           .timer = static_cast<int>(timer * settings.simulation.tick_rate) + 1,
           .tick_seconds = rules::tick_seconds(settings)}};
}

/// The start, or the free place nearest to the foot of a random box: so bots go where the boxes are.
Vec3 pick_spawn(core::Rng& rng, const rules::World& world, const settings::PlayerSettings& player) {
  Vec3 feet = *world.level.start;
  if (rng.chance(0.75) && !world.level.boxes.empty()) {
    const Aabb& box = world.level.boxes[rng.next() % world.level.boxes.size()];
    feet = {rng.between(box.min.x, box.max.x), box.min.y, rng.between(box.min.z, box.max.z)};
  }
  return feet + way_out(world.boxes, box_at(feet, player.width, player.height)).value_or(Vec3(0.0));
}

std::string_view tally(SoakReport& report, const oracle::Verdict& verdict, bool recovered) {
  ++report.moves;
  report.crossings += verdict.crossed ? 1 : 0;
  report.inside += verdict.inside ? 1 : 0;
  report.stuck += verdict.stuck ? 1 : 0;
  report.recoveries += recovered ? 1 : 0;
  return verdict.inside    ? "inside a wall"
         : verdict.crossed ? "crossed a wall"
         : verdict.stuck   ? "stuck"
         : recovered       ? "recovered"
                           : "";
}

/// The doors as the bots meet them, and as the oracle has been told of them.
struct DoorWatch {
  BoxWorld boxes;
  std::vector<double> told;  // Each door's openness.
};

void tell_of_doors(const rules::State& state, const rules::World& world, DoorWatch& watch, oracle::Oracle& judge) {
  for (std::size_t i = 0; i < world.things.doors.size(); ++i) {
    const double openness = state.doors[i].openness;
    if (std::exchange(watch.told[i], openness) == openness) continue;
    const Aabb box = rules::door_box(world.things.doors[i], openness);
    judge.change(rules::door_id(world.level, i),
                 openness < 1 ? std::optional(oracle::Block{triple(box.min), triple(box.max)}) : std::nullopt);
  }
}

/// Doors open and close round a bot as in the game. Each bot has some of the keys, so that locks are met both ways.
void run_bot(const rules::World& world, DoorWatch& doors, const SimSettings& settings, oracle::Oracle& judge,
             std::uint64_t seed, std::int64_t moves, SoakReport& report) {
  Bot bot{.rng = {seed}};
  rules::State state;
  rules::Player& player = state.player;
  for (const rules::KeyRing key : {1, 2, 4}) {
    if (!world.things.doors.empty() && bot.rng.chance(0.5)) player.keys |= key;
  }
  player.body = {pick_spawn(bot.rng, world, settings.player), settings.player.width, settings.player.height};
  rules::reset_doors(state, world, doors.boxes);
  judge.begin(triple(player.body.position));
  std::vector<oracle::Triple> way;
  oracle::Triple wish{};
  for (std::int64_t made = 1; made <= moves; ++made) {
    if (!state.doors.empty()) {
      rules::TickReport unheard;
      rules::move_doors(state, world, doors.boxes, rules::tick_seconds(settings), unheard);
      tell_of_doors(state, world, doors, judge);
    }
    const rules::Input before = bot.input;
    const rules::Input& input = next_command(bot, doors.boxes, player.body, settings.simulation.tick_rate);
    if (input != before) wish = triple(rules::wished_velocity(input, settings.player));
    const MoveResult result = rules::move_player(player, doors.boxes, settings, input);
    way.clear();
    for (const Vec3& point : result.path) way.push_back(triple(point));
    way.push_back(triple(player.body.position));
    const oracle::Verdict verdict = judge.judge(way, wish, input.jump);
    const std::string_view fault = tally(report, verdict, result.recovered);
    if (!fault.empty() && !report.first_fault) report.first_fault = {fault, player.body.position, seed, made};
  }
}

}  // namespace

SoakReport soak(const rules::World& world, const SimSettings& settings, std::int64_t moves, std::uint64_t seed,
                const std::function<void(double)>& progress) {
  oracle::Oracle judge = make_oracle(world, settings);
  DoorWatch doors{world.boxes, std::vector<double>(world.things.doors.size())};
  SoakReport report;
  while (report.moves < moves) {
    run_bot(world, doors, settings, judge, seed, std::min(kMovesPerBot, moves - report.moves), report);
    seed = core::Rng{seed}.next() >> 1;  // Each bot depends on its own seed alone, which --seed can take.
    if (progress) progress(static_cast<double>(report.moves) / static_cast<double>(moves));
  }
  return report;
}

}  // namespace wallslide::lab
