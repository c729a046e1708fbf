"""What a key costs on the bus, which is most of its delay."""

import pytest

pytestmark = pytest.mark.on_board


def test_a_merge_is_seen_within_a_millisecond_and_sends_two_short_cards(player):
    player.options["entry"] = "merge"
    player.deal(1, 2, 3, 4)
    player.tap("1A")
    sizes = []
    player.board.bus.on_transfer = sizes.append
    player.board.keypad.press("4")
    player.wait(ms=1)
    assert player.picture_is_right
    assert 150 < sum(sizes) <= 240
