// The frame round the view: the bar with the verdict on top, tools and palette on the left, properties on the right,
// and the keys below.
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

#include "editor/bench.hpp"
#include "editor/colours.hpp"
#include "editor/properties.hpp"
#include "level/materials.hpp"
#include "view/widgets.hpp"

namespace wallslide::editor {
namespace {

using view::Rect;

constexpr float kTileWidth = 111;  // Units.

/// Two to a row, with a strip of its colour.
bool tile(const std::string& label, view::Colour colour, bool is_chosen, int index, float unit) {
  if (index % 2 == 1) ImGui::SameLine();
  ImGui::PushID(index);
  const bool pressed = view::button(label, is_chosen, kTileWidth * unit);
  ImGui::PopID();
  const ImVec2 corner = ImGui::GetItemRectMin();
  const glm::vec4 parts = view::unpack_colour(colour);
  ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + 4 * unit, ImGui::GetItemRectMax().y},
                                            ImGui::GetColorU32({parts.r, parts.g, parts.b, parts.a}), 2 * unit);
  return pressed;
}

void draw_materials(Bench& bench, const Blueprint& blueprint, float unit) {
  std::vector<std::string> names = blueprint.schema->materials;
  for (const level::LevelMaterial& own : blueprint.level.look.materials) {
    if (std::ranges::count(names, own.name) == 0) names.push_back(own.name);
  }
  view::write("Materials", view::palette::kQuiet);
  int index = 0;
  for (const std::string& name : names) {
    if (tile(view::title_of(name), swatch_of(name, blueprint.level.look), name == bench.tools.material, index++, unit))
      bench.tools.material = name;
  }
}

void draw_things(Bench& bench, const Situation& situation, float unit) {
  Toolbox& tools = bench.tools;
  const rules::Definitions& definitions = *situation.world.definitions;
  view::write("Things to place", view::palette::kQuiet);
  int index = 0;
  for (const PaletteItem& item : palette_of(definitions, *situation.blueprint().schema)) {
    if (!tile(item.label, colour_of(item.entity, definitions), tools.tool == Tool::place && tools.item == item.entity,
              index++, unit))
      continue;
    tools.take(Tool::place);
    tools.item = item.entity;
  }
}

void draw_storeys(Bench& bench, const Situation& situation, Requests& requests) {
  const level::Building& building = situation.blueprint().building;
  if (building.storeys.empty()) return;
  view::write("Storey", view::palette::kQuiet);
  for (std::size_t storey = 0; storey < building.storeys.size(); ++storey) {
    if (storey % 4 != 0) ImGui::SameLine();
    if (view::button(storey == 0 ? "Ground" : std::to_string(storey), storey == bench.viewpoint.storey))
      go_to_storey(bench.viewpoint, building, storey);
  }

  if (ImGui::Button("Add a storey")) {
    requests.ask({"Add a storey", {AddStorey{}}});
    bench.wanted_storey = building.storeys.size();
  }
  if (building.storeys.size() < 2 || bench.viewpoint.storey + 1 != building.storeys.size()) return;
  ImGui::SameLine();
  if (ImGui::Button("Remove")) requests.ask({"Remove the storey", {RemoveKey{{"storey", bench.viewpoint.storey - 1}}}});
}

void draw_toolbox(Bench& bench, const Situation& situation, float unit) {
  Toolbox& tools = bench.tools;
  int index = 0;
  for (const ToolRow& row : tools_from(bench.viewpoint.vantage)) {
    ++index;
    if (tile(fmt::format("{} {}", index, row.name), 0, tools.tool == row.tool, index - 1, unit)) {
      tools.take(row.tool);
      if (row.tool == Tool::link) tools.selection.reset();
    }
  }
  ImGui::SameLine();
  if (view::button(fmt::format("Snap {} m", kSnapSteps[bench.snap]), false, kTileWidth * unit))
    bench.snap = (bench.snap + kSnapSteps.size() - 1) % kSnapSteps.size();
  ImGui::Spacing();
  ImGui::BeginChild("Palette");
  if (tools.tool == Tool::paint) draw_materials(bench, situation.blueprint(), unit);
  ImGui::PushID("Things");
  draw_things(bench, situation, unit);
  ImGui::PopID();
  ImGui::EndChild();
}

