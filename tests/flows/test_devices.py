"""The keyboard and the finger say what the player means, as the keypad does."""

import pytest

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from pocket24.core.events import Drag, Stroke
from pocket24.game.controls import meanings_for
from pocket24.inputs.keypad import key_for
from support.layout import flaws
from support.player import new_game
from support.pupil import study, to_own_hand


def hold_backspace(player, repeats):
    for repeat in range(repeats + 1):
        player.simulation.post(lambda at, n=repeat: Stroke("Backspace", True, at, bool(n)))
        player.wait(ms=30)
    player.simulation.post(lambda at: Stroke("Backspace", False, at))


def guide_of(player):
    guide = player.simulation.console.describe(player.simulation.now()).guide
    return {advice.keys: advice.words for advice in guide.keys}


@pytest.mark.parametrize("typed", ["(1+2+3)*4\n", "[1 + 2 + 3] x 4 = 24\n", "（a＋2＋3）×4＝"])
def test_a_sum_is_typed_as_on_paper_and_its_tail_dismisses_nothing(player, typed):
    player.deal(1, 2, 3, 4)
    player.type(typed)
    assert (player.scene, player.verdict) == ("result", "correct")
    player.wait(1)
    player.type("\n")
    assert (player.scene, player.entry) == ("play", "")


@pytest.mark.parametrize(
    ("typed", "line"),
    [("1 2", "1 2"), ("K1", "13 1"), ("1.5", "1?5"), ("1,5", "1?5"), ("9+3)*3", "9+3)*3")],
)
def test_a_slip_never_becomes_another_sum(player, typed, line):
    player.deal(1, 2, 3, 4)
    player.type(typed + "\n")
    assert (player.entry, player.verdict) == (line, "syntax")
    assert player.switch_on("resume").entry == line


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("5*5-6=+5", "5*5-6+5"),
        ("5*5-6=24", "5*5-6"),
        ("1+2=3*8", "1+2=3*8"),
        ("3+J⌫", "3+"),
        ("J+⌫⌫", ""),
    ],
)
def test_the_line_goes_on_after_a_refusal_and_a_letter_is_deleted_whole(player, typed, line):
    player.deal(1, 2, 3, 4)
    player.type(typed)
    assert player.entry == line


def test_find_all_takes_one_typed_answer_after_another(player):
    player.switch_on("findall")
    first, second, *_rest = solutions_of(Puzzle(tuple(player.hand)))
    player.type(f"{first.text}=24{second.text}=")
    assert player.found == 2


def test_a_hint_leaves_the_line_as_it_was(player):
    player.switch_on("practice").type("(3+J⎋2⌫")
    assert (player.scene, player.entry) == ("play", "(3+11")


def test_escape_after_a_deletion_opens_the_usual_menu(player):
    player.switch_on("practice").type("1⌫⎋2")
    assert player.scene == "hint"


def test_a_held_backspace_stops_at_the_start_of_the_line(player):
    player.switch_on("practice").type("1+2")
    hold_backspace(player, 30)
    assert (player.scene, player.entry) == ("play", "")


def test_a_held_backspace_only_wakes_the_screen(player):
    player.switch_on("practice").type("1+2")
    player.wait(200)
    hold_backspace(player, 30)
    assert (player.asleep, player.entry) == (False, "1+2")


def test_a_held_star_pauses_and_types_nothing(player):
    player.switch_on("practice").type("1")
    player.simulation.type("*", down_ms=700)
    assert (player.scene, player.entry) == ("pause", "1")


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("10 12 134⌫ 99\n", [10, 12, 13, 99]),
        ("AJQK\n", [1, 11, 12, 13]),
        ("3,3, 8,8\n", [3, 3, 8, 8]),
    ],
)
def test_a_hand_is_typed_with_spaces_or_letters(player, typed, hand):
    player.switch_on("ask").type(typed)
    assert (player.scene, player.hand) == ("result", hand)


def test_a_refused_hand_stays_in_sight_and_is_retyped_whole(player):
    player.resume(new_game("duel", posing=True))
    player.type("5 5 13 1\n")
    assert (player.scene, player.shows("Only 1 to 10")) == ("pose", True)
    player.type("1 5 5 5\n")
    assert (player.scene, player.hand) == ("thinking", [1, 5, 5, 5])


def test_a_name_keeps_its_digits(player):
    player.switch_on("name").choose("letters")
    player.type("Ann2")
    assert player.entry == "ANN2"


