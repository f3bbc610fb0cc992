"""What a theme hangs up, with its mount at the origin and its front toward -Z; and landmarks that stand on y = 0.

Many ornaments are in view at once, so each has few triangles.
"""

from __future__ import annotations

import math
import random

from mathutils import Vector

from model import GOLD, IRON, STEEL, STONE, WOOD, Look, Model, glow
from shapes import Shape, ball, box, lathe, limb, plate, polygon, rectangle, ring, sheet, stud

CLOTH = Look("cloth", (0.4, 0.4, 0.4))
LAMP = glow(1, 1, 1)


def torch() -> Model:
    model = Model(texture=64)
    model.add(IRON,
              stud(0.09, 0.03).scaled(0.8, 2, 1).turned(y=180).at(0, -0.18, 0),
              limb([(0, -0.16, 0, 0.015), (0, -0.14, -0.16, 0.015)], 3),
              limb([(0, -0.09, -0.172, 0.035), (0, 0.03, -0.2, 0.075)], 5))
    model.add(WOOD, limb([(0, -0.44, -0.07, 0), (0, -0.06, -0.18, 0.034)], 5))
    return model


def banner() -> Model:
    model = Model(texture=192)
    for fold in range(6):
        edges = [(0.13 * (i - 3), -0.015 - 0.03 * (i % 2)) for i in (fold, fold + 1)]
        points = [Vector((x, 0.55, z))
                  for x, z in edges] + [Vector((x, -1.05 + 0.7 * abs(x), z)) for x, z in edges[::-1]]
        model.add(CLOTH, Shape(points, [[0, 1, 2, 3]]), part="tinted")
    model.add(GOLD, limb([(-0.48, 0.55, -0.04, 0.025), (0.48, 0.55, -0.04, 0.025)], 4),
              *(sheet(rectangle(0.39, 0.018)).at(0, y, -0.05) for y in (0.36, -0.62)),
              stud(0.22, 0.03).turned(y=180, z=45).scaled(1, 1.45, 1).at(0, -0.12, -0.05))
    model.add(IRON, stud(0.1, 0.02).turned(y=180, z=45).scaled(1, 1.45, 1).at(0, -0.12, -0.07))
    return model


def shield() -> Model:
    model = Model(texture=192)
    model.add_pair(
        STEEL,
        sheet([(-0.03, -0.45), (0.03, -0.45), (0.03, 0.55), (0, 0.66), (-0.03, 0.55)]).turned(z=45).at(0, -0.25, -0.02))
    model.add_pair(
        GOLD,
        *(sheet(rectangle(*half)).at(0, y, 0).turned(z=45).at(0, -0.25, -0.03)
          for half, y in (((0.11, 0.018), -0.46), ((0.018, 0.09), -0.56))))
    model.add(GOLD,
              lathe([(0.31, 0.02), (0.3, 0.06), (0.26, 0.06)], 12, False).turned(x=-90).at(0, -0.25, 0),
              stud(0.08, 0.06, 6).turned(y=180).at(0, -0.25, -0.08))
    model.add(Look("wood", (0.45, 0.45, 0.45)), stud(0.27, 0.04, 12).turned(y=180).at(0, -0.25, -0.055), part="tinted")
    return model


def window() -> Model:
    """Barred, with moonlight behind it."""
    model = Model(texture=192)
    model.add(
        glow(0.16, 0.3, 0.7),
        sheet([(-0.3, -0.4), (0.3, -0.4), (0.3, 0.2), (0.2, 0.44), (0, 0.55), (-0.2, 0.44),
               (-0.3, 0.2)]).at(0, 0, -0.01))
    model.add(STONE, box((0, -0.44, -0.04), (0.42, 0.05, 0.04)))
    model.add_pair(STONE,
                   limb([(0.33, -0.4, 0, 0.08), (0.33, 0.2, 0, 0.08), (0.22, 0.47, 0, 0.08), (0, 0.6, 0, 0.08)], 4))
    model.add(IRON, *(sheet(rectangle(0.014, 0.46)).at(x, 0.06, -0.025) for x in (-0.14, 0, 0.14)),
              *(sheet(rectangle(0.3, 0.014)).at(0, y, -0.03) for y in (-0.15, 0.18)))
    return model


