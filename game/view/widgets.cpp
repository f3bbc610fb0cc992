#include "view/widgets.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "view/palette.hpp"

namespace wallslide::view {
namespace {

constexpr double kSliderEnd = 100;  // For a setting with no upper limit.

ImVec4 shade(Colour colour) {
  const glm::vec4 parts = unpack_colour(colour);
  return {parts.r, parts.g, parts.b, parts.a};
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
    const std::string label(choices[index]);
    if (index > 0) ImGui::SameLine();
    const float width = ImGui::GetFrameHeightWithSpacing() + ImGui::CalcTextSize(label.c_str()).x;
    if (index > 0 && ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
    const auto number = static_cast<double>(index);
    if (ImGui::RadioButton(label.c_str(), value == number)) value = number;
  }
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
  paint(faded(palette::kPanel, 0.95), {ImGuiCol_WindowBg});
  paint(palette::kPanel, {ImGuiCol_PopupBg});
  paint(palette::kText, {ImGuiCol_Text});
  paint(palette::kAccent, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark});
  paint(0x262C3AFF, {ImGuiCol_FrameBg});
  paint(palette::kMapFloor, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  paint(0x566180FF, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
}

}  // namespace

void panel(const Overlay& overlay, const char* name, const Rect& rect, const std::function<void()>& content) {
  set_style(overlay.unit());
  ImGui::SetNextWindowPos({rect.min.x, rect.min.y});
  ImGui::SetNextWindowSize({rect.size().x, rect.size().y});
  overlay.push_font(Type::small);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  content();
  ImGui::End();
  ImGui::PopFont();
}

bool button(const std::string& label, bool is_chosen, float width) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const ImVec2 text = ImGui::CalcTextSize(label.c_str());
  for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
    ImGui::PushStyleColor(part, is_chosen ? shade(palette::kAccent) : style.Colors[part]);
  ImGui::PushID(label.c_str());
  const bool pressed = ImGui::Button("##button", {width > 0 ? width : text.x + 2 * style.FramePadding.x, 0});
  ImGui::PopID();
  ImGui::PopStyleColor(3);
  // ImGui would hide what follows "##" in a label of its own.
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(min, max, true);
  list.AddText({min.x + style.FramePadding.x, min.y + style.FramePadding.y},
               ImGui::GetColorU32(shade(is_chosen ? palette::kPanel : palette::kText)), label.c_str());
  list.PopClipRect();
  return pressed;
}

void write(std::string_view words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, shade(colour));
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

bool pressed_escape() {
#if IMGUI_VERSION_NUM >= 18900
  return ImGui::IsKeyPressed(ImGuiKey_Escape);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
#endif
}

std::string title_of(std::string_view name) {
  std::string title(name);
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

void edit_setting(const settings::Setting& setting, Settings& settings) {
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

}  // namespace wallslide::view
