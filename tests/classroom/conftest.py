import json
from typing import NamedTuple

import pytest

from pocket24.cli import main


class Marked(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def pupils(self):
        return json.loads(self.out)["pupils"]

    @property
    def scores(self):
        return [(pupil["name"], pupil["right"], pupil["of"]) for pupil in self.pupils]


@pytest.fixture(autouse=True)
def _in_an_empty_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def mark(tmp_path, capsys):
    """Runs `pocket24 mark` on some text or bytes, with `--json` unless another form is named."""

    def run(content, *flags, form=("--json",)):
        (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
        return Marked(main(["mark", "in", *flags, *form]), *capsys.readouterr())

    return run