def lantern() -> Model:
    model = Model()
    model.add(IRON, limb([(0, -2.1, -0.02, 0.04), (0, 0.36, -0.02, 0.022)], 4),
              limb([(0, 0.3, 0, 0.015), (0, 0.38, -0.12, 0.015), (0, 0.3, -0.2, 0.012)], 3),
              lathe([(0.16, 0.18), (0, 0.32)], 5).at(0, 0, -0.2),
              lathe([(0, -0.11), (0.09, -0.04)], 5).at(0, 0, -0.2))
    model.add(LAMP, lathe([(0.07, -0.04), (0.11, 0.18)], 5, False).at(0, 0, -0.2), part="tinted")
    return model


def blossoms() -> Model:
    """A climbing plant in flower."""
    model = Model()
    chance = random.Random(1)
    for index in range(18):
        y = -1.7 + 2.3 * (index + chance.random()) / 18
        place = (chance.uniform(-0.75, 0.75) * (0.75 + 0.25 * y), y, -0.02 - 0.002 * index)
        size, turn = chance.uniform(0.07, 0.11), chance.uniform(0, 72)
        petal = sheet([(0, 0), (0.45 * size, 0.7 * size), (0, 1.1 * size), (-0.45 * size, 0.7 * size)]).turned(x=-15)
        model.add(Look("cloth", (1, 1, 1), grain=4), *(petal.turned(z=turn + 72 * i).at(*place) for i in range(5)),
                  part="tinted")
        model.add(GOLD, sheet(polygon(0.022, 4)).at(*place).at(0, 0, -0.012))
    return model


def wall_lamp() -> Model:
    model = Model()
    model.add(STEEL, box((0, 0.1, -0.03), (0.42, 0.085, 0.03)))
    model.add(IRON, *(sheet(rectangle(0.012, 0.06)).at(x, 0.1, -0.115) for x in (-0.25, 0, 0.25)))
    model.add(LAMP, box((0, 0.1, -0.08), (0.37, 0.045, 0.03)), part="tinted")
    return model


def screen() -> Model:
    """A console that shows a bar chart and lines of text."""
    model = Model()
    chance = random.Random(2)
    model.add(STEEL, box((0, -0.5, -0.02), (0.49, 0.34, 0.03), 0.02))
    model.add(glow(0.04, 0.04, 0.04), sheet(rectangle(0.43, 0.28)).at(0, -0.5, -0.056), part="tinted")
    for index in range(7):
        tall, wide = chance.uniform(0.04, 0.2), chance.uniform(0.06, 0.17)
        model.add(LAMP,
                  sheet(rectangle(0.017, tall)).at(-0.05 - 0.052 * index, tall - 0.72, -0.064),
                  sheet(rectangle(wide, 0.011)).at(0.38 - wide, -0.3 - 0.068 * index, -0.064), part="tinted")
    return model


def sign() -> Model:
    """A warning triangle."""
    model = Model()
    model.add(IRON,
              plate(polygon(0.53, 3), 0.01).at(0, -0.51, -0.01),
              sheet(polygon(0.045, 4)).at(0, -0.64, -0.034),
              sheet([(-0.02, -0.56), (0.02, -0.56), (0.045, -0.28), (-0.045, -0.28)]).at(0, 0, -0.034))
    model.add(Look("metal", (0.7, 0.7, 0.7)), sheet(polygon(0.44, 3)).at(0, -0.51, -0.027), part="tinted")
    return model


def brazier() -> Model:
    model = Model(texture=64)
    model.add(IRON, lathe([(0, -0.86), (0.25, -0.7)], 6),
              *(limb([(0, -0.7, 0.21, 0.014), (0, 0, 0.08, 0)], 3).turned(y=120 * i) for i in range(3)))
    return model


def ceiling_lamp() -> Model:
    model = Model(texture=64)
    model.add(STEEL, box((0, -0.03, 0), (0.42, 0.03, 0.42)))
    model.add(LAMP, box((0, -0.07, 0), (0.34, 0.02, 0.34)), part="tinted")
    return model


def cask() -> Model:
    """A tun of wine on its side, 1.8 m across and as long."""
    model = Model(texture=384)
    belly = [(0.72, -0.9), (0.85, -0.45), (0.89, 0), (0.85, 0.45), (0.72, 0.9)]
    staves = lathe([(0.66, -0.84), (0.66, -0.9), *belly, (0.66, 0.9), (0.66, 0.84)], 14)
    model.add(WOOD, staves.turned(x=90).at(0, 1, 0), *(box((0, 0.15, z), (0.7, 0.15, 0.1)) for z in (-0.5, 0.5)))
    model.add(
        IRON,
        *(lathe([(r, y - 0.05), (r, y + 0.05)], 14, False).turned(x=90).at(0, 1, 0)
          for r, y in ((0.77, -0.8), (0.885, -0.33), (0.885, 0.33), (0.77, 0.8))),
        *(sheet(rectangle(0.008, math.sqrt(0.43 - x * x))).at(x, 1, -0.843) for x in (-0.44, -0.15, 0.15, 0.44)))
    model.add(GOLD, limb([(0, 0.62, -0.84, 0.04), (0, 0.62, -1, 0.04), (0, 0.5, -1.04, 0.03)], 5),
              box((0, 0.69, -0.96), (0.07, 0.015, 0.015)))
    return model


