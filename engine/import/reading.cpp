#include "import/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "import/score.hpp"
#include "level/materials.hpp"

namespace wallslide::importer {
namespace {

bool is_same_maze(const Draft& a, const Draft& b) {
  const auto same_cells = [](const std::vector<Mark>& these, const std::vector<Mark>& those) {
    return std::ranges::equal(these, those, {}, &Mark::cell, &Mark::cell);
  };
  const std::optional<Grid>& first = a.level.grid;
  const std::optional<Grid>& second = b.level.grid;
  return first && second && first->columns == second->columns && first->cells == second->cells &&
         a.level.boxes == b.level.boxes && same_cells(a.starts, b.starts) && same_cells(a.exits, b.exits);
}

std::pair<bool, double> standing(const Reading& reading) { return {reading.is_admitted(), reading.score}; }

}  // namespace

void Readings::offer(Reading reading) {
  reading.score = reading.prior * maze_score(reading.draft);
  const auto twin =
      std::ranges::find_if(all, [&](const Reading& one) { return is_same_maze(one.draft, reading.draft); });
  if (twin == all.end()) return all.push_back(std::move(reading));
  if (standing(reading) > standing(*twin)) std::swap(*twin, reading);
  twin->twins.insert(twin->twins.end(), reading.twins.begin(), reading.twins.end());
  twin->twins.push_back(reading.family);
}

double Readings::best_score() const {
  double best = 0;
  for (const Reading& reading : all) best = std::max(best, reading.is_admitted() ? reading.score : 0);
  return best;
}

void Readings::rank() { std::ranges::stable_sort(all, std::greater<>(), standing); }

Result<Readings> only_reading(std::string description, Result<Draft> draft) {
  if (!draft) return draft.error();
  Readings readings;
  readings.offer({.description = std::move(description), .draft = *std::move(draft), .sure = kStated});
  return readings;
}

Result<std::size_t> chosen_level(const LoadOptions& options, std::size_t levels) {
  const auto index = static_cast<std::size_t>(std::max(options.level, 1) - 1);
  if (index < levels) return index;
  return Error{
      fmt::format("--level is {}, but the file holds {} level{}", options.level, levels, levels == 1 ? "" : "s")};
}

std::optional<PartRole> chosen_role(const LoadOptions& options, std::string_view part) {
  std::optional<PartRole> role;
  for (const RoleChoice& choice : options.roles) {
    if (choice.part == part) role = choice.role;
  }
  return role;
}

Srgb distinct_colour(std::size_t index) {
  constexpr double kGoldenAngle = 2.399963;  // Radians. Hues that far apart never crowd together.
  const auto part = [&](double phase) {
    return static_cast<float>(std::round(150 + 70 * std::cos(kGoldenAngle * static_cast<double>(index) + phase)) / 255);
  };
  return {part(0), part(2.094), part(4.189)};
}

std::string colour_name(const Srgb& colour) {
  const auto byte = [](float part) { return std::lround(part * 255); };
  return fmt::format("#{:02x}{:02x}{:02x}", byte(colour.x), byte(colour.y), byte(colour.z));
}

MaterialId add_material(Look& look, LevelMaterial material) {
  std::vector<LevelMaterial>& all = look.materials;
  const auto index =
      static_cast<std::size_t>(std::ranges::find(all, material.name, &LevelMaterial::name) - all.begin());
  if (index == kMaxMaterials) return 0;
  if (index == all.size()) all.push_back(std::move(material));
  return static_cast<MaterialId>(index + 1);
}

}  // namespace wallslide::importer
