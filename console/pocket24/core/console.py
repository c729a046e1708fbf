"""The one class that every front end drives: stamped events in, a view out."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pocket24.core import events, view
from pocket24.core.presses import KeyWatch, Press
from pocket24.core.stray_keys import StrayKeys
from pocket24.core.view import Note, View
from pocket24.game.phrase import Phrase, _
from pocket24.home import open_screen
from pocket24.home.no_font import NO_FONT
from pocket24.inputs.meanings import PAUSE, SUBMIT, Meaning, Offers
from pocket24.scenes.base import Move, Report, Scene
from pocket24.scenes.navigation import BackStack, go_to
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas

if TYPE_CHECKING:
    from pocket24.core.description import Description

# A stuck key is named between presses, so that the header can still be read.
_STUCK_SHOWS_AFTER_MS = 2000
_NOTICE_MS = 4000


class IdleTimes(NamedTuple):
    """Milliseconds from the last sign of life until it dims, sleeps and switches off. 0 is never.

    `off_ms` is asked each time, as it may depend on a battery that is found while the console runs.
    """

    dim_ms: int = 0
    sleep_ms: int = 0
    off_ms: Callable[[], int] = int


class Console:
    def __init__(self, session: Session, first: Move, idle: IdleTimes) -> None:
        self.session, self._idle = session, idle
        self._stack = BackStack(partial(open_screen, session), first)
        self._active_at = now = session.now()
        self.asleep = False
        self._keys, self.stray_keys = KeyWatch(), StrayKeys()
        # The move to make if the first key since power-on stays down as long as a stuck one.
        self.on_first_key_held: Callable[[], Move] | None = None
        self._notice: Phrase | None = None
        self._notice_until = 0
        self.scene.enter(now)
        if session.lacks_font and self.scene.name != "notice":
            self._announce(NO_FONT.title)
        self._collect_notice()

    @property
    def scene(self) -> Scene:
        return self._stack.top

    def handle(self, event: events.Event) -> None:
        # Time first: a key counts only if it was stamped before the deadline.
        self._pass_time(event.at)
        if self.session.switched_off:
            return
        match event:
            case events.KeyScan():
                if not all(down for _key, down in event.changes):
                    self.on_first_key_held = None
                for press in self._keys.presses_in(event):
                    self._press(press)
            case events.Stroke() if typed := self._keys.press_in(event):
                self._press(typed)
            case events.Touch():
                self._touch(event)
            case events.Drag():
                self._press(Press("touch", "drag", event.at, (Meaning("scroll", str(event.rows)),)))
            case events.Choice():
                self._wake(event.at)
                self._go_on((Meaning("item", event.name),), event.at)
            case events.PauseRequest() if not self.asleep:
                self._act((PAUSE,), event.at)
            case events.Battery() if self.session.battery.gauge:
                self._read_battery(event)
            case events.GaugeFound():
                self.session.battery.found = event.name
                self._pass_time(event.at)
        self._collect_notice()

    def view(self, now: int) -> View:
        session = self.session
        canvas = Canvas(session.typeface, session.language, session.device)
        if self.asleep:
            return View(canvas, 0, view.ASLEEP_SCAN_MS, self._idle_at(self._idle.off_ms()))
        self.scene.draw(canvas, now)
        if self.stray_keys.asks_to_stop(now):
            widgets.ask_to_stop_typing(canvas, can_go_on=self.scene.takes(SUBMIT))
        if banner := self._banner(now):
            widgets.banner(canvas, banner)
        if (charge := self._charge_on_show) is not None:
            from pocket24.ui.charge import draw_charge

            draw_charge(canvas, charge, charging=session.battery.charging)
        dim = self._has_idled(self._idle.dim_ms, now)
        brightness = view.DIM_CONTRAST if dim else view.CONTRASTS[session.settings.brightness]
        fast_ms = view.FASTEST_SCAN_MS if self.scene.next_key_redraws_much() else view.PLAY_SCAN_MS
        scan_ms = fast_ms if self.scene.scans_fast and not dim else view.MENU_SCAN_MS
        return View(canvas, brightness, scan_ms, self._next_change(now))

    def take_tune(self) -> tuple[Note, ...] | None:
        sound = self.session.take_sound()
        return view.TUNES[sound] if sound else None

    def report(self, now: int) -> Report:
        """The fields of the headless protocol, less those of the panel and its bus."""
        from pocket24.core.report import report_of

        canvas, banner = self.view(now).canvas, self._banner(now)
        return report_of(self.session, self.scene, canvas, now, banner) | {
            "battery": self._charge_on_show,
            "asleep": self.asleep,
        }

    def describe(self, now: int) -> "Description":
        """What a page shows beside the panel, and tells a screen reader."""
        from pocket24.core.description import description_of

        return description_of(self.scene, self.view(now).canvas, now, asleep=self.asleep)

    def close(self) -> None:
        """Lets the scene save what it holds."""
        if not self.asleep:
            self.scene.leave(self.session.now())

    def _banner(self, now: int) -> Phrase | None:
        """A warning over whatever is on the screen. It takes no key."""
        if now < self._notice_until:
            return self._notice
        return self._keys.stuck_notice if self._has_stuck_key(now) else None

    @property
    def _charge_on_show(self) -> int | None:
        battery = self.session.battery
        return battery.percent if self.scene.shows_charge or battery.low else None

    def _pass_time(self, now: int) -> None:
        if not self.asleep:
            self._make(self.scene.tick(now), now, by_itself=True)
            if held := self._keys.take_hold(now):
                self._hold(held, now)
            if self.on_first_key_held and self._has_stuck_key(now):
                move, self.on_first_key_held = self.on_first_key_held(), None
                self._make(move, now)
        forgotten = self._has_idled(self._idle.off_ms(), now)
        if not self.asleep and (forgotten or self._has_idled(self._idle.sleep_ms, now)):
            self.asleep = True
            self.scene.leave(now)
        self.session.switched_off |= forgotten

    def _touch(self, touch: events.Touch) -> None:
        from pocket24.inputs.touch import touched
        from pocket24.ui.areas import areas_of

        offers = touched(areas_of(self.view(touch.at).canvas), touch.x, touch.y)
        if offers == (Meaning("item", widgets.GO_ON),):
            self._go_on((SUBMIT,), touch.at)
        else:
            self._press(Press("touch", "touch", touch.at, offers))

    def _press(self, press: Press) -> None:
        self.session.device = press.device
        if self._wake(press.at):
            self._keys.watch(None)
            return
        self.session.play("click")
        self._keys.watch(press)
        for admitted in self.stray_keys.admit(press, self.scene):
            self._act(admitted.offers, press.at)

    def _hold(self, held: Press, now: int) -> None:
        if SUBMIT in held.offers and self.stray_keys.asks_to_stop(now):
            self._go_on((SUBMIT,), now)
        else:
            self._act(held.when_held, now)

    def _go_on(self, offers: Offers, now: int) -> None:
        """For what typing on can't give, so that it counts at once."""
        self.stray_keys.stop_waiting()
        self._act(offers, now)

    def _act(self, offers: Offers, now: int) -> None:
        if meaning := self.scene.meaning_of(offers):
            self._make(self.scene.act(meaning, now), now)

    def _make(self, move: Move | None, now: int, *, by_itself: bool = False) -> None:
        if move is None:
            return
        old = self.scene
        old.leave(now)
        self._keys.watch(None)
        self._stack.make(move)
        # The clock is read anew: the time of a slow write or deal is not the player's.
        self._active_at = self.session.now()
        self.scene.enter(self._active_at)
        self.stray_keys.screen_changed(old, self.scene, move, self._active_at, by_itself=by_itself)

    def _wake(self, now: int) -> bool:
        """Takes a sign of life. True if the screen was asleep."""
        self._active_at = max(self._active_at, now)
        was_asleep, self.asleep = self.asleep, False
        if was_asleep:
            self.scene.enter(now)
        return was_asleep

    def _read_battery(self, reading: events.Battery) -> None:
        battery, now = self.session.battery, reading.at
        was_empty = battery.empty
        battery.add_reading(now, reading.percent, reading.charging)
        if battery.empty and not was_empty:
            from pocket24.scenes.battery_empty import BatteryEmpty

            self._wake(now)
            # Paused first, so that no clock starts by surprise if a charger comes in time.
            self._act((PAUSE,), now)
            self._make(go_to(BatteryEmpty(self.session)), now)
            self.session.play("wrong")

    def _announce(self, words: Phrase) -> None:
        self._notice, self._notice_until = words, self.session.now() + _NOTICE_MS

    def _collect_notice(self) -> None:
        if notice := self.session.saves.take_notice():
            self._announce(notice.title)
        elif not self.asleep and self.session.battery.take_warning():
            self._announce(_("Battery low"))

    def _has_stuck_key(self, now: int) -> bool:
        stuck_at = self._stuck_at()
        return stuck_at is not None and now >= stuck_at

    def _stuck_at(self) -> int | None:
        stuck_at = self._keys.stuck_at
        return None if stuck_at is None else max(stuck_at, self._active_at + _STUCK_SHOWS_AFTER_MS)

    def _idle_at(self, after_ms: int) -> int | None:
        return self._active_at + after_ms if after_ms and not self.scene.keeps_awake else None

    def _has_idled(self, after_ms: int, now: int) -> bool:
        idle_at = self._idle_at(after_ms)
        return idle_at is not None and now >= idle_at

    def _next_change(self, now: int) -> int | None:
        # These need an event even when they are overdue. The others need only a new picture.
        idle = map(self._idle_at, (self._idle.sleep_ms, self._idle.off_ms()))
        needed = self.scene.wake_at(now), self._keys.hold_at, *idle
        dim_at, ready_at = self._idle_at(self._idle.dim_ms), self.stray_keys.waits_until
        shown = dim_at, ready_at, self._stuck_at(), self._notice_until
        times = [t for t in needed if t is not None] + [t for t in shown if t and t > now]
        return min(times, default=None)
