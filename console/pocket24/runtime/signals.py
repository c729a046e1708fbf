"""The signals that ask for a clean stop, on whichever system has them."""

import signal
from collections.abc import Callable

# A closed terminal sends SIGHUP. On Windows, closing its window sends SIGBREAK.
_NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"
# A handler runs only when the main thread wakes. A signal need not wake it: another thread may get
# it, or it may come just before the wait begins. So the main thread waits no longer than this.
LONGEST_WAIT_SECONDS = 1.0


def on_stop_signals(stop: Callable[[], object]) -> None:
    """One that is ignored, as under nohup, stays ignored."""
    for number in filter(None, (getattr(signal, name, None) for name in _NAMES)):
        if signal.getsignal(number) is not signal.SIG_IGN or number == signal.SIGTERM:
            signal.signal(number, lambda *_: stop())
