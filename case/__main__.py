"""Checks the case, and writes its STL files and the key labels: `make case`."""

import argparse
import re
import sys
from pathlib import Path

from case import checks, labels
from case.model import SOURCE, Model, ModelError


def build(sizes: list[str], folder: Path) -> list[str]:
    """Returns the faults. If there are any, the folder is left with nothing to print."""
    folder.mkdir(parents=True, exist_ok=True)
    for stale in *folder.glob("*.stl"), folder / "labels.pdf":
        stale.unlink(missing_ok=True)
    faults, printed = [], {}
    for pisugar in False, True:
        model = Model(*sizes, f"pisugar={str(pisugar).lower()}")
        meshes = model.in_place(model.facts.pieces + model.facts.envelopes)
        variant = "with a PiSugar" if pisugar else "without a PiSugar"
        faults += [f"{variant}, {fault}" for fault in checks.collisions(meshes)]
        print("The case is {:.0f} × {:.0f} × {:.0f} mm".format(*model.facts.size), variant)
        if pisugar:
            printed["back-pisugar"] = model.on_the_bed("back", meshes["back"])
        else:
            pieces = {name: meshes[name] for name in model.facts.pieces}
            pieces |= model.in_place(["panel-test"])
            printed = {name: model.on_the_bed(name, piece) for name, piece in pieces.items()}
    for name, piece in printed.items():
        faults += checks.printing_faults(name, piece)
    if not faults:
        for name, piece in printed.items():
            piece.export(folder / f"{name}.stl")
        sheet = labels.key_sheet(model.facts.keypad, model.facts.key_pitch)
        labels.write_page(sheet, folder / "labels.pdf")
    return faults


def size(text: str) -> str:
    """OpenSCAD itself accepts a misspelt name in silence."""
    name, equals, _value = text.partition("=")
    known = re.findall(r"(?m)^([a-z_]+) =", SOURCE.read_text(encoding="utf-8"))
    if not equals or name.strip() not in known:
        raise argparse.ArgumentTypeError(f"{text} is not NAME=VALUE with a name in {SOURCE.name}")
    return text


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m case", description=__doc__)
    parser.add_argument("sizes", nargs="*", type=size, help="such as panel_board=[26,26,1.2]")
    parser.add_argument("--output", type=Path, default=Path("build/case"), metavar="FOLDER")
    arguments = parser.parse_args()
    try:
        faults = build(arguments.sizes, arguments.output)
    except ModelError as error:
        faults = [f"OpenSCAD says: {error}"]
    for fault in faults:
        print(f"Fault: {fault}", file=sys.stderr)
    if not faults:
        print(f"Every check passed. The STL files and labels.pdf are in {arguments.output}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
