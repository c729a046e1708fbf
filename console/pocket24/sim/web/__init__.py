"""The console in a browser: one page, served on loopback."""

import webbrowser
from threading import Thread

from pocket24.app import Options
from pocket24.config import Config
from pocket24.runtime.signals import on_stop_signals
from pocket24.sim.web.handheld import Handheld
from pocket24.sim.web.server import serving


def serve(config: Config, options: Options, *, port: int | None, open_browser: bool) -> int:
    """Plays until a signal stops it. Raises OSError if a port was named and can't be had."""
    handheld = Handheld(config, options)
    on_stop_signals(handheld.stop)
    with serving(handheld, port) as url:
        print(f"Play at {url} (Ctrl-C stops the simulator)", flush=True)
        if open_browser:
            # Some browsers don't return until they are closed.
            Thread(target=webbrowser.open, args=(url,), name="browser", daemon=True).start()
        handheld.run()
    return 0
