"""Turning a flag's text into its value."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if re.fullmatch(r"\s*\d{1,9}\s*", text) and lowest <= int(text) <= highest:
            return int(text)
        raise ArgumentTypeError(f"must be a whole number from {lowest} to {highest}")

    return convert


def spelled_as(choices: Sequence[str]) -> Callable[[str], str]:
    canonical = {choice.lower(): choice for choice in choices}
    return lambda text: canonical.get(text.lower(), text)
