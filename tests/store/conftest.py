import sqlite3

import pytest

from support.played_saves import played_file
from support.store_rounds import Disk


@pytest.fixture
def disk(tmp_path):
    disk = Disk(tmp_path / "saves")
    yield disk
    disk.store.close()


@pytest.fixture
def commits(monkeypatch):
    """Callbacks in this list run at each commit."""
    callbacks, connect = [], sqlite3.connect

    def trace(statement):
        if statement == "COMMIT":
            for callback in callbacks:
                callback()

    def traced(*args, **options):
        database = connect(*args, **options)
        database.set_trace_callback(trace)
        return database

    monkeypatch.setattr(sqlite3, "connect", traced)
    return callbacks


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    return played_file(tmp_path_factory.mktemp("played"))
