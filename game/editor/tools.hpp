#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "editor/placing.hpp"

// The tools, with no window: a ray and a button in, edits out. In every frame the tool in hand makes the edit that it
// would do now. That is drawn as a preview, and is done when the button says so.
namespace wallslide::editor {

enum class Tool { select, push, box, carve, wall, floor, hole, stairs, paint, link, place };

struct ToolRow {
  Tool tool;
  std::string_view name;
  std::optional<Vantage> only_from;
  std::string_view help;
};

/// In the order of Tool. The first seven that a view has are on the keys 1 to 7.
inline constexpr std::array<ToolRow, 11> kTools{{
    {Tool::select, "Select", {}, "Click a thing to see its properties. Drag it to move it; with Shift, up and down."},
    {Tool::push, "Push/pull", Vantage::inside,
     "Point at a wall or a floor, and turn the wheel or drag to push or pull it."},
    {Tool::box, "Box", Vantage::inside,
     "Drag a rectangle on any surface to raise a box. Then the wheel sets its height."},
    {Tool::carve, "Carve", Vantage::inside,
     "Click a wall for a doorway, or drag an opening. Then the wheel goes deeper."},
    {Tool::wall, "Wall", Vantage::above, "Drag to draw walls; with Shift, a block."},
    {Tool::floor, "Floor", Vantage::above,
     "Drag to draw corridors; with Shift, a room. The level grows to the east and the south."},
    {Tool::hole, "Hole", Vantage::above, "Drag to take away the floor of an upper storey."},
    {Tool::stairs, "Stairs", {}, "Click where the stairs begin, and then where they end."},
    {Tool::paint, "Paint", {}, "Click or drag to paint; with Shift, one face alone. Ctrl+click picks a material up."},
    {Tool::link, "Link", {}, "Click a switch, a teleporter or a lift, and then what it is for."},
    {Tool::place, "Place", {}, "Click to place it."},
}};

/// One frame of the pointer.
struct Hand {
  std::optional<Ray> ray = {};  // Nothing while it is on a panel.
  bool pressed = false;         // The button went down in this frame.
  bool is_down = false;
  glm::vec2 pointer{0.0F};  // In the layout's units.
  bool is_still = false;    // Neither the pointer nor the view has moved.
  int wheel = 0;
  bool shift = false;
  bool ctrl = false;
};

/// A flat box that can be pushed and pulled.
struct Face {
  Aabb rect;
  Vec3 normal{0.0};
  level::Properties materials = {};
  std::optional<Entity> thing = {};  // Such as a door, which changes its size instead.
};

/// A drag, or the time between the two clicks of stairs or a link.
struct Grip {
  Aim aim;
  glm::vec2 pointer{0.0F};
  bool has_moved = false;
  bool is_down = false;
};

struct Toolbox {
  Tool tool = Tool::select;
  Entity item = {"exit"};          // That Tool::place places.
  std::string material = "crate";  // That Tool::paint paints.
  std::optional<Entity> selection = {};

  std::optional<Aim> aim = {};
  std::optional<Grip> grip = {};
  std::optional<Face> face = {};  // Under the pointer. It stays in hand while the pointer is still.
  Edit preview = {};
  int gesture = 1;

  /// Ends whatever was under way.
  void take(Tool other);
  /// The thing that a key acts on: the one under the pointer, or else the one selected.
  [[nodiscard]] std::optional<Entity> subject() const { return aim && aim->thing ? aim->thing : selection; }
  /// What to do next, in a sentence.
  [[nodiscard]] std::string help() const;
};

/// Returns the edits that are to be done.
[[nodiscard]] std::vector<Edit> use_tool(Toolbox& tools, const Site& site, const Hand& hand);

// These act on Toolbox::subject(), and give no changes if there is none.
[[nodiscard]] Edit turn_subject(Toolbox& tools, const level::Schema& schema);
[[nodiscard]] Edit remove_subject(Toolbox& tools);
/// Makes it the thing to place.
void copy_subject(Toolbox& tools);

}  // namespace wallslide::editor
