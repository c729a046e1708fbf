"""What the page shows around the panel. `View` in the page's handheld.js lists the fields."""

from pocket24.browser.hand_in import to_hand_in
from pocket24.core.description import Description
from pocket24.scenes.base import Report


def around_the_panel(described: Description, report: Report) -> dict[str, object]:
    guide = described.guide
    return {
        "text": described.spoken,
        "lit": list(described.lit_keys),
        "guide": {"heading": guide.heading, "rule": guide.rule, "keys": guide.keys},
        "buzzers": report.get("buzzers") or [],
        "buzzing": bool(described.buzzers),
        "scrolls": described.scrolls,
        "language": report["language"],
        "player": report["player"],
        "handIn": to_hand_in(report),
        "scene": report["scene"],
    }
