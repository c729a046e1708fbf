"""The console inside the site's worker. Its picture and its news go to the page as JSON."""

import json
from binascii import b2a_base64
from collections.abc import Callable
from contextlib import ExitStack
from datetime import date
from pathlib import Path

from pocket24.browser.address import asked_by
from pocket24.browser.glyphs import drawn_typeface
from pocket24.browser.news import around_the_panel
from pocket24.browser.strokes import Action, Stroke, events_of, read_strokes
from pocket24.core.console import Console
from pocket24.core.events import KeyScan, Tick
from pocket24.core.opening import Options, open_console


class Handheld:
    _console: Console

    def __init__(self, now: Callable[[], int], state_dir: str) -> None:
        self._now, self._state_dir = now, Path(state_dir)
        self._typeface = drawn_typeface()
        self._running = ExitStack()
        self._keys_down: set[str] = set()
        self._told: dict[str, object] = {}

    def switch_on(self, fragment: str, browser_language: str, by_touch: bool) -> None:
        options = Options(
            state_dir=self._state_dir,
            today=date.today,
            defaults={"language": browser_language, "entry": "merge" if by_touch else "type"},
            has_power_plug=False,
            has_hardware=False,
        )
        self._console = self._running.enter_context(
            open_console(self._now, self._typeface, asked_by(fragment, options))
        )

    def switch_off(self) -> None:
        self._running.close()
        self._keys_down.clear()

    def take(self, strokes: str, at: int) -> None:
        """With no strokes, only time passes."""
        self._console.handle(Tick(at))
        for stroke in read_strokes(strokes):
            self._move_keys(stroke, at)
            for event in events_of(stroke):
                self._console.handle(event(at))

    def picture(self) -> str:
        """What the player waits for. `wakeAt` is when to let time pass, if nothing else happens."""
        now = self._now()
        view = self._console.view(now)
        panel = b2a_base64(view.canvas.frame(), newline=False).decode()
        tune = self._console.take_tune() or ()
        return json.dumps(self._untold({"panel": panel}) | {"tune": tune, "wakeAt": view.wake_at})

    def news(self) -> str:
        """The headless protocol's fields as `state`, and those of the page's that have changed."""
        console, now = self._console, self._now()
        state = console.report(now)
        fields = around_the_panel(console.describe(now), state)
        is_main_menu = {"play", "settings"} <= set(console.scene.item_names())
        fields["betweenGames"] = is_main_menu or state["scene"] == "title"
        fields["hasPlayed"] = self._told.get("hasPlayed") or console.session.saves.has_been_played
        return json.dumps(self._untold(fields) | {"state": state | {"tone": 0}})

    def use_spare_time(self) -> None:
        scene = self._console.scene
        work, scene.spare_work = scene.spare_work, None
        if work:
            work()

    def _untold(self, fields: dict[str, object]) -> dict[str, object]:
        news = {
            name: value for name, value in fields.items() if (name, value) not in self._told.items()
        }
        self._told |= news
        return news

    def _move_keys(self, stroke: Stroke, at: int) -> None:
        action, keys = stroke
        if action in (Action.PRESS, Action.TAP):
            self._keys_down.update(keys)
            self._console.handle(KeyScan([(key, True) for key in keys], at))
        if action in (Action.LIFT, Action.TAP):
            lifted = sorted(self._keys_down.intersection(keys or self._keys_down))
            self._keys_down.difference_update(lifted)
            self._console.handle(KeyScan([(key, False) for key in lifted], at))
