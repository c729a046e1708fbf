"""A new player's first minute, and Learn through its screens."""

import re
from contextlib import closing
from itertools import groupby

import pytest

from pocket24.modes.learn.lessons import LESSONS
from pocket24.modes.learn.progress import Course
from pocket24.store.saves import Store
from support.answer_keys import lesson_keys
from support.player import Player, new_game
from support.pupil import answer_wrongly, step, study, to_own_hand

STYLES = "type", "merge"


def press_on_to_a_hand(player):
    """Returns the number of presses."""
    for presses in range(20):
        if player.scene == "play":
            return presses
        player.go_on()
    raise AssertionError(player.state)


def open_the_map(player):
    player.open_menu().choose("play", "learn")
    assert player.scene == "map"


def miss_twice(player):
    to_own_hand(player.switch_on("learn"))
    answer_wrongly(player)
    assert (player.scene, player.verdict) == ("play", "wrong_value")
    answer_wrongly(player)
    assert player.scene == "offer"


@pytest.mark.parametrize("entry", STYLES)
def test_a_new_player_makes_a_sum_within_nine_presses(tmp_path, entry):
    with Player(tmp_path, language=None, entry=entry) as player:
        presses = press_on_to_a_hand(player.switch_on())
        assert (player.mode, player.lesson, player.remaining_ms) == ("learn", 1, None)
        presses += len(study(player, scene="result"))
        assert (player.verdict, presses) == ("correct", 9 if entry == "type" else 8)


def test_a_wrong_key_gets_a_nudge_and_types_nothing(player):
    press_on_to_a_hand(player.switch_on("learn"))
    asked, picture = player.next_key, player.panel
    player.tap("D#0")
    assert (player.next_key, player.entry) == (asked, "")
    assert player.panel != picture
    assert player.shows(f"Not that. Press [{asked}]")


@pytest.mark.parametrize("entry", STYLES)
def test_a_program_gets_through_every_lesson(player, entry):
    states = study(player.switch_on("learn", entry=entry), scene="over")
    numbers = [number for number, _same in groupby(state["lesson"] for state in states)]
    assert numbers == list(range(1, len(LESSONS) + 1))
    assert {state["style"] for state in states if state["scene"] == "play"} == {entry}
    assert player.shows("60 of 60")
    asked = {state["next_key"] for state in states}
    assert asked >= set("ABCD*#0")
    assert any("Merge" in state["text"] for state in states) == (entry == "type")
    player.switch_on()
    press_on_to_a_hand(player)
    assert player.mode == "classic"


def test_a_player_with_records_is_not_sent_back(player):
    to_own_hand(player.switch_on("learn"))
    player.switch_on("classic")
    while player.scene != "over":
        player.wait(30)
        player.go_on()
    press_on_to_a_hand(player.switch_on())
    assert player.mode == "classic"


def test_a_beginner_is_taken_back_to_their_hand(player):
    study(player.switch_on("learn"), lesson=2, scene="play", stars=1)
    hand = player.hand
    player.tap(f"{hand[0]}B")
    for start in None, "learn", "resume":
        press_on_to_a_hand(player.switch_on(start))
        assert (player.hand, player.entry, player.stars) == (hand, f"{hand[0]}-", 1)


def test_a_guided_hand_goes_on_where_it_stood(player):
    press_on_to_a_hand(player.switch_on("learn"))
    step(player)
    player.pause()
    assert player.next_key is None
    assert player.switch_on("learn").next_key == "A"


def test_stars_outlive_a_pulled_plug_and_are_the_players_own(player):
    study(player.switch_on("learn"), scene="result", stars=3)
    player.pull_the_plug()
    assert player.switch_on("learn").lesson == 2
    assert player.switch_on("learn", player=2).lesson == 1


def test_the_way_back_from_the_stars_leads_through_the_map_to_the_menu(player):
    study(player.switch_on("learn"), scene="stars")
    player.tap("*")
    assert (player.scene, player.lesson) == ("map", 2)
    player.tap("*")
    assert "switch_off" in player.items


def test_learn_and_another_game_are_kept_side_by_side(player):
    study(player.switch_on("learn"), scene="play", stars=1)
    player.open_menu().begin("classic")
    assert player.switch_on("learn").stars == 1
    assert {"resume", "resume_classic"} <= set(player.open_menu().items)


def test_the_legend_and_the_hints_keep_to_the_lessons_signs(player):
    player.resume(new_game("learn", number=4, stage="hands"))
    texts = [player.text]
    player.take_a_hint()
    texts += player.read_pages()
    assert len(texts) > 3
    assert not set("".join(texts)) & set("×÷")


@pytest.mark.parametrize("number", [5, 6])
def test_times_and_divide_are_spelled_out_in_plus(player, number):
    player.resume(new_game("learn", number=number))
    player.tap("#")
    adding, total = re.search(r"((?:\d+\+)+\d+) = (\d+)", player.text).groups()
    assert sum(map(int, adding.split("+"))) == int(total)


