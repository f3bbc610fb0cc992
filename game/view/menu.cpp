#include "view/menu.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/common.hpp>
#include <limits>

namespace wallslide::view {
namespace {

constexpr double kFirstRepeat = 0.4;  // Seconds.
constexpr double kNextRepeat = 0.09;
constexpr double kMenuTilt = 0.6;

constexpr float kRow = 38;  // Units.
constexpr float kNote = 26;
constexpr float kMenuHalfWidth = 250;  // Of the widest rows.
constexpr float kFooter = 40;
constexpr float kValueWidth = 150;  // Of an adjustable value, with its arrows.

/// Where a menu's parts go. One that is too long for the frame is shown a page at a time.
struct MenuLayout {
  float unit = 1;
  bool logo = false;
  Pixel top{0.0F};  // Of the title, in its middle.
  Rect first_row;
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] Rect row(std::size_t index) const {
    const Pixel down{0, static_cast<float>(index - begin) * kRow * unit};
    return {first_row.min + down, first_row.max + down};
  }
};

MenuLayout lay_out(const Menu& menu, Pixel size) {
  const float unit = layout_unit(size);
  const Pixel room = size / unit;
  const bool logo = menu.is_title_page && room.x > 700 && room.y > 460;
  const float header = (logo ? 170 : 104) + kNote * static_cast<float>(menu.notes.size());
  const auto fitting = static_cast<std::size_t>(std::max((room.y - header - kFooter) / kRow, 1.0F));
  const std::size_t begin = menu.selected / fitting * fitting;
  const float height = header + kFooter + kRow * static_cast<float>(std::min(fitting, menu.items.size()));
  const bool has_values = std::ranges::any_of(menu.items, [](const MenuItem& item) { return !item.value.empty(); });
  const float half_width = std::min(has_values ? kMenuHalfWidth : 160.0F, room.x / 2 - 4) * unit;
  const Pixel top{size.x / 2, std::max(room.y - height, 8.0F) / 2 * unit};
  const Pixel corner = top + Pixel(-half_width, header * unit);
  return {unit,  logo,
          top,   {corner, corner + Pixel(2 * half_width, kRow * unit)},
          begin, std::min(begin + fitting, menu.items.size())};
}

std::optional<std::size_t> row_at(const MenuLayout& layout, Pixel point) {
  for (std::size_t index = layout.begin; index < layout.end; ++index) {
    if (glm::clamp(point, layout.row(index).min, layout.row(index).max) == point) return index;
  }
  return std::nullopt;
}

void draw_arrow(Overlay& overlay, Pixel at, float way, Colour colour) {
  const float reach = 6 * overlay.unit();
  overlay.triangle(at + Pixel(way * reach, 0), at + Pixel(-0.5F, 1) * way * reach, at - Pixel(0.5F, 1) * way * reach,
                   colour);
}

void draw_item(Overlay& overlay, const MenuItem& item, const Rect& row, bool selected, bool centred) {
  const float unit = overlay.unit();
  const float y = row.middle().y;
  const Colour colour = selected ? palette::kAccent : palette::kText;
  if (selected) {
    const Rect bar{row.min + Pixel(0, 2 * unit), row.max - Pixel(0, 2 * unit)};
    overlay.fill(bar, faded(palette::kPanel, 0.75), 6 * unit);
    overlay.outline(bar, palette::kAccent, std::round(1.5F * unit), 6 * unit);
  }
  if (centred && item.adjust) {
    draw_arrow(overlay, {row.min.x + 18 * unit, y}, -1, faded(colour, selected ? 1 : 0.35));
    draw_arrow(overlay, {row.max.x - 18 * unit, y}, 1, faded(colour, selected ? 1 : 0.35));
  }
  if (centred) return overlay.text(item.label, row.middle(), {0.5F, 0.5F}, colour, Type::item);
  const float right = row.max.x - 16 * unit;
  const float taken = item.adjust ? kValueWidth * unit : overlay.measure(item.value).x + 24 * unit;
  overlay.clip({row.min, {row.max.x - taken, row.max.y}});
  overlay.text(item.label, {row.min.x + 16 * unit, y}, {0, 0.5F}, colour, Type::item);
  overlay.unclip();
  if (!item.adjust) return overlay.text(item.value, {right, y}, {1, 0.5F}, selected ? palette::kText : palette::kQuiet);
  const float middle = row.max.x - kValueWidth / 2 * unit;
  overlay.text(item.value, {middle, y}, {0.5F, 0.5F}, colour);
  for (const float way : {-1.0F, 1.0F}) {
    draw_arrow(overlay, {middle + way * 54 * unit, y}, way, faded(colour, selected ? 1 : 0.35));
  }
}

glm::ivec2 direction_held(const platform::DeviceInput& input) {
  const auto held = [&](core::Key key, core::Key button, double tilt) {
    return input.held(key) || input.held(button) || tilt > kMenuTilt ? 1 : 0;
  };
  const glm::dvec2 stick = input.left_stick;
  const int down =
      held(core::Key::down, core::Key::pad_down, stick.y) - held(core::Key::up, core::Key::pad_up, -stick.y);
  const int right =
      held(core::Key::right, core::Key::pad_right, stick.x) - held(core::Key::left, core::Key::pad_left, -stick.x);
  return {down == 0 ? right : 0, down};
}

}  // namespace

