"""Draws the sheet that covers the keypad, and a page to print it from. Sizes are in millimetres."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pocket24_drivers import KeypadWiring

DOTS_PER_MM = 20
A4 = 210, 297
INK, CREAM, RED, YELLOW, GREEN = "#23262d", "#fffaf0", "#d8402f", "#ffc233", "#1f9d5b"
GAP_BETWEEN_KEYS = 2.2

Point = tuple[float, float]
# Pen strokes about a key's middle, with y down. A stroke of one point is a dot.
SIGNS: dict[str, list[list[Point]]] = {
    "A": [[(-3, 0), (3, 0)], [(0, -3), (0, 3)]],
    "B": [[(-3, 0), (3, 0)]],
    "C": [[(-2.3, -2.3), (2.3, 2.3)], [(-2.3, 2.3), (2.3, -2.3)]],
    "D": [[(-3, 0), (3, 0)], [(0, -2.5)], [(0, 2.5)]],
    "*": [[(3, 0), (-3, 0)], [(-1, -2), (-3, 0), (-1, 2)]],
}
MENU_ARROWS: dict[str, list[Point]] = {
    "A": [(-0.9, 0.5), (0, -0.5), (0.9, 0.5)],
    "B": [(-0.9, -0.5), (0, 0.5), (0.9, -0.5)],
}


class Paper:
    def __init__(self, size: Sequence[float], colour: str) -> None:
        self.image = Image.new("RGB", _dots((size[0], size[1])), colour)
        self._draw = ImageDraw.Draw(self.image)

    def tile(self, middle: Point, size: Point, colour: str) -> None:
        corners = [_dots(_moved(middle, side * size[0], side * size[1])) for side in (-0.5, 0.5)]
        self._draw.rounded_rectangle(corners, 3 * DOTS_PER_MM, colour)

    def stroke(self, origin: Point, points: list[Point], width: float, colour: str) -> None:
        dots = [_dots(_moved(origin, *point)) for point in points]
        self._draw.line(dots, colour, round(width * DOTS_PER_MM))
        for dot in dots:
            self._draw.circle(dot, width * DOTS_PER_MM * (0.5 if dots[1:] else 0.7), colour)

    def write(self, at: Point, words: str, size: float, colour: str, anchor: str = "mm") -> None:
        font = ImageFont.load_default(size * DOTS_PER_MM)
        boldness = round(size * DOTS_PER_MM / 36)
        self._draw.text(_dots(at), words, colour, font, anchor, stroke_width=boldness)


def key_sheet(size: Sequence[float], pitch: Sequence[float]) -> Image.Image:
    paper = Paper(size, INK)
    tile = pitch[0] - GAP_BETWEEN_KEYS, pitch[1] - GAP_BETWEEN_KEYS
    for row, keys in enumerate(KeypadWiring().layout):
        for column, key in enumerate(keys):
            middle = size[0] / 2 + (column - 1.5) * pitch[0], size[1] / 2 + (row - 1.5) * pitch[1]
            _key(paper, key, middle, tile)
    return paper.image


def _key(paper: Paper, key: str, middle: Point, tile: Point) -> None:
    if key.isdigit():
        paper.tile(middle, tile, CREAM)
        paper.write(middle, key, 9.5, INK)
        return
    colour, ink = {"*": (RED, CREAM), "#": (GREEN, CREAM)}.get(key, (YELLOW, INK))
    paper.tile(middle, tile, colour)
    # The screens call the keys A to D, * and #, so each keeps that name in its corner.
    corner = _moved(middle, 2.7 - tile[0] / 2, 2.7 - tile[1] / 2)
    if key == "*":
        for x, y in (0, 1.3), (1.13, 0.65), (1.13, -0.65):
            paper.stroke(corner, [(x, y), (-x, -y)], 0.5, ink)
    else:
        paper.write(corner, key, 3.8, ink)
    for points in SIGNS.get(key, []):
        paper.stroke(_moved(middle, 0, 0 if key == "*" else 1), points, 1.2, ink)
    if key in MENU_ARROWS:
        paper.stroke(_moved(corner, tile[0] - 5.4, 0), MENU_ARROWS[key], 0.5, ink)
    if key == "#":
        paper.write(middle, "OK", 6, ink)
    if caption := {"*": "delete", "#": "(  )"}.get(key):
        paper.write(_moved(middle, 0, tile[1] / 2 - 2.8), caption, 3, ink)


def write_page(sheet: Image.Image, path: Path) -> None:
    """Two sheets and two rulers, all within the part of A4 that US Letter shares."""
    page = Paper(A4, "white")
    page.write((20, 24), "pocket24 key labels", 7, INK, "ls")
    page.write((20, 33), 'Print at "Actual size" or 100 %, not "Fit to page".', 4, INK, "ls")
    page.write((20, 39), "Both rulers must measure 100 mm. One sheet is a spare.", 4, INK, "ls")
    _rulers(page, (26, 52))
    for left in 0, sheet.width + 6 * DOTS_PER_MM:
        page.image.paste(sheet, (left + 42 * DOTS_PER_MM, 70 * DOTS_PER_MM))
    page.image.save(path, resolution=DOTS_PER_MM * 25.4, quality=92, title="pocket24 key labels")


def _rulers(page: Paper, zero: Point) -> None:
    page.stroke(zero, [(100, 0), (0, 0), (0, 100)], 0.15, INK)
    for mark in range(1, 101):
        length = 4 if mark % 10 == 0 else 3 if mark % 5 == 0 else 1.8
        page.stroke(zero, [(mark, 0), (mark, length)], 0.15, INK)
        page.stroke(zero, [(0, mark), (length, mark)], 0.15, INK)
        if mark % 10 == 0:
            page.write(_moved(zero, mark, 6.5), str(mark), 3, INK)
            page.write(_moved(zero, 5, mark), str(mark), 3, INK, "lm")


def _moved(point: Point, right: float, down: float) -> Point:
    return point[0] + right, point[1] + down


def _dots(point: Point) -> tuple[int, int]:
    return round(point[0] * DOTS_PER_MM), round(point[1] * DOTS_PER_MM)
