"""The console's state for programs. docs/simulator.md lists the fields."""

from pocket24.game.phrase import Phrase
from pocket24.scenes.base import Report, Scene
from pocket24.scenes.session import Session
from pocket24.ui.areas import areas_of
from pocket24.ui.canvas import Canvas
from pocket24.ui.language import translate

_NOTHING_TO_REPORT: Report = {
    **dict.fromkeys(("mode", "hand", "score", "level", "lives", "remaining_ms")),
    **dict.fromkeys(("verdict", "solution", "next_key")),
    "entry": "",
}


def report_of(
    session: Session, scene: Scene, canvas: Canvas, now: int, banner: Phrase | None
) -> Report:
    off = session.switched_off
    items = [] if off else list(scene.item_names())
    # Reversed, so that of two areas with one name, the one that a touch would find is kept.
    areas = {} if off else {name: box for name, *box in reversed(areas_of(canvas))}
    named = {name for name in areas if name in items or name.startswith("card_")}
    return {
        "scene": "off" if off else scene.name,
        **_NOTHING_TO_REPORT,
        "player": session.settings.profile,
        **scene.report(now),
        "items": items or None,
        "areas": {name: areas[name] for name in reversed(areas) if name in named},
        "key_areas": {name: areas[name] for name in reversed(areas) if name not in named},
        "notice": banner and translate(banner, "en"),
        "language": session.settings.language or None,
        "text": canvas.all_words,
        "panel": canvas.frame().hex(),
    }
