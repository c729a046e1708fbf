"""What a player can pass on at the end of a game: Homework's receipt, or the result of Today."""

from functools import lru_cache

from pocket24.scenes.base import Report


def to_hand_in(report: Report) -> dict[str, str] | None:
    """`HandIn` in the page's hand-in.js lists the fields."""
    if receipt := report.get("receipt"):
        return {"kind": "receipt", "text": str(receipt), "qr": _picture_of(str(receipt))}
    if share := report.get("share"):
        return {"kind": "result", "text": str(share), "qr": ""}
    return None


# The simulator asks for every frame.
@lru_cache(maxsize=1)
def _picture_of(receipt: str) -> str:
    from pocket24.sheet.printing import qr_svg

    return qr_svg(receipt)
