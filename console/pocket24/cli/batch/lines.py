"""A file's lines, numbered and of bounded length, with room to look ahead."""

from typing import TextIO

from pocket24.arithmetic.reading import MAX_TEXT

# What is kept of a longer line is enough for a hand or an answer that was cut short to be refused
# for its length.
MAX_LINE = 10 * MAX_TEXT


class Lines:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._put_back: list[str] = []
        self.number = 1  # Of the line that `take` comes to next.

    def take(self) -> str:
        """The next line, or the next piece of a long one. It is empty at the end of the file."""
        piece = self._put_back.pop() if self._put_back else self._file.readline(MAX_LINE)
        self.number += piece.endswith("\n")
        return piece

    def peek(self) -> str:
        self.put_back(piece := self.take())
        return piece

    def take_line(self) -> str:
        """The start of the next line, without its line break. Any more is dropped."""
        line = piece = self.take()
        while piece and not piece.endswith("\n"):
            piece = self.take()
            line = (line + piece)[:MAX_LINE]
        return line.removesuffix("\n")

    def put_back(self, text: str) -> None:
        *whole, rest = text.split("\n")
        self.number -= len(whole)
        self._put_back += filter(None, [rest, *(f"{line}\n" for line in reversed(whole))])
