"""The daemon's life on a board: light the panel, wait for the pins, play, leave all dark and free.

The logo goes out before the game and the pin library are imported, which take most of the start.
"""

import gc
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from time import sleep
from typing import TYPE_CHECKING, TypeVar

from pocket24.config import SYSTEM_CONFIG, Config, ConfigError
from pocket24.game.notice import Notice
from pocket24.game.phrase import Phrase, _
from pocket24.hardware_setup.detected_wiring import read_detected
from pocket24.hardware_setup.splash import LOGO_CONTRAST, show_logo
from pocket24.runtime.journal import WAITING, SystemdNotifier, log
from pocket24.runtime.signals import on_stop_signals
from pocket24.store.files import default_state_dir
from pocket24_drivers.board import Board, open_display, open_hardware
from pocket24_drivers.ports import Display, DisplayError, GaugeError, NotReadyError

if TYPE_CHECKING:
    from pocket24.sd_image.start import ImageBoot

# systemd/pocket24.service acts on these.
STOPPED, WORKER_DIED, SWITCHED_OFF = 0, 1, 42

# Long enough for the Pi to halt. On an installed system, systemd gives a stuck service 90 s.
_CUT_SECONDS_ON_THE_IMAGE, _CUT_SECONDS_ON_A_SYSTEM = 30, 120
_RETRY_SECONDS = 0.5
_TRIES_IN_A_TERMINAL = 6
# The message outlasts the process, and a dim picture is slow to burn in.
_MISTAKE_CONTRAST = 8
_WITH_A_SHELL = _("To see why, run:\nsudo pocket24 doctor")
_WITHOUT_A_SHELL = _("When the LED blinks, read\nreport.txt on the SD card.")
Opened = TypeVar("Opened")


def run_daemon(
    board: Board, config: Config, state_dir: Path | None, image: "ImageBoot | None" = None
) -> int:
    """Returns the exit status. Raises HardwareError."""
    systemd = SystemdNotifier()
    state_dir = state_dir or default_state_dir()
    on_stop_signals(_interrupt)
    with suppress(KeyboardInterrupt), closing(board), ExitStack() as held:
        display = _open_when_ready(lambda: open_display(board), systemd)
        held.callback(display.close)
        display.put_off_the_set_up()
        show_logo(display, config, state_dir)
        waiting = Notice(_("The keypad is not ready"), _WITHOUT_A_SHELL if image else _WITH_A_SHELL)
        hardware = _open_when_ready(
            lambda: held.enter_context(open_hardware(board, display)),
            systemd,
            partial(_show_waiting, display, cache(partial(_frame_of, waiting, config, state_dir))),
        )

        from datetime import date

        from pocket24.app import Options, open_main_loop
        from pocket24.hardware_setup.attached import AttachedHardware
        from pocket24.runtime.inbox import WorkerDiedError

        attached = AttachedHardware(board, hardware.keypad, display, config, state_dir)
        # The SD image has no clock that survives a power cut, and no network to set one.
        today = (lambda: None) if image else date.today
        options = Options(state_dir=state_dir, system_root=Path("/"), image=image, today=today)
        loop = held.enter_context(open_main_loop(hardware, config, options, attached))
        on_stop_signals(loop.stop)
        gc.freeze()  # What the start has made stays, so no collection in mid-game need look at it.
        systemd.ready("Ready to play")
        try:
            loop.run(systemd)
        except WorkerDiedError as death:
            log(str(death))
            return WORKER_DIED
        systemd.stopping()
        if not loop.switched_off:
            return STOPPED
        held.close()  # The saves are closed, and no thread is left on the bus.
        # Only the service halts the Pi afterwards. In a terminal, a cut would be a pulled plug.
        if systemd.present and attached.detected.battery(config).gauge == "pisugar3":
            _cut_the_power(board, _CUT_SECONDS_ON_THE_IMAGE if image else _CUT_SECONDS_ON_A_SYSTEM)
        return SWITCHED_OFF
    return STOPPED


def show_config_mistake(
    board: Board, config: Config, state_dir: Path | None, error: ConfigError
) -> None:
    """Leaves the mistake on the panel, for a console with no shell. Raises HardwareError."""
    state_dir = state_dir or default_state_dir()
    title = _("Mend {0}", (error.path or SYSTEM_CONFIG).name)
    frame = _frame_of(Notice(title, Phrase("{0}", (error.mistake,))), config, state_dir)
    # The board is left open: closing it would drop the pull that keeps a panel out of reset.
    display = open_display(board)
    display.adjust(*read_detected(state_dir).adjustment(config))
    # Early in a boot the bus may not be there yet.
    for _try in range(_TRIES_IN_A_TERMINAL if SystemdNotifier().present else 0):
        with suppress(DisplayError):
            return display.show(frame, _MISTAKE_CONTRAST)
        sleep(_RETRY_SECONDS)
    return display.show(frame, _MISTAKE_CONTRAST)


def _frame_of(notice: Notice, config: Config, state_dir: Path) -> bytes:
    from pocket24.hardware_setup.early_message import early_message

    return early_message(notice, config, state_dir).frame()


def _cut_the_power(board: Board, seconds: int) -> None:
    """A halted Pi would go on draining the cell."""
    from pocket24_drivers.gauges import I2cGauges

    try:
        I2cGauges(board.open_i2c).cut_pisugar_output(seconds)
        log(f"The PiSugar cuts the power in {seconds} s.")
    except GaugeError as error:
        log(str(error))


def _interrupt() -> None:
    raise KeyboardInterrupt


def _open_when_ready(
    open_: Callable[[], Opened],
    systemd: SystemdNotifier,
    show_waiting: Callable[[int], None] = lambda _tried: None,
) -> Opened:
    """Early in a boot a device may be missing, or not yet in its group. A service waits for it."""
    logged = ""
    tries = count(1)
    while True:
        try:
            return open_()
        except NotReadyError as error:
            tried = next(tries)
            if not systemd.present and tried == _TRIES_IN_A_TERMINAL:
                raise
            if systemd.present and str(error) != logged:
                log(logged := str(error))
                systemd.ready(WAITING + error.cause)  # Or else the boot would wait as well.
            if tried >= _TRIES_IN_A_TERMINAL:
                show_waiting(tried)
        systemd.feed_watchdog()
        sleep(_RETRY_SECONDS)


def _show_waiting(display: Display, frame: Callable[[], bytes], tried: int) -> None:
    """Dark after a minute, as the wait may last for days."""
    with suppress(DisplayError):
        display.show(frame(), LOGO_CONTRAST if tried * _RETRY_SECONDS < 60 else 0)