def test_the_keys_can_be_tried_on_a_keyboard(player):
    player.switch_on("how_to").type("\n\n1(1+2+3)*4\n")
    assert player.shows("You did it!")


def test_the_screen_names_the_key_of_the_device_in_use(player):
    to_own_hand(player.switch_on("learn"))
    player.type("{}-{}\n".format(*player.hand))
    player.wait(3)
    assert player.shows("Oops! Press Backspace")
    player.type("⌫")
    assert player.entry.endswith("-")
    player.tap("1")
    assert (player.shows("[*]"), player.shows("Backspace")) == (True, False)


def test_a_finger_is_told_how_it_can_pause(player):
    player.deal(1, 2, 3, 4)
    player.touch("card_1", "key_A", "key_*")
    assert player.shows("Touch ‖ to pause")
    player.touch("key_Escape")
    assert player.scene == "pause"


def test_y_says_yes_to_a_costly_question(player):
    player.switch_on("classic").type("⎋3\n1+2")
    assert player.scene == "confirm"
    player.type("y")
    assert player.lives == 2


@pytest.mark.parametrize(
    ("mode", "entry", "offers_zero", "first"),
    [
        ("classic", "type", True, "type the sum as on paper"),
        ("sprint", "type", False, "type the sum as on paper"),
        ("duel", "merge", False, "pick a card by its place"),
    ],
)
def test_the_guide_fits_the_mode_and_the_style(player, mode, entry, offers_zero, first):
    guide = guide_of(player.switch_on(mode, entry=entry))
    assert (("0", "Enter") in guide, next(iter(guide.values()))) == (offers_zero, first)


def test_the_guide_says_how_to_key_a_name(player):
    player.switch_on().wait(1)
    player.go_on()
    player.choose("players", "player_2", "letters")
    guide = player.simulation.console.describe(player.simulation.now()).guide
    assert guide.rule == "Press 2 once for A, twice for B, and four times for 2."
    player.tap("212212222")
    assert player.entry == "A1B12"


@pytest.mark.parametrize(("drags", "top"), [([2], 2), ([2, -1], 1), ([-1], 0), ([99, 1], -3)])
def test_a_menu_is_dragged_as_far_as_its_ends(player, drags, top):
    player.switch_on().wait(1)
    player.go_on()
    items = player.items
    for rows in drags:
        player.simulation.post(lambda at, rows=rows: Drag(rows, at))
        player.wait(ms=100)
    assert list(player.areas) == items[top:][:3]


@pytest.mark.parametrize("entry", ["type", "merge"])
def test_a_whole_lesson_is_played_by_touch(player, entry):
    player.switch_on("learn", entry=entry)
    while player.scene != "stars":
        player.wait(1)
        assert not list(flaws(player.canvas))
        if player.scene != "play":
            player.touch("key_#")
            continue
        first, second = ("card_1", "card_2")
        player.touch(first, "key_A", second, *["key_#"] * (entry == "type"))
    assert player.stars == 3


def test_merge_is_played_by_touch(player):
    player.switch_on("practice", entry="merge")
    hand = tuple(player.hand)
    for meaning in meanings_for(solutions_of(Puzzle(hand))[0].text, hand, "merge"):
        player.touch(f"{'card' if meaning.kind == 'card' else 'key'}_{key_for(meaning)}")
    assert player.verdict == "correct"


def test_a_touched_card_is_entered_once_and_after_a_sign(player):
    player.deal(1, 2, 3, 4)
    player.touch("card_1", "card_2")
    assert (player.entry, player.shows("A sign is missing")) == (str(player.hand[0]), True)
    player.touch("key_A", "card_1")
    assert player.entry == f"{player.hand[0]}+"


def test_menus_questions_and_the_pause_are_touched(player):
    player.switch_on("classic").touch("card_1", "key_Escape")
    assert set(player.areas) == {"resume", "hint", "skip"}
    player.touch("skip", "yes")
    assert player.scene == "confirm"  # That was too quick to have been read.
    player.wait(1)
    player.touch("yes")
    assert player.lives == 2


def test_either_of_two_equal_cards_follows_the_lesson(player):
    player.resume(new_game("learn", number=4, entry="merge"))
    player.options["entry"] = "merge"
    study(player.switch_on("resume"), scene="play")
    player.tap("*")
    player.choose("resume")
    wanted = player.hand[int(player.next_key) - 1]
    player.touch(f"card_{len(player.hand) - player.hand[::-1].index(wanted)}")
    assert player.entry == str(wanted)
