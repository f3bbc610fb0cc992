#include "level/native_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "level/grid_boxes.hpp"
#include "level/letters.hpp"

namespace wallslide::level {
namespace fs = std::filesystem;
namespace {

/// fmt prints the shortest digits that read back exactly.
std::string triple(const Vec3& v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); }

std::string colour_text(const Srgb& colour) {
  const auto byte = [](float part) { return std::lround(part * 255); };
  return fmt::format("\"#{:02x}{:02x}{:02x}\"", byte(colour.x), byte(colour.y), byte(colour.z));
}

std::string path_text(const fs::path& path, const fs::path& folder) {
  std::error_code code;
  const fs::path near = fs::proximate(path, folder, code);
  return core::toml_string((code ? path : near).generic_string());
}

/// The text of `grid`, on which marks are drawn where they can be.
class GridText {
 public:
  explicit GridText(const std::optional<Grid>& grid) : grid_(grid) {
    if (!grid) return;
    blocks_ = grid->thin_walls ? as_blocks(*grid) : *grid;
    for (int row = 0; row < blocks_.rows; ++row) {
      for (int column = 0; column < blocks_.columns; ++column) text_ += blocks_.solid({column, row}) ? '#' : '.';
      text_ += '\n';
    }
  }

  /// False unless the position is the centre of an open cell that has no mark yet.
  bool draw(char letter, const Vec3& position) {
    const auto cell = grid_ ? cell_under(*grid_, position) : std::nullopt;
    if (!cell || grid_->centre(*cell) != position) return false;
    const Cell at = grid_->thin_walls ? Cell{2 * cell->column + 1, 2 * cell->row + 1} : *cell;
    return put(letter, at);
  }

  /// False unless its letter would give back the very same door.
  bool draw_door(char letter, const Aabb& door) {
    if (!grid_ || grid_->wall_height > kDoorHeight) return false;  // Its letter would add a second lintel.
    const bool thin = grid_->thin_walls;
    // Among thin walls, blocks lie half a cell apart.
    const Vec3 middle = thin ? 2.0 * centre(door) + grid_->cell_size / 2 : centre(door);
    const auto at = cell_under(blocks_, middle);
    if (!at || (thin && at->column % 2 + at->row % 2 == 0) || door_in_block(blocks_, thin, *at) != door) return false;
    const auto would_join = [&](const Side& side) {
      return blocks_.holds(beside(*at, side)) && symbol(beside(*at, side)) == letter;
    };
    return std::ranges::none_of(kSides, would_join) && put(letter, *at);
  }

  [[nodiscard]] std::string keys() const {
    if (!grid_) return {};
    return fmt::format("cell_size = {}\nwall_height = {}\n{}grid = '''\n{}'''\n", grid_->cell_size, grid_->wall_height,
                       grid_->thin_walls ? "thin_walls = true\n" : "", painted_text());
  }

  /// The symbols of the walls that have materials.
  [[nodiscard]] std::string legend(const Look& look) const {
    if (!grid_) return {};
    std::string text;
    for (const MaterialId id : std::set(grid_->materials.begin(), grid_->materials.end())) {
      if (id != 0)
        text += fmt::format("\"{}\" = {{ material = {} }}\n", wall_symbol(id),
                            core::toml_string(look.materials[id - 1].name));
    }
    return text.empty() ? "" : "\n[legend]\n" + text;
  }

 private:
  /// 1 to 9, and then accented letters, which stand for nothing else.
  static std::string wall_symbol(MaterialId id) {
    std::string text;
    core::append_utf8(text, id <= 9 ? U'0' + id : U'Ā' + id - 10);
    return text;
  }

  [[nodiscard]] std::string painted_text() const {
    if (grid_->materials.empty()) return text_;
    std::string text;
    for (std::size_t block = 0; const char letter : text_) {
      const MaterialId id = letter == '\n' ? 0 : grid_->materials[block++];
      text += id != 0 && letter == '#' ? wall_symbol(id) : std::string(1, letter);
    }
    return text;
  }

  char& symbol(Cell block) { return text_[blocks_.index(block) + block.row]; }  // Each row ends in a line end.

  bool put(char letter, Cell block) {
    if (symbol(block) != '.') return false;
    symbol(block) = letter;
    return true;
  }

