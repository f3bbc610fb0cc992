#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/map_picture.hpp"
#include "core/text.hpp"
#include "rules/level_check.hpp"
#include "view/missing_files.hpp"

namespace wallslide::cli {
namespace {

using Json = nlohmann::ordered_json;

const char* severity_name(level::Severity severity) { return severity == level::Severity::error ? "error" : "warning"; }

std::string place_text(const Level& level, const std::optional<Vec3>& place) {
  if (!place) return "none";
  const std::string metres = fmt::format("x {:.6g}, y {:.6g}, z {:.6g}", place->x, place->y, place->z);
  const auto cell = level.grid ? level::cell_under(*level.grid, *place) : std::nullopt;
  return cell ? fmt::format("cell {},{} ({})", cell->column, cell->row, metres) : metres;
}

std::string size_text(const Level& level) {
  const Vec3 size = level.bounds.max - level.bounds.min;
  const std::string metres = fmt::format("{:.1f} x {:.1f} m", size.x, size.z);
  return level.grid ? fmt::format("{} x {} cells, {}", level.grid->columns, level.grid->rows, metres) : metres;
}

std::string verdict_text(const Level& level, const rules::CheckReport& report) {
  if (!report.solvable) return level.exit ? "not known" : "there is no exit, so it is for free walking";
  std::string text = *report.solvable ? "yes" : "no";
  if (report.steps) text += fmt::format(", {} steps", *report.steps);
  if (report.route_metres) text += fmt::format(", {:.1f} m", *report.route_metres);
  return text;
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json or_null(const std::optional<Vec3>& place) { return place ? Json{place->x, place->y, place->z} : Json(); }

Json problem_json(const level::Problem& problem) {
  const auto known = [](int number) { return number > 0 ? Json(number) : Json(); };
  return {{"severity", severity_name(problem.severity)},
          {"code", problem.code},
          {"message", problem.message},
          {"line", known(problem.line)},
          {"column", known(problem.column)},
          {"position", or_null(problem.position)}};
}

/// JSON's own rules escape only the first 32 control characters, and the others can steer a terminal too.
std::string printable_json(const Json& json) {
  const std::string dumped = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string text;
  for (std::string_view rest = dumped; !rest.empty();) {
    const char32_t point = core::take_code_point(rest);
    std::string bytes;
    core::append_utf8(bytes, point);
    text += core::printable(bytes) == bytes ? bytes : fmt::format("\\u{:04x}", static_cast<unsigned>(point));
  }
  return text;
}

std::string report_text(const rules::World& world, const rules::CheckReport& report, const std::string& file) {
  const Level& level = world.level;
  std::string text;
  const auto add = [&](std::string_view label, const std::string& value) {
    text += fmt::format("{:<10}{}\n", label, core::printable(value));
  };
  add("name", level.name);
  add("format", level.format);
  add("size", size_text(level));
  add("boxes", std::to_string(level.boxes.size()));
  add("monsters", std::to_string(world.things.monsters.size()));
  if (!world.things.doors.empty()) add("doors", std::to_string(world.things.doors.size()));
  if (!world.things.pickups.empty()) add("pickups", std::to_string(world.things.pickups.size()));
  add("start", place_text(level, level.start));
  add("exit", place_text(level, level.exit));
  add("solvable", verdict_text(level, report));
  if (level.choice.levels > 1) add("levels", fmt::format("{} in the file (--level)", level.choice.levels));
  for (int number = 1; const auto& [description, score] : level.choice.readings) {
    if (level.choice.readings.size() > 1)
      add("reading",
          fmt::format("{}{} {:.2f} {}", number, number == level.choice.reading ? '*' : ' ', score, description));
    ++number;
  }
  if (report.problems.empty()) add("problems", "none");
  for (const level::Problem& problem : report.problems) {
    const std::string where = problem.position ? ", at " + place_text(level, problem.position) : "";
    add(severity_name(problem.severity), core::describe({fmt::format("{}{} [{}]", problem.message, where, problem.code),
                                                         file, problem.line, problem.column}));
  }
  return text;
}

std::string report_json(const rules::World& world, const rules::CheckReport& report) {
  const Level& level = world.level;
  Json problems = Json::array();
  for (const level::Problem& problem : report.problems) problems.push_back(problem_json(problem));
  Json readings = Json::array();
  for (const auto& [description, score] : level.choice.readings)
    readings.push_back({{"description", description}, {"score", std::round(score * 1000) / 1000}});
  const Json json = {{"name", level.name},
                     {"format", level.format},
                     {"cells", level.grid ? Json{level.grid->columns, level.grid->rows} : Json()},
                     {"boxes", level.boxes.size()},
                     {"monsters", world.things.monsters.size()},
                     {"doors", world.things.doors.size()},
                     {"pickups", world.things.pickups.size()},
                     {"start", or_null(level.start)},
                     {"exit", or_null(level.exit)},
                     {"solvable", or_null(report.solvable)},
                     {"steps", or_null(report.steps)},
                     {"route_metres", or_null(report.route_metres)},
                     {"guesses", level.guesses},
                     {"levels", level.choice.levels},
                     {"reading", level.choice.reading},
                     {"readings", readings},
                     {"problems", problems}};
  return printable_json(json) + '\n';
}

struct CheckOptions {
  std::optional<std::string> map;
  bool json = false;
};

Result<ExitStatus> run_check(const Invocation& invocation, const CheckOptions& options) {
  WS_TRY(const OpenLevel opened, open_level(invocation));
  const rules::World& world = opened.world;
  rules::CheckReport report = rules::check_level(world, opened.settings.sim);
  std::ranges::move(view::missing_files(world), std::back_inserter(report.problems));
  if (options.map) WS_CHECK(write_map(*options.map, MapStyle::author, world, opened.settings.sim, report));
  fmt::print("{}",
             options.json ? report_json(world, report) : report_text(world, report, invocation.level.file.string()));
  return rules::has_fault(report) ? ExitStatus::fault : ExitStatus::success;
}

}  // namespace

CliCommand check_command() {
  const auto options = std::make_shared<CheckOptions>();
  return {.name = "check",
          .summary = "Say how a level was read, whether it can be finished, and what is wrong with it",
          .example = "wallslide check maze.txt --map maze.png",
          .level = LevelUse::required,
          .options = {file_option("--map", "FILE.png", options->map, FileUse::written,
                                  "Draw the level from above, with its route and its problems"),
                      flag("--json", options->json, "Print the report as JSON")},
          .run = run_with(options, run_check)};
}

}  // namespace wallslide::cli
