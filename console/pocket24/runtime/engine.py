"""The console without its threads: stamped events in, a view out."""

from typing import NamedTuple

from pocket24.game.phrase import Phrase, _
from pocket24.runtime.inbox import Event
from pocket24.scenes.base import Report, Scene
from pocket24.scenes.session import Session
from pocket24.scenes.settings import NO_FONT
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.language import translate

# The keypad's polling interval. Asleep, it is also the shortest press that is sure to wake.
PLAY_SCAN_MS, MENU_SCAN_MS, ASLEEP_SCAN_MS = 2, 10, 40
CONTRASTS = {1: 24, 2: 72, 3: 160, 4: 255}
DIM_CONTRAST = 1
STUCK_MS = 5000
# A stuck key is named between presses, so that the header can still be read.
_LULL_MS = 2000
_NOTICE_MS = 4000

_NOTHING_TO_REPORT: Report = {
    **dict.fromkeys(("mode", "hand", "score", "level", "lives", "remaining_ms")),
    **dict.fromkeys(("verdict", "solution")),
    "entry": "",
}


class View(NamedTuple):
    canvas: Canvas
    brightness: int
    scan_ms: int
    wake_at: int | None


class Engine:
    """`dim_ms` and `sleep_ms` count from the last sign of life. 0 is never."""

    def __init__(self, session: Session, scene: Scene, *, dim_ms: int, sleep_ms: int) -> None:
        self.session, self._scene = session, scene
        self._dim_ms, self._sleep_ms = dim_ms, sleep_ms
        self._active_at = now = session.now()
        self._asleep = False
        self._down_since: dict[str, int] = {}
        self._notice: Phrase | None = None
        self._notice_until = 0
        scene.enter(now)
        if session.lacks_font and scene.name != "notice":
            self._notice, self._notice_until = NO_FONT.title, now + _NOTICE_MS
        self._collect_notice()

    def handle(self, event: Event) -> None:
        # Time first: a key counts only if it was stamped before the deadline.
        self._pass_time(event.at)
        for key, down in event.changes:
            self._down_since.pop(key, None)
            if down:
                self._down_since[key] = event.at
                self._press(key, event.at)
        self._collect_notice()

    def view(self, now: int) -> View:
        canvas = Canvas(self.session.typeface, self.session.language)
        if self._asleep:
            return View(canvas, 0, ASLEEP_SCAN_MS, None)
        self._scene.draw(canvas, now)
        if banner := self._banner(now):
            widgets.banner(canvas, banner)
        dim_at = self._idle_at(self._dim_ms)
        dim = dim_at is not None and now >= dim_at
        brightness = DIM_CONTRAST if dim else CONTRASTS[self.session.settings.brightness]
        scan_ms = PLAY_SCAN_MS if self._scene.quick and not dim else MENU_SCAN_MS
        return View(canvas, brightness, scan_ms, self._next_change(now))

    def report(self, now: int) -> Report:
        banner = self._banner(now)
        return {
            "scene": "off" if self.session.switched_off else self._scene.name,
            **_NOTHING_TO_REPORT,
            **self._scene.report(now),
            "notice": banner and translate(banner, "en"),
            "asleep": self._asleep,
            "language": self.session.settings.language or None,
        }

    def _pass_time(self, now: int) -> None:
        if self._asleep:
            return
        self._go_to(self._scene.tick(now), now)
        sleep_at = self._idle_at(self._sleep_ms)
        if sleep_at is not None and now >= sleep_at:
            self._asleep = True
            self._scene.leave(now)

    def _press(self, key: str, now: int) -> None:
        self._active_at = max(self._active_at, now)
        if self._asleep:
            self._asleep = False
            self._scene.enter(now)
        else:
            self.session.play("click")
            self._go_to(self._scene.press(key, now), now)

    def _go_to(self, scene: Scene, left_at: int) -> None:
        if scene is not self._scene:
            self._scene.leave(left_at)
            # The clock is read anew: the time of a slow write or deal is not the player's.
            self._scene, self._active_at = scene, self.session.now()
            scene.enter(self._active_at)

    def _collect_notice(self) -> None:
        if notice := self.session.saves.take_notice():
            self._notice, self._notice_until = notice.title, self.session.now() + _NOTICE_MS

    def _banner(self, now: int) -> Phrase | None:
        if now < self._notice_until:
            return self._notice
        stuck_at = self._stuck_at()
        if stuck_at is not None and now >= stuck_at:
            return _("Key [{0}] is stuck", next(iter(self._down_since)))
        return None

    def _stuck_at(self) -> int | None:
        if not self._down_since:
            return None
        return max(min(self._down_since.values()) + STUCK_MS, self._active_at + _LULL_MS)

    def _idle_at(self, after_ms: int) -> int | None:
        return self._active_at + after_ms if after_ms and not self._scene.keeps_awake else None

    def _next_change(self, now: int) -> int | None:
        # These two need an event even when they are overdue. The others need only a new picture.
        needed = self._scene.wake_at(now), self._idle_at(self._sleep_ms)
        shown = self._idle_at(self._dim_ms), self._stuck_at(), self._notice_until
        times = [t for t in needed if t is not None] + [t for t in shown if t and t > now]
        return min(times, default=None)