  const std::optional<Grid>& grid_;
  Grid blocks_;
  std::string text_;
};

std::string value_text(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return core::toml_string(*text);
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  if (const auto* vector = std::get_if<Vec3>(&value)) return triple(*vector);
  return std::get<bool>(value) ? "true" : "false";
}

bool draw_as_letter(const Entity& entity, const Schema& schema, GridText& grid) {
  for (const auto& [letter, known] : schema.letters) {
    if (known.kind != entity.kind || known.properties != entity.properties) continue;
    return schema.find(entity.kind)->shape == Shape::doorway ? grid.draw_door(static_cast<char>(letter), entity.box)
                                                             : grid.draw(static_cast<char>(letter), entity.position());
  }
  return false;
}

std::string entity_table(const Entity& entity, Shape shape) {
  std::string text = fmt::format("\n[[{}]]\n", entity.kind);
  text += shape == Shape::point ? fmt::format("position = {}\n", triple(entity.position()))
                                : fmt::format("min = {}\nmax = {}\n", triple(entity.box.min), triple(entity.box.max));
  for (const auto& [name, value] : entity.properties) text += fmt::format("{} = {}\n", name, value_text(value));
  return text;
}

/// Tables for the marks that cannot be letters in the grid.
std::string mark_tables(const Level& level, GridText& grid, const Schema& schema) {
  const auto position = [](const Vec3& at) { return fmt::format("position = {}\n", triple(at)); };
  std::string start = level.start && !grid.draw('S', *level.start) ? position(*level.start) : "";
  if (level.start_yaw) start += fmt::format("yaw = {}\n", *level.start_yaw);
  std::string text = start.empty() ? "" : "\n[start]\n" + start;
  if (level.exit && !grid.draw('E', *level.exit)) text += "\n[exit]\n" + position(*level.exit);
  for (const Entity& entity : level.entities) {
    if (!draw_as_letter(entity, schema, grid)) text += entity_table(entity, schema.find(entity.kind)->shape);
  }
  return text;
}

std::string paint_keys(const Paint& paint, const Look& look) {
  const auto key = [&](std::string_view name, MaterialId id) {
    return id == 0 ? "" : fmt::format("{} = {}\n", name, core::toml_string(look.materials[id - 1].name));
  };
  if (std::ranges::count(paint, paint[0]) == std::ssize(paint)) return key("material", paint[0]);
  std::string text;
  for (std::size_t face = 0; face < paint.size(); ++face) text += key(kFaceNames[face], paint[face]);
  return text;
}

std::string material_table(const LevelMaterial& material, const fs::path& folder) {
  if (material.texture.empty() && !material.colour) return {};
  std::string text =
      fmt::format("\n[material.{}]\nsize = {}\nfit = \"{}\"\nglow = {}\n", core::toml_string(material.name),
                  material.size, kFitNames[static_cast<std::size_t>(material.fit)], material.glow);
  if (!material.texture.empty()) text += fmt::format("texture = {}\n", path_text(material.texture, folder));
  if (material.colour) text += fmt::format("colour = {}\n", colour_text(*material.colour));
  if (material.opacity) text += fmt::format("opacity = {}\n", *material.opacity);
  return text;
}

std::string look_keys(const Look& look) {
  std::string text;
  if (!look.theme.empty()) text += fmt::format("theme = {}\n", core::toml_string(look.theme));
  if (!look.ornaments) text += "ornaments = false\n";
  if (!look.theme_lights) text += "theme_lights = false\n";
  if (look.floor_colour) text += fmt::format("floor_colour = {}\n", colour_text(*look.floor_colour));
  if (look.ceiling_colour) text += fmt::format("ceiling_colour = {}\n", colour_text(*look.ceiling_colour));
  return text;
}

std::string look_tables(const Look& look, const fs::path& folder) {
  std::string text;
  for (const auto& [key, member] : kTextureSlots) {
    const fs::path& path = look.textures.*member;
    if (!path.empty())
      text += fmt::format("{}{} = {}\n", text.empty() ? "\n[textures]\n" : "", key, path_text(path, folder));
  }
  for (const LevelMaterial& material : look.materials) text += material_table(material, folder);
  for (const LevelLight& light : look.lights) {
    text += fmt::format("\n[[light]]\nposition = {}\ncolour = {}\nrange = {}\n", triple(light.position),
                        colour_text(light.colour), light.range);
  }
  for (const LevelModel& model : look.models) {
    text += fmt::format("\n[[model]]\nfile = {}\nposition = {}\nyaw = {}\nscale = {}\n", path_text(model.file, folder),
                        triple(model.position), model.yaw, model.scale);
  }
  return text;
}

}  // namespace

std::string native_text(const Level& level, const fs::path& folder, const Schema& schema) {
  // A grid with pits or painted floors cannot be written back, so then every box is a table.
  std::vector<Aabb> of_grid = level.grid ? grid_boxes(*level.grid) : std::vector<Aabb>();
  if (of_grid.size() > level.boxes.size() || !std::equal(of_grid.begin(), of_grid.end(), level.boxes.begin()))
    of_grid.clear();
  const std::optional<Grid> none;
  GridText grid(of_grid.empty() ? none : level.grid);
  const std::string marks = mark_tables(level, grid, schema);
  std::string story = level.hint.empty() ? "" : fmt::format("hint = {}\n", core::toml_string(level.hint));
  if (!level.ending.empty()) story += fmt::format("ending = {}\n", core::toml_string(level.ending));
  if (level.par) story += fmt::format("par = {}\n", *level.par);
  if (level.revision != 1) story += fmt::format("revision = {}\n", level.revision);
  std::string text =
      fmt::format("format = 1\nname = {}\n{}{}{}{}{}", core::toml_string(level.name), story, look_keys(level.look),
                  grid.keys(), grid.legend(level.look) + marks, look_tables(level.look, folder));
  if (!level.settings.empty()) text += "\n[settings]\n";
  for (const LevelSetting& setting : level.settings) text += fmt::format("{} = {}\n", setting.key, setting.value);
  for (std::size_t i = of_grid.size(); i < level.boxes.size(); ++i) {
    text += fmt::format("\n[[box]]\nmin = {}\nmax = {}\n", triple(level.boxes[i].min), triple(level.boxes[i].max));
    if (i < level.paints.size()) text += paint_keys(level.paints[i], level.look);
  }
  return text;
}

Status save_level(const Level& level, const fs::path& path, const Schema& schema) {
  std::error_code ignored;
  const std::string text = native_text(level, fs::absolute(path, ignored).parent_path(), schema);
  if (text.size() > core::kMaxFileBytes) {
    return Error{fmt::format("the level would take {} bytes; the limit is {}", text.size(), core::kMaxFileBytes),
                 path.string()};
  }
  return core::write_file(path, text);
}

}  // namespace wallslide::level
