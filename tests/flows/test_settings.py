import pytest

from pocket24.config import Config, Font, Idle
from support.chinese_font import needs_font


def tones(player, milliseconds):
    heard = []
    for _ in range(milliseconds // 5):
        player.wait(ms=5)
        if player.tone not in heard[-1:]:
            heard.append(player.tone)
    return [tone for tone in heard if tone]


@needs_font
@pytest.mark.parametrize(("language", "words"), [("zh-Hans", "开始玩"), ("zh-Hant", "開始玩")])
def test_the_language_is_asked_for_once(player, language, words):
    player.switch_on(language=None)
    assert player.shows("Press any key 按任意键")
    player.tap("#")
    player.choose(language)
    assert player.shows(words)
    player.switch_on()
    player.tap("#")
    assert player.shows(words)


def test_without_a_font_it_says_how_to_get_one_and_stays_in_english(player, capsys):
    player.config = Config(font=Font("/nowhere.pcf"))
    player.switch_on(language="zh-Hans")
    assert player.shows("sudo apt install xfonts-wqy")
    assert "sudo apt install xfonts-wqy" in capsys.readouterr().err
    player.tap("##")
    assert player.shows("Solve my cards")


@pytest.mark.on_board
def test_settings_outlive_a_restart(player):
    player.open_menu()
    normal = player.contrast
    player.choose("settings", "entry", "seconds", "brightness")
    player.switch_on("classic")
    assert player.remaining_ms == 30_000
    assert player.shows("[1] [2] [3] [4]")
    assert player.contrast > normal


def test_a_flag_holds_for_one_run_only(player):
    player.switch_on("classic", entry="merge")
    player.switch_on("classic", entry=None)
    player.tap("7")
    assert player.entry == "7"


@pytest.mark.parametrize("playing", [False, True])
def test_a_changed_setting_says_when_it_waits_for_the_next_game(player, playing):
    player.switch_on("classic").quit() if playing else player.open_menu()
    player.choose("settings", "seconds")
    assert player.shows("From your next game") == playing
    player.choose("sound")
    assert not player.shows("From your next game")


@pytest.mark.on_board
def test_the_buzzer_clicks_cheers_and_counts_the_last_five_seconds(player):
    player.switch_on("classic")
    player.board.keypad.press("1")
    assert len(tones(player, 60)) == 1
    player.board.keypad.release("1")
    assert tones(player, 14_500) == []
    assert len(tones(player, 5000)) == 5
    falling = tones(player, 1000)
    assert falling[0] > falling[-1]
    assert player.tone == 0


@pytest.mark.on_board
def test_sound_can_be_switched_off(player):
    player.open_menu()
    player.choose("settings", "sound")
    player.board.keypad.press("A")
    assert tones(player, 100) == []


@pytest.mark.on_board
def test_the_idle_screen_dims_then_sleeps_and_the_waking_key_does_nothing_else(player):
    player.switch_on("ask")
    awake = player.state
    player.wait(59)
    assert player.contrast == awake["contrast"]
    player.wait(2)
    assert (player.panel_on, player.contrast) == (True, 1)
    player.wait(120)
    sent = player.bus_bytes
    player.wait(60)
    assert (player.panel_on, player.bus_bytes) == (False, sent)
    player.tap("7")
    assert (player.panel_on, player.entry, player.panel) == (True, "", awake["panel"])
    player.tap("7")
    assert player.entry == "7"


@pytest.mark.parametrize("phase_ms", range(0, 40, 7))
@pytest.mark.on_board
def test_a_press_of_40_ms_always_wakes(player, phase_ms):
    player.config = Config(idle=Idle(0, 1))
    player.open_menu()
    player.wait(2, ms=phase_ms)
    assert not player.panel_on
    player.board.keypad.press("5")
    player.wait(ms=40)
    assert player.panel_on


@pytest.mark.on_board
def test_the_screen_stays_bright_under_a_countdown_and_sleep_halts_a_stopwatch(player):
    player.config = Config(idle=Idle(1, 2))
    player.switch_on("classic")
    player.wait(20.5)
    assert (player.scene, player.contrast > 1) == ("result", True)
    player.switch_on("sprint")
    player.wait(30)
    player.tap("5")
    player.answer()
    assert player.total_ms < 5000


@pytest.mark.on_board
def test_switching_off_asks_first_and_leaves_the_panel_dark(player):
    player.open_menu()
    player.choose("switch_off", "no")
    assert player.panel_on
    player.choose("switch_off", "yes")
    assert (player.scene, player.panel_on) == ("off", False)
