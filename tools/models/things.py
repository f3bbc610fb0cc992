"""Pickups, doors and the exit. The game colours a part named "tinted"."""

from __future__ import annotations

import math

from mathutils import Vector

from model import GOLD, IRON, STEEL, STONE, WOOD, Look, Model, glow
from shapes import Shape, box, lathe, limb, plate, polygon, rectangle, ring, sheet, stud

DOOR_SLATS = 5


def key(corners: int, radius: float, turn: float) -> Model:
    """Its bow is 0.05 m deep, and is also the sign on its doors."""
    model = Model()

    def band(profile: list[tuple[float, float]]) -> Shape:
        return lathe([(radius * share, y) for share, y in profile], corners, False).turned(x=90).turned(z=turn)

    model.add(Look("metal", (0.8, 0.8, 0.8), grain=2), band([(0.85, -0.025), (1.05, -0.01), (1.05, 0.01),
                                                             (0.85, 0.025)]), part="tinted")
    model.add(glow(0.75, 0.75, 0.75), band([(0.85, 0.025), (0.55, 0.02), (0.55, -0.02), (0.85, -0.025)]), part="tinted")
    model.add(
        GOLD, lathe([(0, -0.52), (0.022, -0.49), (0.018, -0.23), (0.042, -0.2), (0.02, -0.17), (0.04, -0.1)], 6),
        plate([(0, -0.48), (0.12, -0.48), (0.12, -0.445), (0.07, -0.445), (0.07, -0.41), (0.11, -0.41), (0.11, -0.37),
               (0, -0.37)], 0.011))
    return model


def triangle_key() -> Model:
    return key(3, 0.2, 0)


def round_key() -> Model:
    return key(14, 0.15, 0)


def square_key() -> Model:
    return key(4, 0.185, 0)


def health() -> Model:
    model = Model(texture=256)
    model.add(Look("metal", (0.8, 0.78, 0.72), (0.6, 0.56, 0.48), 2), box((0, 0, 0), (0.2, 0.15, 0.085), 0.025))
    model.add(
        IRON,
        limb([(-0.08, 0.14, 0, 0.013), (-0.06, 0.205, 0, 0.013), (0.06, 0.205, 0, 0.013), (0.08, 0.14, 0, 0.013)], 5),
        box((0, 0, 0), (0.204, 0.154, 0.008)))
    model.add_pair(GOLD, box((0.135, 0.145, 0), (0.018, 0.014, 0.035)))
    model.add(glow(0.9, 0.2, 0.01), box((0, 0, 0), (0.095, 0.03, 0.09)), box((0, 0, 0), (0.03, 0.095, 0.091)))
    return model


def shells() -> Model:
    model = Model(texture=256)
    model.add(WOOD, box((0, -0.06, 0), (0.19, 0.07, 0.075), 0.01))
    model.add(Look("stripes", (0.85, 0.6, 0.03), (0.02, 0.02, 0.02), 3), box((0, -0.06, 0), (0.193, 0.025, 0.078)))
    for x in (-0.135, -0.045, 0.045, 0.135):
        model.add(Look("metal", (0.7, 0.04, 0.02), grain=3), lathe([(0.036, 0), (0.036, 0.12)], 7, False).at(x, 0, 0))
        model.add(GOLD, lathe([(0.038, 0.12), (0.038, 0.16), (0.043, 0.17)], 7).at(x, 0, 0))
    return model


def add_slat(model: Model, index: int, look: Look, *shapes: Shape) -> None:
    """Adds shapes on the +Z side of one slat, and the same on its other side."""
    x = (index + 0.5) * 2 / DOOR_SLATS - 1
    sides = [side.at(x, 0, 0) for shape in shapes for side in (shape, shape.scaled(1, 1, -1).flipped())]
    model.add(look, *sides, part=f"slat{index}")


def raised(wide: float, low: float, high: float, base: float, top: float, inset: float) -> Shape:
    """A panel with sloping sides and no back."""
    corners = [[(x * (wide - cut), y, z)
                for x, y in ((-1, low + cut), (1, low + cut), (1, high - cut), (-1, high - cut))]
               for z, cut in ((base, 0.0), (top, inset))]
    whole = plate(rectangle(1, 1), 1)
    return Shape([Vector(corner) for corner in corners[0] + corners[1]], whole.faces[:4] + whole.faces[5:])


