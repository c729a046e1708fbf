"""Where the core is joined to a board. The hardware is an argument."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pocket24.config import Config
from pocket24.core import opening
from pocket24.core.console import Console, IdleTimes
from pocket24.game.battery import BatteryWatch
from pocket24.hardware_setup import start
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.home.no_font import NO_FONT
from pocket24.runtime.journal import log
from pocket24.runtime.main_loop import MainLoop
from pocket24.store.files import default_state_dir
from pocket24.system_font import system_typeface
from pocket24_drivers.ports import Hardware

if TYPE_CHECKING:
    from pocket24.sd_image.start import ImageBoot


@dataclass(frozen=True, repr=False, eq=False)
class Options(opening.Options):
    """The core's options, and those that only a console on a board has."""

    # In the simulator, how the hardware is really wired. The console is not told.
    built: Config | None = None
    # On a Pi, where /proc is found.
    system_root: Path | None = None
    # On the SD image, the owner's drive and what there is to tell of it.
    image: "ImageBoot | None" = None


@contextmanager
def open_main_loop(
    hardware: Hardware, config: Config, options: Options, attached: AttachedHardware | None = None
) -> Iterator[MainLoop]:
    """A console with its workers running. Call its `run`."""
    with ExitStack() as running:
        console = running.enter_context(
            open_as_configured(hardware.clock.now, config, options, attached)
        )
        loop = MainLoop(
            hardware._replace(keypad=attached.keypad) if attached else hardware, console
        )
        loop.start_workers(running)
        yield loop


@contextmanager
def open_as_configured(
    now: Callable[[], int],
    config: Config,
    options: Options,
    attached: AttachedHardware | None = None,
) -> Iterator[Console]:
    """The core, with the config's font and idle times, and the screens that set hardware up."""
    typeface, image = system_typeface(config.font.path), options.image
    after_deletion = attached.save if attached else lambda: None
    with opening.open_session(now, typeface, options, log, after_deletion) as session:
        if session.lacks_font:
            log(f"No Chinese font at {config.font.path}. {NO_FONT.text.english}")
        battery = attached.detected.battery(config) if attached else config.battery
        session.battery = BatteryWatch(battery.gauge)
        dim_ms, sleep_ms, off_ms = (seconds * 1000 for seconds in config.idle)
        first = opening.first_screen(session, options)
        if options.system_root:
            state_dir = options.state_dir or default_state_dir()
            first = partial(start.warn_of_the_overlay, state_dir, options.system_root, first)
        if attached:
            first = partial(start.set_up_if_new, session, attached, first)
            session.hardware_test = partial(start.hardware_test, session, attached)
        if image:
            first = partial(image.announce, session, first)
            session.back_up, session.note_erasure = image.back_up, image.note_erasure
        off = partial(image.off_ms, session) if image else lambda: off_ms
        with closing(Console(session, first(), IdleTimes(dim_ms, sleep_ms, off))) as console:
            if (
                attached
                and attached.can_learn
                and not (options.start or attached.keypad.reads_bare_leads)
            ):
                console.on_first_key_held = partial(start.rerun_setup, session, attached)
            yield console
