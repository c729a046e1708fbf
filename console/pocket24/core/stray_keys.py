"""The one rule for a key that was meant for the screen before.

A screen that the player did not ask for, such as a result, takes no key until they have seen it:

- A key that comes before anyone could have read the screen is set aside, if it repeats the key
  that brought the screen, or if it comes on the heels of a sum.
- Someone who is typing has their eyes on the keys. So if the screen cut into their typing, or they
  type on, it asks for what typing can't give: a key held down, or a rest twice as long as any in
  their own typing.
- Someone who touches the screen has their eyes on it. So they can touch one of its choices as soon
  as they can have read it.
"""

from pocket24.core.presses import Press
from pocket24.inputs.meanings import BACK
from pocket24.scenes.base import Move, Scene

UNSEEN_MS = 400
SHORTEST_REST_MS = 1000
# One key tells nothing of a typist's pace, so they are taken to be slow.
_REST_AFTER_ONE_KEY_MS = 3000
# A longer gap between two keys is thinking, and not typing.
_LONGEST_GAP_MS = 5000
_READING_MS = 1500
_TYPING = {"digit", "card", "rank", "sign", "bracket", "foreign"}


class StrayKeys:
    def __init__(self) -> None:
        self._last: Press | None = None
        self._longest_gap: int | None = None
        self._unseen_until = 0
        # The key that is set aside until then. None is every key.
        self._echo: str | None = None
        self._set_aside: list[Press] = []
        self._covers_the_sum = False
        self._was_typing = False
        # Until then, the screen waits for the typing to stop.
        self.waits_until = 0

    def asks_to_stop(self, now: int) -> bool:
        """Whether the screen should tell the player that their keys don't count."""
        return self._was_typing and now < self.waits_until

    def screen_changed(
        self, old: Scene, new: Scene, move: Move, now: int, *, by_itself: bool
    ) -> None:
        """It changed `by_itself` as time passed, or else by the last key."""
        last = self._last
        self._set_aside, self._covers_the_sum = [], not move.closes
        self._unseen_until = now + UNSEEN_MS if new.unasked else 0
        is_abrupt = (by_itself or old.takes_typing) and not (new.takes_typing or new.buzzers)
        self._echo = None if is_abrupt else last.key if last else ""
        if move.cuts_in or (by_itself and old.takes_typing and new.unasked):
            self._was_typing = last is not None and now - last.at < _LONGEST_GAP_MS
            self.waits_until = max(now + SHORTEST_REST_MS, self._rested_at)
        else:
            self.stop_waiting()

    def stop_waiting(self) -> None:
        self._last = self._longest_gap = None
        self._was_typing, self.waits_until = False, 0

    def admit(self, press: Press, scene: Scene) -> list[Press]:
        """The presses that count now: none, or this one after any that it shows were meant."""
        self._time(press)
        meaning = scene.meaning_of(press.offers)
        goes_back = meaning == BACK
        if self._echo is not None and (press.key != self._echo or goes_back):
            self._unseen_until = 0
        is_unseen = press.at < self._unseen_until
        if (goes_back and self._covers_the_sum and not is_unseen) or press.key == "Escape":
            return [press]
        is_chosen = press.device == "touch" and meaning is not None and meaning.kind == "item"
        if is_chosen and scene.shown_at + _READING_MS <= press.at < self.waits_until:
            self.stop_waiting()
        is_typing = not meaning and any(offer.kind in _TYPING for offer in press.offers)
        if press.at < self.waits_until or (is_typing and scene.unasked and not scene.takes_typing):
            self._was_typing |= is_typing
            self.waits_until = self._rested_at
            self._was_typing = True
            return []
        if scene.sets_aside(press.offers, press.at) or is_unseen:
            self._set_aside.append(press)
            return []
        set_aside, self._set_aside = self._set_aside, []
        if not set_aside:
            return [press]
        keys, gap_ms = [each.offers for each in (*set_aside, press)], press.at - set_aside[-1].at
        count = scene.count_meant(keys, gap_ms)
        return [*set_aside[len(set_aside) - count :], press]

    @property
    def _rested_at(self) -> int:
        if self._last is None:
            return 0
        if self._longest_gap is None and self._was_typing:
            return self._last.at + _REST_AFTER_ONE_KEY_MS
        return self._last.at + max(2 * (self._longest_gap or 0), SHORTEST_REST_MS)

    def _time(self, press: Press) -> None:
        gap = press.at - self._last.at if self._last else _LONGEST_GAP_MS
        self._longest_gap = max(gap, self._longest_gap or 0) if gap < _LONGEST_GAP_MS else None
        self._last = press
