"""The screen in words, and advice on the keyboard that fits this screen, mode and style."""

from collections.abc import Iterator
from typing import NamedTuple

from pocket24.arithmetic.cards import TARGET
from pocket24.arithmetic.expression import typeset
from pocket24.game.entry import Merging
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round
from pocket24.inputs import meanings
from pocket24.inputs.meanings import Meaning
from pocket24.scenes.base import Scene
from pocket24.ui.canvas import Canvas

_Advice = Iterator[tuple[tuple[str, ...], Phrase]]


class KeyAdvice(NamedTuple):
    """Keys of a computer's keyboard, as they are printed on it, and what they do."""

    keys: tuple[str, ...]
    words: str


class Guide(NamedTuple):
    heading: str
    rule: str
    keys: tuple[KeyAdvice, ...]


class Description(NamedTuple):
    """All its words are in the console's language."""

    # A line for each piece of the screen. The cards are pictures, so their values come first.
    spoken: str
    # The keypad's keys to go for: the one that a lesson asks for, or the buzzers.
    lit_keys: str
    # A key for each seat while a hand is open to them, and otherwise empty.
    buzzers: str
    guide: Guide
    # The screen is a list, which a finger can drag.
    scrolls: bool


def description_of(scene: Scene, canvas: Canvas, now: int, *, asleep: bool) -> Description:
    round_, words = scene.round_on_show(now), canvas.words
    cards = "" if asleep else ", ".join(scene.cards_on_show(now))
    advice = _in_a_round(scene, round_) if round_ and not scene.buzzers else _elsewhere(scene)
    heading, rule = _task(scene, round_)
    guide = Guide(
        words(heading),
        words(rule),
        tuple(KeyAdvice(keys, words(phrase)) for keys, phrase in advice),
    )
    spoken = f"{cards}\n{canvas.all_words}".strip()
    lit_keys = scene.next_key or scene.buzzers
    return Description(spoken, lit_keys, scene.buzzers, guide, scene.takes(meanings.SCROLL))


def _task(scene: Scene, round_: Round | None) -> tuple[Phrase, Phrase]:
    if scene.takes(Meaning("letter", "A")):
        return _("Type a name"), _("Press 2 once for A, twice for B, and four times for 2.")
    aim = _("Make {0}", round_.target if round_ else TARGET)
    if round_ and round_.subset:
        return aim, _("Use any of the numbers, each at most once. Every step is a whole number.")
    return aim, _("Use each card once, with + − × ÷ and brackets.")


def _in_a_round(scene: Scene, round_: Round) -> _Advice:
    signs = tuple("+-*/"), _("the signs {0}", typeset("+ - * /"))
    if isinstance(round_.entry, Merging):
        yield ("1", "…", str(len(round_.cards))), _("pick a card by its place")
        yield signs
        yield ("Backspace",), _("undo")
    else:
        yield ("0", "…", "9"), _("type the sum as on paper")
        if any(10 < value <= 13 for value in round_.hand):
            yield ("J", "Q", "K"), _("11, 12 and 13")
        yield signs
        yield ("(", ")"), _("brackets")
        yield ("Enter",), _("send the answer")
        yield ("Backspace",), _("delete")
    if not round_.surely_solvable:
        yield ("0", "Enter"), _("say that there is no solution")
    yield ("Esc",), _("pause") if scene.takes(meanings.PAUSE) else _("go back")


def _elsewhere(scene: Scene) -> _Advice:
    if scene.buzzers:
        yield tuple("Enter" if key == "#" else key for key in scene.buzzers), _("buzzers")
    elif scene.takes(Meaning("letter", "A")):
        yield ("A", "…", "Z"), _("type a name")
    elif scene.takes(meanings.GAP):
        yield ("0", "…", "9"), _("type the cards, with spaces between")
    elif scene.takes(meanings.DOWN):
        yield ("↑", "↓"), _("move")
    if scene.takes(meanings.YES) and not scene.takes(meanings.SUBMIT):
        yield ("Y",), _("yes")
    if scene.takes(meanings.SUBMIT) or (scene.takes(meanings.ANY_KEY) and scene.name == "title"):
        yield ("Enter",), _("go on")
    if scene.takes(meanings.BACK):
        yield ("Esc",), _("pause") if scene.takes(meanings.PAUSE) else _("go back")
