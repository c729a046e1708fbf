"""The offer of a longer limit. It lies over a usual screen, so # goes on as it always does."""

from collections.abc import Callable, Sequence

from pocket24.game.phrase import Text, _
from pocket24.inputs.meanings import YES, Meaning
from pocket24.scenes.base import Move, Report, Scene, step_of
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH, block, rounded

_MORE_TIME = "more_time"
# A key that is held sooner is a heavy finger on ÷, in the sum that the clock cut short.
_READING_MS = 1500
_SUMMARY_Y, _QUESTION_Y, _BUTTON_Y, _BUTTON_HEIGHT = 16, 28, 40, 13


class MoreTime(Scene):
    """It covers the body of the screen `under` it, and gives a `summary` of that in one line.

    If that screen has `pages`, A and B lead through them and back here. With nothing to `take`,
    the offer has been taken.
    """

    unasked = True

    def __init__(
        self,
        under: Scene,
        summary: Text,
        seconds: int,
        take: Callable[[], Move] | None,
        pages: int = 0,
    ) -> None:
        self.name, self._under, self._summary = under.name, under, summary
        self._seconds, self._take = seconds, take
        self._pages, self._page = pages, 0

    def takes(self, meaning: Meaning) -> bool:
        is_yes = meaning in (YES, Meaning("item", _MORE_TIME))
        return bool(self._take) if is_yes else self._under.takes(meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if self._take and meaning.kind == "item":
            is_unread = meaning == YES and (self._page or now < self.shown_at + _READING_MS)
            return None if is_unread else self._take()
        if meaning.kind in ("up", "down"):
            left, self._page = self._page, (self._page + step_of(meaning)) % (self._pages + 1)
            if (meaning.kind, left) in (("up", 0), ("down", self._pages)):
                return None  # The last page is the one that lies under the offer.
        return self._under.act(meaning, now)

    def draw(self, canvas: Canvas, now: int) -> None:
        self._under.draw(canvas, now)
        if self._page:
            return
        canvas.erase(0, _SUMMARY_Y, block(WIDTH, widgets.WORDED_LEGEND_Y - _SUMMARY_Y))
        canvas.text(widgets.CENTRE, _SUMMARY_Y, self._summary, "centre")
        if self._pages == 1:
            widgets.legend(canvas, widgets.UP_DOWN, [])
        if not self._take:
            now_has = _("✓ Now {0} s a hand", self._seconds)
            canvas.text(widgets.CENTRE, _QUESTION_Y, now_has, "centre")
            canvas.text(widgets.CENTRE, _BUTTON_Y, _("Change it in Settings"), "centre")
            return
        button = _("For {0} s a hand, hold [D]", self._seconds)
        if canvas.device == "touch":
            button = _("Yes, {0} s a hand", self._seconds)
        canvas.text(widgets.CENTRE, _QUESTION_Y, _("Need more time?"), "centre")
        canvas.text(widgets.CENTRE, _BUTTON_Y + 1, button, "centre")
        canvas.invert(0, _BUTTON_Y, rounded(WIDTH, _BUTTON_HEIGHT))
        canvas.area(_MORE_TIME, 0, _BUTTON_Y, WIDTH, _BUTTON_HEIGHT)

    def item_names(self) -> Sequence[str]:
        return [_MORE_TIME] if self._take else []

    def report(self, now: int) -> Report:
        return self._under.report(now) | {"offered_seconds": self._seconds if self._take else None}
