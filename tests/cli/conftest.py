"""A fixture that runs a batch."""

import json
from typing import NamedTuple

import pytest

from pocket24.cli import main


class Outcome(NamedTuple):
    status: int
    results: list
    notes: list


@pytest.fixture
def batch(tmp_path, capsys):
    """Runs a command on some text. The results are solve's hands, or check's verdicts."""

    def run(command, text, *flags, encoding="utf-8", field=None):
        path = tmp_path / "batch.txt"
        path.write_bytes(text.encode(encoding))
        status = main([command, "--batch", str(path), "--json", *flags])
        out, err = capsys.readouterr()
        field = field or {"solve": "hand", "check": "verdict"}[command]
        results = [json.loads(line)[field] for line in out.splitlines()]
        return Outcome(status, results, err.splitlines())

    return run
