"""The console in a browser: one page, served on loopback."""

import signal
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Thread

from pocket24.app import Options
from pocket24.config import Config
from pocket24.sim.web.handheld import Handheld
from pocket24.sim.web.server import serving


def serve(config: Config, options: Options, *, port: int | None, open_browser: bool) -> int:
    """Plays until Ctrl-C or SIGTERM. Raises OSError if a port was named and can't be had."""
    handheld = Handheld(config, options)
    with _on_signals(handheld.stop), serving(handheld, port) as url:
        print(f"Play at {url} (Ctrl-C stops the simulator)", flush=True)
        if open_browser:
            # Some browsers don't return until they are closed.
            Thread(target=webbrowser.open, args=(url,), name="browser", daemon=True).start()
        handheld.run()
    return 0


@contextmanager
def _on_signals(stop: Callable[[], None]) -> Iterator[None]:
    with ExitStack() as restore:
        for number in (signal.SIGINT, signal.SIGTERM):
            restore.callback(signal.signal, number, signal.signal(number, lambda *_: stop()))
        yield
