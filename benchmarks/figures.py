"""A benchmark's figures, as a table and as JSON."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple


class Figure(NamedTuple):
    """Lower is better. `limit` is the most that the product may take."""

    measure: str
    unit: str
    product: float
    baseline: float | None = None
    limit: float | None = None

    @property
    def verdict(self) -> str:
        return "" if self.limit is None else "ok" if self.product <= self.limit else "MISSED"


def p99(values: Sequence[float]) -> float:
    return sorted(values)[ceil(len(values) * 0.99) - 1]


def publish(about: str | None, parts: Sequence[Callable[[], Iterable[Figure]]]) -> None:
    """The command line of a benchmark. Each row is printed as soon as it is measured."""
    by_name = {part.__name__: part for part in parts}
    parser = ArgumentParser(description=about)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    parser.add_argument("--only", choices=by_name, help="measure this part alone")
    args = parser.parse_args()
    print(f"{'':58}{'pocket24':>9}{'baseline':>9}{'limit':>9}")
    figures = []
    for part in [by_name[args.only]] if args.only else parts:
        for figure in part():
            figures.append(figure._asdict())
            numbers = figure.product, figure.baseline, figure.limit
            cells = "".join(" " * 9 if number is None else f"{number:9,.2f}" for number in numbers)
            label = f"{figure.measure} ({figure.unit})"
            print(f"{label:58}{cells}  {figure.verdict}".rstrip(), flush=True)
    if args.json:
        args.json.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
