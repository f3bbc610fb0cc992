#include "view/tuning_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "settings/table.hpp"
#include "view/palette.hpp"

namespace wallslide::view {
namespace {

constexpr float kTuningWidth = 380;  // Units.
constexpr double kSliderEnd = 100;   // For a setting with no upper limit.

ImVec4 shade(Colour colour) {
  const glm::vec4 parts = unpack_colour(colour);
  return {parts.r, parts.g, parts.b, parts.a};
}

void set_style(float unit) {
  ImGuiStyle& style = ImGui::GetStyle() = {};
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 5};
  style.FrameRounding = style.GrabRounding = 3;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(unit);
  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = shade(colour);
  };
  paint(faded(palette::kPanel, 0.92), {ImGuiCol_WindowBg});
  paint(palette::kText, {ImGuiCol_Text});
  paint(palette::kAccent, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark});
  paint(0x262C3AFF, {ImGuiCol_FrameBg});
  paint(palette::kMapFloor, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(0x566180FF, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
}

/// It wraps, and takes no format string.
void write(std::string_view words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, shade(colour));
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

/// "Push factor" for "push_factor".
std::string title_of(std::string_view name) {
  std::string title(name);
  std::ranges::replace(title, '_', ' ');
  title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

void edit_number(const settings::Setting& setting, double& value) {
  const double max = std::isinf(setting.max) ? kSliderEnd : setting.max;
  const bool is_wide = max >= 100 || (setting.min > 0 && max / setting.min >= 100);
  const char* format = setting.field.kind == settings::SettingKind::integer ? "%.0f"
                       : setting.min > 0 && setting.min < 0.01              ? "%.3f"
                                                                            : "%.2f";
  ImGui::SetNextItemWidth(-1);
  if (ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &setting.min, &max, format,
                          ImGuiSliderFlags_NoInput | (is_wide ? ImGuiSliderFlags_Logarithmic : 0))) {
    value = std::clamp(value, setting.min, max);
  }
}

void edit_choice(std::span<const std::string_view> choices, double& value) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    const auto number = static_cast<double>(index);
    if (ImGui::RadioButton(std::string(choices[index]).c_str(), value == number)) value = number;
  }
}

void edit(const settings::Setting& setting, Settings& settings) {
  constexpr std::array<std::string_view, 2> kSwitch{"off", "on"};
  const settings::SettingKind kind = setting.field.kind;
  if (kind == settings::SettingKind::keys) return write(settings::value_text(setting, settings), palette::kText);
  double value = setting.field.get(settings);
  if (kind == settings::SettingKind::flag) {
    edit_choice(kSwitch, value);
  } else if (kind == settings::SettingKind::choice) {
    edit_choice(setting.choices, value);
  } else {
    edit_number(setting, value);
  }
  setting.field.set(settings, value);
}

void draw_row(const settings::Setting& setting, Settings& settings, const Settings& stored) {
  const Settings defaults;
  const std::string value = settings::value_text(setting, settings);
  ImGui::PushID(&setting);
  const bool is_unsaved = value != settings::value_text(setting, stored);
  write(title_of(setting.name()) + (is_unsaved ? " *" : ""), is_unsaved ? palette::kAccent : palette::kText);
  if (value != settings::value_text(setting, defaults)) {
    const std::string label =
        setting.field.keys != nullptr ? "Reset" : "Reset to " + settings::value_text(setting, defaults);
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::SameLine(right - ImGui::CalcTextSize(label.c_str()).x - 2 * ImGui::GetStyle().FramePadding.x);
    if (ImGui::SmallButton(label.c_str())) settings::copy_value(setting, defaults, settings);
  }
  edit(setting, settings);
  write(setting.help, faded(palette::kQuiet, 0.8));
  ImGui::Spacing();
  ImGui::PopID();
}

void draw_rows(Settings& settings, const PanelNotes& notes) {
  std::string_view section;
  bool is_open = false;
  for (const settings::Setting& setting : settings::settings_table()) {
    if (const bool is_first = section.empty(); std::exchange(section, setting.section()) != section)
      is_open = ImGui::CollapsingHeader(title_of(section).c_str(), is_first ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    if (!is_open) continue;
    ImGui::BeginDisabled(notes.rules_locked && &setting <= &settings::rule_settings().back());
    draw_row(setting, settings, notes.stored);
    ImGui::EndDisabled();
  }
}

/// It keeps its height whatever it says, so that no slider moves under the mouse.
bool draw_head(Settings& settings, const PanelNotes& notes) {
  const std::size_t changes = settings::differing_settings(settings, notes.stored).size();
  ImGui::BeginDisabled(changes == 0 || notes.file.empty());
  const bool saves = ImGui::Button("Save");
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(changes == 0);
  if (ImGui::Button("Undo changes")) settings = notes.stored;
  ImGui::EndDisabled();
  ImGui::SameLine();
  write(changes == 0 ? "" : fmt::format("{} not saved", changes), palette::kAccent);
  write(notes.file.empty() ? "There is no config to save into" : "Saves into " + core::printable(notes.file),
        faded(palette::kQuiet, 0.8));
  write(notes.keys, palette::kQuiet);
  if (notes.rules_locked) write("A replay keeps the rules that it was recorded with", palette::kAccent);
  ImGui::Spacing();
  return saves;
}

}  // namespace

float tuning_panel_width(const Overlay& overlay) { return std::min(kTuningWidth * overlay.unit(), overlay.size().x); }

PanelEdit draw_tuning_panel(Overlay& overlay, Settings settings, const PanelNotes& notes) {
  const float width = tuning_panel_width(overlay);
  set_style(overlay.unit());
  ImGui::SetNextWindowPos({overlay.size().x - width, 0});
  ImGui::SetNextWindowSize({width, overlay.size().y});
  ImGui::PushFont(&overlay.font(Type::small));
  ImGui::Begin("Tuning", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  const bool saves = draw_head(settings, notes);
  ImGui::BeginChild("Rows");
  draw_rows(settings, notes);
  ImGui::EndChild();
  ImGui::End();
  ImGui::PopFont();
  return {std::move(settings), saves};
}

}  // namespace wallslide::view
