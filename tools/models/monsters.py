"""The monsters. Each stands on y = 0 and faces +Z, as is usual in glTF. A blow lands halfway through `attack`."""

from __future__ import annotations

import math
from dataclasses import replace

from mathutils import Vector

from model import BONE, GOLD, IRON, LEATHER, STONE, Look, Model, Pose, Weights, both, glow, mirrored
from shapes import Shape, ball, box, lathe, limb, plate, polygon, ring, stud

EMBER = glow(1, 0.42, 0.04)
PITCH = Look("stone", (0.012, 0.008, 0.012))


def add_skeleton(model: Model, shoulder: Vector, elbow: Vector) -> None:
    model.joint("root", None, 0, 0.9, 0)
    model.joint("chest", "root", 0, 1.05, 0)
    model.joint("head", "chest", 0, 1.46, 0.08)
    model.joint("arm_l", "chest", *shoulder)
    model.joint("forearm_l", "arm_l", *elbow)


def add_legs(model: Model, knee: Vector) -> None:
    model.joint("thigh_l", "root", 0.14, 0.86, 0)
    model.joint("shin_l", "thigh_l", *knee)


def walk(stance: Pose, stride: float, arms: float) -> list[Pose]:
    """Two steps. `stride` and `arms` are degrees of swing."""
    poses = []
    for index in range(9):
        phase = index * math.tau / 8
        pose = stance | {"@root": (0, -0.05 * math.sin(phase)**2, 0), "root": (0, 7 * math.sin(phase), 0)}
        for side, at in (("l", phase), ("r", phase + math.pi)):
            x, y, z = stance.get("arm_" + side, (0, 0, 0))
            pose["arm_" + side] = (x + arms * math.sin(at), y, z)
            pose["thigh_" + side] = (-stride * math.sin(at) - 8, 0, 0)
            pose["shin_" + side] = (8 + 1.4 * stride * max(math.cos(at), 0), 0, 0)
        poses.append(pose)
    return poses


def fall(stance: Pose) -> list[Pose]:
    """It reels, its knees give, and it lands on its back."""
    limp = both(arm_l=(-15, 0, 70), forearm_l=(-20, 0, 0), head=(-15, 30, 0), thigh_l=(-8, 0, 12), shin_l=(15, 0, 0))
    return [
        stance,
        both(chest=(-30, 0, 0), head=(-30, 0, 0), arm_l=(-70, 0, 40)) | {"@root": (0, 0, -0.1)},
        both(root=(-40, 0, 0), arm_l=(-90, 0, 50), thigh_l=(-25, 0, 0), shin_l=(70, 0, 0)) | {"@root": (0, -0.3, -0.2)},
        limp | {"root": (-92, 0, 0), "@root":
                (0, -0.72, -0.3)}, limp | {"root": (-84, 0, 0), "@root":
                                           (0, -0.66, -0.33)}, limp | {"root": (-90, 0, 0), "@root": (0, -0.72, -0.35)}
    ]


def add_idle_and_hurt(model: Model, stance: Pose) -> None:
    breath = stance | {"@chest": (0, 0.02, 0), "head": (-4, 14, 0)}
    model.clips["idle"] = (2.4, [stance, breath, stance, breath | {"head": (-4, -14, 0)}, stance])
    model.clips["hurt"] = (0.3, [stance, stance | {"chest": (-22, 14, 0), "head": (-24, 0, 8)}, stance])