MenuInput MenuReader::read(const platform::DeviceInput& input, double seconds) {
  MenuInput asked{.confirm = input.pressed_any({core::Key::enter, core::Key::pad_a}),
                  .back = input.pressed_any({core::Key::escape, core::Key::pad_b}),
                  .click = input.pressed(core::Key::mouse_left),
                  .pointer = input.pointer};
  const glm::ivec2 direction = direction_held(input);
  const auto count = [&](core::Key key) { return static_cast<int>(std::ranges::count(input.presses, key)); };
  const glm::ivec2 taps{count(core::Key::right) - count(core::Key::left),
                        count(core::Key::down) - count(core::Key::up)};
  const bool tapped = taps != glm::ivec2(0);  // A slow frame may hold several.
  const bool fresh = tapped || direction != held_;
  held_ = direction;
  until_repeat_ -= seconds;
  if (fresh || until_repeat_ <= 0) {
    asked.step = tapped ? taps : direction;
    until_repeat_ = fresh ? kFirstRepeat : kNextRepeat;
  }
  asked.step.y -= input.wheel;
  return asked;
}

void MenuReader::wait_for_release() { until_repeat_ = std::numeric_limits<double>::infinity(); }

std::function<void()> operate(Menu& menu, const MenuInput& input, Pixel size) {
  const MenuLayout layout = lay_out(menu, size);
  const auto count = static_cast<int>(menu.items.size());
  const std::optional<std::size_t> pointed = input.pointer ? row_at(layout, *input.pointer) : std::nullopt;
  const int moved = static_cast<int>(pointed.value_or(menu.selected)) + input.step.y;
  menu.selected = static_cast<std::size_t>((moved % count + count) % count);
  const MenuItem& item = menu.items[menu.selected];
  const bool clicked = input.click && pointed;
  if (!item.adjust) return input.confirm || clicked ? item.choose : nullptr;
  int way = input.confirm ? 1 : std::clamp(input.step.x, -1, 1);
  if (clicked) {
    const float middle = item.value.empty() ? size.x / 2 : layout.first_row.max.x - kValueWidth / 2 * layout.unit;
    way = input.pointer.value_or(Pixel()).x < middle ? -1 : 1;
  }
  if (way == 0) return nullptr;
  return [adjust = item.adjust, way] { adjust(way); };
}

Rect menu_rows(const Menu& menu, Pixel size) {
  const MenuLayout layout = lay_out(menu, size);
  return {layout.first_row.min, layout.row(layout.end - 1).max};
}

Rect room_beside(const Menu& menu, Pixel size, float width) {
  const Pixel corner = glm::floor(menu_rows(menu, size).min);
  return {Pixel(0.0F), corner.x >= width ? Pixel(corner.x, size.y) : Pixel(size.x, corner.y)};
}

void draw_menu(Overlay& overlay, const Menu& menu) {
  const MenuLayout layout = lay_out(menu, overlay.size());
  const float unit = layout.unit;
  const Pixel size = overlay.size();
  overlay.fill({Pixel(0.0F), size}, faded(palette::kPanel, menu.is_title_page ? 0.55 : 0.76));
  overlay.text(menu.title, layout.top, {0.5F, 0}, menu.colour, layout.logo ? Type::logo : Type::title);
  const float rule = layout.first_row.min.y - (layout.logo ? 24 : 14) * unit;
  float y = rule - (12 + kNote * static_cast<float>(menu.notes.size())) * unit;
  overlay.text(menu.line, {size.x / 2, y}, {0.5F, 1}, palette::kText);
  for (const std::string& note : menu.notes) {
    y += kNote * unit;
    overlay.text(note, {size.x / 2, y}, {0.5F, 1}, palette::kQuiet);
  }
  overlay.fill({{layout.first_row.min.x, rule}, {layout.first_row.max.x, rule + 2 * unit}}, faded(menu.colour, 0.6));
  const bool centred = std::ranges::all_of(menu.items, [](const MenuItem& item) { return item.value.empty(); });
  for (std::size_t index = layout.begin; index < layout.end; ++index) {
    draw_item(overlay, menu.items[index], layout.row(index), index == menu.selected, centred);
  }
  const bool paged = layout.end - layout.begin < menu.items.size();
  const std::string footer = paged ? fmt::format("{} of {}", menu.selected + 1, menu.items.size()) : menu.footer;
  if (overlay.measure(footer).x > size.x) return;
  overlay.text(footer, {size.x / 2, size.y - 14 * unit}, {0.5F, 1}, palette::kQuiet);
}

}  // namespace wallslide::view
