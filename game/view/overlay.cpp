#include "view/overlay.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "platform/traits.hpp"

namespace wallslide::view {
namespace {

constexpr std::array<ImWchar, 7> kAlphabets{0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2026, 0};  // Latin, Greek, Cyrillic.
constexpr std::array<ImWchar, 5> kCapitals{' ', ' ', 'A', 'Z', 0};

constexpr std::array<float, 5> kTypeUnits{20, 24, 46, 104, 16};  // By Type.

/// Those that a text field heeds.
constexpr std::pair<ImGuiKey, core::Key> kTextKeys[] = {{ImGuiKey_LeftArrow, core::Key::left},
                                                        {ImGuiKey_RightArrow, core::Key::right},
                                                        {ImGuiKey_Home, core::Key::home},
                                                        {ImGuiKey_End, core::Key::end},
                                                        {ImGuiKey_Delete, core::Key::del},
                                                        {ImGuiKey_Backspace, core::Key::backspace},
                                                        {ImGuiKey_Enter, core::Key::enter},
                                                        {ImGuiKey_Escape, core::Key::escape},
                                                        {ImGuiKey_A, core::Key::a}};

// Dear ImGui takes keys as events from 1.89, and draws glyphs at any size as they are needed from 1.92.
void feed_keys(ImGuiIO& io, const platform::DeviceInput& input) {
#if IMGUI_VERSION_NUM >= 18900
  io.AddKeyEvent(ImGuiMod_Ctrl, input.holds_ctrl());
  io.AddKeyEvent(ImGuiMod_Shift, input.holds_shift());
  for (const auto& [name, key] : kTextKeys) io.AddKeyEvent(name, input.held(key));
#else
  io.KeyCtrl = input.holds_ctrl();
  io.KeyShift = input.holds_shift();
  for (const auto& [name, key] : kTextKeys) {
    io.KeyMap[name] = static_cast<int>(key);
    io.KeysDown[io.KeyMap[name]] = input.held(key);
  }
#endif
}

ImVec2 vec(Pixel pixel) { return {pixel.x, pixel.y}; }
ImU32 im_colour(Colour colour) {
  return IM_COL32(colour >> 24, (colour >> 16) & 255, (colour >> 8) & 255, colour & 255);
}

}  // namespace

Colour faded(Colour colour, double part) {
  return (colour & ~255U) | static_cast<Colour>((colour & 255) * std::clamp(part, 0.0, 1.0));
}

glm::vec4 unpack_colour(Colour colour) {
  return glm::vec4(colour >> 24, (colour >> 16) & 255, (colour >> 8) & 255, colour & 255) / 255.0F;
}

Colour pack_colour(const glm::vec4& colour) {
  const glm::uvec4 bytes = glm::round(colour * 255.0F);
  return bytes.r << 24 | bytes.g << 16 | bytes.b << 8 | bytes.a;
}

// In steps, because each new size means drawing the fonts afresh.
float layout_unit(Pixel size) {
  return std::clamp(std::round(std::min(size.y / 720, size.x / 800) * 8) / 8, 0.625F, 6.0F);
}

Result<std::unique_ptr<Overlay>> Overlay::create() {
  std::unique_ptr<Overlay> overlay(new Overlay);
  overlay->context_ = ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  overlay->backend_ready_ =
      ImGui_ImplOpenGL3_Init(std::string(core::split(platform::kTraits.glsl_header, '\n').front()).c_str());
  if (!overlay->backend_ready_) return Error{"Dear ImGui cannot load OpenGL; install libgl1"};
  WS_TRY(overlay->font_file_, core::read_file(platform::font_file()));
  return overlay;
}

Overlay::~Overlay() {
  if (backend_ready_) ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext(context_);
}

void Overlay::feed(const platform::DeviceInput& input, double seconds) {
  ImGuiIO& io = ImGui::GetIO();
  if (input.pointer) io.MousePos = vec(*input.pointer);
  io.MouseDown[0] = input.held(core::Key::mouse_left);
  io.MouseWheel = static_cast<float>(input.wheel);
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  if (io.WantTextInput) io.AddInputCharactersUTF8(input.typed.c_str());  // Before an Enter in the same frame.
  feed_keys(io, input);
}

bool Overlay::is_typing() const { return ImGui::GetIO().WantTextInput; }

float Overlay::font_pixels(Type type) const { return std::round(kTypeUnits[static_cast<std::size_t>(type)] * unit_); }

void Overlay::push_font(Type type) const {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(&font(type), font_pixels(type));
#else
  ImGui::PushFont(&font(type));
#endif
}

void Overlay::begin(glm::ivec2 pixels) {
  size_ = pixels;
  const float unit = layout_unit(size_);
  if (unit != unit_) {
    unit_ = unit;
    load_fonts();
  }
  ImGui::GetIO().DisplaySize = vec(size_);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  list_ = ImGui::GetBackgroundDrawList();
}

void Overlay::end() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  list_ = nullptr;
}