def charger_flesh(model: Model) -> None:
    hide = Look("hide", (0.46, 0.05, 0.025))
    pale, dark = replace(hide, colour=(0.6, 0.22, 0.08)), replace(hide, colour=(0.13, 0.018, 0.016))
    model.fuse(hide, ball((0, 0.9, -0.02), (0.2, 0.15, 0.15)), ball((0, 1.06, 0.01), (0.18, 0.18, 0.14)))
    model.fuse(
        dark,
        limb([(0, 0.9, -0.1, 0.08), (0, 0.72, -0.3, 0.055), (0.04, 0.6, -0.5, 0.035), (0.1, 0.68, -0.68, 0.014)],
             steps=3), bone="tail")
    model.fuse(hide, ball((0, 1.28, 0.03), (0.28, 0.21, 0.19)), bone="chest")
    model.fuse(dark, ball((0, 1.41, -0.06), (0.21, 0.17, 0.16)), bone="chest")
    model.fuse_pair(pale, ball((0.125, 1.3, 0.165), (0.135, 0.1, 0.08)), ball((0.055, 1.16, 0.15), (0.06, 0.048, 0.05)),
                    bone="chest")
    model.fuse_pair(pale, *(ball((0.05, y, 0.122), (0.055, 0.045, 0.045)) for y in (1.07, 0.99)), bone="root")
    model.fuse_pair(hide, limb([(0.05, 1.5, 0.02, 0.08), (0.3, 1.4, 0.02, 0.07)]), bone="chest")
    model.fuse_pair(hide, ball((0.35, 1.38, 0.03), (0.125, 0.125, 0.125)), ball((0.42, 1.2, 0.06), (0.075, 0.12, 0.08)),
                    limb([(0.36, 1.35, 0, 0.085), (0.46, 1.07, -0.01, 0.062)]), bone="arm_l")
    model.fuse_pair(hide, limb([(0.46, 1.1, -0.01, 0.06), (0.48, 0.98, 0.03, 0.095), (0.49, 0.77, 0.1, 0.052)],
                               steps=3), bone="forearm_l")
    model.fuse_pair(dark, ball((0.49, 0.71, 0.12), (0.06, 0.08, 0.08)), bone="forearm_l")
    for z in (0.06, 0.125, 0.19):
        model.fuse_pair(dark, limb([(0.5, 0.7, z, 0.03), (0.51, 0.6, 1.3 * z - 0.03, 0.025)]), bone="forearm_l")
        model.add_pair(
            BONE,
            limb([(0.51, 0.61, 1.3 * z - 0.03, 0.022), (0.495, 0.54, 1.4 * z - 0.04, 0.016),
                  (0.44, 0.47, 1.4 * z - 0.04, 0)], 4), bone="forearm_l")
    model.fuse_pair(hide, limb([(0.12, 0.9, 0, 0.1), (0.18, 0.73, 0.07, 0.125), (0.21, 0.52, 0.14, 0.07)], steps=3),
                    bone="thigh_l")
    model.fuse_pair(dark, ball((0.21, 0.52, 0.14), (0.075, 0.075, 0.075)), ball((0.215, 0.4, 0.03), (0.075, 0.1, 0.09)),
                    limb([(0.21, 0.52, 0.13, 0.06), (0.22, 0.27, -0.06, 0.05), (0.23, 0.07, 0.02, 0.06)]),
                    ball((0.23, 0.055, 0.07), (0.085, 0.055, 0.12)), bone="shin_l")
    model.fuse(hide, ball((0, 1.56, 0.17), (0.125, 0.12, 0.13)), ball((0, 1.515, 0.285), (0.078, 0.045, 0.075)),
               ball((0, 1.555, 0.3), (0.03, 0.035, 0.05)), bone="head")
    model.fuse_pair(dark, limb([(0.015, 1.585, 0.305, 0.018), (0.07, 1.62, 0.285, 0.027), (0.125, 1.63, 0.22, 0.02)]),
                    limb([(0.11, 1.55, 0.15, 0.035), (0.23, 1.59, 0.08, 0.008)]), bone="head")
    model.fuse_pair(hide, ball((0.085, 1.52, 0.235), (0.04, 0.035, 0.05)), bone="head")
    model.fuse(pale, ball((0, 1.405, 0.27), (0.085, 0.032, 0.095)), ball((0, 1.44, 0.17), (0.1, 0.06, 0.07)),
               bone="jaw")


