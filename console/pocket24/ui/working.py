"""A solution on the panel: the sum, and its steps under it."""

from collections.abc import Sequence

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solution import Solution, Step
from pocket24.game.phrase import Text
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, rounded

_CENTRE = WIDTH // 2
_TOP, _MIDDLE_ROW, _ROWS, _PITCH = 16, 36, 3, 9
_BETWEEN_COLUMNS = 6


def worked_solution(canvas: Canvas, solution: Solution, label: Text = "") -> None:
    """What finds no room is left out: the label first, then the steps."""
    text, steps = typeset(solution.text), solution.steps
    result = steps[-1].result if steps else text
    ways_to_say_it = f"{text} = {result}", f"{text}={result}", text
    fitting = (line for line in ways_to_say_it if canvas.width_of(line) <= WIDTH - 2)
    if not (line := next(fitting, None)):
        return _over_two_lines(canvas, text, result)
    canvas.text(_CENTRE, _TOP, line, "centre")
    canvas.invert(0, _TOP, rounded(WIDTH, 11))
    if len(steps) > _ROWS:
        _in_two_columns(canvas, steps, label, result)
    elif steps:
        _in_one_column(canvas, steps, label)
    return None


def _over_two_lines(canvas: Canvas, text: str, result: str) -> None:
    signs = (index for index, sign in enumerate(text) if sign in "+−×÷")
    cut = min(signs, key=lambda index: abs(index - len(text) // 2))
    for y, line in (18, text[:cut]), (30, text[cut:]), (42, f"= {result}"):
        canvas.text(_CENTRE, y, line, "centre")


def _in_one_column(canvas: Canvas, steps: Sequence[Step], label: Text) -> None:
    """The equals signs stand one above the other, and the label beside them."""
    left = max(canvas.width_of(step.work) for step in steps) + 4
    right = max(canvas.width_of(f"= {step.result}") for step in steps)
    room = WIDTH - left - right - 6
    lines = canvas.typeface.wrap(canvas.words(label), room) if label else []
    # Chinese is taller.
    pitch = 12 if any(map(canvas.typeface.is_tall, lines)) else _PITCH
    if len(lines) * pitch > _ROWS * _PITCH or any(canvas.width_of(x) > room for x in lines):
        lines = []
    equals = left if lines else (WIDTH + left - right) // 2
    for index, step in enumerate(steps):
        y = _MIDDLE_ROW + _PITCH * index - _PITCH * (len(steps) - 1) // 2
        canvas.text(equals - 4, y, step.work, "right")
        canvas.text(equals, y, f"= {step.result}")
    for index, line in enumerate(lines):
        y = _MIDDLE_ROW + pitch * index - pitch * (len(lines) - 1) // 2
        canvas.text(WIDTH - room // 2, y, line, "centre")


def _in_two_columns(canvas: Canvas, steps: Sequence[Step], label: Text, result: str) -> None:
    lines = [f"{step.work}={step.result}" for step in steps]
    columns = lines[:_ROWS], lines[_ROWS:]
    first, second = (max(map(canvas.width_of, column)) for column in columns)
    if (spare := WIDTH - first - second - _BETWEEN_COLUMNS) < 0:
        canvas.text(_CENTRE, _MIDDLE_ROW, f"= {result}", "centre")
        return
    lefts = spare // 4, WIDTH - second - spare // 4
    for left, column in zip(lefts, columns, strict=True):
        for row, line in enumerate(column):
            canvas.text(left, _MIDDLE_ROW + (row - 1) * _PITCH, line)
    is_tall = canvas.typeface.is_tall(canvas.words(label))
    has_room = canvas.width_of(label) <= WIDTH - lefts[0] - first - _BETWEEN_COLUMNS
    if has_room and not (is_tall and len(columns[1]) > 1):
        canvas.text(WIDTH, _MIDDLE_ROW + _PITCH - is_tall, label, "right")
