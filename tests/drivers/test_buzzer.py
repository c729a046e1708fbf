import pytest

from pocket24_drivers import VirtualBoard, Wiring
from pocket24_drivers.buzzer import PwmBuzzer
from pocket24_drivers.virtual.clock import ManualClock
from pocket24_drivers.wiring import BuzzerWiring


def milliseconds_heard(board, wait, milliseconds):
    heard = 0
    for _ in range(milliseconds):
        heard += bool(board.tone)
        wait(1)
    return heard


@pytest.mark.parametrize(("idle_ms", "heard"), [(20, 15), (21, 0), (25, 0), (30, 5), (39, 14)])
def test_the_model_starts_a_tone_only_when_lgpios_thread_wakes(idle_ms, heard):
    board = VirtualBoard(Wiring(buzzer=BuzzerWiring(18)), clock=ManualClock())
    buzzer = PwmBuzzer(board.pin_factory(), 18)
    board.clock.advance(idle_ms)
    buzzer.sound(2000)
    assert milliseconds_heard(board, board.clock.advance, 15) == heard


@pytest.mark.on_board
def test_every_click_is_heard_in_full(player):
    player.switch_on("practice")
    for pause in range(40):
        player.wait(ms=50 + pause)
        player.board.keypad.press("1*"[pause % 2])
        assert 15 <= milliseconds_heard(player.board, player.simulation.wait, 60) <= 35
        player.board.keypad.release("1*"[pause % 2])