def charger() -> Model:
    """A horned brute."""
    model = Model(texture=768, voxel=0.01, flesh_triangles=1700)
    add_skeleton(model, Vector((0.34, 1.38, 0.02)), Vector((0.46, 1.08, 0)))
    add_legs(model, Vector((0.21, 0.52, 0.13)))
    model.joint("jaw", "head", 0, 1.46, 0.16)
    model.joint("tail", "root", 0, 0.88, -0.13)
    charger_flesh(model)
    model.add_pair(
        BONE,
        limb([(0.08, 1.63, 0.16, 0.05), (0.2, 1.68, 0.13, 0.042), (0.26, 1.77, 0.19, 0.026), (0.2, 1.86, 0.29, 0)], 6,
             2), *(limb([(x, 1.49, z, 0.011), (x, 1.45, z + 0.004, 0)], 3) for x, z in ((0.014, 0.345), (0.04, 0.335))),
        bone="head")
    model.add_pair(BONE, limb([(0.06, 1.41, 0.32, 0.017), (0.078, 1.47, 0.35, 0.012), (0.08, 1.52, 0.35, 0)], 4),
                   bone="jaw")
    model.add_pair(glow(1, 0.8, 0.1),
                   ball((0, 0, 0), (0.028, 0.012, 0.016), 5).turned(z=24).at(0.062, 1.578, 0.282), bone="head")
    model.add(glow(0.8, 0.12, 0.01), ball((0, 1.455, 0.25), (0.06, 0.035, 0.06), 6), bone="head")
    for x, z, length in ((0.33, 0.02, 0.17), (0.42, 0.03, 0.12)):
        model.add_pair(BONE, limb([(x, 1.44, z, 0.04), (x + 0.5 * length, 1.47 + length, z - 0.04, 0)], 5),
                       bone="arm_l")
    for y, z in ((1.53, -0.12), (1.42, -0.2), (1.28, -0.17)):
        model.add(BONE, limb([(0, y, z, 0.04), (0, y + 0.1, z - 0.14, 0)], 4), bone="chest")
    model.add_pair(BONE, *(limb([(x, 0.045, 0.15, 0.035), (x, 0, 0.27, 0)], 4) for x in (0.19, 0.27)), bone="shin_l")
    model.add_pair(IRON, limb([(0.486, 0.89, 0.06, 0.095), (0.49, 0.78, 0.097, 0.078)], 7), bone="forearm_l")
    model.add(
        LEATHER,
        lathe([(0.22, 0.86), (0.205, 0.95)], 10, False).scaled(1, 1, 0.8),
        plate([(-0.07, -0.3), (0, -0.24), (0.06, -0.33), (0.1, 0), (-0.1, 0)], 0.008).turned(x=-6).at(0, 0.88, 0.16))
    model.add(GOLD, stud(0.06, 0.03, 6).at(0, 0.905, 0.17))

    stance = both(chest=(8, 0, 0), head=(-10, 0, 0), arm_l=(-8, 0, 4), forearm_l=(-38, 0, 0))
    rear = both(chest=(-16, 0, 0), head=(4, 0, 0), jaw=(24, 0, 0), arm_l=(-125, 0, 28), forearm_l=(-50, 0, 0))
    swipe = both(chest=(24, 0, 0), head=(-24, 0, 0), jaw=(24, 0, 0), arm_l=(-80, -28, 0), forearm_l=(-14, 0, 0))
    add_idle_and_hurt(model, stance)
    model.clips["walk"] = (1.07, walk(stance | {"chest": (16, 0, 0), "head": (-18, 0, 0), "jaw": (10, 0, 0)}, 34, 30))
    model.clips["attack"] = (0.8, [stance, rear, rear, swipe, swipe | both(arm_l=(-30, -30, 0)), stance, stance])
    model.clips["death"] = (0.8, fall(stance))
    return model


def pleated(shape: Shape, depth: float, hem: float, rag: float) -> Shape:
    """Folds a lathed skirt, and tears what lies below `hem`."""

    def fold(point: Vector) -> Vector:
        angle = math.atan2(point.x, point.z)
        wave = math.sin(9 * angle)
        drop = rag * (wave + 0.6 * math.sin(4 * angle + 1)) if point.y < hem else 0
        return Vector((point.x * (1 + depth * wave), point.y - drop, point.z * (1 + depth * wave) * 0.85))

    return shape.mapped(fold)


