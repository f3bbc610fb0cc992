"""Bakes a model's colour and shading into one texture.

Each look becomes a procedural shader that emits its final colour. Its pattern gives a height, and the slope of that is
lit from a fixed direction, which shows as relief. Ambient occlusion darkens creases, worn edges are lightened, and
metal gets a painted sheen. Cycles then bakes that emission.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import bpy
import numpy

from model import Look

Socket = Any
SAMPLES = 4


class Graph:
    """Writes shader nodes as expressions."""

    def __init__(self, name: str) -> None:
        self.material = bpy.data.materials.new(name)
        self.material.use_nodes = True
        self.material.use_backface_culling = True
        self.tree = self.material.node_tree

    def node(self, kind: str, inputs: dict[Any, Any], **settings: Any) -> Any:
        node = self.tree.nodes.new("ShaderNode" + kind)
        for name, value in settings.items():
            setattr(node, name, value)
        for name, value in inputs.items():
            self.feed(node.inputs[name], value)
        return node.outputs

    def feed(self, socket: Socket, value: Any) -> None:
        if isinstance(value, bpy.types.NodeSocket):
            self.tree.links.new(value, socket)
        else:
            socket.default_value = (*value, 1) if socket.type == "RGBA" else value

    def math(self, operation: str, *values: Any) -> Socket:
        return self.node("Math", dict(enumerate(values)), operation=operation)[0]

    def dot(self, first: Any, second: Any) -> Socket:
        return self.node("VectorMath", {0: first, 1: second}, operation="DOT_PRODUCT")["Value"]

    def ramp(self, value: Socket, *ranges: float) -> Socket:
        """From the first range to the second, clamped."""
        return self.node("MapRange", dict(enumerate((value, *ranges))))[0]

    def mix(self, blend: str, share: Any, first: Any, second: Any) -> Socket:
        return self.node("MixRGB", {0: share, 1: first, 2: second}, blend_type=blend)[0]

    def noise(self, place: Socket, scale: float, detail: float = 2) -> Socket:
        return self.node("TexNoise", {"Vector": place, "Scale": scale, "Detail": detail, "Roughness": 0.65})[0]

    def finish(self, colour: Socket) -> Any:
        self.feed(self.tree.nodes["Material Output"].inputs[0], self.node("Emission", {0: colour})[0])
        return self.material


def height_of(graph: Graph, look: Look, place: Socket) -> tuple[Socket, float]:
    """The pattern from 0 to 1, and how many metres deep it is."""

    def stretched(*factors: float) -> Socket:
        return graph.node("Mapping", {0: place, "Scale": factors})[0]

    if look.pattern == "hide":
        cells = graph.node("TexVoronoi", {"Vector": place, "Scale": 24 * look.grain})[0]
        return graph.ramp(cells, 0.2, 0.85, 1, 0.25), 0.005
    if look.pattern == "leaves":
        return graph.ramp(graph.node("TexVoronoi", {"Vector": place, "Scale": 7 * look.grain})[0], 0.3, 0.7, 1, 0), 0.08
    if look.pattern == "wood":
        return graph.ramp(graph.noise(stretched(1, 0.05, 1), 55 * look.grain), 0.33, 0.6, 0, 1), 0.003
    if look.pattern == "cloth":
        return graph.ramp(graph.noise(stretched(1, 0.1, 1), 17 * look.grain), 0.25, 0.65, 0, 1), 0.02
    if look.pattern == "stone":
        return graph.ramp(graph.noise(place, 14 * look.grain, 4), 0.25, 0.6, 0, 1), 0.01
    return graph.ramp(graph.noise(place, 34 * look.grain), 0.27, 0.42, 0.3, 1), 0.002


def shader(look: Look, size: float, painted: bool = False) -> Any:
    """`size` is the model's, in metres. If it is `painted`, the colour is that of the mesh's vertices."""
    graph = Graph("bake")
    geometry = graph.node("NewGeometry", {})
    place = geometry["Position"]
    colour = graph.node("VertexColor", {})[0] if painted else look.colour
    other = look.other if look.other and not painted else graph.mix("MULTIPLY", 1, colour, (0.55, 0.48, 0.5))
    blotches = graph.ramp(graph.noise(place, 6 * look.grain, 4), 0.45, 0.68, 0, 1)
    if look.pattern == "stripes":
        blotches = graph.math("GREATER_THAN", graph.math("FRACT", graph.dot(place, (4 * look.grain, ) * 2 + (0, ))),
                              0.5)
    height, depth = height_of(graph, look, place)
    colour = graph.mix("MULTIPLY", 1, graph.mix("MIX", blotches, colour, other), graph.ramp(height, 0, 1, 0.55, 1.08))

    normal = geometry["Normal"]
    if painted:
        colour = graph.mix("MULTIPLY", 1, colour, graph.ramp(geometry["Pointiness"], 0.44, 0.54, 0.25, 1.45))
    elif look.pattern not in ("cloth", "leaves"):
        normal = graph.node("Bevel", {"Radius": min(0.01 * size, 0.018)}, samples=4)[0]
        edge = graph.ramp(graph.dot(normal, geometry["Normal"]), 0.995, 0.93, 0, 0.75)
        colour = graph.mix("MIX", edge, colour, tuple(min(1.7 * part + 0.1, 1) for part in look.colour))
    bumped = graph.node("Bump", {"Height": height, "Distance": depth / look.grain, "Normal": normal})[0]
    colour = graph.mix("MULTIPLY", 1, colour, graph.ramp(graph.dot(bumped, (0.2, 0.98, 0)), -1, 1, 0.55, 1.4))
    if look.pattern in ("metal", "hide"):
        for side in (-1, 1):
            sheen = graph.ramp(graph.dot(bumped, (0.3 * side, 0.6, 0.74 * side)), 0.82, 1, 0, 1)
            gain = (1.1, ) * 3 if look.pattern == "metal" else (0.35, 0.6, 0.6)
            colour = graph.mix("ADD", graph.math("POWER", sheen, 2), colour, graph.mix("MULTIPLY", 1, colour, gain))
    open_air = graph.node("AmbientOcclusion", {"Distance": 0.1 * size}, samples=4)["AO"]
    return graph.finish(graph.mix("MULTIPLY", 1, colour, graph.ramp(open_air, 0.1, 0.95, 0.18, 1)))


def select(*objects: Any) -> None:
    """The last becomes the active one."""
    bpy.ops.object.select_all(action="DESELECT")
    for item in objects:
        item.select_set(True)
    bpy.context.view_layer.objects.active = objects[-1]


def bake(image: Any, target: Any, source: Any = None, reach: float = 0) -> None:
    """Paints `target`'s islands: with its own shaders, or those of a finer `source` within `reach` metres."""
    for material in target.data.materials:
        nodes = material.node_tree.nodes
        nodes.active = nodes.new("ShaderNodeTexImage")
        nodes.active.image = image
    select(*([source] if source else []), target)
    bpy.context.scene.cycles.samples = SAMPLES
    bpy.ops.object.bake(type="EMIT", margin=0, use_clear=False, use_selected_to_active=source is not None,
                        cage_extrusion=reach)


