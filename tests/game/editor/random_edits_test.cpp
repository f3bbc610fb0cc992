#include <gtest/gtest.h>

#include "core/rng.hpp"
#include "core/text.hpp"
#include "editing.hpp"
#include "support/seeds.hpp"

namespace wallslide::test {
namespace {

// Between them, every way of writing a level.
const std::array<std::string, 4> kLevels{editor::new_room(), R"(# By hand.
format = 1
grid = '''
  #########
  #S.c.^^.#
  #.#D###.#
  #.~~M.L.#
  #########
  ''' # The ground.
box = [
  # A sill.
  { min = [2, 0, 5], max = [4, 0.25, 5.5], top = "metal" }, # Low.
  {min=[14,0,4],max=[15,1,5]}
]
start.yaw = 90
settings.collision.push_factor = 0.2

[legend]  # Mine.
c = { material = "crate", height = 1.0 }
"^" = { stairs = "east" }
"~" = { entity = "hazard", floor = -0.3 }
L = { entity = "lift", travel = [0, 3.2, 0] }

[[storey]]
grid = '''
  #########
  #E...  .#
  #.......#
  #..r.. .#
  #########
'''

# Out.
[[teleporter]]
cell = [1, 3]  # Here.
to_cell = [7, 1]
)",
                                         R"(format = 1
thin_walls = true # Thin.
grid = """
#######
#S  # #
### # #
#  D E#
#######
"""
)",
                                         R"(format = 1 # No grid.
[[box]]
min = [0, -1, 0]
max = [16, 0, 12]
[[stairs]]
from = [2, 0, 5]
to = [8, 2, 5]
[start]
position = [1, 0, 1]
)"};

struct Dice {
  Rng rng;

  std::size_t below(std::size_t count) { return rng.next() % count; }
  Vec3 in(const Aabb& box) {
    return {rng.between(box.min.x, box.max.x), rng.between(box.min.y, box.max.y), rng.between(box.min.z, box.max.z)};
  }
};

Aabb room_of(const Edited& level) {
  const Vec3 start = *level.now().level.start;
  return {glm::max(start - 6.0, 0.5), {start.x + 9, 5, start.z + 5}};
}

void use_at_random(Edited& level, Dice& dice) {
  const editor::ToolRow& row = editor::kTools[dice.below(editor::kTools.size() + 3) % editor::kTools.size()];
  const bool is_above = row.only_from ? row.only_from == editor::Vantage::above : dice.below(3) == 0;
  const std::size_t storey = dice.below(std::max<std::size_t>(level.now().building.storeys.size(), 1));
  const Vec3 eye = dice.in(room_of(level));
  const auto ray = [&] {
    const Vec3 at = dice.in(room_of(level));
    const Cell cell = editor::cell_at(level.now().building, at);
    return is_above ? level.above(cell.column, cell.row, storey) : looking(eye, at - Vec3(0, 3, 0));
  };
  level.step = std::array{0.25, 1.0, 2.0}[dice.below(3)];
  level.tools.take(row.tool);
  const std::vector<editor::PaletteItem> palette = editor::palette_of(*definitions(), *level.now().schema);
  const editor::Ray from = ray();
  dice.below(3) == 0 ? level.place(palette[dice.below(palette.size())].label, from)
                     : level.drag(from, dice.below(2) == 0 ? from : ray());
  level.tools.aim.reset();
  level.tools.selection = level.now().things[dice.below(level.now().things.size())].entity;
  if (dice.below(5) == 0) level.act(turn_subject(level.tools, *level.now().schema));
  if (dice.below(5) == 0 && level.tools.selection->kind != "start") level.act(remove_subject(level.tools));
}

