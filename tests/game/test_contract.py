"""What a new mode or setting can count on."""

from dataclasses import dataclass
from itertools import product
from random import Random

import pytest

from pocket24.arithmetic.puzzle import Puzzle
from pocket24.game import dealing
from pocket24.game.game import Game, Standing
from pocket24.game.open_hand import open_hand_of
from pocket24.game.phrase import _, in_a_line
from pocket24.game.record_key import RecordKey, record_key_from
from pocket24.game.settings import SETTINGS
from pocket24.in_game.result import headline
from pocket24.ui.language import translate
from support.rounds import KEYS, play, round_of, said, tap


@dataclass(frozen=True, kw_only=True)
class Downhill(Game):
    """It never touches `rounds`, and its level drops."""

    def deal(self, review):
        return self._round(Puzzle(dealing.solvable_hand(self._rng(), 13, 0, None)))

    def scored(self, round_):
        return self

    def badges(self, round_=None):
        return [_("Lv{0}", 1), "★"]

    @property
    def standing(self):
        return Standing(level=9 - self.rounds)


GAME = Downhill(seed=1, entry="type")


def test_a_mode_that_counts_no_rounds_still_deals_new_hands():
    assert len({round_.cards for _game, round_ in play(GAME, 5)}) == 5


def test_a_level_that_drops_is_not_cheered():
    right = tap(round_of(1, 2, 3, 4), "1C2C3C4#")
    assert said(headline(GAME, GAME.after(right), right)).startswith("✓ Right!")


def test_badges_in_a_line_are_translated():
    assert translate(in_a_line(GAME.badges()), "zh-Hans") == "1级  ★"


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (RecordKey("merge"), "merge"),
        (RecordKey("type", 20, solvable_only=True), "type 20s solvable"),
        (RecordKey("type", 45, variant="hard"), "type 45s hard"),
        (RecordKey("type", variant="grade2", highest=13, target=24), "type grade2 1-13 =24"),
    ],
)
def test_rules_keep_the_text_that_is_stored(rules, text):
    assert (rules.text, record_key_from(text)) == (text, rules)


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_a_setting_takes_its_default_and_no_value_of_another_type(setting):
    assert setting.accepts(setting.default)
    others = [
        value for value in (True, 1, 1.0, None, []) if type(value) is not type(setting.default)
    ]
    assert not any(map(setting.accepts, others))


def test_any_round_in_play_comes_back_from_its_open_hand():
    rng = Random(24)
    for style, _try in product(["type", "merge"], range(300)):
        keys = rng.choices(KEYS.replace("0", "") + "1234ABCD" * 2, k=rng.randrange(25))
        round_ = tap(round_of(1, 2, 3, 4, style=style, wanted=3), keys).paused(700)
        hand = open_hand_of(round_, 700)
        assert hand.is_valid()
        assert hand.as_round() == round_._replace(verdict=None, remark=None)
