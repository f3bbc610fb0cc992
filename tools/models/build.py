"""Turns a Model into Blender objects: it fuses the flesh, unwraps, bakes, rigs, animates and exports.

The scene is in the game's axes, with Y up. Flesh is fused by a voxel remesh and smoothed, and then decimated; its
texture is baked from the fine mesh, so the creases stay. Each vertex of it follows the bone of the nearest shape that
it was fused from, blurred over the mesh.
"""

from __future__ import annotations

import math
from collections import Counter
from pathlib import Path
from typing import Any, Sequence

import bmesh
import bpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

import paint
from model import Look, Model, Piece, Weights
from shapes import rotation

FRAME_RATE = 15
CREASE_DEGREES = 50


def linked(name: str, data: Any) -> Any:
    item = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(item)
    return item


def weigh(item: Any, weights: Sequence[Weights]) -> None:
    for index, bones in enumerate(weights):
        for bone, weight in Counter(bones).most_common(4):
            (item.vertex_groups.get(bone) or item.vertex_groups.new(name=bone)).add([index], weight, "REPLACE")


def mesh_of(name: str, pieces: Sequence[Piece], materials: dict[Look, Any]) -> Any:
    points: list[Vector] = []
    faces: list[list[int]] = []
    for piece in pieces:
        faces += [[len(points) + corner for corner in face] for face in piece.shape.faces]
        points += piece.shape.points
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], faces)
    looks = list(dict.fromkeys(piece.look for piece in pieces))
    for look in looks:
        mesh.materials.append(materials[look])
    mesh.polygons.foreach_set("material_index", [looks.index(p.look) for p in pieces for _ in p.shape.faces])
    item = linked(name, mesh)
    weigh(item, [{p.bone: 1} if isinstance(p.bone, str) else p.bone(point) for p in pieces for point in p.shape.points])
    editable = bmesh.new()
    editable.from_mesh(mesh)
    bmesh.ops.dissolve_degenerate(editable, dist=1e-5, edges=editable.edges)
    editable.to_mesh(mesh)
    shade(item, CREASE_DEGREES)
    return item


def shade(item: Any, crease: float) -> None:
    item.data.polygons.foreach_set("use_smooth", [True] * len(item.data.polygons))
    item.data.use_auto_smooth = True
    item.data.auto_smooth_angle = math.radians(crease)


def mark_creases(item: Any) -> None:
    """Turns the crease angle into sharp edges, which last when meshes are joined."""
    editable = bmesh.new()
    editable.from_mesh(item.data)
    for edge in editable.edges:
        edge.smooth = edge.calc_face_angle(0) < math.radians(CREASE_DEGREES)
    editable.to_mesh(item.data)
    shade(item, 180)


def modify(item: Any, kind: str, **settings: Any) -> None:
    modifier = item.modifiers.new(kind, kind)
    for name, value in settings.items():
        setattr(modifier, name, value)
    paint.select(item)
    bpy.ops.object.modifier_apply(modifier=kind)


def nearest_pieces(item: Any, pieces: Sequence[Piece]) -> list[Piece]:
    owners = [piece for piece in pieces for _ in piece.shape.faces]
    corners = [[piece.shape.points[i] for i in face] for piece in pieces for face in piece.shape.faces]
    numbers = iter(range(sum(len(face) for face in corners)))
    tree = BVHTree.FromPolygons([point for face in corners for point in face],
                                [[next(numbers) for _ in face] for face in corners])
    return [owners[tree.find_nearest(vertex.co)[2]] for vertex in item.data.vertices]


def blurred(item: Any, values: list[Weights], rounds: int) -> list[Weights]:
    around = [[index] for index in range(len(values))]
    for first, second in (edge.vertices for edge in item.data.edges):
        around[first].append(second)
        around[second].append(first)
    for _ in range(rounds):
        values = [{
            key: sum(values[i].get(key, 0) for i in near) / len(near)
            for key in sorted({key
                               for i in near for key in values[i]})
        } for near in around]
    return values


