"""`pocket24 run` with a mistake in its config, on the virtual board."""

from contextlib import closing

import pytest

from pocket24.cli import main
from pocket24.config import Config, ConfigError, load_config
from pocket24.game.languages import LANGUAGES
from pocket24.game.notice import Notice
from pocket24.game.phrase import _
from pocket24.hardware_setup.detected_wiring import DetectedWiring, write_detected
from pocket24.hardware_setup.early_message import early_message
from pocket24.store.saves import Store
from pocket24_drivers import DisplayWiring, VirtualBoard, Wiring, pi
from support.chinese_font import needs_font
from support.layout import flaws

pytestmark = pytest.mark.on_board


MISTAKES = [
    *("a = 1" + "0" * 5000, "\udcff", "#" * 70_000, "a." * 200, "[oops", "a =\u3000 1", "a ＝ 1"),
    *("buzzer = 18", "[dispaly]", "keypad.colums = 1", "display.bus = 1\ndisplay.BUS = 2"),
    *("display.height = 32", "display.rotation = 90", "display.controller = 'oled'"),
    *("keypad.layout = 1", "keypad.rows = 1", "font.path = 1", "buzzer.pin = 40"),
    *("keypad.rows = [29, 31, 33, 35]", "buzzer.pin = 12"),
]


def screen_for(error, state_dir):
    return early_message(Notice(_("Mend {0}", "pocket24.toml"), error.mistake), Config(), state_dir)


def choose_language(state_dir, language):
    with closing(Store(state_dir, print)) as store:
        store.change("language", language)


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(text, panel, *, plugged=True):
        (path := tmp_path / "pocket24.toml").write_text(text)
        board = VirtualBoard(built=Wiring(display=panel))
        board.bus.plugged = plugged
        monkeypatch.setattr(
            pi, "PiBoard", lambda wiring: vars(board).update(wiring=wiring) or board
        )
        monkeypatch.setattr("gc.set_threshold", lambda _count: None)
        assert main(["run", "--config", str(path), "--state-dir", str(tmp_path)]) == 2
        with pytest.raises(ConfigError) as caught:
            load_config(path)
        return board.seen == screen_for(caught.value, tmp_path).frame()

    return run


@pytest.mark.parametrize(
    ("text", "panel"),
    [
        ("[keypad]\ncolums = [1]", DisplayWiring("sh1106", address=0x3D)),
        ("[display]\nRotation = 180 # mine\nheight = 32", DisplayWiring(rotation=180)),
        ("[display]\nrotation = 90\ninterface = 'spi'\n[oops", DisplayWiring(interface="spi")),
    ],
)
def test_the_mistake_stays_on_the_panel_by_the_settings_that_are_right(run, text, panel):
    assert run(text, panel)


@needs_font
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_kind_of_mistake_is_told_whole_in_the_players_language(run, tmp_path, language):
    choose_language(tmp_path, language)
    for text in MISTAKES:
        (path := tmp_path / "wrong.toml").write_bytes(text.encode(errors="surrogateescape"))
        with pytest.raises(ConfigError) as caught:
            load_config(path)
        canvas = screen_for(caught.value, tmp_path)
        _title, *lines = (piece.text for piece in canvas.written)
        assert (list(flaws(canvas)), "…" in lines[-1]) == ([], False), lines
        assert any("一" <= letter <= "龥" for letter in "".join(lines)) == (language != "en"), lines
    assert run("[dispaly]", DisplayWiring())


def test_it_is_shown_the_way_up_that_was_learnt(run, tmp_path):
    write_detected(tmp_path, DetectedWiring(rotation=180))
    assert run("oops", DisplayWiring(rotation=180))


def test_with_no_panel_the_one_line_is_still_about_the_config(run, capsys):
    assert not run("[dispaly]", DisplayWiring(), plugged=False)
    [line] = capsys.readouterr().err.splitlines()
    assert "Did you mean display?" in line
