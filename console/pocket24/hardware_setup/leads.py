"""A keypad's eight leads, named as the person who wired them would look for them."""

from typing import Literal, NamedTuple

from pocket24_drivers.wiring import KeypadWiring


class Lead(NamedTuple):
    """`number` counts from 1, from the top or the left. `pin` is where the wiring expects it."""

    side: Literal["row", "column"]
    number: int
    keys: str
    pin: int

    def __str__(self) -> str:
        return f"{self.side} {self.number} ({' '.join(self.keys)})"


def leads_of(wiring: KeypadWiring) -> list[Lead]:
    """The rows, and then the columns."""
    rows = [Lead("row", y + 1, wiring.layout[y], pin) for y, pin in enumerate(wiring.rows)]
    return rows + [
        Lead("column", x + 1, "".join(keys[x] for keys in wiring.layout), pin)
        for x, pin in enumerate(wiring.columns)
    ]
