"""The line protocol of `pocket24 sim --headless`: a command in, the state out as JSON."""

import json
import re
from collections.abc import Callable
from typing import TextIO
from unicodedata import normalize

from pocket24.config import KEYS
from pocket24.sim.battery import set_battery
from pocket24.sim.simulation import Simulation
from pocket24.ui.sprite import HEIGHT, WIDTH

LONGEST_LINE = 100_000
LONGEST_WAIT_MS = 86_400_000
_KEY_NAMES = "Enter", "Backspace", "Escape", "ArrowUp", "ArrowDown"
_NAMED_KEYS = {f"{{{name.lower()}}}": name for name in _KEY_NAMES}


class LineError(ValueError):
    """The line is not a command. The message names the cause."""


def serve_lines(
    simulation: Simulation, lines: TextIO, out: TextIO, complain: Callable[[str], None]
) -> None:
    """Every line gets one answer. A bad one changes nothing, and its answer has an `error`."""
    print(json.dumps(simulation.state()), file=out, flush=True)
    for number, line in enumerate(iter(lambda: lines.readline(LONGEST_LINE + 1), ""), 1):
        error = {}
        try:
            if len(line) > LONGEST_LINE:
                _skip_rest(line, lines)
                raise LineError(f"A line can be at most {LONGEST_LINE:,} characters.")
            _carry_out(simulation, line)
        except LineError as mistake:
            error = {"error": str(mistake)}
            complain(f"line {number}: {mistake}")
        print(json.dumps(simulation.state() | error), file=out, flush=True)


def _carry_out(simulation: Simulation, line: str) -> None:
    word, argument = [*line.strip().split(maxsplit=1), "", ""][:2]
    board = simulation.board
    match normalize("NFKC", word).lower():
        case "":
            pass
        case "tap":
            simulation.tap(_keys(argument))
        case "type":
            simulation.type(_strokes(line))
        case "touch":
            simulation.touch(*_pixel(argument))
        case "choose":
            simulation.choose(_item(simulation, argument))
        case "down":
            for key in _keys(argument):
                board.keypad.press(key)
        case "up":
            for key in _keys(argument):
                board.keypad.release(key)
        case "wait":
            simulation.wait(_milliseconds(argument))
        case "png":
            _save_picture(simulation, argument)
        case "battery":
            _set_battery(simulation, argument)
        case "unplug":
            board.bus.unplug()
        case "plug":
            board.bus.plug()
        case _:
            raise LineError(
                f"{word[:20]!r} is not a command. "
                "Use tap, type, touch, choose, down, up, wait, png, battery, unplug or plug."
            )


def _keys(text: str) -> str:
    keys = "".join(normalize("NFKC", text).upper().split())
    if odd := next((key for key in keys if key not in KEYS), None):
        raise LineError(f"{odd!r} is not a key. The keys are {KEYS}.")
    return keys


def _strokes(line: str) -> list[str]:
    """Spaces count as keys, but for the one that follows the command."""
    text = re.sub(r"^\s*\S+\s?", "", line).rstrip("\r\n")
    keys = re.findall(r"\{[A-Za-z]{3,}\}|.", text)
    if odd := next((key for key in keys if len(key) > 1 and key.lower() not in _NAMED_KEYS), None):
        raise LineError(f"{odd[:20]} is not a key. The names are {', '.join(_KEY_NAMES)}.")
    return [_NAMED_KEYS.get(key.lower(), key) for key in keys]


def _pixel(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})[\s,]+([0-9]{1,3})", normalize("NFKC", text))
    if not found or int(found[1]) >= WIDTH or int(found[2]) >= HEIGHT:
        raise LineError(f"touch takes X from 0 to {WIDTH - 1}, and Y from 0 to {HEIGHT - 1}.")
    return int(found[1]), int(found[2])


def _item(simulation: Simulation, text: str) -> str:
    offered = [] if simulation.loop.switched_off else simulation.console.scene.item_names()
    for name in offered:
        if name.lower() == normalize("NFKC", text).lower():
            return name
    choices = f"Choose {', '.join(offered)}." if offered else "This screen offers no choice."
    raise LineError(f"{text[:20]!r} is not on offer. {choices}")


def _milliseconds(text: str) -> int:
    if not text.isdecimal() or len(text) > 12 or int(text) > LONGEST_WAIT_MS:
        raise LineError(f"wait takes whole milliseconds from 0 to {LONGEST_WAIT_MS:,}.")
    return int(text)


def _set_battery(simulation: Simulation, text: str) -> None:
    try:
        set_battery(simulation.board, text)
    except ValueError as error:
        raise LineError(str(error)) from error


def _save_picture(simulation: Simulation, name: str) -> None:
    if not name:
        raise LineError("png takes the name of a file.")
    try:
        simulation.board.picture().save(name, "PNG")
    except (OSError, ValueError) as error:
        raise LineError(f"{name[:200]}: {getattr(error, 'strerror', None) or error}") from error


def _skip_rest(part: str, lines: TextIO) -> None:
    while part and not part.endswith("\n"):
        part = lines.readline(LONGEST_LINE)
