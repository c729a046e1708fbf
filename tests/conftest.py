import pytest

from player import Player


@pytest.fixture(autouse=True)
def _no_real_saves(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path_factory.getbasetemp() / "default-state"))
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)


@pytest.fixture
def console(tmp_path):
    with Player(tmp_path / "state") as player:
        yield player
