"""Leading a player through an answer, one key at a time."""

from typing import NamedTuple

from pocket24.arithmetic.expression import typeset
from pocket24.arithmetic.solution import Solution
from pocket24.game import controls
from pocket24.game.entry import Merging, new_entry
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round


class Cue(NamedTuple):
    """The key to press next, and the few words that ask for it."""

    key: str
    words: Phrase


def next_cue(round_: Round, way: Solution | None) -> Cue:
    """It follows from the entry alone, so a deletion or a restart never loses the place.

    With no `way`, it leads to the answer "no solution".
    """
    if way:
        keys = controls.keys_for(way.text, round_.hand, round_.style)
    else:
        keys = controls.NO_SOLUTION + controls.ENTER
    replayed = round_.with_entry(new_entry(round_.style, round_.hand))
    for key in keys:
        if _place_of(replayed) == _place_of(round_):
            return Cue(key, _words_for(key, round_))
        replayed = controls.after_key(replayed, key, 0)
    return Cue(controls.DELETE, _("Oops! [*] takes it back"))


def with_a_slip(round_: Round, way: Solution | None) -> Round:
    """The round after a wrong first key, for the player to take back."""
    right = next_cue(round_, way).key
    wrong = next(key for key in ("98" if round_.style == "type" else "12") if key != right)
    return controls.after_key(round_, wrong, 0)


def _place_of(round_: Round) -> tuple[str, bool]:
    entry = round_.entry
    return entry.moves if isinstance(entry, Merging) else entry.text, round_.claiming


def _words_for(key: str, round_: Round) -> Phrase:
    entry = round_.entry
    if key in controls.OPERATOR_KEYS:
        return _("Press [{0}] for {1}", key, typeset(controls.OPERATOR_KEYS[key]))
    if round_.claiming:
        return _("Sure? Press [#]")
    if key == controls.NO_SOLUTION and entry.empty:
        return _("No way? Press [0]")
    if isinstance(entry, Merging):
        return _("[{0}] picks the {1}", key, entry.on_the_table(round_.hand)[int(key) - 1])
    if key != controls.ENTER:
        return _("Press [{0}]", key)
    if entry.bracket:
        return _("Press [{0}] for {1}", key, entry.bracket)
    return _("Done? Press [#]")
