#pragma once

#include <glm/geometric.hpp>

#include "editor/history.hpp"
#include "editor/level_file.hpp"
#include "editor/tools.hpp"
#include "rules/level_check.hpp"
#include "support/game_data.hpp"
#include "support/support.hpp"

namespace wallslide::test {

/// A level in the editor, with no window. Its rays come straight down, or from an eye.
struct Edited {
  explicit Edited(const std::string& text = editor::new_room(), const std::filesystem::path& file = "level.toml")
      : history{std::make_shared<editor::Blueprint>(
            must(editor::read_blueprint({file, std::make_shared<Schema>(with_schema().schema), text})))} {}

  editor::History history;
  editor::Toolbox tools;
  double step = 1;
  std::vector<Error> refusals;

  [[nodiscard]] const editor::Blueprint& now() const { return *history.present; }
  [[nodiscard]] const std::string& text() const { return now().text; }
  [[nodiscard]] CheckReport check() const { return check_level(make_world(now().level, {}), {}); }

  void act(const editor::Action& action) {
    if (const Status done = editor::act(history, action); !done) refusals.push_back(done.error());
  }
  void change(const editor::Change& one) { act(editor::Edit{"Test", {one}}); }
  void use(const editor::Hand& hand) {
    const std::shared_ptr<const editor::Blueprint> before = history.present;
    const BoxWorld walls(before->level.boxes);
    for (const editor::Edit& edit : use_tool(tools, {*before, walls, step}, hand)) act(edit);
  }
  void drag(const editor::Ray& from, const editor::Ray& to) {
    const glm::vec2 pointer(from.way != to.way || from.from != to.from ? 50.0F : 0.0F);
    use({.ray = from, .pressed = true, .is_down = true});
    use({.ray = to, .is_down = true, .pointer = pointer});
    use({.ray = to, .pointer = pointer, .is_still = true});
  }
  void click(const editor::Ray& ray) { drag(ray, ray); }
  void place(const std::string& label, const editor::Ray& ray) {
    const std::vector<editor::PaletteItem> palette = editor::palette_of(*definitions(), *now().schema);
    tools.take(editor::Tool::place);
    tools.item = palette.at(std::ranges::find(palette, label, &editor::PaletteItem::label) - palette.begin()).entity;
    click(ray);
  }

  [[nodiscard]] editor::Ray above(int column, int row, std::size_t storey = 0) const {
    const Aabb cell = editor::cell_box(now().building, storey, {column, row});
    return {{centre(cell).x, cell.max.y - 0.3, centre(cell).z}, {0, -1, 0}, editor::Vantage::above};
  }
};

inline editor::Ray looking(const Vec3& eye, const Vec3& at) { return {eye, glm::normalize(at - eye)}; }

}  // namespace wallslide::test
