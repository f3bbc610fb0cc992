#include "view/debug_panels.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/common.hpp>

#include "core/angles.hpp"
#include "view/hud.hpp"

namespace wallslide::view {
namespace {

// In units of the layout.
constexpr float kPanelWidth = 270;
constexpr float kInsetHeight = 210;
constexpr float kPlotHeight = 88;
constexpr float kLineHeight = 19;
constexpr float kPadding = 8;

constexpr double kInsetMetres = 4;  // From side to side.
constexpr std::size_t kMostProblems = 4;

/// From above, with north up. One's own contacts are out of sight in the first person.
void draw_inset(Overlay& overlay, const Rect& rect, const rules::Run& run, std::span<const render::DebugLine> lines) {
  const Body& body = run.state.player.body;
  const double reach = std::max(kInsetMetres, 3 * body.width) / 2;
  const auto place = [&](const Vec3& point) {
    return rect.middle() + Pixel(nav::flat(point - body.position) * (rect.size().x / (2 * reach)));
  };
  Aabb region = box_at(body.position, 2 * reach, body.height);
  region.min.y += 1e-3;
  region.max.y -= 1e-3;
  overlay.clip(rect);
  run.state.boxes.for_each_near(region, [&](BoxId, const Aabb& box) {
    const Rect shape{place(glm::max(box.min, region.min - 1.0)), place(glm::min(box.max, region.max + 1.0))};
    overlay.fill(shape,
                 faded(palette::kBox, box.max.y > body.position.y + run.settings.player.step_height ? 0.35 : 0.12));
    overlay.outline(shape, palette::kBox, 1);
  });
  overlay.outline({place(box_of(body).min), place(box_of(body).max)}, palette::kAccent, 2 * overlay.unit());
  const core::Heading ahead = core::heading_of(run.state.player.yaw);
  overlay.line(rect.middle(), place(body.position + Vec3(ahead.x, 0, ahead.z) * body.width), palette::kAccent,
               overlay.unit());
  for (const render::DebugLine& line : lines) {
    const Aabb extent = merged({line.from, line.from}, {line.to, line.to});
    if (line.width > kOutlineWidth && meets(extent, grown(region, {0, 1, 0})))
      overlay.line(place(line.from), place(line.to), pack_colour(line.colour), line.width * 0.35F * overlay.unit());
  }
  overlay.unclip();
}

void draw_legend(Overlay& overlay, Pixel at) {
  const std::pair<std::string_view, Colour> entries[] = {{"box", palette::kBox},
                                                         {"normal", palette::kNormal},
                                                         {"push", palette::kPush},
                                                         {"trail", palette::kTrail},
                                                         {"route", palette::kRoute}};
  for (const auto& [name, colour] : entries) {
    overlay.text(name, at, {0, 0}, colour, Type::small);
    at.x += overlay.measure(name, Type::small).x + 12 * overlay.unit();
  }
}

/// The newest reading is at the right. Values from `top` up lie on the upper edge.
void draw_plot(Overlay& overlay, Rect rect, const std::deque<Reading>& readings, double top, Colour colour) {
  rect.min.y += (kLineHeight + 2) * overlay.unit();
  overlay.fill(rect, faded(palette::kText, 0.07));
  std::optional<Pixel> last;
  for (const Reading& reading : readings) {
    const glm::dvec2 back{(readings.back().seconds - reading.seconds) / kPlotSeconds,
                          std::min(reading.value / top, 1.0)};
    const Pixel at = rect.max - rect.size() * Pixel(back);
    if (last) overlay.line(*last, at, colour, 1.5F * overlay.unit());
    last = at;
  }
  overlay.text(fmt::format("{:.0f}", top * 1000), rect.min + 2.0F, {0, 0}, faded(palette::kQuiet, 0.7), Type::small);
}

void draw_caption(Overlay& overlay, const Rect& rect, std::string_view name, std::string_view value) {
  overlay.text(name, rect.min, {0, 0}, palette::kQuiet, Type::small);
  overlay.text(value, {rect.max.x, rect.min.y}, {1, 0}, palette::kText, Type::small);
}

/// As a level file would give it.
void draw_place(Overlay& overlay, const Rect& rect, const rules::Run& run) {
  const Vec3 feet = run.state.player.body.position + 0.0;
  const std::optional<level::Grid>& grid = run.world.level.grid;
  const std::optional<level::Cell> cell = grid ? level::cell_under(*grid, feet) : std::nullopt;
  overlay.text(fmt::format("[{:.1f}, {:.1f}, {:.1f}]", feet.x, feet.y, feet.z), rect.min, {0, 0}, palette::kQuiet,
               Type::small);
  if (cell)
    overlay.text(fmt::format("cell [{}, {}]", cell->column, cell->row), {rect.max.x, rect.min.y}, {1, 0},
                 palette::kQuiet, Type::small);
}

void draw_gap_plot(Overlay& overlay, const Rect& rect, const DebugLog& log, double push_factor) {
  const double gap = log.gaps.empty() ? kGapReach : log.gaps.back().value;
  draw_caption(overlay, rect, "To the wall", gap < kGapReach ? fmt::format("{:.0f} mm", gap * 1000) : "far");
  draw_plot(overlay, rect, log.gaps, 0.2 * std::ceil(push_factor / 0.15 + 0.01), palette::kPush);
}

void draw_frame_plot(Overlay& overlay, const Rect& rect, const DebugLog& log) {
  const std::deque<Reading>& times = log.frame_times;
  const double mean =
      times.size() < 2 ? 0 : (times.back().seconds - times.front().seconds) / static_cast<double>(times.size() - 1);
  draw_caption(overlay, rect, "Frame time", fmt::format("{:.1f} ms", mean * 1000));
  draw_plot(overlay, rect, times, 0.02 * std::ceil(mean / 0.01 + 0.01), palette::kExit);
}

/// At the top left of the room, which loses the height that they take.
void draw_problems(Overlay& overlay, Rect& room, std::span<const level::Problem> problems) {
  const float padding = kPadding * overlay.unit();
  const float width = std::clamp(room.size().x - 4 * padding, 200 * overlay.unit(), 444 * overlay.unit());
  Pixel at = room.min + Pixel(padding, 0);
  const auto write = [&](const std::string& words, Colour colour) {
    const Pixel size = overlay.measure(words, Type::small, width) + Pixel(2 * padding, padding);
    overlay.fill({at, at + size}, faded(palette::kPanel, 0.8));
    overlay.text(words, at + Pixel(padding, padding / 2), {0, 0}, colour, Type::small, width);
    at.y += size.y + 2;
  };
  if (problems.empty()) write("check finds no problem", palette::kExit);
  for (const level::Problem& problem : problems.first(std::min(problems.size(), kMostProblems)))
    write(excerpt_of(problem.message, 200),
          problem.severity == level::Severity::error ? palette::kDanger : palette::kAccent);
  if (problems.size() > kMostProblems)
    write(fmt::format("and {} more", problems.size() - kMostProblems), palette::kQuiet);
  room.min.y = at.y + padding;
}

}  // namespace

void draw_debug_panels(Overlay& overlay, Rect& room, const rules::Run& run, const DebugLog& log,
                       std::span<const render::DebugLine> lines, std::span<const level::Problem> problems) {
  const float unit = overlay.unit();
  const Pixel corner = Pixel(20, 78) * unit;
  const float height = kInsetHeight + 2 * kLineHeight + 2 * kPlotHeight + 6 * kPadding;
  overlay.fill({corner, corner + Pixel(kPanelWidth + 2 * kPadding, height) * unit}, faded(palette::kPanel, 0.8));
  Pixel at = corner + kPadding * unit;
  const auto next = [&](float units) {
    const Rect rect{at, at + Pixel(kPanelWidth, units) * unit};
    at.y = rect.max.y + kPadding * unit;
    return rect;
  };
  draw_inset(overlay, next(kInsetHeight), run, lines);
  draw_place(overlay, next(kLineHeight), run);
  draw_legend(overlay, next(kLineHeight).min);
  draw_gap_plot(overlay, next(kPlotHeight), log, run.settings.collision.push_factor);
  draw_frame_plot(overlay, next(kPlotHeight), log);
  room.min = corner + Pixel(kPanelWidth + 2 * kPadding, 0) * unit;
  draw_problems(overlay, room, problems);
}

}  // namespace wallslide::view
