"""A console that has been played, and whose parts have been moved since."""

import pytest

from pocket24.config import KEYS
from pocket24.hardware_setup.detected_wiring import DetectedWiring, read_detected
from support.miswiring import REVERSED, SHUFFLED, built, press_as_asked

pytestmark = pytest.mark.on_board


@pytest.fixture
def played(player):
    player.switch_on("classic").answer()
    return player


@pytest.mark.parametrize("pins", [REVERSED, SHUFFLED])
def test_holding_the_first_key_opens_the_check_however_the_keys_are_scrambled(played, pins):
    keypad = played.switch_on(built=built(pins, rotation=180)).board.keypad
    for key in KEYS:
        keypad.press(key)
        played.wait(5.1)
        keypad.release(key)
        played.wait(0.1)
        if played.scene != "title":
            break
    assert press_as_asked(played) == "13#DC854"
    played.choose("turn", "yes", "yes")
    assert (played.scene, played.score, played.picture_is_right) == ("play", 10, True)


def test_a_later_key_that_is_held_is_only_stuck(played):
    played.switch_on(built=built())
    played.tap("5")
    played.board.keypad.press("5")
    played.wait(6)
    assert played.shows("Key [5] is stuck")


def test_a_key_that_is_stuck_at_power_on_does_not_trap_the_player(played):
    played.switch_on(built=built()).board.keypad.press("5")
    played.wait(30)
    assert played.shows("Key [5] is stuck")
    played.choose("yes")
    assert (played.scene, read_detected(played.state_dir)) == ("play", DetectedWiring())


def test_a_check_that_is_left_alone_ends_and_changes_nothing(played):
    played.switch_on("settings", built=built())
    played.choose("hardware", "learn_keys")
    played.tap("13")
    played.wait(31)
    played.choose("parts")
    assert played.shows("SSD1306 0x3C Row GPIO 5 6 13 19")
    assert read_detected(played.state_dir) == DetectedWiring()


def test_the_picture_can_be_chosen_again_in_settings(played):
    played.switch_on("settings", built=built(controller="sh1106", readable=False))
    assert not played.picture_is_right
    played.choose("hardware", "picture", "keep", "no", "yes")
    assert played.picture_is_right
    assert "picture" in played.items


def test_the_players_choice_outranks_the_panels_status(played):
    played.switch_on("settings", built=built())
    played.choose("hardware", "picture", "keep", "no", "yes")
    assert not played.switch_on().picture_is_right
    assert played.switch_on(built=built(controller="sh1106")).picture_is_right


def test_a_plain_simulator_offers_only_the_test(player):
    player.switch_on("settings")
    player.choose("hardware")
    assert player.items == ["try_keys", "parts"]
    player.choose("try_keys")
    player.tap(KEYS)
    assert player.shows("16 / 16 ✓")
    player.hold("5")
    assert "try_keys" in player.items
