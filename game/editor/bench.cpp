#include "editor/bench.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

namespace wallslide::editor {
namespace {

using core::Key;

/// Ctrl+Z goes by the letter on the key, wherever the user's layout has that.
bool pressed_letter(const platform::DeviceInput& input, const view::Prompts& prompts, Key letter) {
  const std::string_view name = core::key_name(letter);
  const auto found = std::ranges::find_if(prompts.labels, [&](const auto& label) { return label.second == name; });
  return input.pressed(found != prompts.labels.end() ? found->first : letter);
}

void use_chords(Bench& bench, const Situation& situation, const platform::DeviceInput& input, Requests& requests) {
  const auto pressed = [&](Key letter) { return pressed_letter(input, situation.prompts, letter); };
  if (pressed(Key::s)) requests.orders.push_back(Order::save);
  if (pressed(Key::y) || (pressed(Key::z) && input.holds_shift())) requests.actions.emplace_back(Redo{});
  if (pressed(Key::z) && !input.holds_shift()) requests.actions.emplace_back(Undo{});
  if (pressed(Key::c)) copy_subject(bench.tools);
  if (!requests.actions.empty()) bench.tools.take(bench.tools.tool);
}

/// Escape backs out one step at a time.
void back_out(Bench& bench, Requests& requests) {
  Toolbox& tools = bench.tools;
  if (tools.grip) return tools.take(tools.tool);
  if (tools.tool == Tool::place || tools.tool == Tool::link) return tools.take(Tool::select);
  if (!std::exchange(tools.selection, std::nullopt)) requests.orders.push_back(Order::menu);
}

void use_keys(Bench& bench, const Situation& situation, const platform::DeviceInput& input, Requests& requests) {
  Toolbox& tools = bench.tools;
  const Blueprint& blueprint = situation.blueprint();
  const std::vector<ToolRow> rows = tools_from(bench.viewpoint.vantage);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (input.pressed(static_cast<Key>(static_cast<std::size_t>(Key::digit_1) + index))) tools.take(rows[index].tool);
  }
  if (input.pressed(Key::escape) && !bench.is_covered) back_out(bench, requests);
  if (input.pressed(Key::tab)) change_vantage(bench, situation);
  if (input.pressed(Key::g))
    bench.snap = (bench.snap + (input.holds_shift() ? 1 : kSnapSteps.size() - 1)) % kSnapSteps.size();
  if (input.pressed(Key::r)) requests.ask(turn_subject(tools, *blueprint.schema));
  if (input.pressed(Key::c)) copy_subject(tools);
  if (input.pressed_any({Key::del, Key::backspace})) requests.ask(remove_subject(tools));
  if (input.pressed(Key::page_up)) go_to_storey(bench.viewpoint, blueprint.building, bench.viewpoint.storey + 1);
  if (input.pressed(Key::page_down)) go_to_storey(bench.viewpoint, blueprint.building, bench.viewpoint.storey - 1);
}

bool is_free_at(const Bench& bench, Pixel pixel) {
  const view::Rect room = free_room(bench.viewpoint.frame);
  return !bench.is_covered && glm::all(glm::greaterThanEqual(pixel, room.min)) &&
         glm::all(glm::lessThan(pixel, room.max));
}

void move_view(Bench& bench, const Situation& situation, const platform::DeviceInput& input, double seconds) {
  Viewpoint& viewpoint = bench.viewpoint;
  const level::Building& building = situation.blueprint().building;
  const Pixel before =
      input.pressed_any({Key::mouse_right, Key::mouse_middle}) ? input.pointer.value_or(bench.pointer) : bench.pointer;
  bench.pointer = input.pointer.value_or(bench.pointer);
  const bool drags = input.held_any({Key::mouse_right, Key::mouse_middle});
  bench.looks = drags && viewpoint.vantage == Vantage::inside;
  if (viewpoint.zoom == 0) fit_plan(viewpoint, situation.blueprint(), free_room(viewpoint.frame));
  steer(viewpoint, input, situation.settings, seconds);
  if (bench.wanted_storey && !situation.is_behind)
    go_to_storey(viewpoint, building, *std::exchange(bench.wanted_storey, {}));
  viewpoint.storey = viewpoint.vantage == Vantage::inside
                         ? storey_at(building, viewpoint.camera.eye.y)
                         : std::min(viewpoint.storey, std::max<std::size_t>(building.storeys.size(), 1) - 1);
  if (viewpoint.vantage == Vantage::inside) return;
  if (drags) pan(viewpoint, bench.pointer - before);
  if (is_free_at(bench, bench.pointer)) zoom_at(viewpoint, bench.pointer, input.wheel, building.cell_size);
}

Hand hand_of(Bench& bench, const Situation& situation, const platform::DeviceInput& input) {
  constexpr float kTremor = 5;  // Units.
  const Viewpoint& viewpoint = bench.viewpoint;
  const level::Building& building = situation.blueprint().building;
  const float unit = view::layout_unit(viewpoint.frame);
  const bool is_free = is_free_at(bench, bench.pointer);
  Hand hand{.pressed = is_free && input.pressed(Key::mouse_left),
            .is_down = std::ranges::count(input.down, Key::mouse_left) > 0,
            .pointer = bench.pointer / unit,
            .is_still = !bench.looks && viewpoint.camera.eye == bench.still_eye &&
                        glm::distance(bench.pointer, bench.still_pointer) < kTremor * unit,
            .wheel = is_free ? input.wheel : 0,
            .shift = input.holds_shift(),
            .ctrl = input.holds_ctrl()};
  if (is_free || bench.tools.grip) hand.ray = viewpoint.ray_through(bench.pointer, building);
  if (!hand.is_still) std::tie(bench.still_pointer, bench.still_eye) = std::pair(bench.pointer, viewpoint.camera.eye);
  return hand;
}

}  // namespace