void Overlay::load_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const auto add = [&](Type type, const ImWchar* letters) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.SizePixels = font_pixels(type);
    return atlas.AddFontFromMemoryTTF(font_file_.data(), static_cast<int>(font_file_.size()), config.SizePixels,
                                      &config, letters);
  };
  const bool has_fonts = fonts_[0] != nullptr;  // The first frame uploads the first atlas by itself.
  if (has_fonts && IMGUI_VERSION_NUM >= 19200) return;
  if (has_fonts) atlas.Clear();
  fonts_ = {add(Type::body, kAlphabets.data()), add(Type::item, kAlphabets.data()), add(Type::title, nullptr),
            add(Type::logo, kCapitals.data()), add(Type::small, kAlphabets.data())};
#if IMGUI_VERSION_NUM < 19200
  if (!has_fonts) return;
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void Overlay::fill(const Rect& rect, Colour colour, float rounding) {
  list_->AddRectFilled(vec(rect.min), vec(rect.max), im_colour(colour), rounding);
}

void Overlay::outline(const Rect& rect, Colour colour, float thickness, float rounding) {
  list_->AddRect(vec(rect.min), vec(rect.max), im_colour(colour), rounding, 0, thickness);
}

void Overlay::polygon(Pixel middle, float radius, int corners, Colour colour) {
  for (int index = 0; index < corners; ++index) {
    const float angle = std::numbers::pi_v<float> * static_cast<float>(2 * index + 1) / static_cast<float>(corners);
    list_->PathLineTo(vec(middle + Pixel(-std::sin(angle), std::cos(angle)) * radius));
  }
  list_->PathFillConvex(im_colour(colour));
}

void Overlay::line(Pixel from, Pixel to, Colour colour, float thickness) {
  list_->AddLine(vec(from), vec(to), im_colour(colour), thickness);
}

void Overlay::triangle(Pixel first, Pixel second, Pixel third, Colour colour) {
  list_->AddTriangleFilled(vec(first), vec(second), vec(third), im_colour(colour));
}

void Overlay::vignette(const Rect& rect, float depth, Colour colour) {
  const ImU32 full = im_colour(colour);
  const ImU32 none = im_colour(faded(colour, 0));
  list_->AddRectFilledMultiColor(vec(rect.min), {rect.max.x, rect.min.y + depth}, full, full, none, none);
  list_->AddRectFilledMultiColor({rect.min.x, rect.max.y - depth}, vec(rect.max), none, none, full, full);
  list_->AddRectFilledMultiColor(vec(rect.min), {rect.min.x + depth, rect.max.y}, full, none, none, full);
  list_->AddRectFilledMultiColor({rect.max.x - depth, rect.min.y}, vec(rect.max), none, full, full, none);
}

void Overlay::text(std::string_view words, Pixel place, Pixel anchor, Colour colour, Type type, float width) {
  if (words.empty()) return;
  const Pixel corner = glm::round(place - anchor * measure(words, type, width));
  const auto write = [&](Pixel at, Colour with) {
    list_->AddText(&font(type), font_pixels(type), vec(at), im_colour(with), words.data(), words.data() + words.size(),
                   width);
  };
  write(corner + std::round(1.6F * unit_), faded(colour & 255, 0.8));  // A shadow keeps it legible on a bright sky.
  write(corner, colour);
}

Pixel Overlay::measure(std::string_view words, Type type, float width) const {
  if (words.empty()) return Pixel(0.0F);
  const ImVec2 size =
      font(type).CalcTextSizeA(font_pixels(type), FLT_MAX, width, words.data(), words.data() + words.size());
  return {size.x, size.y};
}

void Overlay::clip(const Rect& rect) { list_->PushClipRect(vec(rect.min), vec(rect.max), true); }
void Overlay::unclip() { list_->PopClipRect(); }

}  // namespace wallslide::view