def wraith(robe: Look, mantle: Look, light: Look) -> Model:
    model = Model(texture=640, voxel=0.004, flesh_triangles=320)
    add_skeleton(model, Vector((0.22, 1.38, 0)), Vector((0.33, 1.12, 0)))
    model.joint("skirt", "root", 0, 0.8, 0)

    def by_height(point: Vector) -> Weights:
        low, high = min(max((0.9 - point.y) / 0.5, 0), 1), min(max((point.y - 1) / 0.2, 0), 1)
        return {"skirt": low, "chest": high, "root": 1 - low - high}

    profile = [(0, 0.5), (0.33, 0.2), (0.27, 0.5), (0.21, 0.8), (0.15, 1.02), (0.2, 1.25), (0.17, 1.42)]
    model.add(robe, pleated(lathe(profile, 18), 0.09, 0.3, 0.08), bone=by_height)
    model.add(mantle,
              pleated(lathe([(0.15, 1.3), (0.31, 1.24), (0.3, 1.37), (0.2, 1.46), (0.08, 1.5)], 18), 0.05, 1.26, 0.05),
              bone="chest")
    model.add(
        mantle,
        plate([(0, -0.72), (0.085, -0.6), (0.055, 0), (-0.055, 0), (-0.085, -0.6)],
              0.006).turned(x=-13).at(0, 1, 0.145), bone=by_height)
    model.add(
        GOLD,
        ring(0.155, 0.028, 10).scaled(1, 1, 0.9).at(0, 1.02, 0),
        *(plate(polygon(0.035, 4, 1.6), 0.008).turned(x=-13).at(0, 1 - down, 0.152 + 0.23 * down)
          for down in (0.18, 0.36, 0.54)), bone=by_height)
    model.add(GOLD, ring(0.05, 0.014, 6).turned(x=75).at(0, 1.34, 0.265), bone="chest")
    model.add(light, ball((0, 1.34, 0.265), (0.04, 0.04, 0.025), 5), bone="chest", part="tinted")

    def hood(profile: list[tuple[float, float]]) -> Shape:

        def peaked(p: Vector) -> Vector:
            top = max(p.y - 0.1, 0)
            return Vector((p.x, 1.12 * p.y + top + max(-p.z - 0.1, 0) * 0.7, p.z + 0.35 * max(p.y, 0)))

        return lathe(profile, 11, False).turned(x=90).mapped(peaked).at(0, 1.58, 0.02)

    model.add(mantle, hood([(0, -0.3), (0.1, -0.15), (0.155, -0.04), (0.155, 0.06), (0.14, 0.12)]), bone="head")
    model.add(GOLD, hood([(0.14, 0.12), (0.132, 0.145), (0.118, 0.13)]), bone="head")
    model.add(PITCH, hood([(0.118, 0.13), (0.12, 0.02), (0, -0.02)]), bone="head")
    skull = Look("stone", (0.8, 0.74, 0.6), grain=4)
    model.fuse(skull, ball((0, 1.635, 0.09), (0.078, 0.062, 0.07)), ball((0, 1.57, 0.07), (0.06, 0.07, 0.06)),
               ball((0, 1.535, 0.125), (0.04, 0.024, 0.035)), ball((0, 1.49, 0.115), (0.036, 0.016, 0.038)),
               limb([(0, 1.62, 0.15, 0.01), (0, 1.57, 0.152, 0.008)]), bone="head")
    model.fuse_pair(skull, ball((0.052, 1.563, 0.122), (0.024, 0.014, 0.024)),
                    limb([(0.004, 1.605, 0.152, 0.01), (0.066, 1.628, 0.13, 0.012)]),
                    *(limb([(x, 1.53, 0.155 - x / 2, 0.007), (x, 1.5, 0.153 - x / 2, 0.005)]) for x in (0.009, 0.026)),
                    bone="head")
    model.fuse_pair(PITCH, ball((0.034, 1.59, 0.112), (0.028, 0.022, 0.024)), bone="head")
    model.add_pair(light, ball((0.034, 1.592, 0.136), (0.014, 0.011, 0.008), 5), bone="head", part="tinted")
    model.add_pair(robe, limb([(0.2, 1.39, 0, 0.07), (0.335, 1.1, 0, 0.07)], 7), bone="arm_l")
    model.add_pair(robe, limb([(0.325, 1.15, 0, 0.065), (0.36, 0.98, 0, 0.085), (0.38, 0.88, -0.03, 0.125)], 7),
                   bone="forearm_l")
    model.add_pair(GOLD, limb([(0.378, 0.89, -0.027, 0.128), (0.385, 0.86, -0.036, 0.135)], 7), bone="forearm_l")
    model.add_pair(
        BONE, limb([(0.38, 0.88, 0.01, 0.02), (0.39, 0.77, 0.01, 0.036)], 5),
        *(limb([(0.39 + x / 2, 0.78, 0.01, 0.012), (0.39 + x, 0.69, -0.005, 0.011), (0.39 + 1.3 * x, 0.62, 0.05, 0)], 3)
          for x in (-0.055, -0.018, 0.018, 0.055)), bone="forearm_l")

    stance = both(arm_l=(-10, 0, 6), forearm_l=(-62, 0, 0), chest=(5, 0, 0))
    drift = stance | {"root": (10, 0, 0), "skirt": (16, 0, 7), "head": (-12, 0, 0), "@root": (0, 0.04, 0)}
    rear = stance | {"chest": (-10, -22, 0), "arm_r": (-140, 0, -18), "forearm_r": (-25, 0, 0), "arm_l": (-50, 0, 10)}
    hurl = stance | {"chest": (16, 24, 0), "arm_r": (-85, 0, 0), "forearm_r": (-8, 0, 0), "skirt": (14, 0, 0)}
    heap = both(root=(-80, 0, 0), arm_l=(0, 0, 60), skirt=(-12, 0, 20), head=(0, 35, 0)) | {"@root": (0, -0.76, 0)}
    add_idle_and_hurt(model, stance)
    model.clips["walk"] = (1.07, [drift, mirrored(drift) | {"@root": (0, -0.02, 0)}, drift])
    model.clips["attack"] = (1.07, [stance, rear, rear, rear, hurl, hurl, stance, stance, stance])
    model.clips["death"] = (0.8,
                            [stance,
                             both(arm_l=(-60, 0, 80), chest=(-25, 0, 0)) | {"@root": (0, 0.15, 0)}, heap, heap])
    return model