def blank_image(side: int) -> Any:
    image = bpy.data.images.new("baked", side, side, alpha=True, float_buffer=True)
    image.pixels.foreach_set(numpy.zeros(side * side * 4, numpy.float32))
    return image


def as_jpeg(image: Any, file: Path) -> Any:
    """Fills the gaps between the islands with their colours, or filtering would draw black seams."""
    side = image.size[0]
    flat = numpy.zeros(side * side * 4, numpy.float32)
    image.pixels.foreach_get(flat)
    pixels = flat.reshape(side, side, 4)
    pixels[..., 3] = pixels[..., :3].max(axis=2) > 0
    assert pixels[..., 3].mean() > 0.05, "the bake is black"
    for _ in range(12):
        around = numpy.sum([numpy.roll(pixels, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
        pixels = numpy.where(pixels[..., 3:] > 0, pixels, around / numpy.maximum(around[..., 3:], 1))
    pixels = numpy.where(pixels[..., 3:] > 0, pixels, pixels[pixels[..., 3] > 0].mean(axis=0))
    image.pixels.foreach_set(pixels.astype(numpy.float32).ravel())
    settings = bpy.context.scene.render.image_settings
    settings.file_format, settings.quality = "JPEG", 80
    image.save_render(str(file))
    return bpy.data.images.load(str(file))


def final_material(look: Look | None, texture: Any) -> Any:
    """What is exported: the baked texture, or for a look that glows, its light."""
    graph = Graph("glow" if look else "baked")
    inputs = graph.tree.nodes["Principled BSDF"].inputs
    graph.feed(inputs["Roughness"], 1)
    graph.feed(inputs["Base Color"], (0, 0, 0) if look else graph.node("TexImage", {}, image=texture)[0])
    graph.feed(inputs["Emission"], look.colour if look else (0, 0, 0))
    return graph.material
