import pytest

from chinese_font import needs_font
from pocket24.config import Config, Font, Idle


def tones(console, milliseconds):
    heard = []
    for _ in range(milliseconds // 5):
        console.wait(ms=5)
        if console.tone not in heard[-1:]:
            heard.append(console.tone)
    return [tone for tone in heard if tone]


@needs_font
@pytest.mark.parametrize(("key", "words"), [("2", "我来解题"), ("3", "我來解題")])
def test_the_language_is_asked_for_once(console, key, words):
    console.switch_on(language=None)
    console.tap("#" + key)
    assert console.shows(words)
    console.switch_on()
    console.tap("#")
    assert console.shows(words)


def test_without_a_font_it_says_how_to_get_one_and_stays_in_english(console, capsys):
    console.config = Config(font=Font("/nowhere.pcf"))
    console.switch_on(language="zh-Hans")
    assert console.shows("sudo apt install xfonts-wqy")
    assert "sudo apt install xfonts-wqy" in capsys.readouterr().err
    console.tap("##")
    assert console.shows("I solve")


def test_settings_outlive_a_restart(console):
    console.open_menu()
    normal = console.contrast
    console.tap("4236")
    console.switch_on("classic")
    assert console.remaining_ms == 30_000
    assert console.shows("[1] [2] [3] [4]")
    assert console.contrast > normal


def test_a_flag_holds_for_one_run_only(console):
    console.switch_on("classic", entry="merge")
    console.switch_on("classic", entry=None)
    console.tap("7")
    assert console.entry == "7"


def test_records_are_kept_apart_when_the_rules_differ(console):
    for entry in "type", "merge":
        console.switch_on("classic", entry=entry)
        console.answer()
    console.wait(1)
    console.tap("*33")
    pages = console.text
    console.tap("B")
    pages += console.text
    assert pages.count("Best 10") == 2
    assert "Type  20s" in pages
    assert "Merge  20s" in pages


def test_players_have_their_own_games_and_erasing_one_needs_a_real_yes(console):
    console.switch_on("classic")
    console.answer()
    console.wait(1)
    console.tap("*3" + "47*")
    assert console.shows("Player 2")
    assert not console.shows("Resume")
    console.tap("4" + "8#2" + "777" + "8####**" + "3")
    assert console.shows("Best 10")
    console.tap("*4" + "8#2" + "*3")
    assert console.shows("Nothing yet")
    assert console.switch_on("resume").scene == "menu"


def test_the_buzzer_clicks_cheers_and_counts_the_last_five_seconds(console):
    console.switch_on("classic")
    console.board.keypad.press("1")
    assert len(tones(console, 60)) == 1
    console.board.keypad.release("1")
    assert tones(console, 14_500) == []
    assert len(tones(console, 5000)) == 5
    falling = tones(console, 1000)
    assert falling[0] > falling[-1]
    assert console.tone == 0


def test_sound_can_be_switched_off(console):
    console.open_menu()
    console.tap("45")
    console.board.keypad.press("A")
    assert tones(console, 100) == []


def test_the_idle_screen_dims_then_sleeps_and_the_waking_key_does_nothing_else(console):
    console.switch_on("ask")
    awake = console.state
    console.wait(59)
    assert console.contrast == awake["contrast"]
    console.wait(2)
    assert (console.panel_on, console.contrast) == (True, 1)
    console.wait(120)
    sent = console.bus_bytes
    console.wait(60)
    assert (console.panel_on, console.bus_bytes) == (False, sent)
    console.tap("7")
    assert (console.panel_on, console.entry, console.panel) == (True, "", awake["panel"])
    console.tap("7")
    assert console.entry == "7"


@pytest.mark.parametrize("phase_ms", range(0, 40, 7))
def test_a_press_of_40_ms_always_wakes(console, phase_ms):
    console.config = Config(idle=Idle(0, 1))
    console.open_menu()
    console.wait(2, ms=phase_ms)
    assert not console.panel_on
    console.board.keypad.press("5")
    console.wait(ms=40)
    assert console.panel_on


def test_the_screen_stays_bright_under_a_countdown_and_sleep_halts_a_stopwatch(console):
    console.config = Config(idle=Idle(1, 2))
    console.switch_on("classic")
    console.wait(20.5)
    assert (console.scene, console.contrast > 1) == ("result", True)
    console.switch_on("sprint")
    console.wait(30)
    console.tap("5")
    console.answer()
    assert console.total_ms < 5000


def test_switching_off_asks_first_and_leaves_the_panel_dark(console):
    console.open_menu()
    console.tap("6*")
    assert console.panel_on
    console.tap("6#")
    assert (console.scene, console.panel_on) == ("off", False)
