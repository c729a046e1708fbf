"""Twenty-five pulled plugs. The card is slowed down, so that a cut can fall between two writes."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from pocket24.ui.widgets import NEXT
from rig import screen
from rig.flashed import KNOWN_PARTS, hands_in
from rig.hands_on import TITLE
from rig.monitor import Monitor

SLOW_CARD = ["-set", "drive.card.throttling.iops-write=20"]
# About what each takes. A cut that comes later than that falls at its end.
WRITES = {"first boot": 45, "boot": 12, "play": 14, "backup": 14}
BYTES_OF_A_BOOT = 17_000_000
FIRST_BOOT_CUTS = 5
# Five cuts each for four cards.
LATER_CUTS = [
    ["boot", "play", "play", "backup", extra] for extra in ("boot", "play", *["backup"] * 2)
]


class PowerCutError(Exception):
    pass


@pytest.fixture
def monitor(tmp_path_factory):
    return Monitor(tmp_path_factory.mktemp("qmp") / "socket")


@pytest.fixture
def boot(power_on, monitor):
    return lambda: power_on(options=[*monitor.options, *SLOW_CARD])


def cut_during(activity, guest, monitor, counted, count):
    """Cuts the power so many `counted` from now. Returns whether a result was on the panel."""
    start = getattr(monitor.counts(), counted)

    def watch():
        if getattr(monitor.counts(), counted) - start >= count:
            raise PowerCutError

    guest.meanwhile = watch
    with suppress(PowerCutError):
        activity()
    print(f"Cut at {getattr(monitor.counts(), counted) - start} {counted}, planned at {count}")
    guest.pull_the_plug()
    return screen.shows(guest.last_seen, NEXT)


def moment(rng, phase):
    if "boot" in phase and rng.random() < 0.3:
        return "bytes_read", rng.randrange(BYTES_OF_A_BOOT)
    return "writes", rng.randint(1, WRITES[phase])


@pytest.mark.parametrize("seed", range(FIRST_BOOT_CUTS))
def test_a_cut_in_the_first_boot(boot, monitor, card, seed):
    guest, player = boot()
    cut_during(player.wait_for_the_title, guest, monitor, *moment(Random(seed), "first boot"))
    guest, player = boot()
    player.start_the_first_game("Practice")
    hand = player.answer()
    guest.pull_the_plug()
    assert card.hands_saved() == [sorted(hand)]


@pytest.mark.parametrize("seed", range(len(LATER_CUTS)))
def test_cuts_in_later_boots_in_play_and_in_backups(boot, monitor, card, tmp_path, seed):
    rng = Random(seed)
    card.put("pocket24.toml", KNOWN_PARTS)
    guest, player = boot()
    player.start_the_first_game("Practice")
    saved = [sorted(player.answer())]
    player.go_on()

    for phase in rng.sample(LATER_CUTS[seed], len(LATER_CUTS[seed])):
        print(phase, end=": ")
        allowed = [saved]
        if phase == "boot":
            guest, player = boot()
            cut_during(partial(player.wait_for_one_of, TITLE), guest, monitor, *moment(rng, phase))
        elif phase == "play":
            with_it = [*saved, sorted(player.type_the_answer())]
            shown = cut_during(
                partial(player.wait_to_see, NEXT), guest, monitor, *moment(rng, phase)
            )
            allowed = [with_it] if shown else [saved, with_it]
        else:
            saved = [*saved, sorted(player.answer())]
            allowed = [saved]
            player.quit_to_the_menu()
            player.choose("Settings")
            player.mark("Back up")
            guest.board.keypad.press("#")
            cut_during(
                partial(player.wait_to_see, "Backed up"), guest, monitor, *moment(rng, phase)
            )
        saved = card.hands_saved()
        assert saved in allowed

        guest, player = boot()
        player.resume()
        player.read_the_cards()

    player.answer()
    player.quit_to_the_menu()
    player.choose("Settings", "Back up")
    player.wait_to_see("Backed up")
    guest.pull_the_plug()
    saved = card.hands_saved()
    backups = [name for name in card.names() if name not in ("README.txt", "pocket24.toml")]
    copies = []
    for name in backups:
        (tmp_path / name).write_bytes(card.get(name))
        copies.append(hands_in(tmp_path / name))
    assert all(hands == saved[: len(hands)] for hands in copies)
    assert saved in copies
    assert card.get("pocket24.toml") == KNOWN_PARTS
