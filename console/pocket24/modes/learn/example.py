"""A lesson's idea on one hand: the cards join, a step at a time, until one is left."""

from collections.abc import Callable
from functools import partial

from pocket24.arithmetic.cards import values_of
from pocket24.arithmetic.expression import parse, typeset
from pocket24.arithmetic.solution import Solution
from pocket24.game import controls
from pocket24.game.entry import Merging, Pile, new_entry
from pocket24.game.game import Game
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.in_game.reports import game_report
from pocket24.in_game.result import Escape
from pocket24.inputs.meanings import Meaning
from pocket24.modes.learn.rules import Learn
from pocket24.scenes.base import Move, Report, Scene, step_of
from pocket24.scenes.pages import Page
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import Sprite


class Example(Scene):
    name = "lesson"
    kinds = ("up", "down", "submit", "back")

    def __init__(
        self,
        game: Game,
        target: int,
        pages: list[Page],
        *,
        then: Callable[[], Move],
        escape: Escape,
    ) -> None:
        self._game, self._target, self._pages = game, target, pages
        self._then, self._escape = then, escape
        self._index = 0

    def act(self, meaning: Meaning, now: int) -> Move | None:
        last = len(self._pages) - 1
        if meaning.kind == "back":
            return self._escape.move(self)
        if meaning.kind == "submit" and self._index == last:
            return self._then()
        self._index = min(max(self._index + step_of(meaning), 0), last)
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        self._pages[self._index](canvas)
        earlier = ["[A]◀"] if self._index else []
        widgets.legend(canvas, earlier, [self._escape.legend, widgets.NEXT])

    def report(self, now: int) -> Report:
        return game_report(self._game) | {"target": self._target}


def in_reading_order(round_: Round, way: Solution | None) -> Round:
    """The cards laid out as the way uses them, so that the eye goes from left to right."""
    if way is None:
        return round_
    left, laid = list(round_.cards), []
    for token in parse(way.text):
        if isinstance(token, int):
            laid.append(left.pop(values_of(left).index(token)))
    return round_._replace(cards=tuple(laid), entry=new_entry(round_.style, values_of(laid)))


def idea_pages(game: Learn, round_: Round, way: Solution | None) -> list[Page]:
    """A lone × or ÷ is also spelled out in +, for someone who has not met it at school yet."""
    faces = list(map(cards.card_face, round_.cards))
    pages = [picture((game.lesson.title, _("Lesson {0}", game.number)), faces, game.lesson.idea)]
    if way and len(way.steps) == 1 and (step := way.steps[0]).operator in "*/":
        share, whole = sorted((step.left, step.value))
        adding = "+".join([str(share)] * int(step.right))
        pages.append(picture((str(step),), faces, f"{adding} = {whole}"))
    return pages


def step_pages(round_: Round, way: Solution | None) -> list[Page]:
    """Each lights the two cards that are about to join. The last shows what is left."""
    if way is None:
        faces = list(map(cards.card_face, round_.cards))
        tries = (
            _("3 × 8?  4 × 6?  2 × 12?"),
            _("Get close? Go past?"),
            _("No luck: there is no way"),
        )
        return [picture((_("Make {0}", round_.target),), faces, words) for words in tries]
    heading = (f"{typeset(way.text)} = {round_.target}",)
    pages, steps = [], iter(way.steps)
    merging = round_._replace(style="merge", entry=new_entry("merge", round_.hand))
    for meaning in controls.meanings_for(way.text, round_.hand, "merge"):
        entry = merging.entry
        if isinstance(entry, Merging) and entry.operator:
            faces = _faces(round_, entry, lit={entry.selected, int(meaning.value)})
            pages.append(picture(heading, faces, str(next(steps))))
        merging = controls.after(merging, meaning, 0)
    assert isinstance(merging.entry, Merging)
    faces = _faces(round_, merging.entry, lit={merging.entry.selected})
    return [*pages, picture(heading, faces, _("Now you try!"))]


def picture(heading: tuple[Text, ...], faces: list[Sprite], caption: Text) -> Page:
    return partial(_draw, heading, faces, caption)


def _draw(heading: tuple[Text, ...], faces: list[Sprite], caption: Text, canvas: Canvas) -> None:
    widgets.header(canvas, *heading)
    cards.draw_faces(canvas, faces)
    widgets.caption(canvas, caption)


def _faces(round_: Round, entry: Merging, lit: set[int | None]) -> list[Sprite]:
    def face(place: int, pile: Pile | None) -> Sprite:
        if pile is None:
            return cards.gap()
        plain = cards.card_face(round_.cards[place])
        if pile.merged:
            plain = cards.value_face(pile.value, cards.TALL)
        return cards.selected(plain) if place in lit else plain

    return [face(place, pile) for place, pile in enumerate(entry.places)]
