import signal
from importlib import import_module

import pytest

from support.player import Player


@pytest.fixture(autouse=True, scope="session")
def _children_hear_signals():
    """A run in the background ignores these. Children inherit that, but not an idle handler."""
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGHUP") and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def _no_real_saves(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path_factory.getbasetemp() / "default-state"))
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)


@pytest.fixture
def player(tmp_path, request):
    on_board = bool(request.node.get_closest_marker("on_board"))
    with Player(tmp_path / "state", on_board=on_board) as seated:
        yield seated


@pytest.fixture
def benchmark_script(monkeypatch, pytestconfig):
    """Imports a script from benchmarks/ by its name."""
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "benchmarks")
    return import_module
