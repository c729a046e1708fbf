"""The product is installed once. Each test then boots a copy of that card."""

from contextlib import ExitStack

import pytest

from pocket24_drivers import VirtualBoard
from rig.cards import copy_of, install_on_a_new_card, pack_supplies
from rig.guest import Guest
from rig.hands_on import HandsOn
from rig.places import BUILT


@pytest.fixture(scope="session")
def supplies(tmp_path_factory):
    if not (BUILT / "supplies.done").exists():
        pytest.exit("The emulated board is not built. Run: make test-board", returncode=2)
    return pack_supplies(tmp_path_factory.mktemp("supplies") / "supplies.img")


@pytest.fixture(scope="session")
def installed(tmp_path_factory, supplies):
    card = tmp_path_factory.mktemp("installed") / "card.qcow2"
    said = install_on_a_new_card(card, supplies)
    card.with_name("install.txt").write_text(said)
    assert said.endswith("Installed. No reboot is needed.")
    assert "install.sh:" not in said
    return card


@pytest.fixture
def power_on(installed, supplies, tmp_path):
    """Each call boots the same card. Whatever the test does, the wiring must come to no harm."""
    card, guests = copy_of(installed, tmp_path / "card.qcow2"), []
    with ExitStack() as powered:

        def boot(board=None):
            powered.close()
            guests.append(powered.enter_context(Guest(card, board or VirtualBoard(), supplies)))
            return guests[-1], HandsOn(guests[-1])

        yield boot
        guests[-1].board.picture().save(tmp_path / "panel.png")
        if guests[-1].is_on:
            print(guests[-1].journal())
    for guest in guests:
        assert (guest.board.keypad.shorts, guest.board.keypad.floating_reads) == (0, 0)
