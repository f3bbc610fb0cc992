"""The weapons as the player holds them. The muzzle is on the Z axis, toward -Z. `fire` lasts as long as the reload."""

from __future__ import annotations

from model import GOLD, Look, Model, glow
from shapes import Knot, Shape, ball, box, lathe, limb, plate

GLOVE = Look("hide", (0.2, 0.1, 0.045), grain=9)
SKIN = Look("hide", (0.62, 0.33, 0.2), grain=9)
SLEEVE = Look("cloth", (0.07, 0.12, 0.13), grain=4)
GUNMETAL = Look("metal", (0.028, 0.042, 0.085), (0.015, 0.018, 0.03), 4)
BRIGHT = Look("metal", (0.17, 0.18, 0.21), (0.08, 0.08, 0.095), 4)
BRASS = Look("metal", GOLD.colour, GOLD.other, 4)
WALNUT = Look("wood", (0.3, 0.11, 0.035), (0.14, 0.045, 0.015), 3)


def barrel_of(profile: list[tuple[float, float]], sides: int = 8) -> Shape:
    """From (radius, z) pairs, the muzzle first."""
    return lathe(profile, sides).turned(x=90)


def side_view(outline: list[tuple[float, float]], half: float, bevel: float = 0) -> Shape:
    """From anticlockwise (z, y) pairs."""
    return plate(outline, half, bevel).turned(y=-90)


def add_finger(model: Model, knots: list[Knot], bone: str) -> None:
    """The glove ends at its second joint."""
    model.fuse(GLOVE, limb(knots[:2]), *(ball(knot[:3], (knot[3] * 1.12, ) * 3) for knot in knots[:2]), bone=bone)
    model.fuse(SKIN, limb(knots[1:]), *(ball(knot[:3], (knot[3], ) * 3) for knot in knots[2:]), bone=bone)


def add_forearm(model: Model, wrist: Knot, elbow: Knot, bone: str) -> None:

    def along(share: float, radius: float) -> Knot:
        x, y, z = (wrist[i] + share * (elbow[i] - wrist[i]) for i in range(3))
        return (x, y, z, radius)

    model.fuse(GLOVE, limb([along(-0.1, wrist[3]), along(0.16, wrist[3] * 1.1)]), bone=bone)
    model.add(BRASS, limb([along(0.13, wrist[3] * 1.25), along(0.18, wrist[3] * 1.3)], 9), bone=bone)
    model.add(SLEEVE, limb([along(0.18, wrist[3] * 1.35), along(0.3, wrist[3] * 1.6), elbow], 9), bone=bone)


def add_right_hand(model: Model, z: float) -> None:
    """Round a grip whose top is at `z`."""
    model.fuse(GLOVE, ball((0.026, -0.088, z + 0.026), (0.022, 0.052, 0.046)),
               ball((0.004, -0.07, z + 0.05), (0.034, 0.032, 0.026)),
               ball((0.008, -0.11, z + 0.058), (0.032, 0.036, 0.026)))
    for row in range(3):
        y, back = -0.082 - 0.023 * row, z + 0.008 * row
        add_finger(model, [(0.032, y, back - 0.005, 0.0125), (0.012, y, back - 0.036, 0.012),
                           (-0.02, y, back - 0.03, 0.0115), (-0.029, y, back - 0.004, 0.0105)], "root")
    add_finger(model, [(0.033, -0.058, z - 0.005, 0.0125), (0.026, -0.054, z - 0.05, 0.0115),
                       (0, -0.056, z - 0.064, 0.011), (-0.014, -0.056, z - 0.056, 0.01)], "trigger")
    add_finger(model, [(-0.012, -0.068, z + 0.055, 0.019), (-0.034, -0.052, z + 0.028, 0.015),
                       (-0.038, -0.046, z - 0.002, 0.0135), (-0.036, -0.048, z - 0.026, 0.012)], "root")
    add_forearm(model, (0.016, -0.104, z + 0.085, 0.031), (0.09, -0.21, z + 0.34, 0.06), "root")


def held(flesh_triangles: int) -> Model:
    model = Model(texture=512, voxel=0.0028, flesh_triangles=flesh_triangles)
    model.joint("root", None, 0, -0.08, 0.08)
    model.joint("trigger", "root", 0.033, -0.058, 0.05)
    model.joint("action", "root", 0, 0, 0)
    return model