def thrower() -> Model:
    """A hooded skeleton that floats."""
    return wraith(Look("cloth", (0.2, 0.06, 0.4)), Look("cloth", (0.075, 0.03, 0.19)), glow(1, 1, 1))


def maze_king() -> Model:
    """The same, crowned and in armour."""
    model = wraith(Look("cloth", (0.4, 0.025, 0.03)), Look("cloth", (0.035, 0.03, 0.04)), glow(1, 1, 1))
    model.texture = 768
    model.add(
        GOLD,
        lathe([(0.135, 1.72), (0.15, 1.79), (0.12, 1.78)], 9, False).at(0, 0, 0.05),
        *(limb([(0, 1.77, 0.135, 0.035), (0, 1.98 - 0.05 * (i % 2), 0.2, 0)], 4).turned(y=45 * i).at(0, 0, 0.05)
          for i in range(8)), bone="head")
    model.add_pair(
        GOLD,
        *(lathe([(0.13, 0), (0.11, 0.05), (0, 0.09)], 8).turned(z=-25 - 18 * i).at(0.24 + 0.05 * i, 1.43 - 0.06 * i, 0)
          for i in range(2)), bone="chest")
    model.add_pair(
        BONE,
        *(limb([(0.1, 1.35, -0.15, 0.035), (0.2 + 0.14 * i, 1.65 - 0.1 * i, -0.28, 0.03),
                (0.24 + 0.22 * i, 2 - 0.16 * i, -0.16, 0)], 4, 2) for i in range(3)), bone="chest")
    return model


