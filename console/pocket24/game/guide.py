"""Leading a player through an answer, one step at a time."""

import re
from typing import NamedTuple

from pocket24.arithmetic.solution import Solution
from pocket24.game import controls
from pocket24.game.continuations import merge_from, way_from
from pocket24.game.entry import Merging, Typed, new_entry
from pocket24.game.round import Round
from pocket24.inputs import keypad
from pocket24.inputs.meanings import DELETE, NO_SOLUTION, SUBMIT, Meaning


class Cue(NamedTuple):
    """What to do next. `subject` is the card or the sign that it is about."""

    meaning: Meaning
    subject: str = ""

    @property
    def key(self) -> str:
        return keypad.key_for(self.meaning)


def next_cue(round_: Round, way: Solution | None, *, any_way: bool = False) -> Cue:
    """It follows from the entry alone, so a deletion or a restart never loses the place.

    With no `way`, it leads to the answer "no solution". With `any_way`, a line that has left
    the way is led on as long as any right answer begins like it.
    """
    steps = [NO_SOLUTION, SUBMIT]
    if way:
        steps = controls.meanings_for(way.text, round_.hand, round_.style)
    replayed = round_.with_entry(new_entry(round_.style, round_.hand))
    for index, meaning in enumerate(steps):
        if _progress(replayed) == _progress(round_):
            return _cue(meaning, round_, replayed, _number_at(way, index))
        replayed = controls.after(replayed, meaning, 0)
    return _cue_on_another_way(round_, way) if way and any_way else Cue(DELETE)


def led(
    round_: Round, way: Solution | None, meaning: Meaning, now: int, *, any_way: bool = False
) -> Round | None:
    """The round after this meaning, or None if it would leave the way."""
    after = controls.after(round_, meaning, now)
    if after.right or meaning.kind == "delete" or meaning == Meaning("gap"):
        return after
    has_moved = not after.ending and _progress(after) != _progress(round_)
    return after if has_moved and next_cue(after, way, any_way=any_way).meaning != DELETE else None


def with_a_slip(round_: Round, way: Solution | None) -> Round:
    """The round after a wrong first key, for the player to take back."""
    slips = (Meaning("digit", digit) for digit in ("98" if round_.style == "type" else "123"))
    wrong = (controls.after(round_, slip, 0) for slip in slips if not led(round_, way, slip, 0))
    return next(wrong, round_)


def _cue_on_another_way(round_: Round, way: Solution) -> Cue:
    entry, signs = round_.entry, "+-" + re.sub("[^*/]", "", way.text)
    if round_.claiming:
        return Cue(DELETE)
    if isinstance(entry, Typed):
        own = way_from(entry.text, round_.hand, round_.target, signs)
        return next_cue(round_, own) if own else Cue(DELETE)
    if not (merge := merge_from(entry, round_.target, signs)):
        return Cue(DELETE)
    if merge.left == entry.selected and not entry.operator:
        return Cue(Meaning("sign", merge.operator), merge.operator)
    place = merge.right if entry.operator else merge.left
    assert isinstance(place, int)
    return Cue(Meaning("card", str(place)), str(entry.on_the_table(round_.hand)[place]))


def _progress(round_: Round) -> object:
    """The same for two entries that differ only in which of two equal cards was picked."""
    entry = round_.entry
    piles = sorted(pile.text for pile in entry.places if pile) if isinstance(entry, Merging) else ()
    return entry.text, piles, round_.claiming


def _cue(meaning: Meaning, round_: Round, replayed: Round, number: str) -> Cue:
    entry, model = round_.entry, replayed.entry
    if meaning.kind == "card" and isinstance(entry, Merging) and isinstance(model, Merging):
        wanted = model.places[int(meaning.value)]
        place = next(i for i, p in enumerate(entry.places) if p == wanted and i != entry.selected)
        return Cue(Meaning("card", str(place)), str(wanted and wanted.value))
    if meaning.kind == "digit" and isinstance(entry, Typed):
        return Cue(DELETE) if entry.number_has_ended else Cue(meaning, number)
    return Cue(meaning, "0" if round_.claiming else meaning.value)


def _number_at(way: Solution | None, index: int) -> str:
    numbers = re.finditer("[0-9]+", way.text if way else "")
    return next((number[0] for number in numbers if number.end() > index), "")
