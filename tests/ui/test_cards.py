import pytest

from pocket24.arithmetic.cards import Card
from pocket24.ui import cards
from pocket24.ui.font import LARGE
from pocket24.ui.sprite import to_frame
from pocket24_drivers.frames import as_image


@pytest.mark.parametrize("value", range(2, 11))
def test_only_6_and_9_are_underlined_for_the_player_opposite(value):
    face = as_image(to_frame(cards.card_face(Card(value, "♠")).at(0, 0)))
    _left, top, _right, bottom = face.crop((1, 10, cards.CARD_WIDTH - 1, cards.TALL - 1)).getbbox()
    assert bottom - top == LARGE.height + 2 * (value in (6, 9))
