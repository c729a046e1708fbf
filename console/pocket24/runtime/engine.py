"""The console without its threads: stamped events in, a view out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pocket24.game.phrase import Phrase, _
from pocket24.home import open_screen
from pocket24.home.opening import NO_FONT
from pocket24.runtime.inbox import Event, GaugeFound, KeyScan, PauseRequest
from pocket24.runtime.keys import KeyWatch
from pocket24.scenes.base import Report, Scene
from pocket24.scenes.events import Battery, Press
from pocket24.scenes.navigation import BackStack, Move, go_to
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.language import translate

# The keypad's polling interval. Asleep, it is also the shortest press that is sure to wake.
PLAY_SCAN_MS, MENU_SCAN_MS, ASLEEP_SCAN_MS = 2, 10, 40
CONTRASTS = {1: 24, 2: 72, 3: 160, 4: 255}
DIM_CONTRAST = 1
# A stuck key is named between presses, so that the header can still be read.
_LULL_MS = 2000
_NOTICE_MS = 4000

_NOTHING_TO_REPORT: Report = {
    **dict.fromkeys(("mode", "hand", "score", "level", "lives", "remaining_ms")),
    **dict.fromkeys(("verdict", "solution", "next_key")),
    "entry": "",
}


class View(NamedTuple):
    canvas: Canvas
    brightness: int
    scan_ms: int
    wake_at: int | None


class Engine:
    """The times to dim, sleep and switch off count from the last sign of life. 0 is never.

    `off_ms` is asked each time, as it may depend on a battery that is found while the console runs.
    """

    def __init__(
        self,
        session: Session,
        first: Move,
        *,
        dim_ms: int,
        sleep_ms: int,
        off_ms: Callable[[], int],
    ) -> None:
        self.session = session
        self._stack = BackStack(partial(open_screen, session), first)
        self._dim_ms, self._sleep_ms, self._off_ms = dim_ms, sleep_ms, off_ms
        self._active_at = now = session.now()
        self._asleep = False
        self._keys = KeyWatch()
        # The move to make if the first key since power-on stays down as long as a stuck one.
        self.on_first_key_held: Callable[[], Move] | None = None
        self._notice: Phrase | None = None
        self._notice_until = 0
        self.scene.enter(now)
        if session.lacks_font and self.scene.name != "notice":
            self.announce(NO_FONT.title)
        self._collect_notice()

    @property
    def scene(self) -> Scene:
        return self._stack.top

    def handle(self, event: Event) -> None:
        # Time first: a key counts only if it was stamped before the deadline.
        self._pass_time(event.at)
        if self.session.switched_off:
            return
        if isinstance(event, KeyScan):
            if not all(change.down for change in event.changes):
                self.on_first_key_held = None
            for press in self._keys.presses(event):
                self._press(press)
        elif isinstance(event, PauseRequest) and not self._asleep:
            self._make(self.scene.pause(event.at), event.at)
        elif isinstance(event, Battery) and self.session.battery.gauge:
            self._hear_battery(event)
        elif isinstance(event, GaugeFound):
            self.session.battery.found = event.name
            self._pass_time(event.at)
        self._collect_notice()

    def announce(self, words: Phrase) -> None:
        """A banner for a few seconds, over whatever is on the screen. It takes no key."""
        self._notice, self._notice_until = words, self.session.now() + _NOTICE_MS

    def close(self) -> None:
        """Lets the scene save what it holds."""
        if not self._asleep:
            self.scene.leave(self.session.now())

    def view(self, now: int) -> View:
        canvas = Canvas(self.session.typeface, self.session.language)
        if self._asleep:
            return View(canvas, 0, ASLEEP_SCAN_MS, self._idle_at(self._off_ms()))
        self.scene.draw(canvas, now)
        if banner := self._banner(now):
            widgets.banner(canvas, banner)
        if (charge := self._charge_on_show()) is not None:
            from pocket24.ui.charge import draw_charge

            draw_charge(canvas, charge, charging=self.session.battery.charging)
        dim_at = self._idle_at(self._dim_ms)
        dim = dim_at is not None and now >= dim_at
        brightness = DIM_CONTRAST if dim else CONTRASTS[self.session.settings.brightness]
        scan_ms = PLAY_SCAN_MS if self.scene.scans_fast and not dim else MENU_SCAN_MS
        return View(canvas, brightness, scan_ms, self._next_change(now))

    def report(self, now: int) -> Report:
        banner, off = self._banner(now), self.session.switched_off
        return {
            "scene": "off" if off else self.scene.name,
            **_NOTHING_TO_REPORT,
            "player": self.session.settings.profile,
            **self.scene.report(now),
            "items": None if off else list(self.scene.choices()) or None,
            "notice": banner and translate(banner, "en"),
            "battery": self._charge_on_show(),
            "asleep": self._asleep,
            "language": self.session.settings.language or None,
        }

    def _pass_time(self, now: int) -> None:
        if not self._asleep:
            self._make(self.scene.tick(now), now)
            if hold := self._keys.take_hold(now):
                self._make(self.scene.hold(hold), now)
            if self.on_first_key_held and self._has_stuck_key(now):
                move, self.on_first_key_held = self.on_first_key_held(), None
                self._make(move, now)
        forgotten = self._has_idled(self._off_ms(), now)
        if not self._asleep and (forgotten or self._has_idled(self._sleep_ms, now)):
            self._asleep = True
            self.scene.leave(self._active_at)  # The idle time was not spent on the hand.
        self.session.switched_off |= forgotten

    def _hear_battery(self, reading: Battery) -> None:
        battery, now = self.session.battery, reading.at
        was_empty = battery.empty
        battery.add_reading(now, reading.percent, reading.charging)
        if battery.empty and not was_empty:
            from pocket24.scenes.battery_empty import BatteryEmpty

            if self._asleep:
                self._wake(now)
            # Paused first, so that no clock starts by surprise if a charger comes in time.
            self._make(self.scene.pause(now), now)
            self._make(go_to(BatteryEmpty(self.session)), now)
            self.session.play("wrong")

    def _charge_on_show(self) -> int | None:
        battery = self.session.battery
        return battery.percent if self.scene.shows_charge or battery.low else None

    def _wake(self, now: int) -> None:
        self._asleep = False
        self.scene.enter(now)

    def _press(self, press: Press) -> None:
        self._active_at = max(self._active_at, press.at)
        if self._asleep:
            self._wake(press.at)
            return
        self.session.play("click")
        if press.at < self.scene.ready_at:
            self.scene.press_too_early(press)
        else:
            self._keys.watch_for_hold(press)
            self._make(self.scene.press(press), press.at)

    def _make(self, move: Move | None, now: int) -> None:
        if move is None:
            return
        self.scene.leave(now)
        self._keys.forget_hold()
        self._stack.make(move)
        # The clock is read anew: the time of a slow write or deal is not the player's.
        self._active_at = self.session.now()
        self.scene.enter(self._active_at)

    def _collect_notice(self) -> None:
        if notice := self.session.saves.take_notice():
            self.announce(notice.title)
        elif not self._asleep and self.session.battery.take_warning():
            self.announce(_("Battery low"))

    def _banner(self, now: int) -> Phrase | None:
        if now < self._notice_until:
            return self._notice
        return self._keys.stuck_notice if self._has_stuck_key(now) else None

    def _has_stuck_key(self, now: int) -> bool:
        stuck_at = self._stuck_at()
        return stuck_at is not None and now >= stuck_at

    def _stuck_at(self) -> int | None:
        stuck_at = self._keys.stuck_at
        return None if stuck_at is None else max(stuck_at, self._active_at + _LULL_MS)

    def _idle_at(self, after_ms: int) -> int | None:
        return self._active_at + after_ms if after_ms and not self.scene.keeps_awake else None

    def _has_idled(self, after_ms: int, now: int) -> bool:
        idle_at = self._idle_at(after_ms)
        return idle_at is not None and now >= idle_at

    def _next_change(self, now: int) -> int | None:
        # These need an event even when they are overdue. The others need only a new picture.
        idle = map(self._idle_at, (self._sleep_ms, self._off_ms()))
        needed = self.scene.wake_at(now), self._keys.hold_at, *idle
        shown = self._idle_at(self._dim_ms), self._stuck_at(), self._notice_until
        times = [t for t in needed if t is not None] + [t for t in shown if t and t > now]
        return min(times, default=None)
