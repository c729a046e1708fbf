"""A keypad's eight leads, named as the person who wired them would look for them."""

from typing import NamedTuple

from pocket24_drivers.wiring import KeypadWiring


class Lead(NamedTuple):
    name: str
    keys: str
    pin: int

    def __str__(self) -> str:
        return f"{self.name} ({' '.join(self.keys)})"


def leads_of(wiring: KeypadWiring) -> list[Lead]:
    """Column 1, row 1, column 2, row 2 and so on, so that each shares a key with the next."""
    leads = []
    for index, (row, column) in enumerate(zip(wiring.rows, wiring.columns, strict=True)):
        column_keys = "".join(keys[index] for keys in wiring.layout)
        leads += [Lead(f"column {index + 1}", column_keys, column)]
        leads += [Lead(f"row {index + 1}", wiring.layout[index], row)]
    return leads
