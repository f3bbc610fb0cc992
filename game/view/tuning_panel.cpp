#include "view/tuning_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

#include "core/text.hpp"
#include "settings/table.hpp"
#include "view/palette.hpp"
#include "view/widgets.hpp"

namespace wallslide::view {
namespace {

constexpr float kTuningWidth = 380;  // Units.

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
  edit_setting(setting, settings);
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
  bool saves = false;
  panel(overlay, "Tuning", {{overlay.size().x - width, 0}, overlay.size()}, [&] {
    saves = draw_head(settings, notes);
    ImGui::BeginChild("Rows");
    draw_rows(settings, notes);
    ImGui::EndChild();
  });
  return {std::move(settings), saves};
}

}  // namespace wallslide::view
