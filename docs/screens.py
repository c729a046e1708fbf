"""Renders every screen in every language from the modelled panel: `make screens`.

Each screen goes to build/screens/, with a contact sheet for each language. The pictures of the
README and of the player's pages go to docs/images/.
"""

from collections.abc import Iterable
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageOps

from pocket24.game.languages import LANGUAGES
from pocket24_drivers.frames import as_image
from support.answer_keys import typed_keys
from support.player import Player
from support.tour import tour

PROJECT = Path(__file__).parents[1]
HEADER_ROWS = 16
YELLOW, BLUE, GLASS, PAPER = "#ffd84a", "#7fdcff", "#05080d", "#30343c"
SHOWCASE = (
    ("en", "learn_course-1-play-2"),
    ("en", "merge-fraction"),
    ("en", "every-practice-hint"),
    ("en", "versus_of_two-open"),
    ("zh-Hans", "menus-modes-0"),
    ("zh-Hant", "findall-the-rest-2"),
)
SET_UP = (
    "parts_first_start-keypad",
    "parts_faults-dead-lead",
    "parts_first_start-rotation",
    "parts_first_start-edges",
)
# The pictures of the player's pages, each with its screens. Their Chinese twins end in ".zh".
MANUAL = {
    "first-lesson": ("manual_lesson-menu", "manual_lesson-modes", "manual_lesson-cue"),
    "by-touch": ("manual_touch-sign", "manual_touch-merged", "manual_touch-merged-again"),
    "by-keyboard": ("manual_keyboard-typed", "manual_keyboard-right"),
    "by-keypad": ("manual_keypad-open", "manual_keypad-closed"),
    "stuck": ("manual_stuck-pause", "manual_stuck-hint"),
    "lessons": ("learn_map-map", "learn_map-test-offered"),
    "more-time": ("more_time-offer",),
    "versus": ("versus_of_two-open", "versus_of_two-right"),
}
MANUAL_SUFFIXES = {"en": "", "zh-Hans": ".zh"}


def as_glass(picture: Image.Image, scale: int) -> Image.Image:
    """As a two-colour panel shows it."""
    lit = Image.new("RGB", picture.size, BLUE)
    lit.paste(YELLOW, (0, 0, picture.width, HEADER_ROWS))
    glass = Image.composite(lit, Image.new("RGB", picture.size, GLASS), picture)
    return ImageOps.scale(ImageOps.expand(glass, 3, GLASS), scale, Image.Resampling.NEAREST)


def sheet(pictures: list[tuple[str, Image.Image]], columns: int) -> Image.Image:
    gap = 16 if any(label for label, _picture in pictures) else 6
    width, height = pictures[0][1].width + 6, pictures[0][1].height + gap
    rows = -(-len(pictures) // columns)
    paper = Image.new("RGB", (width * columns + 6, height * rows + 6), PAPER)
    for index, (label, picture) in enumerate(pictures):
        x, y = 6 + index % columns * width, index // columns * height
        ImageDraw.Draw(paper).text((x, y + 3), label, "white")
        paper.paste(picture, (x, y + gap))
    return paper


def film_a_round(state_dir: Path, path: Path) -> None:
    with Player(state_dir) as player:
        player.deal(3, 3, 8, 8, score=90)
        frames, durations = [as_image(player.canvas.frame())], [1600]
        player.wait(1.6)
        for key in typed_keys("8/(3-8/3)"):
            player.tap(key)
            frames.append(as_image(player.canvas.frame()))
            durations.append(420)
            player.wait(0.3)
    durations[-1] = 3500
    first, *rest = (as_glass(frame, 4) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main(scratch: Path) -> None:
    screens = {}
    for language in LANGUAGES:
        folder = PROJECT / "build/screens" / language
        folder.mkdir(parents=True, exist_ok=True)
        for name, player in tour(scratch / language, language):
            screens[language, name] = as_glass(as_image(player.canvas.frame()), 2)
            screens[language, name].save(folder / f"{name}.png")
        own = [(name, picture) for (other, name), picture in screens.items() if other == language]
        sheet(own, 7).save(folder.with_name(f"{language}.png"))
    images = PROJECT / "docs/images"

    def save(file: str, keys: Iterable[tuple[str, str]], columns: int) -> None:
        sheet([("", screens[key]) for key in keys], columns).quantize(4).save(images / file)

    save("screens.png", SHOWCASE, 3)
    save("setup.png", product(["en"], SET_UP), 4)
    for (picture, names), (language, suffix) in product(MANUAL.items(), MANUAL_SUFFIXES.items()):
        save(f"{picture}{suffix}.png", product([language], names), len(names))
    film_a_round(scratch / "film", images / "round.gif")
    print(f"{len(screens)} screens are in {PROJECT / 'build/screens'}")


if __name__ == "__main__":
    with TemporaryDirectory() as directory:
        main(Path(directory))
