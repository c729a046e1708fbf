"""What a key costs on the bus, which is most of its delay."""

import pytest

pytestmark = pytest.mark.on_board


def test_a_merge_is_seen_within_a_millisecond_and_sends_two_short_cards(player):
    player.deal(1, 2, 3, 4, entry="merge")
    player.tap("1A")
    sizes = []
    player.board.bus.on_transfer = sizes.append
    player.board.keypad.press("4")
    player.wait(ms=1)
    assert player.picture_is_right
    assert 150 < sum(sizes) <= 240


@pytest.mark.parametrize(("entry", "keys"), [("type", "1C2C3C4#"), ("merge", "1C2C3C4")])
def test_a_right_answer_stays_on_its_table_and_spares_a_fifth_of_the_picture(player, entry, keys):
    player.deal(1, 2, 3, 4, entry=entry)
    player.tap(keys[:-1])
    before = player.bus_bytes
    player.tap(keys[-1])
    assert player.scene == "result"
    assert player.shows(" = 24")
    assert player.bus_bytes - before < 820
