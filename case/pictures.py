"""Renders the console, its exploded view and the panels into docs/images: `make case-pictures`."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import trimesh
from numpy.typing import ArrayLike
from PIL import Image, ImageColor, ImageOps

from case.labels import DOTS_PER_MM, INK, Paper, key_sheet
from case.model import PANELS, Model

IMAGES = Path(__file__).parents[1] / "docs/images"
STAGE = Path(__file__).with_name("stage.pov")
PARTS = {
    "pi": "#1f8a4c",
    "pisugar": "#30343c",
    "cell": "#c4c9d1",
    "buzzer": "#23262d",
    "panel": "#1f4e8c",
    "keypad": "#23262d",
}
# How far each layer is lifted in the exploded view, in millimetres.
LIFTS = {"back": 0, "plunger": 0, "buzzer": 44, "cell": 48, "pisugar": 54, "pi": 64, "deck": 86}
LIFTS |= {"keypad": 108, "panel": 108, "bezel": 130, "face": 162}
Vector = tuple[float, float, float]


def vector(values: ArrayLike) -> str:
    return "<{:.5g}, {:.5g}, {:.5g}>".format(*np.asarray(values))


def solid(mesh: trimesh.Trimesh, colour: str) -> str:
    rgb = vector(np.divide(ImageColor.getrgb(colour), 255))
    triangles = "\n".join(f"triangle {{ {', '.join(map(vector, t))} }}" for t in mesh.triangles)
    return f"mesh {{ {triangles} Plastic({rgb}) }}"


def screen() -> Image.Image:
    """A game in one colour, as only the smallest panel is sold with a yellow band."""
    with Image.open(IMAGES / "round.gif") as film:
        film.seek(getattr(film, "n_frames", 1) // 2)
        lit = film.convert("L").point(lambda grey: 255 * (grey > 96))
    return ImageOps.colorize(lit, "black", "#9fe3ff")


def compare_panels() -> None:
    """The same picture on each panel, all to one scale."""
    paper, left = Paper((167, 42), "white"), 4.0
    for panel in PANELS:
        width, height = Model(f"panel={panel}").facts.lit
        picture = screen().resize((round(width * DOTS_PER_MM), round(height * DOTS_PER_MM)))
        paper.image.paste(picture, (round(left * DOTS_PER_MM), round((31 - height) * DOTS_PER_MM)))
        paper.write((left + width / 2, 36), f'{panel}"', 4, INK)
        left += width + 6
    paper.image.reduce(3).save(IMAGES / "panels.png", optimize=True)


def layers(model: Model, scratch: Path) -> dict[str, str]:
    """Each piece and part as a POV-Ray object, with the labels and a game on the screen."""
    facts = model.facts
    colours = dict(zip(facts.pieces, facts.colours, strict=True)) | PARTS
    objects = {n: solid(mesh, colours[n]) for n, mesh in model.in_place(list(colours)).items()}
    key_sheet(facts.keypad, facts.key_pitch).save(scratch / "keys.png")
    screen().save(scratch / "screen.png")
    keys = vector([*facts.keypad_at, facts.keypad_top]), vector(facts.keypad)
    lit = vector([*facts.lit_at, facts.glass_top]), vector([*facts.lit, 0])
    objects["keypad"] += 'Picture("keys.png", {}, {}, 0)'.format(*keys)
    objects["panel"] += 'Glass({0}, {1}) Picture("screen.png", {0}, {1}, 1)'.format(*lit)
    return objects


def render(scene: str, eye: Vector, aim: Vector, path: Path) -> None:
    """The scene's pictures are in the folder of `path`."""
    source = path.with_suffix(".pov")
    source.write_text(f"{STAGE.read_text()}\nCamera({vector(eye)}, {vector(aim)})\n{scene}")
    options = "+W900", "+H900", "+A0.1", "+AM2", "+R2", "-D", "-V", "-GA"
    subprocess.run(["povray", source.name, *options], cwd=path.parent, check=True)
    with Image.open(path) as picture:
        picture.save(IMAGES / f"{path.stem}.jpg", quality=88, subsampling=0)


def main(scratch: Path) -> None:
    compare_panels()
    objects = layers(Model("panel=2.42", "pisugar=true"), scratch)
    closed = "\n".join(objects.values())
    render(closed, (-120, -245, 530), (44, 79, 28), scratch / "case.png")
    lifted = (f"union {{ {objects[name]} translate {lift} * z }}" for name, lift in LIFTS.items())
    exploded = "\n".join(lifted)
    render(exploded, (-510, -430, 475), (44, 82, 103), scratch / "case-exploded.png")


if __name__ == "__main__":
    with TemporaryDirectory() as directory:
        main(Path(directory))
