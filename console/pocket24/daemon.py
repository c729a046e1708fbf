"""The daemon's life on a board: light the panel, wait for the pins, play, leave all dark and free.

The logo goes out before the game and the pin library are imported, which take most of the start.
"""

import signal
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from time import sleep
from typing import TypeVar

from pocket24.config import Config
from pocket24.runtime.journal import WAITING, SystemdNotifier, log
from pocket24.ui.logo import logo
from pocket24.ui.sprite import to_frame
from pocket24_drivers.board import Board, open_display, open_hardware
from pocket24_drivers.ports import Display, DisplayError, NotReadyError

# systemd/pocket24.service acts on these.
STOPPED, WORKER_DIED, SWITCHED_OFF = 0, 1, 42

_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
_RETRY_SECONDS = 0.5
_TRIES_IN_A_TERMINAL = 6
_LOGO_CONTRAST = 160
Opened = TypeVar("Opened")


def run_daemon(board: Board, config: Config, state_dir: Path | None) -> int:
    """Returns the exit status. Raises HardwareError."""
    systemd = SystemdNotifier()
    _on_signals(signal.default_int_handler)
    with suppress(KeyboardInterrupt), closing(board), ExitStack() as held:
        display = _open_when_ready(lambda: open_display(board), systemd)
        held.callback(display.close)
        with suppress(DisplayError):  # The display thread will report it, and go on trying.
            display.show(to_frame(logo().bits), _LOGO_CONTRAST)
        hardware = _open_when_ready(
            lambda: held.enter_context(open_hardware(board, display)), systemd, display
        )

        from pocket24.app import Options, open_main_loop
        from pocket24.runtime.inbox import WorkerDiedError

        loop = held.enter_context(open_main_loop(hardware, config, Options(state_dir=state_dir)))
        _on_signals(lambda *_: loop.stop())
        systemd.ready("Ready to play")
        try:
            loop.run(systemd)
        except WorkerDiedError as death:
            log(str(death))
            return WORKER_DIED
        systemd.stopping()
        return SWITCHED_OFF if loop.switched_off else STOPPED
    return STOPPED


def _on_signals(handler: Callable[..., object]) -> None:
    for number in _SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN or number == signal.SIGTERM:
            signal.signal(number, handler)


def _open_when_ready(
    open_: Callable[[], Opened], systemd: SystemdNotifier, display: Display | None = None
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
            if display and tried >= _TRIES_IN_A_TERMINAL:
                _show_waiting(display, tried)
        systemd.feed_watchdog()
        sleep(_RETRY_SECONDS)


def _show_waiting(display: Display, tried: int) -> None:
    """Dark after a minute, as the wait may last for days."""
    from pocket24.ui import widgets
    from pocket24.ui.canvas import Canvas
    from pocket24.ui.typeface import Typeface

    canvas = Canvas(Typeface(""))
    widgets.header(canvas, "The keypad is not ready")
    widgets.paragraph(canvas, "To see why, run:\nsudo pocket24 doctor")
    with suppress(DisplayError):
        display.show(canvas.frame(), _LOGO_CONTRAST if tried * _RETRY_SECONDS < 60 else 0)
