import json
import re
from dataclasses import replace

import pytest
import zxingcpp
from PIL import Image

from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from pocket24.assignment.receipt import HandResult, receipts_in
from pocket24.assignment.versions import deal_version
from pocket24.cli import main
from pocket24.game.rating import Rating
from pocket24_drivers.frames import as_image
from support.player import new_game

THREE = code_of(Assignment(1, 3, level=1))


def start(player, code=THREE, name="ann", **options):
    player.switch_on("homework", code=code, **options)
    if player.scene == "name":
        player.type(f"{name}\n")


def finish(player):
    while player.scene != "over":
        player.answer() if player.scene == "play" else player.go_on()
    return player.receipt


def read(text):
    (receipt,) = receipts_in(text)
    return receipt


def rated_rounds(player):
    return player.simulation.console.session.saves.progress(Rating).rounds


def open_link(player, code):
    player.switch_on("homework", code=code, goes_on=True)
    return player


@pytest.mark.parametrize("kind", [{"level": 3}, {"lesson": 1}, {"lesson": 18}, {"cards": 6}])
@pytest.mark.parametrize("entry", ["type", "merge"])
def test_the_console_deals_the_sheets_hands_and_the_receipt_is_marked(
    player, capsys, tmp_path, kind, entry
):
    code = code_of(Assignment(8, 4, 3, **kind))
    main(["sheet", "--json", "--code", code])
    sheet = json.loads(capsys.readouterr().out.splitlines()[1])["hands"]
    start(player, code, sheet_version=2, entry=entry)
    for number, problem in enumerate(sheet):
        while player.scene != "play":
            player.go_on()
        assert (player.hand, player.target) == (problem["hand"], problem["target"])
        player.answer() if number else player.skip()
    (tmp_path / "chat").write_text(finish(player))
    capsys.readouterr()
    main(["mark", str(tmp_path / "chat"), "--json"])
    (ann,) = json.loads(capsys.readouterr().out)["pupils"]
    assert (ann["name"], ann["verdicts"]) == ("ANN", ["unanswered", *["correct"] * 3])


def test_a_receipt_tells_hints_wrong_answers_and_times_across_a_restart(player):
    start(player)
    player.wait(42)
    player.answer()
    player.go_on()
    player.take_a_hint()
    player.switch_on("resume").answer()
    player.go_on()
    player.type("+".join(map(str, [*player.hand[:-1], 99])) + "\n")
    player.skip()
    hands = read(finish(player)).hands
    assert [hand.result for hand in hands] == ["correct", "helped", "wrong"]
    assert 42 <= hands[0].seconds < 45


@pytest.mark.parametrize("hands", [1, 20, 21, 200])
def test_an_independent_reader_decodes_the_panel(player, hands):
    code = code_of(Assignment(6000, hands, 200, minutes=120))
    results = tuple(HandResult("correct", seconds) for seconds in range(hands - 1))
    game = new_game("homework", code=code, version=200, pupil="WWWWWW")
    player.resume(replace(game, rounds=hands - 1, results=results))
    receipt = finish(player)
    panel = as_image(bytes.fromhex(player.panel)).convert("L")
    # As a camera sees it: enlarged, with the dark glass around it.
    view = Image.new("L", (640, 400))
    view.paste(panel.resize((512, 256), Image.Resampling.NEAREST), (64, 72))
    assert [found.text for found in zxingcpp.read_barcodes(view)] == [receipt]
    assert len(receipt) <= 77 or hands > 20


def test_a_locked_lessons_set_opens_with_an_example_that_is_none_of_its_hands(player):
    assignment = Assignment(3, 10, lesson=19)
    start(player, code_of(assignment))
    assert (player.scene, player.lesson) == ("lesson", 19)
    player.tap("#")
    example = sorted(map(int, re.findall(r"\d+", player.text.partition("=")[0])))
    assert len(example) == 4
    assert example not in [sorted(each.puzzle.hand) for each in deal_version(assignment, 1)]


def test_the_time_limit_is_for_the_whole_set_and_outlives_a_restart(player):
    start(player, code_of(Assignment(1, 4, minutes=2)))
    player.wait(100)  # The clock waits until the pupil is ready.
    player.tap("#")
    player.wait(80)
    player.answer()
    player.switch_on("resume")
    assert 35_000 < player.remaining_ms <= 40_000
    player.wait(40)
    hands = read(finish(player)).hands
    assert [hand.result for hand in hands] == ["correct", "timeout", "timeout", "timeout"]
    assert sum(hand.seconds for hand in hands) == 120


def test_a_contests_clock_runs_through_a_pause_a_sleep_and_another_game(player):
    start(player, code_of(Assignment(1, 4, minutes=60)))
    player.tap("#")
    player.pause()
    player.wait(1200)
    assert player.asleep
    player.tap("#")
    player.choose("quit")
    player.begin("findall")
    player.wait(30)
    player.quit()
    player.choose("resume_homework")
    assert player.mode == "homework"
    assert 2360_000 < player.remaining_ms <= 2370_000


@pytest.mark.parametrize("way_out", [["resume"], ["skip", "yes"]])
def test_a_contest_runs_out_in_a_pause(player, way_out):
    start(player, code_of(Assignment(1, 2, minutes=1)))
    player.tap("#")
    player.pause()
    player.wait(61)
    player.choose(*way_out)
    player.wait(1)
    assert read(finish(player)).hands == (("timeout", 60), ("timeout", 0))


def test_a_power_cut_wins_no_time_in_a_contest_and_costs_little(player):
    start(player, code_of(Assignment(1, 2, minutes=2)))
    player.tap("#")
    for seconds in 43, 2, 17:
        player.wait(seconds)
        left = player.remaining_ms
        player.pull_the_plug()
        assert left - 5000 <= player.switch_on("resume").remaining_ms <= left


def test_a_mistyped_code_can_be_mended_on_the_keypad(player):
    player.switch_on("homework", code=None).enter_code(THREE[:-1] + "0")
    assert player.shows("Check the code")
    player.tap(f"*{THREE[-1]}#")
    assert player.scene == "name"


def test_a_pupil_with_no_name_is_asked_twice_and_then_goes_by_number(player):
    player.switch_on("homework", code=THREE, player=3).tap("#")
    assert player.shows("Your name, please")
    player.tap("#")
    assert read(finish(player)).name == "P3"


def test_a_replayed_set_says_so_and_feeds_the_rating_once(player):
    start(player)
    player.answer()
    start(player)
    assert player.scene == "play"  # The name was kept.
    assert read(finish(player)).replayed
    start(player)
    finish(player)
    assert rated_rounds(player) == 3


def test_the_same_code_goes_on_with_its_game_and_later_shows_its_receipt(player):
    start(player)
    player.answer()
    player.go_on()
    second = player.hand
    assert open_link(player, code_of(Assignment(2))).scene == "confirm"
    assert open_link(player, THREE).hand == second
    receipt = finish(player.switch_on("resume"))
    assert open_link(player, THREE).receipt == receipt
    player.open_menu().choose("play", "homework")
    player.read_pages()
    player.choose("receipt_1")
    assert player.receipt == receipt


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--code", "123456789"], "each digit"),
        (["--code", THREE, "--sheet-version", "2"], "1 to 1"),
    ],
)
def test_the_command_line_refuses_what_is_not_on_the_sheet(capsys, flags, cause):
    assert main(["sim", "--headless", "--start", "homework", *flags]) == 2
    assert cause in capsys.readouterr().err
