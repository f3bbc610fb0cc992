#include "lab/soak.hpp"

#include <utility>

#include "lab/bot.hpp"
#include "lab/oracle.hpp"
#include "rules/doors.hpp"
#include "rules/lifts.hpp"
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
  for (const Aabb& ladder : world.things.ladders) blocks.push_back({triple(ladder.min), triple(ladder.max)});
  const double timer = 0.1 + settings.collision.push_time + 2 * settings.player.acceleration_time;
  return {blocks,
          {triple(level.bounds.min), triple(level.bounds.max)},
          {.width = settings.player.width,
           .height = settings.player.height,
           .push_factor = settings.collision.push_factor,
           .step_height = settings.player.step_height,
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
  return feet + way_out(world.walls, box_at(feet, player.width, player.height)).value_or(Vec3(0.0));
}

/// Returns the kind of fault, if there is one. Pushing again and again is what `bounce` is, so there it is only
/// counted.
std::string_view tally(SoakReport& report, const oracle::Verdict& verdict, const MoveResult& result,
                       Response response) {
  ++report.moves;
  report.crossings += verdict.crossed ? 1 : 0;
  report.inside += verdict.inside ? 1 : 0;
  report.stuck += verdict.stuck ? 1 : 0;
  report.recoveries += result.recovered ? 1 : 0;
  report.second_pushes += verdict.pushed_twice ? 1 : 0;
  report.rides += result.carried != Vec3(0.0) ? 1 : 0;
  report.crushes += result.crushed ? 1 : 0;
  return verdict.inside                                        ? "inside a wall"
         : verdict.crossed                                     ? "crossed a wall"
         : verdict.stuck                                       ? "stuck"
         : result.recovered                                    ? "recovered"
         : verdict.pushed_twice && response == Response::slide ? "pushed twice by one wall"
                                                               : "";
}

/// A box that goes back and forth near a bot, through whatever is there, and is then replaced by another.
struct Shuttle {
  std::optional<BoxId> id;
  Aabb box;
  Vec3 shift{0.0};  // In each tick.
  int ticks_each_way = 1;
  int ticks_left = 0;
  bool relents = false;  // It turns back when the body is crushed.
};

/// A lift that comes up under the body, or a block or flat plate that comes at it from a side or from above.
Shuttle aim_shuttle(core::Rng& rng, const Body& body, const SimSettings& settings) {
  const int axis = rng.below(3);
  const double direction = rng.chance(0.5) ? 1 : -1;
  Vec3 half{rng.between(0.2, 1.5), rng.between(0.2, 1.5), rng.between(0.2, 1.5)};
  if (rng.chance(0.3)) half[axis] = 0;
  Vec3 middle = centre(box_of(body)) + Vec3{rng.between(-1, 1), rng.between(-1, 1), rng.between(-1, 1)};
  const double clear = (axis == 1 ? body.height : body.width) / 2 + half[axis] + rng.between(0.01, 0.5);
  middle[axis] = centre(box_of(body))[axis] - direction * clear;
  Vec3 way = rng.chance(0.3) ? Vec3{rng.between(-1, 1), rng.between(-1, 1), rng.between(-1, 1)} : Vec3(0.0);
  way[axis] = direction;
  const double stride = rng.between(0.1, 1.2) * settings.player.speed * rules::tick_seconds(settings);
  const int ticks = 1 + static_cast<int>(std::min(rng.between(1, 4) / stride, 1e5));
  return {.box = grown({middle, middle}, half),
          .shift = way * stride,
          .ticks_each_way = ticks,
          .ticks_left = 2 * ticks,
          .relents = rng.chance(0.9)};
}

void move_shuttles(std::vector<Shuttle>& shuttles, core::Rng& rng, const Body& body, const SimSettings& settings,
                   BoxWorld& boxes, oracle::Oracle& judge) {
  for (std::size_t i = 0; i < shuttles.size(); ++i) {
    Shuttle& shuttle = shuttles[i];
    const bool is_new = shuttle.ticks_left-- == 0;
    if (is_new) {
      if (shuttle.id) boxes.remove(*shuttle.id);
      shuttle = aim_shuttle(rng, body, settings);
      shuttle.id = boxes.add(shuttle.box);
    } else {
      shuttle.box = moved(shuttle.box, shuttle.ticks_left >= shuttle.ticks_each_way ? shuttle.shift : -shuttle.shift);
      boxes.set_box(*shuttle.id, shuttle.box);
    }
    judge.place_mover(i, {triple(shuttle.box.min), triple(shuttle.box.max)},
                      is_new ? oracle::Oracle::Placing::added : oracle::Oracle::Placing::moved);
  }
}

/// The doors as the bots meet them, and as the oracle has been told of them.
struct DoorWatch {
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

/// The oracle numbers the level's lifts after the shuttles.
void tell_of_lifts(const rules::State& state, const rules::World& world, std::size_t first,
                   oracle::Oracle::Placing placing, oracle::Oracle& judge) {
  for (std::size_t i = 0; i < state.lifts.size(); ++i) {
    const Aabb box = rules::lift_box(world.things.lifts[i], state.lifts[i].progress);
    judge.place_mover(first + i, {triple(box.min), triple(box.max)}, placing);
  }
}

/// Doors and lifts work round a bot as in the game. Each bot has some of the keys, so that locks are met both ways.
void run_bot(const rules::World& world, DoorWatch& doors, const SimSettings& settings, oracle::Oracle& judge,
             std::uint64_t seed, std::int64_t moves, int moving_boxes, SoakReport& report) {
  Bot bot{.rng = {seed}};
  rules::State state;
  rules::Player& player = state.player;
  for (const rules::KeyRing key : {1, 2, 4}) {
    if (!world.things.doors.empty() && bot.rng.chance(0.5)) player.keys |= key;
  }
  player.body = {pick_spawn(bot.rng, world, settings.player), settings.player.width, settings.player.height};
  rules::reset_doors(state, world);
  rules::reset_lifts(state, world);
  player.body.position += way_out(state.boxes, box_of(player.body)).value_or(Vec3(0.0));
  judge.begin(triple(player.body.position));
  tell_of_lifts(state, world, moving_boxes, oracle::Oracle::Placing::added, judge);
  std::vector<oracle::Triple> way;
  oracle::Triple wish{};
  std::vector<Shuttle> shuttles(moving_boxes);
  for (std::int64_t made = 1; made <= moves; ++made) {
    rules::TickReport unheard;
    rules::move_lifts(state, world, rules::tick_seconds(settings), unheard);
    tell_of_lifts(state, world, moving_boxes, oracle::Oracle::Placing::moved, judge);
    if (!state.doors.empty()) {
      rules::move_doors(state, world, settings, unheard);
      tell_of_doors(state, world, doors, judge);
    }
    move_shuttles(shuttles, bot.rng, player.body, settings, state.boxes, judge);
    const rules::Input before = bot.input;
    const rules::Input& input = next_command(bot, state.boxes, player.body, settings.simulation.tick_rate);
    if (input != before) wish = triple(rules::wished_velocity(input, settings.player));
    const MoveResult result = rules::move_player(player, state.boxes, settings, input);
    for (Shuttle& shuttle : shuttles) {
      if (result.crushed && shuttle.relents) shuttle.ticks_left = std::min(shuttle.ticks_left, shuttle.ticks_each_way);
    }
    way.clear();
    for (const Vec3& point : result.path) way.push_back(triple(point));
    way.push_back(triple(player.body.position));
    const oracle::Verdict verdict = judge.judge({way, wish, input.jump, triple(result.carried), result.crushed});
    const std::string_view fault = tally(report, verdict, result, settings.collision.response);
    if (!fault.empty() && !report.first_fault) report.first_fault = {fault, player.body.position, seed, made};
  }
}

}  // namespace

SoakReport soak(const rules::World& world, const SimSettings& settings, std::int64_t moves, std::uint64_t seed,
                int moving_boxes, const std::function<void(double)>& progress) {
  oracle::Oracle judge = make_oracle(world, settings);
  DoorWatch doors{std::vector<double>(world.things.doors.size())};
  SoakReport report;
  while (report.moves < moves) {
    run_bot(world, doors, settings, judge, seed, std::min(kMovesPerBot, moves - report.moves), moving_boxes, report);
    seed = core::Rng{seed}.next() >> 1;  // Each bot depends on its own seed alone, which --seed can take.
    if (progress) progress(static_cast<double>(report.moves) / static_cast<double>(moves));
  }
  return report;
}

}  // namespace wallslide::lab
