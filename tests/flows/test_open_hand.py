"""A hand in play is kept with its line, clock, hints and finds."""

import pytest

from pocket24.config import Config, Idle
from pocket24.store.files import FILE_NAME


def switch_off_and_on(player):
    player.switch_on("resume")


def pause_and_pull_the_plug(player):
    player.pause()
    player.pull_the_plug()
    player.switch_on("resume")


def let_another_player_pause_a_round(player):
    player.quit()
    player.choose("players", "player_2", "later")
    player.begin("classic")
    player.quit()
    player.choose("players", "player_1", "yes")


INTERRUPTIONS = switch_off_and_on, pause_and_pull_the_plug, let_another_player_pause_a_round
interruptions = pytest.mark.parametrize("interrupt", INTERRUPTIONS)


@interruptions
@pytest.mark.parametrize(("entry", "keys"), [("type", "#1A2"), ("merge", "1A23C")])
def test_the_line_and_the_clock_are_kept(player, interrupt, entry, keys):
    player.switch_on("classic", entry=entry).wait(5)
    dealt = player.cards
    player.tap(keys)
    before = player.hand, player.entry, player.cards
    interrupt(player)
    assert (player.hand, player.entry, player.cards) == before
    assert 13_500 < player.remaining_ms < 15_000
    while player.entry:
        player.tap("*")
    assert player.cards == dealt


@interruptions
def test_finds_are_kept(player, interrupt):
    player.deal(1, 2, 3, 4, mode="findall")
    player.answer(0)
    player.answer(1)
    interrupt(player)
    assert (player.found, player.wanted) == (2, 3)


def test_sleep_saves_the_hand(player):
    player.config = Config(idle=Idle(0, 10))
    player.switch_on("practice").tap("1A")
    player.wait(11)
    player.pull_the_plug()
    assert player.switch_on("resume").entry == "1+"


def test_a_hint_outlives_a_pulled_plug(player):
    player.deal(1, 2, 3, 4)
    player.take_a_hint()
    player.pull_the_plug()
    player.switch_on("resume").answer()
    assert (player.verdict, player.score) == ("correct", 0)


def test_a_sprint_keeps_its_penalty(player):
    player.switch_on("sprint").take_a_hint()
    player.switch_on("resume").answer()
    assert player.total_ms > 30_000


@pytest.mark.parametrize(("stop", "timed"), [("pull_the_plug", False), ("switch_off", True)])
@pytest.mark.parametrize("pauses", [False, True])
def test_a_find_outlives_a_pulled_plug_but_the_hand_sets_no_time(player, stop, timed, pauses):
    player.deal(1, 2, 3, 4, mode="findall")
    player.answer(0)
    if pauses:
        player.pause()
        player.choose("resume")
    getattr(player, stop)()
    player.switch_on("resume").answer(1)
    player.answer(2)
    assert player.score == 3
    player.quit()
    player.choose("records")
    assert ("Fastest" in " ".join(player.read_pages())) == timed


def test_typing_writes_nothing(player):
    player.switch_on("classic").pause()
    player.choose("resume")
    before = (player.state_dir / FILE_NAME).read_bytes()
    player.tap("#1A2*3#C4#")
    player.wait(5)
    assert (player.state_dir / FILE_NAME).read_bytes() == before
