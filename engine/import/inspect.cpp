#include "import/inspect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "import/choice.hpp"
#include "import/plan.hpp"

namespace wallslide::importer {
namespace {

void show_walls(const Level& level, Inspection& inspection) {
  const Grid plan = !level.grid              ? plan_of_boxes(level.boxes, level.start, kMaxRasterSide).grid
                    : level.grid->thin_walls ? as_blocks(*level.grid)
                                             : *level.grid;
  inspection.parts = {{.label = "floor", .colour = Srgb(0.9F)},
                      {.label = "wall", .colour = Srgb(0.2F), .role = PartRole::wall}};
  inspection.source = *sample_parts(plan.columns, plan.rows, [&](Cell cell) { return plan.solid(cell) ? 1 : 0; });
}

}  // namespace

Result<Inspection> inspect(const std::filesystem::path& path, const LoadOptions& options) {
  WS_TRY(const std::string bytes, core::read_file(path));
  return inspect_bytes(bytes, path, options);
}

Result<Inspection> inspect_bytes(std::string_view bytes, const std::filesystem::path& path,
                                 const LoadOptions& options) {
  WS_TRY(Reading reading, choose_reading(bytes, path, options));
  Inspection inspection{reading.draft.level.format, reading.draft.level.choice, reading.parts};
  if (reading.raster) {
    inspection.source = *reading.raster;
  } else {
    show_walls(reading.draft.level, inspection);
  }
  if (Result<Level> level = build_level(std::move(reading), path, options)) {
    inspection.level = *std::move(level);
  } else {
    inspection.refusal = level.error();
  }
  return inspection;
}

std::vector<std::string> option_arguments(const LoadOptions& options) {
  std::vector<std::string> words;
  const auto add = [&](const std::string& name, const std::string& value) {
    if (value.starts_with('-')) return words.push_back(name + "=" + value);  // Alone, it would look like an option.
    words.insert(words.end(), {name, value});
  };
  if (!options.format.empty()) add("--format", options.format);
  if (options.level > 0) add("--level", std::to_string(options.level));
  if (options.reading > 0) add("--reading", std::to_string(options.reading));
  if (!options.walls.empty()) add("--walls", options.walls);
  for (const std::string& layer : options.layers) add("--layer", layer);
  if (options.invert) words.emplace_back("--invert");
  for (const auto& [part, role] : options.roles)
    add("--as", fmt::format("{}={}", part, kPartRoleNames[static_cast<std::size_t>(role)]));
  if (options.scale) add("--scale", fmt::format("{}", *options.scale));
  if (options.up)
    add("--up", fmt::format("{}{}", options.up->negative ? "-" : "", "xyz"[static_cast<int>(options.up->axis)]));
  if (options.start) add("--start", fmt::format("{},{}", options.start->column, options.start->row));
  if (options.exit) add("--exit", fmt::format("{},{}", options.exit->column, options.exit->row));
  return words;
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view kSafe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_=,.+/";
  if (!word.empty() && word.find_first_not_of(kSafe) == std::string::npos) return word;
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
  return quoted + "'";
}

std::string option_text(const LoadOptions& options) {
  std::string text;
  for (const std::string& word : option_arguments(options)) text += (text.empty() ? "" : " ") + shell_word(word);
  return text;
}

}  // namespace wallslide::importer
