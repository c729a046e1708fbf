"""The only place where the parts are wired together. The hardware is an argument."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pocket24.config import Config
from pocket24.game.battery import BatteryWatch
from pocket24.hardware_setup import start
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.home.opening import opening
from pocket24.runtime.engine import Engine
from pocket24.runtime.journal import log
from pocket24.runtime.main_loop import MainLoop
from pocket24.scenes.navigation import Later
from pocket24.scenes.session import Session
from pocket24.store.files import default_state_dir
from pocket24.store.saves import Store
from pocket24.ui.typeface import Typeface
from pocket24_drivers.ports import Hardware

if TYPE_CHECKING:
    from pocket24.sd_image.start import ImageBoot


class Options(NamedTuple):
    """With no seed, the deals come from the system's randomness and not from its clock."""

    seed: int | None = None
    state_dir: Path | None = None
    entry: str | None = None
    language: str | None = None
    start: str | None = None
    player: int | None = None
    # False in a browser, where there is no plug to pull.
    has_power_plug: bool = True
    # In the simulator, how the parts are really wired. The console is not told.
    built: Config | None = None
    # On a Pi, where /proc is found.
    system_root: Path | None = None
    # How many play a shared game.
    seats: int | None = None
    # On the card image, the owner's drive and what there is to tell of it.
    card: "ImageBoot | None" = None


@contextmanager
def open_main_loop(
    hardware: Hardware, config: Config, options: Options, parts: AttachedHardware | None = None
) -> Iterator[MainLoop]:
    """A console with its workers running. Call its `run`."""
    with ExitStack() as running:
        engine = running.enter_context(open_engine(hardware.clock.now, config, options, parts))
        loop = MainLoop(hardware._replace(keypad=parts.keypad) if parts else hardware, engine)
        loop.start_workers(running)
        yield loop


@contextmanager
def open_engine(
    now: Callable[[], int], config: Config, options: Options, parts: AttachedHardware | None = None
) -> Iterator[Engine]:
    chosen = {"entry": options.entry, "language": options.language, "seats": options.seats}
    overrides = {name: value for name, value in chosen.items() if value}
    state_dir = options.state_dir or default_state_dir()
    with closing(Store(state_dir, log, parts.save if parts else lambda: None)) as store:
        if options.player:
            store.play_as(options.player)
        typeface, rng = Typeface(config.font.path), Random(options.seed)
        session = Session(
            store, typeface, rng, now, overrides, has_power_plug=options.has_power_plug
        )
        if session.lacks_font:
            log(f"No Chinese font at {config.font.path}. Run: sudo apt install xfonts-wqy")
        battery = parts.detected.battery(config) if parts else config.battery
        session.battery = BatteryWatch(battery.gauge)
        dim_ms, sleep_ms, off_ms = (seconds * 1000 for seconds in config.idle)
        first: Later = partial(opening, session, options.start, ask_who=not options.player)
        if options.system_root:
            first = partial(start.warn_of_the_overlay, state_dir, options.system_root, first)
        if parts:
            first = partial(start.set_up_if_new, session, parts, first)
            session.hardware_test = partial(start.hardware_test, session, parts)
        if options.card:
            first = partial(options.card.announce, first)
            session.back_up = options.card.back_up
        off = partial(options.card.off_ms, session) if options.card else lambda: off_ms
        engine = Engine(session, first(), dim_ms=dim_ms, sleep_ms=sleep_ms, off_ms=off)
        with closing(engine):
            if parts and parts.can_learn and not (options.start or parts.keypad.reads_bare_leads):
                engine.on_first_key_held = partial(start.rerun_setup, session, parts)
            yield engine
