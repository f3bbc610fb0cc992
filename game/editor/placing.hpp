#pragma once

#include "editor/aim.hpp"
#include "editor/edit.hpp"
#include "rules/definitions.hpp"

// From a click to the edit that was meant, so that nobody types a number: a door spans its corridor, a lift finds the
// next floor and opens it, and stairs clear their own headroom.
namespace wallslide::editor {

/// Something that can be placed. If its entity has a box, it is a copy and keeps that size.
struct PaletteItem {
  std::string label;
  Entity entity;
};

/// One for each kind of thing that the game has.
[[nodiscard]] std::vector<PaletteItem> palette_of(const rules::Definitions& definitions, const level::Schema& schema);

/// Such as "Red key".
[[nodiscard]] std::string label_of(const Entity& thing);

/// The last change adds the thing.
[[nodiscard]] Edit placed(const Site& site, const Aim& aim, const Entity& item);

/// On the floor under the aim: the nearest corner of the snap grid at which a body has room.
[[nodiscard]] Vec3 standing_point(const Site& site, const Aim& aim);

[[nodiscard]] Entity shifted(Entity thing, const Vec3& by);
/// Clockwise: an eighth for what faces some way, and a quarter for a box.
[[nodiscard]] Entity turned(Entity thing, const level::Schema& schema);

/// An opening of a cell's size, through the wall or the floor that is aimed at.
[[nodiscard]] Aabb opening_at(const Site& site, const Aim& aim);
/// Metres that such an opening goes in.
[[nodiscard]] double opening_depth(const Site& site, const Aim& aim);

/// No changes if the two are too near.
[[nodiscard]] Edit stairs_between(const Site& site, const Aim& foot, const Aim& head);

/// Whether it is a switch, a teleporter or a lift.
[[nodiscard]] bool can_link(const Entity& thing);
/// A switch to a door or a lift, a teleporter to where it leads, or a lift to where it goes. No changes if the aim is
/// at nothing of the sort.
[[nodiscard]] Edit linked(const Site& site, const Entity& source, const Aim& target);

}  // namespace wallslide::editor