def fused(model: Model, materials: dict[Look, Any], size: float) -> tuple[Any, Any]:
    """The flesh as it is exported, and as it is baked from."""
    fine = mesh_of("fine", model.flesh, materials)
    fine.vertex_groups.clear()
    modify(fine, "REMESH", mode="VOXEL", voxel_size=model.voxel)
    modify(fine, "SMOOTH", factor=0.8, iterations=4)
    shade(fine, 180)
    coarse = linked("flesh", fine.data.copy())
    modify(coarse, "DECIMATE", ratio=model.flesh_triangles / (2 * len(fine.data.polygons)))
    weigh(coarse, blurred(coarse, [{str(piece.bone): 1} for piece in nearest_pieces(coarse, model.flesh)], 1))
    coarse.visible_shadow = False  # Or it would occlude the fine one.

    colours = blurred(fine, [dict(zip("rgb", piece.look.colour)) for piece in nearest_pieces(fine, model.flesh)], 3)
    layer = fine.data.color_attributes.new("paint", "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", [colour.get(part, 1) for colour in colours for part in "rgba"])
    fine.data.color_attributes.render_color_index = 0
    fine.data.materials.clear()
    fine.data.materials.append(paint.shader(model.flesh[0].look, size, painted=True))
    return coarse, fine


def animate(model: Model, items: Sequence[Any]) -> None:
    rig = linked("rig", bpy.data.armatures.new("rig"))
    paint.select(rig)
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, place) in model.bones.items():
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = place, place + Vector((0, 0.1, 0))  # So each bone's axes are the model's.
        bone.parent = rig.data.edit_bones.get(parent or "")
    bpy.ops.object.mode_set(mode="OBJECT")
    for item in items:
        item.parent = rig
        item.modifiers.new("rig", "ARMATURE").object = rig
    rig.animation_data_create()
    for name, (seconds, poses) in model.clips.items():
        action = rig.animation_data.action = bpy.data.actions.new(name)
        for index, pose in enumerate(poses):
            frame = round(seconds * FRAME_RATE) * index / (len(poses) - 1)
            for bone in rig.pose.bones:
                bone.rotation_quaternion = rotation(pose.get(bone.name, (0, 0, 0))).to_quaternion()
                bone.location = pose.get("@" + bone.name, (0, 0, 0))
                bone.keyframe_insert("rotation_quaternion", frame=frame)
                bone.keyframe_insert("location", frame=frame)
        track = rig.animation_data.nla_tracks.new()
        track.name, track.mute = name, True
        track.strips.new(name, 0, action)
    rig.animation_data.action = None
    for bone in rig.pose.bones:
        bone.matrix_basis.identity()


def build(model: Model, texture_file: Path) -> list[Any]:
    """Replaces the scene, and returns its meshes: one for each part."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine, scene.render.fps, scene.view_settings.view_transform = "CYCLES", FRAME_RATE, "Standard"
    scene.cycles.use_denoising = False
    points = [point for piece in model.pieces + model.flesh for point in piece.shape.points]
    size = max(max(p[axis] for p in points) - min(p[axis] for p in points) for axis in range(3))
    looks = dict.fromkeys(piece.look for piece in model.pieces + model.flesh)
    materials = {
        look: paint.final_material(look, None) if look.pattern == "glow" else paint.shader(look, size)
        for look in looks
    }

    def meshes(glowing: bool) -> list[tuple[str, Any]]:
        pieces = [piece for piece in model.pieces if (piece.look.pattern == "glow") == glowing]
        return [(part, mesh_of("piece", [piece for piece in pieces if piece.part == part], materials))
                for part in dict.fromkeys(piece.part for piece in pieces)]

    hard, lights = meshes(False), meshes(True)
    flesh, fine = fused(model, materials, size) if model.flesh else (None, None)
    baked = hard + ([("body", flesh)] if flesh else [])
    paint.select(*(item for _, item in baked))
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=math.radians(72), island_margin=2 / model.texture)
    bpy.ops.object.mode_set(mode="OBJECT")
    image = paint.blank_image(model.texture)
    for _, item in baked:
        paint.bake(image, item, fine if item is flesh else None, 2 * model.voxel)
    if fine:
        bpy.data.objects.remove(fine)
    material = paint.final_material(None, paint.as_jpeg(image, texture_file))
    for _, item in baked:
        item.data.materials.clear()
        item.data.materials.append(material)

    items = []
    for _, item in hard + lights:
        mark_creases(item)
    for part in dict.fromkeys(part for part, _ in baked + lights):
        paint.select(*(item for name, item in baked + lights if name == part))
        items.append(bpy.context.active_object)
        if len(bpy.context.selected_objects) > 1:
            bpy.ops.object.join()
        items[-1].name = part
        baked, lights = ([entry for entry in entries if entry[0] != part] for entries in (baked, lights))
    if model.bones:
        animate(model, items)
    return items


def export(file: Path) -> None:
    bpy.ops.export_scene.gltf(filepath=str(file), export_format="GLB", export_yup=False, export_colors=False)
