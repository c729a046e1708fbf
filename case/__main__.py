"""Checks the case, and writes its STL files and the key labels: `make case`."""

import argparse
import re
import sys
from pathlib import Path

from case import checks, labels
from case.model import PANELS, SOURCE, Model, ModelError

# These are the same pieces with a PiSugar and without. They only sit higher.
FRONT = "deck", "bezel", "face"


def build(sizes: list[str], folder: Path) -> list[str]:
    """Returns the faults. If there are any, the folder is left with nothing to print."""
    clear(folder)
    plain, battery = Model(*sizes, "pisugar=false"), Model(*sizes, "pisugar=true")
    meshes = plain.in_place(plain.facts.pieces + plain.facts.envelopes)
    faults = [f"without a PiSugar, {fault}" for fault in checks.collisions(meshes)]
    pieces = {name: meshes[name] for name in plain.facts.pieces} | plain.in_place(["panel-test"])

    (width, length, thin), thick = plain.facts.size, battery.facts.size[2]
    meshes = {name: meshes[name].copy().apply_translation([0, 0, thick - thin]) for name in FRONT}
    meshes |= battery.in_place(["back", "plunger", *battery.facts.envelopes])
    faults += [f"with a PiSugar, {fault}" for fault in checks.collisions(meshes)]
    pieces |= {"back-pisugar": meshes["back"], "plunger": meshes["plunger"]}
    print(f"{folder}: {width:.0f} × {length:.0f} × {thin:.0f} mm, or {thick:.0f} with a PiSugar")

    printed = {name: plain.on_the_bed(name, piece) for name, piece in pieces.items()}
    for name, piece in printed.items():
        faults += checks.printing_faults(name, piece)
    if not faults:
        folder.mkdir(parents=True, exist_ok=True)
        for name, piece in printed.items():
            piece.export(folder / f"{name}.stl")
        sheet = labels.key_sheet(plain.facts.keypad, plain.facts.key_pitch)
        labels.write_page(sheet, folder / "labels.pdf")
    return faults


def clear(folder: Path) -> None:
    for stale in *folder.glob("*.stl"), folder / "labels.pdf":
        stale.unlink(missing_ok=True)


def size(text: str) -> str:
    """OpenSCAD itself accepts a misspelt name in silence."""
    name, equals, _value = text.partition("=")
    known = re.findall(r"(?m)^([a-z_]+) =", SOURCE.read_text(encoding="utf-8"))
    if name.strip() == "panel":
        raise argparse.ArgumentTypeError("choose the panel with --panel")
    if not equals or name.strip() not in known:
        raise argparse.ArgumentTypeError(f"{text} is not NAME=VALUE with a name in {SOURCE.name}")
    return text


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m case", description=__doc__)
    parser.add_argument("sizes", nargs="*", type=size, help="such as panel_board=[26,26,1.2]")
    parser.add_argument("--panel", choices=PANELS, help="in inches (default: all four)")
    parser.add_argument("--output", type=Path, default=Path("build/case"), metavar="FOLDER")
    arguments = parser.parse_intermixed_args()
    # A panel's own measurements can't suit all four.
    measured = any(size.strip().startswith("panel_") for size in arguments.sizes)
    panels = [arguments.panel] if arguments.panel else PANELS[:1] if measured else PANELS
    # Version 1 wrote its pieces here, and its PiSugar back must never be printed.
    clear(arguments.output)
    passed = True
    for panel in panels:
        try:
            faults = build([f"panel={panel}", *arguments.sizes], arguments.output / panel)
        except ModelError as error:
            faults = [f"OpenSCAD says: {error}"]
        for fault in faults:
            print(f"Fault, {panel}-inch panel: {fault}", file=sys.stderr)
        passed &= not faults
    if passed:
        print(f"Every check passed. The STL files and labels.pdf are under {arguments.output}")
    return not passed


if __name__ == "__main__":
    sys.exit(main())
