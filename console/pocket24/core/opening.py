"""Switching a console on: its saves, its session and its first screen."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from pocket24.core.console import Console, IdleTimes
from pocket24.home.opening import opening
from pocket24.inputs.meanings import Device
from pocket24.scenes.navigation import Later
from pocket24.scenes.session import Launch, Session
from pocket24.store.files import default_state_dir
from pocket24.store.saves import Store
from pocket24.ui.typeface import Typeface

if TYPE_CHECKING:
    from datetime import date


@dataclass(frozen=True, repr=False, eq=False)
class Options:
    """Most are the flags of `pocket24 sim`. With no seed, the deals are the system's randomness."""

    seed: int | None = None
    state_dir: Path | None = None
    entry: str | None = None
    language: str | None = None
    start: str | None = None
    # `start` goes on with the mode's unfinished game, if there is one.
    goes_on: bool = False
    player: int | None = None
    seats: int | None = None
    code: str | None = None
    sheet_version: int | None = None
    # Asked each time, as a console may stay on past midnight. The SD image knows no date.
    today: Callable[[], "date | None"] = lambda: None
    # Settings that hold until the player has chosen, such as Merge on a touch screen.
    defaults: dict[str, object] = field(default_factory=dict)
    # Whose keys the screens name until the first press.
    device: Device = "keypad"
    # False in a browser, where there is no plug to pull.
    has_power_plug: bool = True
    # False with no board at all, where brightness and Switch off would mean nothing.
    has_hardware: bool = True


@contextmanager
def open_console(
    now: Callable[[], int], typeface: Typeface, options: Options, log: Callable[[str], None] = print
) -> Iterator[Console]:
    """For a front end with no hardware to set up. It never sleeps: the device sees to that."""
    with (
        open_session(now, typeface, options, log) as session,
        closing(Console(session, first_screen(session, options)(), IdleTimes())) as console,
    ):
        yield console


@contextmanager
def open_session(
    now: Callable[[], int],
    typeface: Typeface,
    options: Options,
    log: Callable[[str], None],
    after_deletion: Callable[[], None] = lambda: None,
) -> Iterator[Session]:
    chosen = {"entry": options.entry, "language": options.language, "seats": options.seats}
    overrides = {name: value for name, value in chosen.items() if value}
    state_dir = options.state_dir or default_state_dir()
    with closing(Store(state_dir, log, after_deletion, today=options.today)) as store:
        if options.player:
            store.play_as(options.player)
        session = Session(store, typeface, Random(options.seed), now, overrides, options.defaults)
        session.today, session.device = options.today, options.device
        session.launch = Launch(options.code, options.sheet_version)
        session.has_power_plug, session.has_hardware = options.has_power_plug, options.has_hardware
        yield session


def first_screen(session: Session, options: Options) -> Later:
    return partial(
        opening, session, options.start, ask_who=not options.player, goes_on=options.goes_on
    )