def tree() -> Model:
    """A cherry in blossom, 6 m high."""
    model = Model(texture=640, voxel=0.07, flesh_triangles=900)
    chance = random.Random(4)
    bark = Look("wood", (0.16, 0.1, 0.06), grain=0.3)
    model.add(
        bark, limb([(0, 0, 0, 0.5), (0, 0.4, 0, 0.3), (0.12, 1.6, 0, 0.24), (0, 3.6, 0.1, 0.16)], 7, 2),
        *(limb([(0, 1.8 + 0.2 * i, 0, 0.16), (0.8, 2.8, 0, 0.1), (1.3, 3.8, 0, 0.05)], 5).turned(y=95 * i)
          for i in range(4)))
    for index in range(46):
        rise = index / 46
        reach, radius = 1.9 * math.sqrt(1 - rise * rise), chance.uniform(0.5, 0.8)
        shade = chance.uniform(0, 1)
        model.fuse(
            Look("leaves", (0.9, 0.3 + 0.3 * shade, 0.42 + 0.25 * shade)),
            ball((reach, 3.6 + 2 * rise + chance.uniform(-0.2, 0.2), 0),
                 (radius, 0.75 * radius, radius)).turned(y=137.5 * index))
    model.fuse(Look("leaves", (0.5, 0.15, 0.22)), ball((0, 4.4, 0), (1.6, 1, 1.6)))
    return model


def fountain() -> Model:
    """4 m across."""
    model = Model(texture=512)
    model.add(
        STONE, lathe([(2, 0), (1.9, 0.15), (1.9, 0.5), (2, 0.56), (2, 0.68), (1.7, 0.68), (1.7, 0.4)], 12, False),
        lathe([(0.5, 0.4), (0.22, 0.8), (0.2, 1.3), (0.9, 1.65), (0.95, 1.8), (0.82, 1.8), (0.8, 1.7)], 12, False),
        lathe([(0.2, 1.7), (0.1, 2.3), (0.42, 2.55), (0.42, 2.62), (0.08, 2.62), (0.14, 2.85), (0, 3.1)], 8, False))
    water = Look("hide", (0.12, 0.42, 0.62), grain=0.2)
    model.add(water, lathe([(1.72, 0.5), (0, 0.5)], 12, False), lathe([(0.83, 1.75), (0, 1.75)], 12, False))
    model.add(
        glow(0.45, 0.7, 0.9),
        *(limb([(0.9, 1.8, 0, 0.02), (1.15, 1.6, 0, 0.025), (1.3, 0.5, 0, 0.012)], 3, 2).turned(y=60 * i)
          for i in range(6)))
    return model


def reactor() -> Model:
    """4 m across and 8 m high."""
    model = Model(texture=512)
    steel = Look("metal", STEEL.colour, STEEL.other, 0.3)
    base = lathe([(2, 0), (2, 0.5), (1.5, 0.9), (1.2, 1.5), (0.8, 1.5)], 12)
    model.add(
        steel, base,
        base.turned(x=180).at(0, 8, 0), *(ring(1.15, 0.16).at(0, y, 0) for y in (2.7, 4, 5.3)),
        *(limb([(1.7, 0.6, 0, 0.16), (1.35, 2.7, 0, 0.1), (1.35, 5.3, 0, 0.1), (1.7, 7.4, 0, 0.16)],
               5).turned(y=45 + 90 * i) for i in range(4)))
    model.add(Look("stripes", (0.8, 0.55, 0.03), (0.025, 0.025, 0.025), 0.4),
              lathe([(2.02, 0.1), (2.02, 0.45)], 12, False))
    for index in range(10):
        shade = 1 if index % 2 == 0 else 0.45
        model.add(glow(0.25 * shade, 0.7 * shade, shade),
                  lathe([(0.7, 1.5 + index / 2), (0.7, 2 + index / 2)], 10, False))
    return model


MODELS = (torch, banner, shield, window, lantern, blossoms, wall_lamp, screen, sign, brazier, ceiling_lamp, cask, tree,
          fountain, reactor)