def door_of(model: Model) -> Model:
    """A door is 2 by 3 by 0.2 m, and the game fits it to its box. Each slat is a part, which slides by itself."""
    model.add(glow(0.3, 0.3, 0.3), *(box((0, y, 0), (1, 0.018, 0.098)) for y in (-0.85, 0.85)), part="tinted")
    return model


def wooden_door() -> Model:
    model = Model(texture=768)
    for index in range(DOOR_SLATS):
        tone = 1.25 + 0.25 * math.sin(index * 2.4)
        oak = Look("wood", (0.3 * tone, 0.15 * tone, 0.06 * tone), (0.2, 0.085, 0.03), 0.6)
        add_slat(model, index, oak, raised(0.2, -1.5, 1.5, 0, 0.06, 0.014))
        for y in (-1.32, -0.85, 0.85, 1.32):
            add_slat(model, index, Look("metal", (0.12, 0.12, 0.135), IRON.other),
                     raised(0.2, y - 0.11, y + 0.11, 0.04, 0.08, 0))
            add_slat(model, index, STEEL, *(stud(0.03, 0.02).at(0, y + up, 0.08) for up in (-0.065, 0.065)))
        add_slat(model, index, IRON,
                 *(stud(0.035, 0.035).at(0, y, 0.06) for y in ((-0.4, 0.4) if index % 2 == 0 else (0, ))))
    add_slat(model, DOOR_SLATS - 1, GOLD,
             ring(0.11, 0.02, 10).turned(x=90).at(0, -0.12, 0.08),
             stud(0.07, 0.04, 6).at(0, 0, 0.06))
    return door_of(model)


def steel_door() -> Model:
    model = Model(texture=768)
    paint = Look("metal", (0.34, 0.42, 0.48), (0.22, 0.25, 0.27), 0.6)
    for index in range(DOOR_SLATS):
        add_slat(model, index, STEEL, raised(0.2, -1.5, 1.5, 0, 0.05, 0.008))
        add_slat(model, index, paint, raised(0.17, -0.75, 0.75, 0.04, 0.08, 0.03),
                 raised(0.17, 0.95, 1.42, 0.04, 0.08, 0.03))
        add_slat(model, index, Look("stripes", (0.8, 0.55, 0.03), (0.025, 0.025, 0.025), 0.6),
                 raised(0.2, -1.42, -0.95, 0.04, 0.07, 0))
        add_slat(model, index, IRON, *(stud(0.025, 0.02).at(0, y, 0.08) for y in (-0.62, 0.62)),
                 *(raised(0.1, y, y + 0.035, 0.07, 0.09, 0.005) for y in (1.06, 1.16, 1.26)))
    return door_of(model)


def exit() -> Model:
    model = Model(texture=256)
    light = glow(0.2, 1, 0.5)
    model.add(STONE, lathe([(0.92, 0), (0.86, 0.04), (0, 0.04)], 16, False))
    model.add(
        light, *(lathe([(radius, 0.046), (radius - 0.035, 0.046)], 16, False) for radius in (0.8, 0.42)),
        *(sheet(polygon(0.045, 4, 2.4 - i % 2)).turned(x=90).at(0, 0.046, 0.59).turned(y=30 * i) for i in range(12)))
    model.add(GOLD, ring(0.3, 0.018, 12).turned(x=18).at(0, 1.3, 0), part="crystal")
    gem = lathe([(0, 0.92), (0.19, 1.3), (0, 1.68)], 5, False)
    for index, face in enumerate(gem.faces):
        shade = (0.3, 0.9, 0.5)[index % 3]
        model.add(glow(0.1 * shade, shade, 0.4 * shade), Shape([gem.points[i] for i in face], [[0, 1, 2, 3]]),
                  part="crystal")
    return model


MODELS = (triangle_key, round_key, square_key, health, shells, wooden_door, steel_door, exit)
