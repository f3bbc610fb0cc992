#include "editor/reading_screen.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <span>

#include "editor/colours.hpp"
#include "level/grid_search.hpp"
#include "view/hud.hpp"
#include "view/widgets.hpp"

namespace wallslide::editor {
namespace {

using importer::Inspection;
using level::PartRole;
using view::Pixel;

constexpr int kResultSide = 1024;        // Pixels.
constexpr std::size_t kMostParts = 200;  // In the list.
constexpr std::array<view::Colour, 4> kRoleColours{0xD8D2C2FF, 0x2C3242FF, 0x6CB8FFFF,
                                                   view::palette::kExit};  // By PartRole.

void fill_pixels(assets::Image& image, glm::ivec2 first, glm::ivec2 end, view::Colour colour) {
  for (int y = std::max(first.y, 0); y < std::min(end.y, image.height); ++y) {
    for (int x = std::max(first.x, 0); x < std::min(end.x, image.width); ++x) {
      for (int part = 0; part < 4; ++part)
        image.rgba[4 * (y * image.width + x) + part] = (colour >> (24 - 8 * part)) & 255;
    }
  }
}

assets::Image blank_image(glm::ivec2 size) {
  return {size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
}

assets::Image source_image(const Inspection& inspection) {
  const importer::PartRaster& raster = inspection.source;
  assets::Image image = blank_image({raster.width, raster.height});
  for (std::size_t index = 0; index < raster.cells.size(); ++index) {
    const glm::ivec2 at(index % raster.width, index / raster.width);
    fill_pixels(image, at, at + 1, view::pack_colour({inspection.parts[raster.cells[index]].colour, 1}));
  }
  return image;
}

/// From 0 to 1 across the level.
glm::dvec2 across_level(const Level& level, const Vec3& point) {
  const Vec3 part = (point - level.bounds.min) / glm::max(level.bounds.max - level.bounds.min, 1e-6);
  return {part.x, part.z};
}

/// A cut at the height of the waist at the start.
assets::Image result_image(const Level& level) {
  const Vec3 extent = glm::max(level.bounds.max - level.bounds.min, 1e-6);
  const glm::dvec2 size =
      glm::max(glm::round(glm::dvec2(extent.x, extent.z) * (kResultSide / std::max(extent.x, extent.z))), 1.0);
  const double waist = level.start.value_or(Vec3(0)).y + 1;
  assets::Image image = blank_image(size);
  for (const PartRole role : {PartRole::floor, PartRole::wall}) {
    for (const Aabb& box : level.boxes) {
      if (box.min.y > waist || (box.max.y > waist) != (role == PartRole::wall)) continue;
      const glm::ivec2 first = glm::round(across_level(level, box.min) * size);
      fill_pixels(image, first, glm::max(glm::ivec2(glm::round(across_level(level, box.max) * size)), first + 1),
                  kRoleColours[static_cast<std::size_t>(role)]);
    }
  }
  return image;
}

/// By the cells of its grid alone.
bool is_cut_off(const Level& level) {
  return level.grid && level.start && level.exit && !level::steps_between(*level.grid, *level.start, *level.exit);
}

void call_part(ReadingForm& form, const importer::Part& part) {
  std::erase_if(form.options.roles, [&](const level::RoleChoice& old) { return old.part == part.name; });
  form.options.roles.push_back({part.name, form.brush});
}

std::string role_name(PartRole role) { return std::string(level::kPartRoleNames[static_cast<std::size_t>(role)]); }

void draw_glyphs(view::Overlay& overlay, const Inspection& inspection, const view::Rect& rect) {
  const importer::PartRaster& raster = inspection.source;
  const float cell = rect.size().x / static_cast<float>(raster.width);
  for (std::size_t index = 0; index < raster.cells.size() && cell >= 12 * overlay.unit(); ++index) {
    const Pixel middle = rect.min + (Pixel(index % raster.width, index / raster.width) + 0.5F) * cell;
    overlay.text(inspection.parts[raster.cells[index]].glyph, middle, Pixel(0.5F), view::palette::kText,
                 view::Type::small);
  }
}

/// Returns whether a part was clicked.
bool draw_source(view::Overlay& overlay, ReadingForm& form, const ShownReading& shown, const view::Rect& room) {
  const importer::PartRaster& raster = shown.inspection.source;
  const view::Rect rect = shown.source->fitted(room);
  shown.source->draw(rect);
  draw_glyphs(overlay, shown.inspection, rect);
  const Pixel pointer(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y);
  if (pointer != glm::clamp(pointer, rect.min, rect.max - 1.0F)) return false;
  const glm::ivec2 cell = (pointer - rect.min) / rect.size() * Pixel(raster.width, raster.height);
  const importer::Part& part = shown.inspection.parts[raster.cells[cell.y * raster.width + cell.x]];
  const std::string offer = part.name.empty() ? "" : ". Click to call it " + role_name(form.brush);
  overlay.text(fmt::format("{} is {}{}", view::excerpt_of(part.label, 30), role_name(part.role), offer),
               {room.middle().x, room.max.y}, {0.5F, -0.2F}, view::palette::kAccent, view::Type::small);
  if (part.name.empty() || !ImGui::IsMouseClicked(0)) return false;
  call_part(form, part);
  return true;
}

void draw_result(view::Overlay& overlay, const ShownReading& shown, const view::Rect& room) {
  if (!shown.result) {
    return overlay.text(view::excerpt_of(shown.inspection.refusal.message, 400), room.middle(), Pixel(0.5F),
                        view::palette::kDanger, view::Type::body, room.size().x);
  }
  const Level& level = *shown.inspection.level;
  const view::Rect rect = shown.result->fitted(room);
  shown.result->draw(rect);
  for (const auto& [mark, role] : {std::pair(level.start, PartRole::start), std::pair(level.exit, PartRole::exit)}) {
    if (!mark) continue;
    const Pixel place = rect.min + Pixel(across_level(level, *mark)) * rect.size();
    overlay.polygon(place, 11 * overlay.unit(), 20, kRoleColours[static_cast<std::size_t>(role)]);
    overlay.polygon(place, 8 * overlay.unit(), 20, view::palette::kPanel);
    overlay.text(role == PartRole::start ? "S" : "E", place, Pixel(0.5F), view::palette::kText, view::Type::small);
  }
}

/// Returns whether another level or reading was chosen.
bool draw_readings(ReadingForm& form, const level::ImportChoice& choice) {
  level::LoadOptions& options = form.options;
  const std::pair before(options.level, options.reading);
  if (int level = std::max(options.level, 1);
      choice.levels > 1 && ImGui::SliderInt("Level", &level, 1, choice.levels, "%d", ImGuiSliderFlags_NoInput))
    std::tie(options.level, options.reading) = std::pair(level, 0);
  view::write("Ways to read it", view::palette::kQuiet);
  int number = 0;
  for (const level::RankedReading& reading : choice.readings) {
    ++number;
    if (view::button(fmt::format("Reading {}: {:.0f}% like a maze", number, 100 * reading.score),
                     number == choice.reading, ImGui::GetContentRegionAvail().x))
      options.reading = number;
    view::write(view::excerpt_of(reading.description, 120), view::palette::kQuiet);
  }
  if (before == std::pair(options.level, options.reading)) return false;
  options.roles.clear();  // Each reading has parts of its own.
  return true;
}

/// Returns whether a part was clicked.
bool draw_parts(ReadingForm& form, const Inspection& inspection) {
  view::write("Click the file, or a part below, to call that:", view::palette::kText);
  for (const PartRole role : {PartRole::wall, PartRole::floor, PartRole::start, PartRole::exit}) {
    if (role != PartRole::wall) ImGui::SameLine();
    if (view::button(view::title_of(role_name(role)), role == form.brush)) form.brush = role;
  }
  bool is_clicked = false;
  for (const importer::Part& part : std::span(inspection.parts).first(std::min(inspection.parts.size(), kMostParts))) {
    if (part.name.empty()) continue;
    ImGui::PushID(&part);
    ImGui::ColorButton("##colour", {part.colour.r, part.colour.g, part.colour.b, 1}, ImGuiColorEditFlags_NoTooltip);
    ImGui::SameLine();
    if (view::button(fmt::format("{}: {}", view::excerpt_of(part.label, 22), role_name(part.role)), false,
                     ImGui::GetContentRegionAvail().x)) {
      call_part(form, part);
      is_clicked = true;
    }
    ImGui::PopID();
  }
  return is_clicked;
}

ReadingOrder draw_reading_bar(ReadingForm& form, const ShownReading& shown) {
  const Inspection& inspection = shown.inspection;
  ReadingOrder order = ReadingOrder::none;
  const auto offer = [&](const char* label, ReadingOrder meant, bool is_enabled) {
    ImGui::BeginDisabled(!is_enabled);
    if (view::button(label, is_enabled && meant == ReadingOrder::play)) order = meant;
    ImGui::EndDisabled();
    ImGui::SameLine();
  };
  offer("Play [Enter]", ReadingOrder::play, inspection.level.has_value());
  offer("Edit", ReadingOrder::edit, inspection.level.has_value());
  offer("Start over", ReadingOrder::read_again, form.options.reading != 0 || !form.options.roles.empty());
  offer("Close [Esc]", ReadingOrder::close, true);
  const char* const news = !inspection.level            ? "was not understood"
                           : shown.is_cut_off           ? "has no way from its start to its exit, read like this"
                           : inspection.choice.doubtful ? "may have been misread"
                                                        : "was read like this";
  view::write(fmt::format("   {} {}", view::excerpt_of(form.file.filename().string(), 50), news),
              shown.is_cut_off ? view::palette::kDanger : view::palette::kAccent);
  if (order != ReadingOrder::read_again) return order;
  form.options.reading = 0;
  form.options.roles.clear();
  return order;
}

}  // namespace

ShownReading shown_reading(Inspection inspection) {
  ShownReading shown{std::move(inspection)};
  if (!shown.inspection.source.cells.empty()) shown.source.emplace(source_image(shown.inspection));
  if (shown.inspection.level) shown.result.emplace(result_image(*shown.inspection.level));
  shown.is_cut_off = shown.inspection.level && is_cut_off(*shown.inspection.level);
  return shown;
}

std::string command_line_of(const ReadingForm& form) {
  std::string line = "wallslide play " + importer::shell_word(form.file.string());
  const std::string options = importer::option_text(form.options);
  return options.empty() ? line : line.append(" ").append(options);
}

ReadingOrder draw_reading_screen(view::Overlay& overlay, ReadingForm& form, const ShownReading& shown,
                                 const std::string& note) {
  const float unit = overlay.unit();
  const view::Rect free{{0, std::round(44 * unit)}, overlay.size() - glm::round(Pixel(300, 64) * unit)};
  const Pixel margin = Pixel(16, 36) * unit;
  const view::Rect left{free.min + margin, Pixel(free.middle().x, free.max.y) - margin};
  const view::Rect right{Pixel(free.middle().x, free.min.y) + margin, free.max - margin};
  overlay.fill({Pixel(0.0F), overlay.size()}, 0x161A26FF);
  overlay.text("The file", {left.middle().x, left.min.y}, {0.5F, 1.2F}, view::palette::kText);
  overlay.text("The level", {right.middle().x, right.min.y}, {0.5F, 1.2F}, view::palette::kText);
  bool is_changed = shown.source && draw_source(overlay, form, shown, left);
  draw_result(overlay, shown, right);

  ReadingOrder order = ReadingOrder::none;
  view::panel(overlay, "Reading bar", {Pixel(0.0F), {overlay.size().x, free.min.y}},
              [&] { order = draw_reading_bar(form, shown); });
  view::panel(overlay, "Readings", {{free.max.x, free.min.y}, {overlay.size().x, free.max.y}}, [&] {
    ImGui::BeginChild("Rows");
    if (std::ranges::any_of(shown.inspection.parts, [](const importer::Part& part) { return !part.name.empty(); }))
      is_changed |= draw_parts(form, shown.inspection);
    ImGui::Separator();
    is_changed |= draw_readings(form, shown.inspection.choice);
    ImGui::EndChild();
  });
  view::panel(overlay, "Command", {{0, free.max.y}, overlay.size()}, [&] {
    view::write(note.empty() ? "The same from a terminal:" : note,
                note.empty() ? view::palette::kQuiet : view::palette::kDanger);
    view::write(command_line_of(form), view::palette::kText);
  });
  return is_changed ? ReadingOrder::read_again : order;
}

}  // namespace wallslide::editor
