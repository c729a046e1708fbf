"""A console that is told nothing of how it was built."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pocket24.config import KEYS, Config, Idle, load_config
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.detected_wiring import (
    FILE_NAME,
    DetectedWiring,
    read_detected,
    write_detected,
)
from pocket24.hardware_setup.leads import leads_of
from pocket24.hardware_setup.splash import show_logo
from pocket24.ui.logo import logo
from pocket24.ui.sprite import to_frame
from pocket24_drivers import KeypadWiring, MatrixKeypad, VirtualBoard, open_display
from pocket24_drivers.virtual.panel import VirtualPanel
from support.miswiring import (
    PINS,
    REVERSED,
    SHUFFLED,
    built,
    press_as_asked,
    press_until_blamed,
    with_a_loose_lead,
)
from support.player import Player

pytestmark = pytest.mark.on_board

FIRST_VERSION = Path(__file__).with_name("version-1.toml")


def set_up(player, as_built):
    """As a person would, by what they see. Returns the number of presses to the title."""
    player.switch_on(built=as_built, language=None)
    presses = len(press_as_asked(player))
    while player.scene == "setup":
        if "turn" in player.items:
            player.choose("turn" if as_built.display.rotation else "keep")
        else:
            player.choose("yes" if player.picture_is_right else "no")
        presses += 1
    assert player.scene == "title"
    return presses


def pictures_of_the_key_test(player):
    player.switch_on("settings")
    player.choose("hardware", "try_keys")
    for key in KEYS:
        player.tap(key)
        yield player.board.seen


def every_key_reads_right(player):
    with Player(player.state_dir.with_name("well-built"), on_board=True) as other:
        return [*pictures_of_the_key_test(player)] == [*pictures_of_the_key_test(other)]


def config_of(tmp_path, text):
    (path := tmp_path / "pocket24.toml").write_text(text)
    return load_config(path)


@pytest.mark.parametrize(
    ("pins", "diodes"),
    [
        (PINS, "to_columns"),
        (REVERSED, "auto"),
        (PINS[4:] + PINS[:4], "to_rows"),
        (SHUFFLED, "auto"),
        (SHUFFLED, "to_columns"),
    ],
)
def test_any_keypad_is_learnt_once(player, pins, diodes):
    assert set_up(player, built(pins, diodes)) == 9
    assert (player.shorts, player.board.keypad.floating_reads) == (0, 0)
    assert player.switch_on().scene == "title"
    assert every_key_reads_right(player)


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_any_panel_is_right_within_twelve_presses_and_from_the_next_logo(
    player, controller, rotation, readable
):
    as_built = built(
        REVERSED, controller=controller, rotation=rotation, readable=readable, address=0x3D
    )
    presses = set_up(player, as_built)
    assert player.picture_is_right
    player.tap("5")
    assert "en" in player.items
    assert presses + 1 <= 12

    board = VirtualBoard(built=as_built.wiring)
    show_logo(open_display(board), Config(), player.state_dir)
    assert board.seen == to_frame(logo().bits)


def test_an_spi_panel_gets_the_choice_of_picture(player, tmp_path):
    player.config = config_of(tmp_path, "display.interface = 'spi'")
    assert set_up(player, built(controller="sh1106", interface="spi")) == 11
    assert player.picture_is_right


def test_bouncing_doubled_and_wrong_keys_only_cost_presses(player):
    player.switch_on(built=built(REVERSED))
    player.board.keypad.bounce_ms = 6
    player.tap("113")
    assert player.next_key == "#"
    player.tap("0")
    assert player.shows("✗")
    player.tap("0")
    assert press_as_asked(player) == "13#DC854"
    assert read_detected(player.state_dir)[:2] == (REVERSED[:4], REVERSED[4:])


@pytest.mark.parametrize(("pins", "lead"), [(PINS, 7), (REVERSED, 0)])
def test_a_dead_lead_is_named_with_its_pin(player, pins, lead):
    player.switch_on(built=built(with_a_loose_lead(pins, lead)))
    press_until_blamed(player, leads_of(KeypadWiring())[lead].keys)
    assert player.scene == "setup"
    assert player.shows(f"{('Row', 'Column')[lead // 4]} {lead % 4 + 1} [")
    assert player.shows(f"GPIO {pins[lead]}")
    assert read_detected(player.state_dir) == DetectedWiring()


def test_a_first_start_that_is_left_waiting_blames_no_lead(player):
    player.switch_on(built=built())
    for _ in range(6):
        player.wait(6)
        assert not any(map(player.shows, ("Row", "Column", "GPIO")))
    assert len(press_as_asked(player)) == 8
    assert player.items == ["keep", "turn"]


def test_an_sh1106_with_the_status_of_an_ssd1306_gets_the_choice(player, monkeypatch):
    monkeypatch.setattr(VirtualPanel, "status", 6)
    assert set_up(player, built(controller="sh1106")) == 11
    assert player.switch_on().picture_is_right


def test_a_stuck_key_is_named_and_the_check_goes_on_when_it_is_freed(player):
    player.switch_on(built=built())
    player.board.keypad.press("5")
    player.wait(7)
    assert player.shows("GPIO 6 GPIO 16 stay joined")
    player.board.keypad.release("5")
    player.wait(1)
    assert press_as_asked(player) == "13#DC854"


def test_the_check_sleeps_and_any_key_wakes_it_without_counting(player):
    player.config = Config(idle=Idle(10, 20))
    player.switch_on(built=built(REVERSED))
    player.tap("13")
    player.wait(21)
    assert not player.panel_on
    player.tap("9")
    assert player.panel_on
    assert not player.shows("✗")
    assert len(press_as_asked(player)) == 6
    assert "keep" in player.items


def test_a_start_that_is_cut_short_goes_on_with_the_next_question(player):
    player.switch_on(built=built(REVERSED))
    player.tap("13#")
    player.pull_the_plug()
    assert len(press_as_asked(player.switch_on())) == 8
    player.pull_the_plug()
    assert player.switch_on().items == ["keep", "turn"]


def test_a_console_that_has_been_played_is_not_asked(player):
    player.switch_on("classic").answer()
    assert player.switch_on(built=built()).scene == "title"


def test_what_the_config_sets_is_not_asked_and_wins(player, tmp_path):
    set_up(player, built(REVERSED, rotation=180))
    text = (
        f"keypad.rows = {list(PINS[:4])}\nkeypad.columns = {list(PINS[4:])}\ndisplay.rotation = 0"
    )
    player.config = config_of(tmp_path, text)
    player.switch_on(built=built())
    assert every_key_reads_right(player)
    (player.state_dir / FILE_NAME).unlink()
    assert player.switch_on().scene == "title"


def test_an_order_that_was_learnt_on_other_pins_is_ignored(tmp_path):
    config = config_of(tmp_path, "keypad.rows = [5, 17, 13, 19]")
    assert DetectedWiring(REVERSED[:4], REVERSED[4:]).keypad(config) == config.keypad


def test_a_plain_simulator_asks_nothing_and_ignores_what_was_learnt(player):
    set_up(player, built(REVERSED, rotation=180))
    player.switch_on(built=None)
    player.board.keypad.press("5")
    player.wait(6)
    assert player.shows("Key [5] is stuck")
    assert player.picture_is_right


def test_the_first_version_of_the_file_opens_and_is_what_is_written(tmp_path):
    detected = DetectedWiring(REVERSED[:4], REVERSED[4:], 180, "sh1106")
    write_detected(tmp_path, detected)
    assert (tmp_path / FILE_NAME).read_text() == FIRST_VERSION.read_text()
    assert read_detected(tmp_path) == detected


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\0",
        b"keypad.rows = [21, 21, 16, 12]",
        b"keypad.rows = [23, 20, 16, 12]\nkeypad.columns = [19, 13, 6, 5]",
        b"keypad.columns = [21, 20, 16, 12]",
    ],
)
def test_with_a_damaged_file_even_a_played_console_asks_again(player, damage):
    player.switch_on("classic").answer()
    (player.state_dir / FILE_NAME).write_bytes(damage)
    assert player.switch_on(built=built(REVERSED)).next_key == "1"


def test_no_flipped_bit_in_the_file_scrambles_the_keys_unasked(tmp_path):
    sound, config = FIRST_VERSION.read_bytes(), Config()
    with VirtualBoard() as board, MatrixKeypad(board.pin_factory()) as keypad:
        for at in range(sound.index(b"\n"), sound.index(b"display")):
            for bit in range(8):
                flipped = bytes([sound[at] ^ 1 << bit])
                (tmp_path / FILE_NAME).write_bytes(sound[:at] + flipped + sound[at + 1 :])
                as_built = AttachedHardware(board, keypad, open_display(board), config, tmp_path)
                assert (
                    as_built.has_lost_its_wiring or as_built.keypad_wiring == built(REVERSED).keypad
                )


def test_what_was_learnt_outlives_a_directory_that_is_deleted_in_play(player):
    set_up(player, built(REVERSED, rotation=180))
    player.switch_on("classic")
    shutil.rmtree(player.state_dir)
    player.answer()
    player.pull_the_plug()
    assert player.switch_on().scene == "title"
    assert every_key_reads_right(player)


def test_erasing_a_player_leaves_what_was_learnt(player):
    set_up(player, built(REVERSED, rotation=180))
    player.switch_on("settings").choose("erase", "yes")
    assert read_detected(player.state_dir) == DetectedWiring(REVERSED[:4], REVERSED[4:], 180)


def test_what_cannot_be_saved_still_holds_for_this_run(player, capsys):
    (player.state_dir / f"{FILE_NAME}.new").mkdir(parents=True)
    press_as_asked(player.switch_on(built=built(REVERSED)))
    player.choose("keep")
    assert player.scene == "title"
    assert "can't be saved" in capsys.readouterr().err


def test_the_overlay_is_warned_of_at_each_start(player, tmp_path, capsys):
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/cmdline").write_text("rootwait overlayroot=tmpfs\n")
    assert player.switch_on(system_root=tmp_path).shows("Saves will not last")
    assert "disable_overlayfs" in capsys.readouterr().err
    player.tap("#")
    assert player.scene == "title"
    (tmp_path / "proc/cmdline").write_text("rootwait\n")
    assert player.switch_on().scene == "title"


def test_the_built_flag(tmp_path):
    flags = ["--headless", "--built", FIRST_VERSION, "--state-dir", tmp_path]
    answers = subprocess.check_output(
        [sys.executable, "-m", "pocket24", "sim", *flags], input=b"tap 13#DC854\nchoose turn\n"
    )
    states = [json.loads(line) for line in answers.splitlines()]
    seen = [(state["scene"], state["next_key"]) for state in states]
    assert seen == [("setup", "1"), ("setup", None), ("title", None)]
    assert read_detected(tmp_path) == DetectedWiring(REVERSED[:4], REVERSED[4:], 180)
