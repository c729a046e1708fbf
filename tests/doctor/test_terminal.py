import io
import os

import pytest

from pocket24.doctor.terminal import Terminal


def asked(reading, writing, typed):
    """The other end stays open, as a person's terminal or a careless script's pipe does."""
    with os.fdopen(reading) as source, os.fdopen(writing, "wb", buffering=0) as keys:
        keys.write(typed)
        terminal = Terminal(source, io.StringIO(), pipe_seconds=0)
        return terminal.is_interactive, terminal.agrees("Well?")


@pytest.mark.parametrize(("typed", "agrees"), [(b"y\n", True), (b" Yes\n", True), (b"\n", False)])
def test_a_person_answers(typed, agrees):
    assert asked(*os.openpty()[::-1], typed) == (True, agrees)


@pytest.mark.parametrize(("typed", "agrees"), [(b"y", True), (b"\xff", False), (b"", False)])
def test_an_open_pipe_is_not_waited_for(typed, agrees):
    assert asked(*os.pipe(), typed) == (False, agrees)


def test_a_closed_input_says_no():
    assert not Terminal(None, io.StringIO()).agrees("Well?")