TEST(RandomEdits, AreUndoneRedoneSavedAndLoadedAsTheSameLevel) {
  const TempFolder folder;
  std::size_t steps = 0;
  for (const std::uint64_t seed : seeds(24)) {
    Dice dice{{seed}};
    const std::string& first = kLevels[seed % kLevels.size()];
    Edited level(first, folder.path("level.toml"));
    for (int edit = 0; edit < 16; ++edit) {
      use_at_random(level, dice);
      if (dice.below(6) == 0 && !level.history.done.empty()) level.act(editor::Undo{});
    }
    for (const Error& refusal : level.refusals)
      EXPECT_EQ(refusal.line, 0) << seed << ": the editor wrote a bad file: " << refusal.message << level.text();
    const editor::Blueprint last = level.now();
    for (const char* comment :
         {"# By hand.", "# The ground.", "# A sill.", "# Low.", "# Mine.", "# Out.", "# Here.", "# Thin."})
      EXPECT_EQ(last.text.find(comment) == std::string::npos, first.find(comment) == std::string::npos)
          << seed << comment;

    const std::size_t count = level.history.done.size();
    steps += count;
    for (std::size_t step = 0; step < count; ++step) level.act(editor::Undo{});
    ASSERT_EQ(level.text(), first) << seed;
    for (std::size_t step = 0; step < count; ++step) level.act(editor::Redo{});
    ASSERT_TRUE(editor::LevelFile{last.file}.write(level.text()));
    const Level loaded = must(load_level(last.file, with_schema()));
    EXPECT_TRUE(loaded.boxes == last.level.boxes && loaded.paints == last.level.paints &&
                loaded.entities == last.level.entities && loaded.start == last.level.start &&
                loaded.exit == last.level.exit)
        << seed;
  }
  EXPECT_GT(steps, 150U);
}

bool holds(const Aabb& box, const Vec3& at) {
  return glm::all(glm::lessThan(box.min, at)) && glm::all(glm::lessThan(at, box.max));
}

/// The points of the level that are solid though they should not be, or the reverse.
int wrong_points(const Level& before, const Level& after, const Aabb& space, bool fills, Dice& dice) {
  const auto is_solid = [](const Level& level, const Vec3& at) {
    return std::ranges::any_of(level.boxes, [&](const Aabb& box) { return holds(box, at); });
  };
  int wrong = 0;
  for (int sample = 0; sample < 200; ++sample) {
    const Vec3 at = dice.in(grown(space, Vec3(2.01))) + 1e-4;
    const bool is_within =
        at.x > 0.2 && at.z > 0.2 && at.x < before.bounds.max.x - 0.3 && at.z < before.bounds.max.z - 0.3 && at.y > -0.2;
    // Among thin walls, a post comes and goes with the walls that meet at it.
    const bool is_in_post = before.grid && before.grid->thin_walls && std::abs(std::remainder(at.x, 2)) < 0.1 &&
                            std::abs(std::remainder(at.z, 2)) < 0.1;
    wrong +=
        !is_in_post && is_within && is_solid(after, at) != (holds(space, at) ? fills : is_solid(before, at)) ? 1 : 0;
  }
  return wrong;
}

TEST(RandomEdits, CarveAndFillChangeTheirOwnSpaceAndNoOther) {
  for (const std::uint64_t seed : seeds(24)) {
    Dice dice{{seed}};
    Edited level(kLevels[seed % kLevels.size()]);
    for (int edit = 0; edit < 8; ++edit) {
      const double step = std::array{0.5, 1.0, 2.0}[dice.below(3)];
      const Vec3 corner =
          glm::floor(dice.in({{1, -1, 1}, glm::min(level.now().level.bounds.max - 4.0, {20, 5, 20})}) / step) * step;
      const Aabb space{corner, corner + glm::ceil(dice.in({Vec3(0.1), Vec3(3)}) / step) * step};
      const Level before = level.now().level;
      const bool fills = dice.below(3) == 0;
      fills ? level.change(editor::Fill{space}) : level.change(editor::Carve{space});
      ASSERT_EQ(wrong_points(before, level.now().level, space, fills, dice), 0) << seed << " " << edit << level.text();
      ASSERT_EQ(level.now().level.entities.size(), before.entities.size()) << seed;
    }
    EXPECT_TRUE(level.refusals.empty()) << seed << level.refusals.front().message;
  }
}

TEST(RandomEdits, TheOracleSeesACarveThatWasNotDone) {
  Dice dice{{1}};
  const Level room = Edited().now().level;
  EXPECT_GT(wrong_points(room, room, {{20, 0, 10}, {24, 3, 14}}, false, dice), 0);
}

}  // namespace
}  // namespace wallslide::test
