"""The store as it works on Windows, where an open file can't be renamed or deleted."""

from contextlib import closing
from pathlib import Path

import pytest

from pocket24.store import files
from pocket24.store.saves import Store
from support.store_rounds import fill


def open_files():
    return {str(descriptor.resolve()) for descriptor in Path("/proc/self/fd").iterdir()}


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="It lists open files as Linux does")
def test_no_file_stays_open_between_uses(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    with closing(Store(tmp_path, print)) as store:
        fill(store)
        assert store.records().rounds == 2
        assert [name for name in open_files() if name.startswith(str(tmp_path))] == []
