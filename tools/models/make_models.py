"""Writes the models, in headless Blender. scripts/models runs it."""

import argparse
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent))


def main() -> None:
    import build
    import monsters
    import ornaments
    import preview
    import things
    import weapons

    makers = {maker.__name__: maker for module in (monsters, weapons, things, ornaments) for maker in module.MODELS}
    parser = argparse.ArgumentParser(prog="scripts/models")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="all, if there is none")
    parser.add_argument("--preview", type=Path, metavar="FOLDER", help="also render each from its sides and in motion")
    options = parser.parse_intermixed_args(sys.argv[sys.argv.index("--") + 1:])
    for name in set(options.names) - set(makers):
        parser.error(f"there is no model '{name}'; there are {', '.join(makers)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.names or makers:
            items = build.build(makers[name](), Path(scratch, name + ".jpg"))
            build.export(options.folder / (name + ".glb"))
            triangles = sum(len(face.vertices) - 2 for item in items for face in item.data.polygons)
            print(f"{name}: {triangles} triangles", file=sys.stderr)
            if options.preview:
                preview.preview(items, options.preview.resolve() / (name + ".jpg"))


main()
