from importlib import import_module

import pytest


@pytest.fixture
def benchmark_script(monkeypatch, pytestconfig):
    """Imports a script from benchmarks/ by its name."""
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "benchmarks")
    return import_module
