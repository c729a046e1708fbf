"""`pocket24 run` with a mistake in its config, on the virtual board."""

import pytest

from pocket24.cli import main
from pocket24.config import ConfigError, load_config
from pocket24.hardware_setup.detected_wiring import DetectedWiring, write_detected
from pocket24.hardware_setup.splash import message_frame
from pocket24_drivers import DisplayWiring, VirtualBoard, Wiring, pi

pytestmark = pytest.mark.on_board


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(text, panel, *, plugged=True):
        (path := tmp_path / "pocket24.toml").write_text(text)
        board = VirtualBoard(built=Wiring(display=panel))
        board.bus.plugged = plugged
        monkeypatch.setattr(
            pi, "PiBoard", lambda wiring: vars(board).update(wiring=wiring) or board
        )
        monkeypatch.setattr("gc.set_threshold", lambda _: None)
        assert main(["run", "--config", str(path), "--state-dir", str(tmp_path)]) == 2
        with pytest.raises(ConfigError) as caught:
            load_config(path)
        return board.seen == message_frame("Mend pocket24.toml", caught.value.mistake)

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


def test_it_is_shown_the_way_up_that_was_learnt(run, tmp_path):
    write_detected(tmp_path, DetectedWiring(rotation=180))
    assert run("oops", DisplayWiring(rotation=180))


def test_with_no_panel_the_one_line_is_still_about_the_config(run, capsys):
    assert not run("[dispaly]", DisplayWiring(), plugged=False)
    [line] = capsys.readouterr().err.splitlines()
    assert "Did you mean display?" in line
