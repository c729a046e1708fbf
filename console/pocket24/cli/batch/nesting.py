"""JSON that is not a flat list of rows, made into one."""

from collections.abc import Iterator

from pocket24.cli.batch.cells import is_named, number_count
from pocket24.tables import Row, text_of
from pocket24.tables.json_rows import row_of

Fields = dict[str, object]


def flattened(row: Row) -> Iterator[Row]:
    """The rows inside JSON such as {"name": "Ann", "hands": [...]}, each with the outer fields."""
    if row.names:
        fields = dict(zip(row.names, row.cells, strict=True))
        yield from (row_of(row.line, inner) for inner in _objects(fields))
    elif row.names == () and _is_list_of_rows(row.cells):
        for cell in row.cells:
            inner = row_of(row.line, cell)
            yield from flattened(inner) if isinstance(cell, list | dict) else [inner]
    elif any(row.texts):
        yield row


def _objects(fields: Fields) -> Iterator[Fields]:
    if hands := [name for name in fields if _is_hand(name)]:  # As in {"3 3 8 8": "8/(3-8/3)"}.
        outer = {name: value for name, value in fields.items() if name not in hands}
        for hand in hands:
            own = value if isinstance(value := fields[hand], dict) else {"answer": value}
            yield outer | own | {"hand": hand}
        return
    outer = {name: value for name, value in fields.items() if not _hides_hands(value)}
    if outer == fields or any(is_named(name, "hand") and _is_hand(outer[name]) for name in outer):
        inner = (item for v in fields.values() if isinstance(v, dict) for item in v.items())
        yield fields | {n: v for n, v in inner if is_named(n, "target") and n not in fields}
        return
    for value in filter(_hides_hands, fields.values()):
        items = value if isinstance(value, list) else [value]
        for place, item in enumerate(items):
            yield from _objects(_share_of(outer, place, items) | _fields_of(item, outer))


def _share_of(outer: Fields, place: int, items: list[object]) -> Fields:
    """In {"hands": [...], "answers": [...]}, each hand has the answer in its own place."""

    def is_column(name: str, value: list[object]) -> bool:
        return len(value) == len(items) and is_named(name, "target", "answer", "key")

    return {n: v[place] if isinstance(v, list) and is_column(n, v) else v for n, v in outer.items()}


def _fields_of(item: object, outer: Fields) -> Fields:
    if isinstance(item, dict):
        return item
    if not isinstance(item, list):
        return {"hand": item}
    names = outer.get("columns")  # As pandas writes a table.
    if isinstance(names, list) and len(names) == len(item):
        return dict(zip(map(str, names), item, strict=True))
    return {"hand": item} if _is_hand(item) else {f"item {n}": v for n, v in enumerate(item, 1)}


def _is_list_of_rows(cells: list[object]) -> bool:
    return _hides_hands(cells) and all(isinstance(c, list | dict) or _is_hand(c) for c in cells)


def _is_hand(value: object) -> bool:
    if isinstance(value, list):
        return len(value) > 1 and all(number_count(text_of(item)) == 1 for item in value)
    return number_count(text_of(value)) > 1


def _hides_hands(value: object) -> bool:
    items = [*value, *value.values()] if isinstance(value, dict) else value
    return isinstance(items, list) and any(_is_hand(item) or _hides_hands(item) for item in items)
