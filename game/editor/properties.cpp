#include "editor/properties.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "editor/colours.hpp"
#include "view/widgets.hpp"

namespace wallslide::editor {
namespace {

using level::PropertyType;

void caption(std::string_view name) {
  view::write(view::title_of(name), view::palette::kQuiet);
  ImGui::SetNextItemWidth(-1);
}

/// Each of these returns whether it has changed the value.
bool edit_text(std::string& text) {
  constexpr std::size_t kRoomToType = 200;  // Bytes.
  std::string buffer = text + std::string(kRoomToType, '\0');
  if (!ImGui::InputText("##text", buffer.data(), buffer.size())) return false;
  text = buffer.substr(0, buffer.find('\0'));
  return true;
}

/// An empty choice is shown as "none".
bool edit_choice(std::string& chosen, const std::vector<std::string>& choices) {
  const auto shown = [](const std::string& choice) { return choice.empty() ? "none" : choice.c_str(); };
  if (!ImGui::BeginCombo("##choice", shown(chosen))) return false;
  const std::string before = chosen;
  for (const std::string& choice : choices) {
    if (ImGui::Selectable(shown(choice), choice == before)) chosen = choice;
  }
  if (view::pressed_escape()) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
  return chosen != before;
}

bool edit_vector(Vec3& vector, double step) {
  Vec3 dragged = vector;
  if (!ImGui::DragScalarN("##vector", ImGuiDataType_Double, &dragged.x, 3, static_cast<float>(step / 8), nullptr,
                          nullptr, "%.2f", ImGuiSliderFlags_NoInput))
    return false;
  vector = dragged;
  return true;
}

bool edit_number(Entity& thing, const level::PropertySpec& spec) {
  const bool is_angle = spec.name == "yaw";
  const double min = is_angle ? 0 : spec.min;
  const double max = is_angle ? 360 : spec.max;
  double number = thing.find<double>(spec.name).value_or(min);
  const char* format = !thing.properties.contains(spec.name) ? "as usual" : is_angle ? "%.0f" : "%.2f";
  if (!ImGui::SliderScalar("##number", ImGuiDataType_Double, &number, &min, &max, format,
                           ImGuiSliderFlags_NoInput | (is_angle ? 0 : ImGuiSliderFlags_Logarithmic)))
    return false;
  thing.properties[spec.name] = std::clamp(std::round(number * 100) / 100, min, max);
  return true;
}

void edit_light_colour(Entity& light) {
  const auto hex = [](const level::Srgb& colour) {
    return fmt::format("#{:06x}", view::pack_colour({colour, 1}) >> 8);
  };
  level::Srgb colour = level::LevelLight().colour;
  if (const auto found = light.properties.find("colour"); found != light.properties.end()) {
    const auto* text = std::get_if<std::string>(&found->second);
    colour =
        text != nullptr
            ? level::Srgb(view::unpack_colour(static_cast<view::Colour>(std::stoul(text->substr(1), nullptr, 16) << 8)))
            : level::Srgb(std::get<Vec3>(found->second));
  }
  if (ImGui::ColorEdit3("##colour", &colour.x, ImGuiColorEditFlags_NoInputs)) light.properties["colour"] = hex(colour);
}

void edit_property(Entity& thing, const level::PropertySpec& spec, double step) {
  if (spec.type == PropertyType::flag) {
    bool is_on = thing.find<bool>(spec.name).value_or(false);
    if (ImGui::Checkbox(view::title_of(spec.name).c_str(), &is_on)) thing.properties[spec.name] = is_on;
    return;
  }
  caption(spec.name);
  if (thing.kind == "light" && spec.name == "colour") return edit_light_colour(thing);
  if (spec.type == PropertyType::number) {
    edit_number(thing, spec);
  } else if (spec.type == PropertyType::vector || spec.type == PropertyType::place) {
    if (Vec3 vector = thing.find<Vec3>(spec.name).value_or(Vec3(0)); edit_vector(vector, step))
      thing.properties[spec.name] = vector;
  } else {
    const bool may_be_none = spec.presence == level::Presence::optional && !spec.fallback;
    std::vector<std::string> choices = spec.choices;
    if (may_be_none) choices.insert(choices.begin(), "");
    std::string text = thing.find<std::string>(spec.name).value_or("");
    if (!(spec.type == PropertyType::choice ? edit_choice(text, choices) : edit_text(text))) return;
    thing.properties[spec.name] = text;
    if (text.empty() && may_be_none) thing.properties.erase(spec.name);
  }
}

/// A drag of a slider, or the typing in one field, is undone as one.
int gesture_of(Bench& bench) {
  if (ImGui::IsMouseClicked(0)) ++bench.tools.gesture;
  return bench.tools.gesture;
}

void draw_setting(const settings::Setting& setting, const Situation& situation, int gesture, Requests& requests) {
  const std::vector<level::LevelSetting>& own = situation.blueprint().level.settings;
  const bool is_own = std::ranges::count(own, setting.key, &level::LevelSetting::key) > 0;
  const core::TomlPath path{"settings", std::string(setting.section()), std::string(setting.name())};
  ImGui::PushID(&setting);
  view::write(view::title_of(setting.name()), is_own ? view::palette::kAccent : view::palette::kQuiet);
  if (is_own) {
    ImGui::SameLine();
    if (ImGui::SmallButton("Unset")) requests.ask({"Unset " + std::string(setting.key), {RemoveKey{path}}});
  }
  Settings changed = situation.settings;
  view::edit_setting(setting, changed);
  if (const std::string value = settings::value_text(setting, changed);
      value != settings::value_text(setting, situation.settings))
    requests.ask({"Set " + std::string(setting.key), {SetKey{path, value}}, gesture});
  ImGui::PopID();
}

}  // namespace

void draw_selection(Bench& bench, const Situation& situation, Requests& requests) {
  Toolbox& tools = bench.tools;
  const level::Schema& schema = *situation.blueprint().schema;
  const Entity before = *tools.selection;
  const int gesture = gesture_of(bench);
  view::write(label_of(before), colour_of(before, *situation.world.definitions));
  if (ImGui::Button("Turn")) requests.ask(turn_subject(tools, schema));
  ImGui::SameLine();
  if (ImGui::Button("Copy")) copy_subject(tools);
  ImGui::SameLine();
  if (ImGui::Button("Delete")) requests.ask(remove_subject(tools));
  if (can_link(before) && ImGui::Button("Link by pointing")) tools.take(Tool::link);

  Entity after = before;
  for (const level::PropertySpec& spec : class_of(before.kind, schema).properties) {
    ImGui::PushID(spec.name.c_str());
    edit_property(after, spec, kSnapSteps[bench.snap]);
    ImGui::PopID();
  }
  if (after.kind == "stairs")
    after.box = stairs_of({*after.find<Vec3>("from"), *after.find<Vec3>("to"), *after.find<double>("width")}).box;
  const Vec3 size = after.box.max - after.box.min;
  if (size != Vec3(0))
    view::write(fmt::format("{:.3g} by {:.3g} m, and {:.3g} m high", size.x, size.z, size.y), view::palette::kQuiet);
  if (after.properties == before.properties) return;
  requests.ask({"Change " + label_of(before), {Replace{before, after}}, gesture});
  tools.selection = after;
}

void draw_level_form(Bench& bench, const Situation& situation, Requests& requests) {
  const Level& level = situation.blueprint().level;
  const int gesture = gesture_of(bench);
  const auto text_key = [&](const std::string& key, std::string text, const std::function<bool(std::string&)>& edit) {
    ImGui::PushID(key.c_str());
    caption(key);
    if (edit(text)) requests.ask({"Change the " + key, {SetKey{{key}, core::toml_string(text)}}, gesture});
    ImGui::PopID();
  };
  text_key("name", level.name, edit_text);
  text_key("hint", level.hint, edit_text);
  text_key("theme", level.look.theme.empty() ? "dungeon" : level.look.theme,
           [&](std::string& theme) { return edit_choice(theme, situation.world.definitions->names_in("themes")); });
  const settings::Setting& push_factor = *settings::find_setting("collision.push_factor");
  draw_setting(push_factor, situation, gesture, requests);
  view::write("Metres that a wall pushes a body off", view::palette::kQuiet);
  if (!ImGui::CollapsingHeader("More settings")) return;
  std::string_view section;
  for (const settings::Setting& setting : settings::rule_settings()) {
    if (std::exchange(section, setting.section()) != setting.section())
      view::write(view::title_of(section), view::palette::kText);
    if (&setting != &push_factor) draw_setting(setting, situation, gesture, requests);
  }
}

}  // namespace wallslide::editor
