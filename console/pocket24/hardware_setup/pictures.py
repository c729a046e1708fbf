"""The drawings of the set-up screens, and the test picture that the doctor shows too."""

from collections.abc import Collection, Sequence

from pocket24.game.phrase import Text, _
from pocket24.ui.canvas import Canvas
from pocket24.ui.font import TEXT
from pocket24.ui.sprite import HEIGHT, WIDTH, Sprite, block, outline, rounded

_BIG_KEY = 31
_KEY_WIDTH, _KEY_HEIGHT = 13, 11
_KEYS_X, _KEYS_Y = 69, 17
_WORDS_X = 35


def edges() -> Sprite:
    """A line along the outermost pixels."""
    return Sprite(block(WIDTH, HEIGHT).bits ^ block(WIDTH - 2, HEIGHT - 2).at(1, 1), WIDTH)


def turned(bits: int) -> Sprite:
    """A whole screen, upside down."""
    return Sprite(int(f"{bits:0{WIDTH * HEIGHT}b}"[::-1], 2), WIDTH)


def big_key(canvas: Canvas, x: int, y: int, key: str, *, is_down: bool) -> None:
    label = _enlarged(key, 3)
    canvas.write(x + _BIG_KEY // 2, y + 5, key, label, "centre")
    canvas.invert(x, y, (rounded if is_down else outline)(_BIG_KEY, _BIG_KEY))


def house(key: str) -> Sprite:
    """On the left half of the screen, standing on the ground, with a key for its door."""
    bits = block(56, 2).at(4, 60) | outline(35, 28).at(14, 33) | block(4, 10).at(42, 19)
    for row in range(16):
        half = 3 * row // 2
        bits |= block(2 * half + 1, 1).at(31 - half, 18 + row)
    label = _enlarged(key, 2)
    door = rounded(21, 20).at(21, 37) ^ label.at(32 - label.width // 2, 40)
    return Sprite(bits | door, WIDTH)


def key_map(
    canvas: Canvas, layout: Sequence[str], seen: Collection[str], held: Collection[str], note: Text
) -> None:
    """The test picture. A key is filled while it is `held`, and ringed once it has been `seen`."""
    canvas.stamp(0, 0, edges())
    canvas.text(WIDTH // 2, 3, _("▲ Press each key ▲"), "centre")
    keys = len("".join(layout))
    canvas.text(_WORDS_X, 20, f"{len(seen)} / {keys}{' ✓' * (len(seen) == keys)}", "centre")
    for line, words in enumerate(canvas.words(note).splitlines()):
        canvas.text(_WORDS_X, 37 + 12 * line, words, "centre")
    for row, names in enumerate(layout):
        for column, key in enumerate(names):
            x, y = _KEYS_X + column * (_KEY_WIDTH + 1), _KEYS_Y + row * _KEY_HEIGHT
            canvas.text(x + _KEY_WIDTH // 2, y, key, "centre")
            if key in held:
                canvas.invert(x, y, rounded(_KEY_WIDTH, _KEY_HEIGHT))
            elif key in seen:
                canvas.stamp(x, y, outline(_KEY_WIDTH, _KEY_HEIGHT))


def _enlarged(character: str, times: int) -> Sprite:
    glyph, dot, bits = TEXT.glyph(character), block(times, times), 0
    for place in range(glyph.bits.bit_length()):
        if glyph.bits >> place & 1:
            x, y = divmod(place, HEIGHT)
            bits |= dot.at(x * times, y * times)
    return Sprite(bits, glyph.width * times)
