"""A key that was meant for the screen before does nothing on this one."""

import pytest

from support.player import new_game
from support.pupil import steps_until, study, to_own_hand


@pytest.mark.parametrize("lives", [3, 1])
@pytest.mark.parametrize("seconds_a_key", [0.15, 1.2, 4])
@pytest.mark.parametrize("keys_before", [1, 2, 3])
def test_typing_on_at_any_pace_leaves_a_time_outs_result_up(
    player, lives, seconds_a_key, keys_before
):
    player.deal(3, 3, 8, 8, score=90, lives=lives)
    player.wait(19.95 - (keys_before - 1) * (seconds_a_key + 0.12))
    for key in "8D#3B8D3####":
        player.tap(key)
        player.wait(seconds_a_key)
    assert (player.scene, player.verdict) == ("result", "timeout")
    player.hold("#")
    assert player.scene == ("play" if lives > 1 else "over")


def test_a_program_that_waits_a_second_goes_on_after_a_time_out(player):
    player.deal(1, 2, 3, 4)
    player.wait(19.5)
    player.tap("1A2A3A4")
    player.wait(1)
    player.tap("#")
    assert (player.scene, player.lives) == ("play", 2)


def test_a_finger_goes_on_by_the_button_in_the_header(player):
    player.deal(1, 2, 3, 4)
    player.wait(19.8)
    player.touch("card_1", "key_A", "key_#", "key_#")
    assert player.scene == "result"
    player.touch("go_on")
    assert player.scene == "play"


@pytest.mark.parametrize("gap", [0, 2])
def test_resuming_twice_confirms_no_claim(player, gap):
    player.deal(1, 2, 3, 4)
    player.tap("0")
    player.hold("*")
    player.tap("#")
    player.wait(gap)
    player.tap("#")
    assert (player.scene, player.lives, player.entry) == ("play", 3, "(" if gap else "")


def test_typing_ten_in_merge_is_nudged(player):
    player.deal(1, 2, 3, 4, entry="merge")
    player.tap("10#")
    assert (player.scene, player.lives, player.shows("pick a card")) == ("play", 3, True)


def test_no_bracket_opens_before_brackets_are_taught(player):
    player.resume(new_game("learn", number=2, stage="hands"))
    player.tap("8B####")
    assert (player.scene, player.entry, player.shows("A number is missing")) == ("play", "8-", True)


def test_two_brisk_wrong_answers_that_end_in_a_bracket_bring_the_offer(player):
    player.resume(new_game("learn", number=9, stage="hands"))
    wrong = "{}D#{}A{}A{}##".format(*player.hand)
    player.tap(wrong)
    player.tap("*" * len(player.entry) + wrong)
    assert player.scene == "offer"
    player.tap("#1A2")
    assert player.scene == "offer"


def test_a_doubled_key_does_not_skip_the_stars(player):
    to_own_hand(player.switch_on("learn"))
    study(player, scene="result", stars=3)
    player.go_on()
    player.tap("#")
    assert player.scene == "stars"
    assert len(list(steps_until(player, scene="lesson"))) == 1


def test_a_doubled_key_on_the_first_title_picks_no_language(player):
    player.switch_on(language=None).tap("22")
    assert (player.scene, player.language) == ("language", None)
