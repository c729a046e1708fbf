from dataclasses import dataclass
from typing import Literal, NamedTuple

import pytest

from pocket24.store.codec import decode, encode


class Seat(NamedTuple):
    player: int | None
    side: Literal["left", "right", 1] = "left"


@dataclass(frozen=True)
class Table:
    name: str = ""
    open: bool = False
    pace: float = 1.0
    seats: tuple[Seat, ...] = ()
    best: tuple[int, str] | None = None


def test_a_value_comes_back_with_its_types():
    table = Table("★", True, 0.5, (Seat(None), Seat(2**200, "right")), (3, "x"))
    decoded = decode(Table, encode(table))
    assert (decoded, type(decoded.seats[0])) == (table, Seat)


def test_an_unknown_field_is_ignored_and_a_missing_one_has_its_default():
    text = '{"pace": 2, "colour": [], "seats": [{"player": 1, "hat": 0}]}'
    assert decode(Table, text) == Table(pace=2.0, seats=(Seat(1),))


@pytest.mark.parametrize(
    "text",
    [
        *("", "{", "[]", "null", None, 7, b"\xff", "[" * 100_000),
        *('{"name": 1}', '{"name": "\\ud800"}', '{"open": 1}', '{"open": null}'),
        *('{"pace": NaN}', '{"pace": 9e999}', '{"pace": true}', '{"pace": 1' + "0" * 400 + "}"),
        *('{"seats": {}}', '{"seats": [{}]}', '{"seats": [[1]]}', '{"seats": [{"player": 1.0}]}'),
        *('{"seats": [{"player": true}]}', '{"seats": [{"player": 1, "side": true}]}'),
        *('{"best": [1]}', '{"best": [1, 2]}', '{"best": [1, "a", 2]}'),
    ],
    ids=lambda text: repr(text)[:40],
)
def test_anything_else_is_a_value_error(text):
    with pytest.raises(ValueError):  # noqa: PT011
        decode(Table, text)
