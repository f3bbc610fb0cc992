#include "lab/plot.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/common.hpp>

#include "lab/svg.hpp"

namespace wallslide::lab {
namespace {

// In pixels.
constexpr double kWidth = 1000;
constexpr double kMargin = 24;
constexpr double kMapTop = 76;
constexpr double kTallestMap = 420;
constexpr double kRowHeight = 150;
constexpr double kPanelHeight = 112;
constexpr double kCloseUpLeft = 214;
constexpr double kCloseUpWidth = 200;
constexpr double kChartLeft = 474;

// They can be told apart with the common kinds of colour blindness.
constexpr std::array<std::string_view, 6> kColours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#b8860b", "#222222"};
constexpr std::string_view kFloor = "#f6f4ef";
constexpr std::string_view kRule = "#d4d4d4";
constexpr TextStyle kCaption{.size = 14, .colour = "#111", .bold = true};

/// A piece of the level, from above with north up.
struct Chart {
  Panel panel;
  Vec3 middle{0.0};
  double scale = 1;  // Pixels a metre.

  [[nodiscard]] Dot place(const Vec3& point) const { return panel.middle() + nav::flat(point - middle) * scale; }
  [[nodiscard]] Panel place(const Aabb& box) const {
    const auto within = [&](Dot dot) { return glm::clamp(dot, panel.min - 2.0, panel.max + 2.0); };
    return {within(place(box.min)), within(place(box.max))};
  }
};

/// What all the parts of the plot share.
struct Subject {
  const rules::World& world;
  const settings::PlayerSettings& player;
  double seconds = 0;     // The longest trial's.
  double widest_gap = 0;  // Metres.
};

/// 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double times : {1, 2, 5}) {
    if (times * power >= least) return times * power;
  }
  return 10 * power;
}

/// Those that a body meets whose feet are from `low` to `high`. With `reach`, each has a pale border that wide.
void draw_walls(Svg& svg, const Subject& subject, const Chart& chart, double low, double high, double reach) {
  const Dot half = chart.panel.size() / (2 * chart.scale) + reach;
  const Aabb region{nav::at_height(nav::flat(chart.middle) - half, low + 1e-3),
                    nav::at_height(nav::flat(chart.middle) + half, high + subject.player.height - 1e-3)};
  const auto draw = [&](bool walls, double border, std::string_view colour) {
    subject.world.walls.for_each_near(region, [&](BoxId, const Aabb& box) {
      const bool is_wall = box.max.y > high + subject.player.step_height + kTouch;
      if (is_wall == walls) svg.rect(chart.place(grown(box, Vec3(border))), colour, colour);
    });
  };
  svg.rect(chart.place(subject.world.level.bounds), kFloor);
  draw(false, 0, "#e4e0d6");
  if (reach > 0) draw(true, reach, "#c9ccd2");
  draw(true, 0, "#7b808a");
  subject.world.doorways.for_each_near(region,
                                       [&](BoxId, const Aabb& door) { svg.rect(chart.place(door), "#d9bf99"); });
}

void draw_path(Svg& svg, const Chart& chart, std::span<const WalkSample> samples, std::string_view colour,
               double width) {
  std::vector<Dot> points;
  for (const WalkSample& sample : samples) points.push_back(chart.place(sample.feet));
  svg.line(points, colour, width);
}

void draw_scale(Svg& svg, const Chart& chart) {
  const double metres = round_step(chart.panel.size().x / 12 / chart.scale);
  const Dot left{chart.panel.min.x, chart.panel.max.y + 12};
  const Dot right = left + Dot(metres * chart.scale, 0);
  svg.line(left, right, "#444", 2);
  svg.text(fmt::format("{:g} m", metres), right + Dot(6, 4), {.size = 12});
}

Aabb extent_of(std::span<const Trial> trials) {
  const Vec3 start = trials.front().samples.front().feet;
  Aabb extent{start, start};
  for (const Trial& trial : trials) {
    for (const WalkSample& sample : trial.samples) extent = merged(extent, {sample.feet, sample.feet});
  }
  return extent;
}

Chart overview_of(const Aabb& walked) {
  const Dot metres = nav::flat(walked.max - walked.min) + 4.0;
  const double scale = std::min((kWidth - 2 * kMargin) / metres.x, kTallestMap / metres.y);
  return {{{kMargin, kMapTop}, {kWidth - kMargin, kMapTop + std::ceil(metres.y * scale)}}, centre(walked), scale};
}

void draw_overview(Svg& svg, const Subject& subject, const Chart& chart, const Aabb& walked,
                   std::span<const Trial> trials) {
  svg.text("The paths from above, with north up", {kMargin, kMapTop - 10}, kCaption);
  svg.clip(chart.panel);
  draw_walls(svg, subject, chart, walked.min.y, walked.max.y, 0);
  for (std::size_t index = trials.size(); index-- > 0;) {
    const std::string_view colour = kColours[index % kColours.size()];
    draw_path(svg, chart, trials[index].samples, colour, 1.5);
    svg.circle(chart.place(trials[index].samples.back().feet), 4, colour);
  }
  const Dot start = chart.place(trials.front().samples.front().feet);
  svg.circle(start, 5, "#111");
  svg.text("start", start + Dot(0, 19), {.colour = "#111", .anchor = "middle"});
  svg.unclip();
  draw_scale(svg, chart);
}

