"""Renders a built model from four sides, and at moments of each of its clips, into one picture."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any, Sequence

import bpy
from mathutils import Matrix, Vector

from build import linked

COLUMNS = 8
CELL_PIXELS = 240


def preview(items: Sequence[Any], file: Path) -> None:
    scene = bpy.context.scene
    corners = [Vector(corner) for item in items for corner in item.bound_box]
    low, high = (Vector([end(corner[axis] for corner in corners) for axis in range(3)]) for end in (min, max))
    cell = 1.3 * max(high - low)
    views: list[tuple[Any, float, float]] = [(None, 0, yaw) for yaw in (0, 40, 90, 160)]
    for action in bpy.data.actions:
        views += [(action, action.frame_range[1] * share, 50) for share in (0.25, 0.45, 0.62, 1)]
    columns = min(len(views), COLUMNS)
    rows = math.ceil(len(views) / columns)
    for index, (action, frame, yaw) in enumerate(views):
        if action:
            bpy.data.objects["rig"].animation_data.action = action
            scene.frame_set(int(frame), subframe=frame % 1)
        place = Vector((index % columns - (columns - 1) / 2, (rows - 1) / 2 - index // columns, 0)) * cell
        turn = Matrix.Rotation(0.2, 4, "X") @ Matrix.Rotation(math.radians(yaw), 4, "Y")
        for item in items:
            still = bpy.data.meshes.new_from_object(item.evaluated_get(bpy.context.evaluated_depsgraph_get()))
            linked("view", still).matrix_world = Matrix.Translation(place) @ turn @ Matrix.Translation(
                (low + high) / -2)
    for item in items:
        item.hide_render = True
    scene.camera = linked("camera", bpy.data.cameras.new("camera"))
    scene.camera.location.z = 3 * cell
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", cell * columns
    scene.world = bpy.data.worlds.new("world")
    scene.world.color = (0.25, 0.27, 0.3)
    linked("sun", bpy.data.lights.new("sun", "SUN")).data.energy = 2.5
    scene.cycles.samples, scene.cycles.max_bounces = 3, 0
    scene.render.resolution_x, scene.render.resolution_y = columns * CELL_PIXELS, rows * CELL_PIXELS
    scene.render.filepath = str(file)
    bpy.ops.render.render(write_still=True)