view::Rect free_room(Pixel frame) {
  const float unit = view::layout_unit(frame);
  return {glm::round(Pixel(256, 44) * unit), frame - glm::round(Pixel(226, 50) * unit)};
}

std::vector<ToolRow> tools_from(Vantage vantage) {
  std::vector<ToolRow> rows;
  std::ranges::copy_if(kTools, std::back_inserter(rows), [&](const ToolRow& row) {
    return row.tool != Tool::place && row.only_from.value_or(vantage) == vantage;
  });
  return rows;
}

void change_vantage(Bench& bench, const Situation& situation) {
  Viewpoint& viewpoint = bench.viewpoint;
  viewpoint.vantage = viewpoint.vantage == Vantage::above ? Vantage::inside : Vantage::above;
  const bool is_above = viewpoint.vantage == Vantage::above;
  const bool keeps_tool = !kTools[static_cast<std::size_t>(bench.tools.tool)].only_from;
  bench.tools.take(keeps_tool ? bench.tools.tool : is_above ? Tool::floor : Tool::push);
  const view::Rect room = free_room(viewpoint.frame);
  if (is_above) return fit_plan(viewpoint, situation.blueprint(), room);
  // The camera comes along if the plan has been moved away from it.
  Viewpoint plan = viewpoint;
  plan.vantage = Vantage::above;
  const Pixel camera = *plan.pixel_of(viewpoint.camera.eye);
  if (camera == glm::clamp(camera, room.min, room.max)) return;
  viewpoint.camera.eye = {viewpoint.middle.x, viewpoint.camera.eye.y, viewpoint.middle.y};
}

Requests work(Bench& bench, const Situation& situation, const platform::DeviceInput& input, double seconds) {
  Requests requests;
  Toolbox& tools = bench.tools;
  if (tools.selection && !situation.is_behind) {
    const Thing* thing = situation.blueprint().find(*tools.selection);
    tools.selection = thing != nullptr ? std::optional(thing->entity) : std::nullopt;
  }
  move_view(bench, situation, input, seconds);
  const Site site{situation.blueprint(), situation.world.walls, kSnapSteps[bench.snap]};
  for (Edit& edit : use_tool(tools, site, hand_of(bench, situation, input))) requests.ask(std::move(edit));
  (input.holds_ctrl() ? use_chords : use_keys)(bench, situation, input, requests);
  return requests;
}

}  // namespace wallslide::editor
