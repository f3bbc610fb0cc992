"""What a model is made of, before Blender sees it: pieces, each with a look, a part and a bone; and clips."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable, Literal, Optional, Union

from mathutils import Vector

from shapes import Point, Shape

Colour = tuple[float, float, float]  # Linear.
Pattern = Literal["hide", "metal", "cloth", "wood", "stone", "leaves", "stripes", "glow"]
Weights = dict[str, float]
Binding = Union[str, Callable[[Vector], Weights]]  # One bone, or a blend that depends on the place.
Pose = dict[str, Point]  # Degrees about X, Y and Z for a bone; or under "@bone", the metres that it moves.


@dataclass(frozen=True)
class Look:
    pattern: Pattern
    colour: Colour
    other: Optional[Colour] = None  # Blotches, rust or the second stripe. By default a darker shade.
    grain: float = 1  # Above 1 the pattern is finer.


@dataclass
class Piece:
    shape: Shape
    look: Look
    bone: Binding
    part: str


@dataclass
class Model:
    texture: int = 128  # Pixels a side.
    voxel: float = 0.012  # Metres, at which the flesh is fused,
    flesh_triangles: int = 1400  # and the triangles that it is then reduced to.
    pieces: list[Piece] = field(default_factory=list)
    flesh: list[Piece] = field(default_factory=list)
    bones: dict[str, tuple[Optional[str], Vector]] = field(default_factory=dict)  # The parent, and the joint's place.
    clips: dict[str, tuple[float, list[Pose]]] = field(default_factory=dict)  # Seconds, and evenly spaced poses.

    def add(self, look: Look, *shapes: Shape, bone: Binding = "root", part: str = "body") -> None:
        self.pieces += [Piece(shape, look, bone, part) for shape in shapes]

    def fuse(self, look: Look, *shapes: Shape, bone: str = "root") -> None:
        """Adds to the flesh: shapes that melt into one skin."""
        self.flesh += [Piece(shape, look, bone, "body") for shape in shapes]

    def add_pair(self, look: Look, *shapes: Shape, bone: str = "root", part: str = "body") -> None:
        """Adds shapes and their mirror images. Bones that end in _l, at +X, have twins that end in _r."""
        self.add(look, *shapes, bone=bone, part=part)
        self.add(look, *(shape.mirrored() for shape in shapes), bone=twin(bone), part=part)

    def fuse_pair(self, look: Look, *shapes: Shape, bone: str) -> None:
        self.fuse(look, *shapes, bone=bone)
        self.fuse(look, *(shape.mirrored() for shape in shapes), bone=twin(bone))

    def joint(self, name: str, parent: Optional[str], x: float, y: float, z: float) -> None:
        self.bones[name] = (parent, Vector((x, y, z)))
        if twin(name) != name and parent is not None:
            self.bones[twin(name)] = (twin(parent), Vector((-x, y, z)))


def twin(bone: str) -> str:
    return bone[:-1] + {"l": "r", "r": "l"}[bone[-1]] if bone[-2:] in ("_l", "_r") else bone


def mirrored(pose: Pose) -> Pose:
    return {twin(bone): (-x, y, z) if bone[0] == "@" else (x, -y, -z) for bone, (x, y, z) in pose.items()}


def both(**pose: Point) -> Pose:
    """A pose that is the same on the left and the right."""
    return mirrored(pose) | pose


def glow(red: float, green: float, blue: float) -> Look:
    """Plain light of its own, with no texture."""
    return Look("glow", (red, green, blue))


IRON = Look("metal", (0.07, 0.07, 0.08), (0.09, 0.045, 0.025))
STEEL = Look("metal", (0.26, 0.3, 0.37), (0.14, 0.16, 0.2))
GOLD = Look("metal", (0.62, 0.38, 0.08), (0.36, 0.18, 0.04))
WOOD = Look("wood", (0.3, 0.14, 0.05), (0.15, 0.06, 0.022))
LEATHER = Look("hide", (0.13, 0.065, 0.03), grain=3)
BONE = Look("stone", (0.78, 0.68, 0.48), (0.45, 0.33, 0.18), grain=3)
STONE = Look("stone", (0.42, 0.4, 0.36), (0.2, 0.23, 0.16))