def knight(steel: Look, trim: Look, cloth: Look, iron: Look, fire: Look) -> Model:
    """Its forearms are level, so that at rest it holds the shield before it and the hammer upright."""
    model = Model(texture=768)
    add_skeleton(model, Vector((0.33, 1.4, 0)), Vector((0.4, 1.1, 0)))
    add_legs(model, Vector((0.17, 0.5, 0.03)))
    model.add(steel,
              lathe([(0.19, 0.98), (0.27, 1.17), (0.3, 1.34), (0.22, 1.47), (0.1, 1.5)], 10).scaled(1, 1, 0.78),
              bone="chest")
    model.add(trim,
              ring(0.135, 0.035, 10).at(0, 1.49, 0.01),
              ring(0.1, 0.024, 8).turned(x=90).at(0, 1.27, 0.22),
              *(box((x, 1.27, 0.235), (0.008, 0.09, 0.008)) for x in (-0.04, 0, 0.04)), bone="chest")
    model.add(fire,
              stud(0.1, 0.012, 8).at(0, 1.27, 0.222),
              *(box((0, y, -0.262), (0.11, 0.016, 0.01)) for y in (1.2, 1.27, 1.34)), bone="chest")
    model.add(iron, box((0, 1.27, -0.21), (0.15, 0.14, 0.055), 0.02), bone="chest")
    model.add(
        steel,
        *(lathe([(0.245 + 0.025 * i, 0.88 - 0.09 * i), (0.195 + 0.025 * i, 1 - 0.09 * i)], 10).scaled(1, 1, 0.8)
          for i in range(2)))
    model.add(trim, ring(0.2, 0.03, 10).scaled(1, 1, 0.8).at(0, 1, 0))
    for side in (-1, 1):
        model.add(
            cloth,
            plate([(0, -0.52), (0.11, -0.44), (0.1, 0), (-0.1, 0), (-0.11, -0.44)],
                  0.006).turned(x=-9 * side).at(0, 0.97, 0.195 * side))
    model.add(steel,
              lathe([(0.125, 1.5), (0.13, 1.66), (0.1, 1.75), (0, 1.79)], 8).turned(y=22.5).at(0, 0, 0.03), bone="head")
    model.add(trim, box((0, 1.62, 0.158), (0.012, 0.12, 0.012)),
              ring(0.13, 0.014, 8).turned(y=22.5).at(0, 1.675, 0.03), bone="head")
    model.add_pair(fire, box((0, 0, 0), (0.036, 0.011, 0.006)).turned(y=22.5, z=8).at(0.052, 1.635, 0.139), bone="head")
    model.add(
        cloth,
        limb([(0, 1.75, 0.1, 0.02), (0, 1.85, 0, 0.065), (0, 1.8, -0.16, 0.06), (0, 1.58, -0.24, 0)], 5,
             2).scaled(0.5, 1, 1), bone="head")
    for i, look in enumerate((trim, steel, steel)):
        model.add_pair(
            look,
            lathe([(0.17 - 0.02 * i, 0), (0.14 - 0.02 * i, 0.08), (0, 0.13)],
                  8).turned(z=-25 - 16 * i).at(0.32 + 0.04 * i, 1.41 - 0.075 * i, 0), bone="arm_l")
    model.add_pair(iron, limb([(0.33, 1.38, 0, 0.08), (0.4, 1.1, 0, 0.07)], 6), bone="arm_l")
    model.add_pair(steel, ball((0.4, 1.1, 0), (0.09, 0.09, 0.09), 6),
                   limb([(0.4, 1.1, 0.05, 0.095), (0.38, 1.1, 0.27, 0.06)], 6),
                   box((0.38, 1.1, 0.32), (0.06, 0.065, 0.06), 0.02), bone="forearm_l")
    model.add_pair(iron, limb([(0.13, 0.88, 0, 0.12), (0.17, 0.5, 0.03, 0.085)], 7), bone="thigh_l")
    model.add_pair(trim, ball((0.17, 0.51, 0.06), (0.09, 0.085, 0.09), 6), bone="shin_l")
    model.add_pair(steel, limb([(0.17, 0.48, 0.02, 0.085), (0.18, 0.34, 0, 0.105), (0.19, 0.1, 0, 0.075)], 7),
                   lathe([(0.1, 0), (0.095, 0.06), (0.05, 0.13)], 7).scaled(1, 1, 1.8).at(0.19, 0, 0.06), bone="shin_l")

    def on_shield(shape: Shape, z: float) -> Shape:
        return shape.at(0.13, 1.02, 0.42 + z)

    outline = [(0, -0.72), (0.27, -0.5), (0.34, 0), (0.34, 0.42), (0, 0.5), (-0.34, 0.42), (-0.34, 0), (-0.27, -0.5)]
    model.add(
        trim, on_shield(plate(outline, 0.02), 0), on_shield(stud(0.11, 0.12, 8), 0.04),
        *(on_shield(
            plate([(-0.035, 0.08), (0.035, 0.08), (0, 0.36 if i % 2 == 0 else 0.24)],
                  0.008).scaled(1, 0.8, 1).turned(z=45 * i), 0.04) for i in range(8)), bone="forearm_l")
    model.add(cloth, on_shield(plate(outline, 0.012).scaled(0.86, 0.91, 1), 0.02), bone="forearm_l")
    model.add(iron, limb([(-0.38, 0.85, 0.32, 0.025), (-0.38, 1.68, 0.32, 0.025)], 5), bone="forearm_r")
    model.add(steel, box((-0.38, 1.68, 0.32), (0.095, 0.095, 0.18), 0.025), bone="forearm_r")
    model.add(trim, box((-0.38, 1.68, 0.32), (0.105, 0.105, 0.04)), bone="forearm_r")
    return model


