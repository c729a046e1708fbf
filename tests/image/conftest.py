"""Each test writes the built image to a card of its own."""

import os
from contextlib import ExitStack

import pytest

from pocket24_drivers import VirtualBoard
from rig.flashed import ARCH, FlashedCard
from rig.guest import Guest
from rig.hands_on import HandsOn
from rig.raspi import MODELS

# By the host's clock, a guest that gets little CPU spends all of it on scanning the keypad.
OWN_CLOCK = "-icount", "shift=0"


@pytest.fixture
def card(tmp_path):
    """Whatever a test does, the boot files and the system must keep every byte."""
    if "CARD_IMAGE" not in os.environ:
        pytest.exit("These tests need a built image. Run: make test-image", returncode=2)
    card = FlashedCard(tmp_path / "card.img")
    flashed = card.fingerprint()
    yield card
    assert card.fingerprint() == flashed
    card.path.unlink()


@pytest.fixture
def model():
    return MODELS[ARCH]


@pytest.fixture
def power_on(card, tmp_path):
    """On the board with the wired keypad. Each call cuts the power first."""
    if ARCH != "arm64":
        pytest.skip("The wired board is 64-bit.")
    guests = []
    with ExitStack() as powered:

        def boot(board=None, *, shell=False, card=card, options=()):
            powered.close()
            options = [*card.on_the_wired_board(shell=shell), *OWN_CLOCK, *options]
            guest = Guest(card.path, board or VirtualBoard(), options)
            guests.append(powered.enter_context(guest))
            return guest, HandsOn(guest)

        yield boot
        guests[-1].board.picture().save(tmp_path / "panel.png")
        print(guests[-1].console_log)
    for guest in guests:
        assert (guest.board.keypad.shorts, guest.board.keypad.floating_reads) == (0, 0)
