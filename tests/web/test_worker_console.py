"""The Python that the site's worker runs, here with no browser."""

import json
import re
from contextlib import contextmanager

import pytest

from pocket24 import modes
from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solver import solutions_of
from pocket24.browser import copies, handheld, sheet_form
from pocket24.browser.address import asked_by
from pocket24.core.opening import Options
from pocket24.store.backup import FOREIGN
from pocket24.store.files import FILE_NAME
from support import sd_drive
from support.answer_keys import right_keys
from support.player import NEEDED_TO_START, Player


@pytest.fixture
def switched_on(tmp_path):
    @contextmanager
    def switched_on(fragment, by_touch=False):
        console = handheld.Handheld(lambda: 0, str(tmp_path / "state"))
        console.switch_on(fragment, "en", by_touch)
        yield console
        console.switch_off()

    return switched_on


def state_after(console, *strokes):
    console.take(json.dumps(strokes), 1000)
    return json.loads(console.news())["state"]


def test_an_address_is_read_as_people_write_it_and_nonsense_is_left_out():
    asked = asked_by("#Start=Sprint&seed=７&entry=MERGE&language=zh-hant", Options())
    assert (asked.start, asked.seed, asked.entry) == ("sprint", 7, "merge")
    assert asked.language == "zh-Hant"
    odd = asked_by("#start=os&seed=x&entry=&language=xx&player=9&seats=1&%", Options())
    assert [odd.start, odd.seed, odd.entry, odd.language, odd.player, odd.seats] == [None] * 6


def test_start_goes_on_with_the_modes_unfinished_game(switched_on):
    with switched_on("#start=classic&seed=1") as console:
        before = state_after(console, ["tap", "7"], ["text", "+"])
    with switched_on("#start=practice") as console:
        assert state_after(console)["mode"] == "practice"
    with switched_on("#start=classic&seed=2") as console:
        after = state_after(console)
    assert (after["hand"], after["entry"]) == (before["hand"], "7+")


def test_merge_is_a_touch_players_default_until_they_choose(switched_on, player):
    with switched_on("#start=practice", by_touch=True) as console:
        assert state_after(console)["style"] == "merge"
    player.open_menu().simulation.console.session.change("entry", "type")
    player.switch_off()
    with switched_on("#start=classic", by_touch=True) as console:
        assert state_after(console)["style"] == "type"


@pytest.mark.parametrize("mode", ["practice", "classic", "target"])
def test_a_hand_that_is_dealt_in_spare_time_is_the_one_that_was_due(switched_on, player, mode):
    with switched_on(f"#start={mode}&seed=1") as console:
        keys = right_keys(state_after(console))
        assert state_after(console, *(["tap", key] for key in keys))["scene"] == "result"
        console.use_spare_time()
        console.take('[["tap", "#"]]', 9000)
        dealt = json.loads(console.news())["state"]["hand"]
    with Player(player.state_dir.with_name("twin")).switch_on(mode, seed=1) as twin:
        twin.wait(1)
        twin.answer()
        twin.go_on()
        assert twin.hand == dealt


def test_nothing_of_the_hardware_is_offered(switched_on):
    with switched_on("#start=resume") as console:
        menu = state_after(console)
        x, y, _width, _height = state_after(console, *[["text", "ArrowDown"]] * 4)["areas"][
            "settings"
        ]
        settings = state_after(console, ["touch", f"{x + 1} {y + 1}"])
    assert "entry" in settings["items"]
    assert not {"switch_off", "brightness", "hardware_test"} & {*menu["items"], *settings["items"]}


@pytest.mark.parametrize("mode", modes.NAMES)
def test_every_mode_is_played_by_keyboard_and_a_screen_reader_hears_it(tmp_path, mode):
    clock = [0]
    console = handheld.Handheld(lambda: clock[0], str(tmp_path))
    code = NEEDED_TO_START["homework"]["code"] if mode == "homework" else ""
    console.switch_on(f"#start={mode}&seed=1&code={code}", "en", False)
    page = {}

    def type_(*keys):
        clock[0] += 1500
        console.take(json.dumps([["text", key] for key in keys]), clock[0])
        page.update(json.loads(console.news()))
        return page["state"]

    state = type_()
    for _screen in range(9):
        if state["scene"] == "play" and not page["buzzing"]:
            break
        state = type_(page["buzzers"][0] if page["buzzing"] else "Enter")
    assert page["text"].startswith(", ".join(map(str, state["hand"])))
    puzzle = Puzzle(tuple(state["hand"]), state["target"], state.get("whole"), state.get("subset"))
    answer = solutions_of(puzzle)[0].text.replace(" ", "")
    if mode == "learn":
        answer = "+".join(map(str, state["hand"]))
    assert typeset(type_(*answer)["entry"]).replace(" ", "") in page["text"].replace(" ", "")
    assert type_("Enter")["verdict"] == "correct"
    assert re.search("✓ |New!", page["text"])
    console.switch_off()


def test_a_copy_moves_between_an_sd_cards_drive_and_the_page(player, tmp_path):
    player.deal(1, 2, 3, 4)
    player.answer()
    with sd_drive.writer_of(drive := sd_drive.drive_of(player)) as writer:
        sd_drive.switch_on(player, writer, "settings")
        player.choose("back_up")
    (backup,) = drive.glob("*.sqlite3")
    opened = copies.checked(memoryview(backup.read_bytes()), "en")
    assert "Rounds: 1" in opened["question"]
    (page := tmp_path / "page").mkdir()
    (page / FILE_NAME).write_bytes(opened["contents"])
    with Player(tmp_path / "new") as new:
        saved = copies.saved(str(page), "en")["contents"]
        (sd_drive.drive_of(new) / "pocket24-backup.sqlite3").write_bytes(saved)
        sd_drive.switch_on(new)
        assert new.simulation.console.session.saves.records().rounds == 1


def test_refusals_are_in_the_pages_language():
    assert copies.checked(memoryview(b"a letter"), "en") == {"refusal": FOREIGN.english}
    assert "1 到 200" in sheet_form.outcome("hands=201&page_language=zh-Hant", "")["refusal"]