def test_another_way_counts_and_the_lessons_is_shown_too(player):
    games = (new_game("learn", seed, stage="hands") for seed in range(999))
    player.resume(next(game for game in games if game.deal(None).hand == (2, 2)))
    player.tap("2C2#")
    assert (player.verdict, player.stars) == ("correct", 1)
    assert player.shows("2×2 = 4 The lesson's way: 2+2 = 4")


def test_after_two_wrong_answers_the_keys_can_be_shown(player):
    miss_twice(player)
    player.choose("show")
    study(player, scene="result")
    assert (player.verdict, player.stars) == ("correct", 0)


def test_the_keys_are_shown_from_a_right_start_and_after_a_restart(player):
    miss_twice(player)
    player.choose("resume")
    player.tap("*" * len(player.entry))
    low, high = sorted(player.hand)
    player.tap(f"{high}#*{low}#")
    player.choose("show")
    assert (player.entry, player.next_key) == (str(low), "A")
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.entry, player.next_key) == (str(low), "A")
    player.tap(f"A{high}#")
    player.go_on()
    assert (player.scene, player.next_key) == ("play", None)


def test_a_lesson_chosen_during_its_chapter_s_test_is_the_lesson(player):
    to_own_hand(player.switch_on("learn"))
    player.pause()
    player.choose("map", "test", "yes")
    player.pause()
    player.choose("map", "lesson_1")
    assert (player.scene, player.lesson) == ("lesson", 1)


def test_typing_on_through_the_offer_loses_no_line(player):
    miss_twice(player)
    line = player.entry
    player.wait_for_keys_to_count()
    player.tap("A2#")
    player.choose("no", "resume")
    assert (player.scene, player.entry) == ("play", line)


def test_a_doubled_key_is_one_miss_but_a_second_try_is_another(player):
    to_own_hand(player.switch_on("learn"))
    answer_wrongly(player)
    player.tap("#")
    assert player.scene == "play"
    player.wait(1)
    player.tap("#")
    assert player.scene == "offer"


def test_an_easier_hand_can_earn_a_star(player):
    miss_twice(player)
    hand = player.hand
    player.choose("easier", "yes")
    assert sorted(player.hand) != sorted(hand)
    player.tap(lesson_keys(player.state))
    assert player.stars == 1


def test_misses_bring_offers_and_never_end_the_game(player):
    to_own_hand(player.switch_on("learn"))
    for choice in ["easier", "example", "resume"] * 2:
        for _miss in range(2):
            player.skip()
            player.go_on()
        player.choose(choice)
        to_own_hand(player)
    assert player.lesson == 1


def test_a_chapter_is_skipped_by_passing_its_test(player):
    to_own_hand(player.switch_on("learn"))
    player.pause()
    player.choose("map", "test", "yes")
    results = [state for state in study(player, scene="stars") if state["scene"] == "result"]
    assert [state["lesson"] for state in results] == [1, 2, 3, 4]
    assert player.switch_on("learn").lesson == 5


def test_a_failed_test_opens_nothing(player):
    study(player.switch_on("learn"), lesson=2)
    open_the_map(player)
    player.choose("lesson_9", "yes")
    player.skip()
    study(player, scene="lesson")
    assert player.lesson == 2


def test_leaving_a_lesson_with_stars_asks_first_and_a_replay_keeps_the_best(player):
    study(player.switch_on("learn"), lesson=2, stars=1)
    open_the_map(player)
    player.choose("lesson_1")
    player.tap("###")
    assert player.shows("Player 1")
    player.choose("yes")
    for _hand in range(5):
        to_own_hand(player)
        player.take_a_hint()
        player.tap("*")
        step(player)
    study(player, scene="stars")
    assert player.stars == 1
    study(player.switch_on("learn"), scene="lesson")
    assert player.lesson == 2
    with closing(Store(player.state_dir, print)) as store:
        assert Course.of(store).stars_of(1) == 3


def test_a_typist_can_take_up_merge(player):
    study(player.switch_on("learn"), lesson=9, scene="menu")
    player.choose("merge")
    assert (player.scene, player.style) == ("play", "merge")
    assert player.switch_on("classic").style == "merge"


def test_an_empty_hand_takes_up_another_entry_style_and_a_begun_one_does_not(player):
    to_own_hand(player.switch_on("learn"))
    hand = player.hand
    assert (player.switch_on("learn", entry="merge").style, player.hand) == ("merge", hand)
    player.tap("1A")
    assert player.switch_on("learn", entry="type").entry == f"{hand[0]}+"


@pytest.mark.parametrize("entry", STYLES)
def test_the_help_lets_its_keys_be_tried(player, entry):
    player.switch_on("how_to", entry=entry)
    while not player.shows("try the keys"):
        player.tap("#")
    player.tap("1")
    study(player, next_key=None)
    assert player.shows("You did it!")
    player.tap("#")
    assert player.shows("try the keys")
