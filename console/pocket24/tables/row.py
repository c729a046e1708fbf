"""A row of a table, and the two ways in which reading can fail."""

from collections.abc import Callable
from typing import NamedTuple


class TableError(ValueError):
    """The file as a whole can't be read. The message names the cause."""


class Row(NamedTuple):
    line: int  # Where the row begins, from 1.
    # Text without its outer spaces, or any value of JSON's.
    cells: list[object]
    # None in text and workbooks. In JSON, an object's field names, or () for a list.
    names: tuple[str, ...] | None = None

    @property
    def texts(self) -> list[str]:
        return list(map(text_of, self.cells))


class BadRow(NamedTuple):
    """A row that can't be read. Those after it can."""

    line: int
    message: str


# Tells a row of data from a title or a header.
IsData = Callable[[Row], bool]


def text_of(value: object) -> str:
    """A cell as text, whichever of JSON's types it has."""
    if isinstance(value, list):
        return ", ".join(str(item) for item in value if item is not None)
    return "" if value is None else str(value).strip()
