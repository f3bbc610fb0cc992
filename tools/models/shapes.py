"""Simple solids as plain lists of points and faces. Units are metres and degrees, and Y is up."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Callable, Sequence

from mathutils import Euler, Matrix, Vector

Point = Sequence[float]
Knot = tuple[float, float, float, float]  # A place on a limb, and its radius there.


@dataclass
class Shape:
    points: list[Vector]
    faces: list[list[int]]  # Anticlockwise from outside.

    def mapped(self, change: Callable[[Vector], Vector]) -> Shape:
        return Shape([Vector(change(point)) for point in self.points], self.faces)

    def at(self, x: float, y: float, z: float) -> Shape:
        return self.mapped(lambda point: point + Vector((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        turn = rotation((x, y, z)).to_matrix()
        return self.mapped(lambda point: turn @ point)

    def scaled(self, x: float, y: float, z: float) -> Shape:
        return self.mapped(lambda point: point * Vector((x, y, z)))

    def flipped(self) -> Shape:
        return Shape(self.points, [face[::-1] for face in self.faces])

    def mirrored(self) -> Shape:
        return self.scaled(-1, 1, 1).flipped()


def rotation(degrees: Point) -> Euler:
    return Euler([math.radians(angle) for angle in degrees])


def loft(rings: Sequence[Sequence[Vector]], capped: bool = True) -> Shape:
    """Joins rings of equal size. Seen from the last, each runs anticlockwise."""
    sides = len(rings[0])
    faces = [[base + i, base + (i + 1) % sides, base + sides + (i + 1) % sides, base + sides + i]
             for base in range(0, (len(rings) - 1) * sides, sides) for i in range(sides)]
    if capped:
        faces += [list(range(sides))[::-1], [(len(rings) - 1) * sides + i for i in range(sides)]]
    return Shape([point for ring in rings for point in ring], faces)


def circle(radius: float, y: float, sides: int) -> list[Vector]:
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    return [Vector((radius * math.sin(angle), y, radius * math.cos(angle))) for angle in angles]


def lathe(profile: Sequence[tuple[float, float]], sides: int = 10, capped: bool = True) -> Shape:
    """Turns (radius, height) pairs, from the bottom up, round the Y axis."""
    return loft([circle(radius, y, sides) for radius, y in profile], capped)


def ball(middle: Point, radii: Point, sides: int = 12) -> Shape:
    rows = max(sides * 2 // 3, 2)
    profile = [(math.sin(math.pi * row / rows), -math.cos(math.pi * row / rows)) for row in range(rows + 1)]
    return lathe(profile, sides, capped=False).scaled(*radii).at(*middle)


def ring(radius: float, thickness: float, sides: int = 12) -> Shape:
    """A level one, with a diamond for its section."""
    out, up = radius + thickness, thickness
    return lathe([(radius, -up), (out, 0), (radius, up), (radius - thickness, 0), (radius, -up)], sides, capped=False)


def limb(knots: Sequence[Knot], sides: int = 8, steps: int = 1) -> Shape:
    """A tube through the knots. With more than one step between them it is a Catmull-Rom spline."""
    ends = [Vector(knot) for knot in (knots[0], *knots, knots[-1])]
    path = [
        0.5 * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3)
        for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:]) for t in (i / steps for i in range(steps))
    ]
    path.append(ends[-1])
    rings, frame = [], Matrix.Identity(3)
    for i, knot in enumerate(path):
        ahead = path[min(i + 1, len(path) - 1)].xyz - path[max(i - 1, 0)].xyz
        frame = (frame @ Vector((0, 1, 0))).rotation_difference(ahead).to_matrix() @ frame
        rings.append([knot.xyz + frame @ point for point in circle(max(knot.w, 0), 0, sides)])
    return loft(rings)


def plate(outline: Sequence[tuple[float, float]], half: float, bevel: float = 0) -> Shape:
    """An anticlockwise outline in X and Y, `half` thick to each side along Z."""
    middle = sum((Vector(corner) for corner in outline), Vector((0, 0))) / len(outline)

    def layer(z: float, inset: float) -> list[Vector]:
        return [
            Vector((x - math.copysign(min(inset, abs(x - middle.x)), x - middle.x),
                    y - math.copysign(min(inset, abs(y - middle.y)), y - middle.y), z)) for x, y in outline
        ]

    if bevel == 0:
        return loft([layer(-half, 0), layer(half, 0)])
    return loft([layer(-half, bevel), layer(bevel - half, 0), layer(half - bevel, 0), layer(half, bevel)])


def rectangle(wide: float, tall: float) -> list[tuple[float, float]]:
    return [(-wide, -tall), (wide, -tall), (wide, tall), (-wide, tall)]


def polygon(radius: float, corners: int, tall: float = 1) -> list[tuple[float, float]]:
    """A regular one with a corner at the top."""
    angles = [math.tau * i / corners for i in range(corners)]
    return [(-radius * math.sin(angle), tall * radius * math.cos(angle)) for angle in angles]


def box(middle: Point, half: Point, bevel: float = 0) -> Shape:
    return plate(rectangle(half[0], half[1]), half[2], bevel).at(*middle)


def sheet(outline: Sequence[tuple[float, float]]) -> Shape:
    """One face, seen from -Z, of an outline as plate() takes it."""
    return Shape([Vector((x, y, 0)) for x, y in outline], [list(range(len(outline)))[::-1]])


def stud(radius: float, height: float, sides: int = 4) -> Shape:
    """A low pyramid that points along +Z."""
    return lathe([(radius, 0), (0, height)], sides, capped=False).turned(x=90)