def warden() -> Model:
    """A furnace in armour, with a shield and a hammer."""
    steel = Look("metal", (0.11, 0.13, 0.18), (0.06, 0.055, 0.06))
    model = knight(steel, GOLD, Look("cloth", (0.03, 0.1, 0.42), grain=0.7), IRON, EMBER)
    guard: Pose = {"chest": (4, 0, 0)}
    rear: Pose = {"chest": (-12, -14, 0), "arm_r": (-120, 0, -10), "forearm_r": (25, 0, 0), "arm_l": (0, 12, 0)}
    down = both(thigh_l=(-32, 0, 6), shin_l=(48, 0, 0)) | {
        "@root": (0, -0.09, 0), "chest": (22, 8, 0), "head": (-14, 0, 0), "arm_r": (-48, 0, 0), "forearm_r":
        (135, 0, 0), "arm_l": (0, 85, 18)
    }
    add_idle_and_hurt(model, guard)
    model.clips["hurt"] = (0.3, [down, down | {"chest": (2, 14, 0), "head": (-30, 0, 0)}, down])
    model.clips["walk"] = (1.07, walk(guard, 26, 3))
    model.clips["attack"] = (2.13, [guard, rear, *[rear] * 6, *[down] * 8, guard])
    model.clips["death"] = (0.8, fall(guard))
    return model


def statue() -> Model:
    """A warden in stone. Like every ornament, it faces -Z."""
    model = knight(STONE, replace(STONE, colour=(0.55, 0.52, 0.45)), replace(STONE, colour=(0.3, 0.3, 0.28)), STONE,
                   STONE)
    return Model(512, pieces=[replace(piece, shape=piece.shape.turned(y=180)) for piece in model.pieces])


def barrel() -> Model:
    model = Model(texture=256)
    model.add(Look("metal", (0.55, 0.04, 0.02), (0.2, 0.04, 0.02)), lathe([(0.33, 0), (0.33, 0.38)], 12),
              lathe([(0.33, 0.62), (0.33, 1), (0.3, 1), (0.3, 0.96)], 12))
    model.add(Look("stripes", (0.85, 0.6, 0.03), (0.02, 0.02, 0.02), 1.5), lathe([(0.33, 0.38), (0.33, 0.62)], 12,
                                                                                 False))
    model.add(IRON,
              *(lathe([(0.33, y - 0.03), (0.355, y), (0.33, y + 0.03)], 12, False) for y in (0.03, 0.36, 0.64, 0.97)))
    model.add(EMBER, lathe([(0.2, 0.965), (0, 0.99)], 8, False),
              *(plate(polygon(0.07, 3), 0.004).at(0, 0.78, 0.322).turned(y=90 * i) for i in range(4)))
    return model


MODELS = (charger, thrower, warden, maze_king, barrel, statue)