def weapon() -> Model:
    """The blaster."""
    model = held(520)
    add_right_hand(model, 0.05)
    model.add(
        GUNMETAL,
        side_view([(-0.07, -0.036), (0.085, -0.036), (0.115, -0.02), (0.1, 0.022), (0.07, 0.034), (-0.07, 0.034)],
                  0.027, 0.007), box((0, -0.034, -0.13), (0.009, 0.006, 0.07)))
    model.add(WALNUT, side_view([(0.055, -0.155), (0.1, -0.155), (0.075, -0.03), (0.025, -0.03)], 0.018))
    model.add(BRIGHT, box((0, 0.039, 0.015), (0.014, 0.008, 0.07), 0.003),
              *(box((x, 0.052, 0.075), (0.003, 0.006, 0.005)) for x in (-0.009, 0.009)), bone="action")
    model.add(BRASS, barrel_of([(0.03, -0.085), (0.039, -0.078), (0.039, -0.06)]),
              box((0, 0.036, -0.225), (0.002, 0.01, 0.008)), barrel_of([(0.016, 0.1), (0.016, 0.118), (0.008, 0.126)]),
              box((0, 0, 0.015), (0.029, 0.017, 0.046), 0.002))
    model.add(BRIGHT, barrel_of([(0.013, -0.23), (0.013, -0.08)], 6),
              barrel_of([(0.012, -0.235), (0.022, -0.25), (0.03, -0.245), (0.03, -0.215), (0.018, -0.195)]))
    model.add(GUNMETAL, *(box((0, 0.041, z), (0.017, 0.009, 0.003)) for z in (-0.03, -0.015, 0)), bone="action")
    model.add_pair(GUNMETAL, limb([(0.024, 0.016, -0.08, 0.005), (0.02, 0.014, -0.21, 0.005)], 4))
    charge = glow(0.1, 0.75, 1)
    model.add(charge, barrel_of([(0.008, 0.12), (0.006, 0.128)], 6), part="tinted")
    model.add(charge, *(barrel_of([(0.025, z), (0.025, z + 0.007)]) for z in (-0.18, -0.148, -0.116)), bone="action",
              part="tinted")
    model.add(charge, *(box((0, 0, z), (0.03, 0.01, 0.008)) for z in (-0.01, 0.015, 0.04)), part="tinted")
    model.clips["idle"] = (3, [{}, {"root": (0.8, 0, -0.8), "@root": (0, 0.003, 0)}, {}])
    model.clips["fire"] = (0.8, [{}, {"@action": (0, 0, 0.028), "trigger": (0, -14, 0)}, {"@action": (0, 0, 0.014)}, {},
                                 {}])
    return model


def add_scattergun(model: Model) -> None:
    model.add_pair(GUNMETAL, barrel_of([(0.012, -0.4), (0.013, -0.42), (0.018, -0.42), (0.02, -0.06)]).at(0.018, 0, 0))
    model.add_pair(BRASS, *(barrel_of([(0.022, z), (0.022, z + 0.014)]).at(0.018, 0, 0) for z in (-0.39, -0.09)))
    model.add(BRASS, box((0, 0.022, -0.4), (0.003, 0.007, 0.006)), box((0, -0.012, 0.005), (0.038, 0.016, 0.045),
                                                                       0.003))
    model.add(BRIGHT,
              side_view([(-0.07, -0.042), (0.09, -0.042), (0.09, -0.005), (0.05, 0.026), (-0.07, 0.026)], 0.036, 0.008))
    model.add_pair(GUNMETAL,
                   side_view([(0.05, 0.01), (0.075, 0.005), (0.09, 0.04), (0.07, 0.036)], 0.004).at(0.016, 0, 0))
    model.add(WALNUT, side_view([(0.065, -0.155), (0.115, -0.15), (0.085, -0.03), (0.025, -0.03)], 0.018))
    model.add(WALNUT, box((0, -0.03, -0.23), (0.036, 0.022, 0.085), 0.012), bone="action")


def scattergun() -> Model:
    model = held(800)
    add_right_hand(model, 0.05)
    add_scattergun(model)
    model.fuse(GLOVE, ball((-0.014, -0.064, -0.22), (0.044, 0.02, 0.048)), bone="action")
    for z in (-0.275, -0.25, -0.225, -0.2):
        add_finger(model, [(0.015, -0.064, z, 0.013), (0.044, -0.05, z, 0.012), (0.05, -0.02, z, 0.011),
                           (0.046, 0.002, z, 0.01)], "action")
    add_finger(model, [(-0.038, -0.06, -0.2, 0.02), (-0.05, -0.035, -0.225, 0.015), (-0.048, -0.014, -0.25, 0.013),
                       (-0.046, -0.008, -0.275, 0.012)], "action")
    add_forearm(model, (-0.045, -0.085, -0.17, 0.03), (-0.24, -0.27, 0.08, 0.062), "action")
    racked = {"@action": (0.0, 0.0, 0.075), "root": (9.0, 0.0, -10.0)}
    model.clips["idle"] = (3, [{}, {"root": (0.6, 0, 0.6), "@root": (0, 0.003, 0)}, {}])
    model.clips["fire"] = (0.8, [{}, {"trigger": (0, -14, 0), "root": (7, 0, 0)}, {"root": (5, 0, -4)},
                                 {"root": (7, 0, -8)},
                                 dict(racked), {"root": (3, 0, -4)}, {}])
    return model


def scattergun_pickup() -> Model:
    model = Model(texture=256)
    add_scattergun(model)
    for piece in model.pieces:
        piece.shape = piece.shape.at(0, 0.03, 0.15).turned(x=20)
    return model


MODELS = (weapon, scattergun, scattergun_pickup)
