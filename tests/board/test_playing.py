"""Power on and play, with the panel in and out."""

from pocket24_drivers import VirtualBoard
from rig.hands_on import KEYPAD_CHECK, TITLE
from support.miswiring import SHUFFLED, built


def test_power_on_shows_the_title_with_no_login_and_no_root(power_on):
    guest, player = power_on()
    player.wait_for_the_title()
    guest.wait_for("the service", lambda: guest.service("StatusText") == "Ready to play")
    assert guest.run("systemctl is-system-running --wait") == "running"
    assert guest.service("NRestarts") == "0"
    assert guest.run("loginctl list-sessions --no-legend") == ""
    assert guest.run(f"ps -o user= -p {guest.service('MainPID')}") == "pocket24"
    assert guest.run("journalctl --boot --identifier pocket24 --output cat --quiet") == ""


def test_a_miswired_console_learns_its_parts_once_and_is_played(power_on):
    wiring = built(SHUFFLED, controller="sh1106", address=0x3D).wiring
    _, player = power_on(VirtualBoard(built=wiring))
    player.start_the_first_game()
    player.answer()
    player.wait_to_see("✓ Right!")

    _, player = power_on(VirtualBoard(built=wiring))
    assert player.wait_for_one_of(TITLE, KEYPAD_CHECK) == TITLE
    player.resume_at(score=10)


def test_a_right_answer_scores_and_a_round_times_out(power_on):
    guest, player = power_on()
    player.start_the_first_game()
    player.answer()
    player.wait_to_see("✓ Right!")
    player.go_on()
    player.wait_to_see("Lv1")
    player.wait_to_see("★10")

    # Two keys of one column would short any scanner that drives a row high.
    guest.board.keypad.press("A")
    player.hold("B", scans=30)
    guest.board.keypad.release("A")

    player.wait_to_see("✗ Time's up", seconds=60)
    player.wait_to_see("♥♥♡")
    assert guest.service("NRestarts") == "0"


def test_the_panel_is_unplugged_in_a_round_and_plugged_in_again(power_on):
    guest, player = power_on()
    player.start_the_first_game()
    hand = player.read_the_cards()
    guest.board.i2c.unplug()
    player.tap("*")
    guest.wait_for("a complaint", lambda: "No panel answers" in guest.journal())
    guest.board.i2c.plug()
    player.wait_to_see("Paused")
    player.choose("Resume")
    assert player.answer() == hand
    player.wait_to_see("✓ Right!")
    assert guest.service("NRestarts") == "0"


def test_it_boots_with_no_panel_and_uses_one_that_comes_later(power_on):
    board = VirtualBoard()
    board.i2c.unplug()
    guest, player = power_on(board)
    assert guest.run("systemctl is-system-running --wait") == "running"
    guest.wait_for("a complaint", lambda: "No panel answers at I2C address" in guest.journal())
    board.i2c.plug()
    player.open_the_first_menu()
    assert guest.service("NRestarts") == "0"
    assert guest.journal().count("No panel answers") == 1
