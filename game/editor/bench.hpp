#pragma once

#include "editor/history.hpp"
#include "editor/tools.hpp"
#include "editor/viewpoint.hpp"
#include "render/debug_lines.hpp"
#include "rules/level_check.hpp"
#include "view/prompts.hpp"

// The editor as its user meets it: the views, the tools and the panels. It changes no level, and only asks for that.
namespace wallslide::editor {

inline constexpr std::array kSnapSteps{0.125, 0.25, 0.5, 1.0, 2.0, 4.0};  // Metres.

/// What the editor shows.
struct Situation {
  const History& history;
  const rules::World& world;         // Made from the history's present.
  const rules::CheckReport& report;  // Of that or, while `is_checking`, of an earlier one.
  bool is_checking = false;
  bool is_behind = false;  // Some edits that were asked for are not done yet.
  bool is_unsaved = false;
  const Settings& settings;
  const view::Prompts& prompts;

  [[nodiscard]] const Blueprint& blueprint() const { return *history.present; }
};

enum class Order { save, play, menu };

struct Requests {
  std::vector<Action> actions = {};
  std::vector<Order> orders = {};

  void ask(Edit edit) {
    if (!edit.changes.empty()) actions.emplace_back(std::move(edit));
  }
};

/// All that is the user's and not the level's.
struct Bench {
  Viewpoint viewpoint = {};
  Toolbox tools = {.tool = Tool::push};
  std::size_t snap = 3;                           // In kSnapSteps.
  std::optional<std::size_t> wanted_storey = {};  // To be shown as soon as it has been built.

  Pixel pointer{-1.0F};
  Pixel still_pointer{0.0F};  // Where it was, and
  Vec3 still_eye{0.0};        // where the eye was, when either last moved.
  bool looks = false;         // The mouse turns the view, while its right button is held.
  bool is_covered = false;    // A list has dropped down from a panel.
};

/// The part of the frame that the panels leave free.
[[nodiscard]] view::Rect free_room(Pixel frame);

/// One frame's keys and mouse. While a text field has the keyboard, `input` should have no keys.
[[nodiscard]] Requests work(Bench& bench, const Situation& situation, const platform::DeviceInput& input,
                            double seconds);

void change_vantage(Bench& bench, const Situation& situation);

/// The tools that a view has, but for Tool::place, which the palette gives.
[[nodiscard]] std::vector<ToolRow> tools_from(Vantage vantage);

/// For the view from inside: outlines of what is aimed at and would be made, the route, links and pins.
[[nodiscard]] std::vector<render::DebugLine> marker_lines(const Bench& bench, const Situation& situation);

// These go between an overlay's begin() and end(), in this order.
void draw_plan(view::Overlay& overlay, const Bench& bench, const Situation& situation);
void draw_labels(view::Overlay& overlay, const Bench& bench, const Situation& situation);
[[nodiscard]] Requests draw_panels(view::Overlay& overlay, Bench& bench, const Situation& situation);

/// The problem's message, without the coordinates that its pin shows.
[[nodiscard]] std::string words_of(const level::Problem& problem);

}  // namespace wallslide::editor