/// Whether the level can be finished, in a line.
std::pair<std::string, view::Colour> verdict_of(const Situation& situation) {
  const rules::CheckReport& report = situation.report;
  if (!situation.blueprint().level.exit) return {"No exit yet: place one", view::palette::kAccent};
  if (report.solvable == true)
    return {fmt::format("Can be finished: the way is {:.0f} m", report.route_metres.value_or(0)), view::palette::kExit};
  if (report.solvable == false) return {"Cannot be finished", view::palette::kDanger};
  return {situation.is_checking ? "Checking" : "It is not known whether it can be finished", view::palette::kAccent};
}

void draw_bar(Bench& bench, const Situation& situation, Requests& requests) {
  const auto button = [](const std::string& label, bool is_enabled) {
    ImGui::BeginDisabled(!is_enabled);
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::EndDisabled();
    ImGui::SameLine();
    return pressed;
  };
  if (button("Menu", true)) requests.orders.push_back(Order::menu);
  if (button(situation.is_unsaved ? "Save *###Save" : "Save###Save", true)) requests.orders.push_back(Order::save);
  if (button("Undo", !situation.history.done.empty())) requests.actions.emplace_back(Undo{});
  if (button("Redo", !situation.history.undone.empty())) requests.actions.emplace_back(Redo{});
  const bool is_above = bench.viewpoint.vantage == Vantage::above;
  if (button(is_above ? "From inside [Tab]" : "From above [Tab]", true)) change_vantage(bench, situation);
  if (view::button(
          fmt::format("Play{} [{}]", is_above ? "" : " here", situation.prompts.first(situation.settings.keys.edit)),
          true))
    requests.orders.push_back(Order::play);
  ImGui::SameLine(0, 3 * ImGui::GetStyle().ItemSpacing.x);
  const auto [words, colour] = verdict_of(situation);
  view::write(words, view::faded(colour, situation.is_checking ? 0.6 : 1));
}

void draw_problems(Bench& bench, const Situation& situation) {
  int number = 0;
  for (const level::Problem& problem : situation.report.problems) {
    ImGui::Separator();
    view::write(fmt::format("{}  {}", ++number, words_of(problem)),
                problem.severity == level::Severity::error ? view::palette::kDanger : view::palette::kAccent);
    if (!problem.position || !ImGui::IsItemClicked()) continue;
    Viewpoint& viewpoint = bench.viewpoint;
    const level::Building& building = situation.blueprint().building;
    if (viewpoint.vantage == Vantage::inside) change_vantage(bench, situation);
    go_to_storey(viewpoint, building, storey_at(building, problem.position->y));
    viewpoint.middle = {problem.position->x, problem.position->z};
  }
}

void draw_keys(view::Overlay& overlay, const Bench& bench, const Situation& situation, const Rect& strip) {
  const std::string walking = situation.prompts.walking(situation.settings.keys);
  const std::string moving =
      bench.viewpoint.vantage == Vantage::above
          ? "Right button: pan    Wheel: zoom"
          : fmt::format("Right button: look    {}: fly    {} {}: down, up", walking,
                        situation.prompts.label(core::Key::q), situation.prompts.label(core::Key::e));
  overlay.fill(strip, view::faded(view::palette::kPanel, 0.92));
  const Pixel line(0, 11 * overlay.unit());
  overlay.text(bench.tools.help(), strip.middle() - line, Pixel(0.5F), view::palette::kAccent, view::Type::small);
  overlay.text(moving + "    R: turn    C: copy    Del: delete    G: snap    Ctrl+Z: undo    Ctrl+S: save",
               strip.middle() + line, Pixel(0.5F), view::palette::kQuiet, view::Type::small);
}

}  // namespace

Requests draw_panels(view::Overlay& overlay, Bench& bench, const Situation& situation) {
  Requests requests;
  const Rect room = free_room(overlay.size());
  const float unit = overlay.unit();
  draw_keys(overlay, bench, situation, {{0, room.max.y}, overlay.size()});
  view::panel(overlay, "Bar", {Pixel(0.0F), {overlay.size().x, room.min.y}},
              [&] { draw_bar(bench, situation, requests); });
  view::panel(overlay, "Tools", {{0, room.min.y}, {room.min.x, room.max.y}}, [&] {
    draw_storeys(bench, situation, requests);
    ImGui::Separator();
    draw_toolbox(bench, situation, unit);
  });
  view::panel(overlay, "Properties", {{room.max.x, room.min.y}, {overlay.size().x, room.max.y}}, [&] {
    ImGui::BeginChild("Rows");
    (bench.tools.selection ? draw_selection : draw_level_form)(bench, situation, requests);
    draw_problems(bench, situation);
    ImGui::EndChild();
  });
  bench.is_covered = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  return requests;
}

}  // namespace wallslide::editor
