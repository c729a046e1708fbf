"""Typed values as JSON, and back. Whatever is decoded has the types that its class declares.

It knows int, float, bool, str, Literal, unions such as `int | None`, tuples, and NamedTuples and
dataclasses of those. A field that the class lacks is ignored, and one that the text lacks takes
its default, so a class can gain a field with no migration.
"""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Value = TypeVar("Value")


def encode(value: object) -> str:
    return json.dumps(_plain(value))


def decode(kind: type[Value], text: object) -> Value:
    """Raises ValueError unless the text is JSON for a value of that kind."""
    try:
        return cast(Value, _typed(kind, json.loads(cast(str, text))))
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from error


def _plain(value: object) -> object:
    kind: type = type(value)
    if names := _fields_of(kind):
        return {name: _plain(getattr(value, name)) for name in names}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _typed(kind: Any, plain: Any) -> object:
    if kind in (int, bool, NoneType) and type(plain) is kind:
        return plain
    if kind is str and type(plain) is str:
        return plain.encode().decode()  # JSON can spell half of a surrogate pair, and this fails.
    if kind is float and type(plain) in (int, float) and isfinite(plain):
        return float(plain)
    origin, members = get_origin(kind), get_args(kind)
    if origin is Literal and any(type(plain) is type(one) and plain == one for one in members):
        return plain
    if origin in (Union, UnionType):
        return _first_that_fits(members, plain)
    if origin is tuple and type(plain) is list:
        kinds = members[:1] * len(plain) if members[-1] is ... else members
        return tuple(_typed(*pair) for pair in zip(kinds, plain, strict=True))
    if type(plain) is dict and (known := _fields_of(kind)):
        return kind(**{name: _typed(known[name], plain[name]) for name in known if name in plain})
    raise ValueError(f"{plain!r:.40} is no {getattr(kind, '__name__', kind)}")


def _first_that_fits(kinds: tuple[Any, ...], plain: object) -> object:
    try:
        return _typed(kinds[0], plain)
    except (ValueError, TypeError):
        if len(kinds) == 1:
            raise
    return _first_that_fits(kinds[1:], plain)


@cache
def _fields_of(kind: Any) -> dict[str, Any]:
    """The fields' types by name. Empty for anything but a dataclass or a NamedTuple."""
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        return {field.name: hints[field.name] for field in fields(kind)}
    return get_type_hints(kind) if hasattr(kind, "_fields") else {}
