"""What the processor does while nobody presses a key, and the shortest press that wakes."""

import select
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from threading import Event, Thread

from figures import Figure
from pocket24.config import Config, Idle
from pocket24_drivers.ports import TONE_DELAY_MS
from timed_console import Conditions, TimedConsole, play, side_by_side

SECONDS = 15
EDGE_WAKE_SECONDS = 0.0005
PWM_WAKE_SECONDS = TONE_DELAY_MS / 1000
PRESSES = 20
DROWSY = Conditions(start="resume", config=Config(idle=Idle(0, 1)))


@contextmanager
def lgpios_own_thread() -> Iterator[None]:
    """lgpio's PWM thread wakes 50 times a second in any program, with or without a buzzer."""
    ended = Event()

    def idle() -> None:
        while not ended.is_set():
            time.sleep(PWM_WAKE_SECONDS)

    Thread(target=idle).start()
    try:
        yield
    finally:
        ended.set()


def percent_cpu(wait: Callable[[], object]) -> float:
    with lgpios_own_thread():
        started, used = time.monotonic(), time.process_time()
        while time.monotonic() < started + SECONDS:
            wait()
        return (time.process_time() - used) / (time.monotonic() - started) * 100


def look_on(console: TimedConsole) -> float:
    # Until a first press, the keypad is also scanned the other way round, for diodes.
    console.board.keypad.press("C")
    time.sleep(0.1)
    console.board.keypad.release("C")
    time.sleep(2)
    return percent_cpu(lambda: time.sleep(SECONDS))


def shortest_waking_press(console: TimedConsole) -> int:
    rng = Random(0)

    def wakes(milliseconds: int) -> bool:
        while not console.program.report()["asleep"]:
            time.sleep(0.05)
        time.sleep(rng.uniform(0.1, 0.2))
        console.board.keypad.press("C")
        time.sleep(milliseconds / 1000)
        console.board.keypad.release("C")
        time.sleep(0.05)
        return not console.program.report()["asleep"]

    return next(ms for ms in range(10, 500, 10) if all(wakes(ms) for _ in range(PRESSES)))


def processor() -> Iterator[Figure]:
    # lgpio needs a GPIO chip, so a loop that wakes as often as its alert thread stands in.
    edges = percent_cpu(lambda: select.select([], [], [], EDGE_WAKE_SECONDS))
    asleep = play(DROWSY, look_on)
    yield Figure("CPU asleep, beside waiting on edges", "%", asleep, edges, edges / 5)
    yield Figure("CPU in the menu", "%", *side_by_side(Conditions(start="resume"), look_on))
    yield Figure("CPU in a round", "%", *side_by_side(Conditions(), look_on))
    shortest = play(DROWSY, shortest_waking_press)
    yield Figure(f"Shortest press that woke {PRESSES} of {PRESSES}", "ms", shortest)
