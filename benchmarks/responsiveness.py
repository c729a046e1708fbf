"""The delay from key to pixel, the bytes that it takes, and the punctuality of the countdown."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

from figures import Figure, p99
from pocket24.core.stray_keys import UNSEEN_MS
from support.answer_keys import right_keys
from timed_console import Conditions, TimedConsole, side_by_side

KEYS = 300
# The limits, as shares of the baseline.
KEY_SHARE, RESULT_SHARE = 0.22, 0.8
COUNTDOWN_SECONDS = 90
# What "400 kHz" comes to while a Pi Zero or 3 idles, and the speed before the installer's reboot.
SLOWER_HERTZ = 250_000, 100_000
# The baseline is blind while it draws, so it would take a quick second press for one long one.
SAME_KEY_PAUSE = 0.3


class Typing(NamedTuple):
    delays: list[float]
    sizes: list[int]
    result_delays: list[float]


def answer_hands(console: TimedConsole, entry: str) -> Typing:
    """Right answers at about five keys a second. The key that ends a round is kept apart."""
    rng, bus, typing = Random(0), console.board.bus, Typing([], [], [])
    while len(typing.delays) < KEYS:
        answer = right_keys(console.program.report())
        for previous, key in pairwise("#" + answer):
            pause = rng.uniform(0.08, 0.2) + (SAME_KEY_PAUSE if key == previous else 0)
            before = bus.bytes_sent
            typing.delays.append(console.tap(key, after=pause, hold=0.06))
            typing.sizes.append(bus.bytes_sent - before)
        typing.result_delays.append(typing.delays.pop())
        typing.sizes.pop()
        console.tap("#", after=UNSEEN_MS / 1000, hold=0.06)
    return typing


def hammer(console: TimedConsole) -> list[float]:
    """Types and deletes through a whole countdown. Returns how late each second was, in ms."""
    clock, rng = console.board.clock, Random(0)
    while True:
        now = clock.now()
        report: Any = console.program.report()
        if clock.now() == now:
            break
    deadline = (now + report["remaining_ms"]) / 1000
    while time.monotonic() < deadline - 0.9:
        for key in "1*8*":
            console.tap(key, after=rng.uniform(0.04, 0.05), hold=0.02)
    seconds = range(COUNTDOWN_SECONDS - 1, 0, -1)
    ticks = zip(seconds, console.display.ticks[1:], strict=False)
    return [(sent_at - deadline + left) * 1000 for left, sent_at in ticks]


def keys() -> Iterator[Figure]:
    for entry in "type", "merge":
        yield from _key_figures(Conditions(entry=entry))


def slow_keys() -> Iterator[Figure]:
    for hertz in SLOWER_HERTZ:
        for figure in _key_figures(Conditions(hertz=hertz)):
            yield figure._replace(limit=None)


def _key_figures(conditions: Conditions) -> Iterator[Figure]:
    ours, theirs = side_by_side(conditions, partial(answer_hands, entry=conditions.entry))
    label = f"{conditions.entry}, {conditions.hertz // 1000} kHz"
    worst = p99(ours.delays), p99(theirs.delays)
    yield Figure(f"Key to pixel, {label}, p99", "ms", *worst, min(10, KEY_SHARE * worst[1]))
    yield Figure(f"Key to pixel, {label}, median", "ms", median(ours.delays), median(theirs.delays))
    results = median(ours.result_delays), median(theirs.result_delays)
    yield Figure(f"Last key to result, {label}, median", "ms", *results, RESULT_SHARE * results[1])
    yield Figure(
        f"On the wire a key, {label}, mean", "bytes", mean(ours.sizes), mean(theirs.sizes), 130
    )


def countdown() -> Iterator[Figure]:
    ours, theirs = side_by_side(Conditions(seconds=COUNTDOWN_SECONDS), hammer)
    yield Figure("Countdown late under hammering, p99", "ms", p99(ours), p99(theirs), 20)
    yield Figure("Countdown drift over a round", "ms", _drift(ours), _drift(theirs))


def _drift(lateness: list[float]) -> float:
    return median(lateness[-20:]) - median(lateness[:20])