void draw_close_up(Svg& svg, const Subject& subject, const Trial& trial, const Panel& panel, std::string_view colour) {
  constexpr std::ptrdiff_t kTicksEachWay = 400;
  const auto at = std::min(std::ranges::lower_bound(trial.samples, trial.figures.jitter_at, {}, &WalkSample::seconds),
                           trial.samples.end() - 1);
  const Chart chart{panel, at->feet, panel.size().y / std::max(2.6 * subject.widest_gap, 0.8)};
  svg.clip(panel);
  draw_walls(svg, subject, chart, at->feet.y, at->feet.y, subject.player.width / 2);
  draw_path(svg, chart,
            {at - std::min(kTicksEachWay, at - trial.samples.begin()),
             at + std::min(kTicksEachWay, trial.samples.end() - at)},
            colour, 1.6);
  svg.unclip();
  draw_scale(svg, chart);
}

void draw_gaps(Svg& svg, const Subject& subject, const Trial& trial, const Panel& panel, std::string_view colour) {
  const double gap_step = round_step(subject.widest_gap / 4);
  const double gap_lines = std::ceil(subject.widest_gap / gap_step - 1e-6);
  const auto place = [&](double seconds, double gap) {
    return Dot(panel.min.x, panel.max.y) + panel.size() * Dot(seconds / subject.seconds, -gap / (gap_lines * gap_step));
  };
  for (int index = 0; index <= gap_lines; ++index) {
    const Dot left = place(0, index * gap_step);
    svg.line(left, {panel.max.x, left.y}, index == 0 ? "#444" : kRule, 1);
    svg.text(fmt::format("{:g}", index * gap_step * 1000), left + Dot(-6, 4), {.size = 12, .anchor = "end"});
  }
  const double time_step = round_step(subject.seconds / 8);
  for (int index = 0; index * time_step <= subject.seconds + 1e-6; ++index) {
    svg.text(fmt::format("{:g} s", index * time_step), place(index * time_step, 0) + Dot(0, 16),
             {.size = 12, .anchor = "middle"});
  }
  std::vector<Dot> visit;
  for (const WalkSample& sample : trial.samples) {
    if (sample.gap) visit.push_back(place(sample.seconds, *sample.gap));
    if (sample.gap && &sample != &trial.samples.back()) continue;
    svg.line(visit, colour, 1.8);
    visit.clear();
  }
  if (!trial.figures.mean_gap) svg.text("It never leans on a wall", panel.middle(), {.anchor = "middle"});
}

void draw_label(Svg& svg, const Trial& trial, Dot place, std::string_view colour) {
  const WalkFigures& figures = trial.figures;
  svg.text(fmt::format("{}, push {:g}", name_of(trial.response), trial.push_factor), place + Dot(0, 16),
           {.size = 17, .colour = colour, .bold = true});
  const double shake = figures.jitter * 1000;
  const std::string verdict = shake < 0.5 ? "No shake" : fmt::format("Shakes by {:.0f} mm", shake);
  svg.text(figures.mean_gap ? verdict : "No lean", place + Dot(0, 42), kCaption);
  if (trial.hand == Hand::unsteady) svg.text("Unsteady walk", place + Dot(0, -3), {.size = 12});
  svg.text(fmt::format("Rebound: {:.0f} mm", figures.rebound * 1000), place + Dot(0, 60));
  svg.text(fmt::format("Doors missed: {}", figures.doors_missed), place + Dot(0, 76));
  if (figures.speed_kept)
    svg.text(fmt::format("Keeps {:.0f}% of its speed", *figures.speed_kept * 100), place + Dot(0, 92));
  svg.text(fmt::format("Stuck {:.2f} s, {} recoveries", figures.stuck_seconds, trial.recoveries), place + Dot(0, 108));
}

}  // namespace

std::string plot_trials(const rules::World& world, const settings::PlayerSettings& player,
                        std::span<const Trial> trials) {
  Subject subject{world, player, 0.1, 0.02};
  for (const Trial& trial : trials) {
    subject.seconds = std::max(subject.seconds, trial.seconds);
    for (const WalkSample& sample : trial.samples)
      subject.widest_gap = std::max(subject.widest_gap, sample.gap.value_or(0));
  }
  const Aabb walked = extent_of(trials);
  const Chart overview = overview_of(walked);
  double top = overview.panel.max.y + 70;
  const std::string title = "One walk through " + world.level.name;
  Svg svg({kWidth, top + kRowHeight * static_cast<double>(trials.size())}, title);
  svg.text(title, {kMargin, 36}, {.size = 20, .colour = "#111", .bold = true});
  draw_overview(svg, subject, overview, walked, trials);
  svg.text("Close up", {kCloseUpLeft, top - 28}, kCaption);
  svg.text("Pale: half the body's width", {kCloseUpLeft, top - 12}, {.size = 12});
  svg.text("Distance to the wall that was hit, in mm", {kChartLeft, top - 28}, kCaption);
  svg.text("One rise and then a flat line is a steady view", {kChartLeft, top - 12}, {.size = 12});
  for (std::size_t index = 0; index < trials.size(); ++index, top += kRowHeight) {
    const std::string_view colour = kColours[index % kColours.size()];
    draw_label(svg, trials[index], {kMargin, top}, colour);
    draw_close_up(svg, subject, trials[index],
                  {{kCloseUpLeft, top}, {kCloseUpLeft + kCloseUpWidth, top + kPanelHeight}}, colour);
    draw_gaps(svg, subject, trials[index], {{kChartLeft, top}, {kWidth - kMargin, top + kPanelHeight}}, colour);
  }
  return svg.finish();
}

}  // namespace wallslide::lab
