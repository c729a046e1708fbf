"""The pause menu, which hides the cards and stops the clock, and the hints behind it."""

from functools import partial

from pocket24.game.hints import hints_for
from pocket24.game.modes.base import Game
from pocket24.game.phrase import _, stopwatch_text
from pocket24.game.round import Find
from pocket24.scenes import how_to
from pocket24.scenes.base import CHOOSE, RETURN, Next, Report, Scene
from pocket24.scenes.dialogs import Confirm
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.pages import Pages
from pocket24.scenes.play import Play
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


def pause_menu(paused: Scene, game: Game, quit_: Next) -> Scene:
    """Hint and skip are offered only in a round."""

    def show_help() -> Scene:
        pages = [*how_to.basics(game.entry), how_to.rules_of(type(game))]
        return Pages("help", pages, then=lambda: menu, back=lambda: menu, reporter=paused.report)

    def show_finds() -> Scene:
        pages = [partial(_draw_find, *numbered) for numbered in enumerate(finds, 1)]
        return Pages("finds", pages, then=lambda: menu, back=lambda: menu, reporter=paused.report)

    round_ = paused.round if isinstance(paused, Play) else None
    finds = round_.finds if round_ else ()
    total = game.stopwatch_ms(round_, 0) if round_ else None
    items = [
        Item(_("Resume"), lambda: paused),
        *(_round_items(paused, lambda: menu) if isinstance(paused, Play) else ()),
        Item(_("Help"), show_help),
        Item(_("Quit to the menu"), quit_),
        *([Item(_("My answers"), show_finds)] if finds else ()),
    ]
    menu: Menu = Menu(
        _("Paused"),
        lambda: items,
        lambda: paused,
        notes=game.badges() if total is None else [stopwatch_text(total)],
        name="pause",
        reporter=paused.report,
    )
    return menu


def _draw_find(number: int, find: Find, canvas: Canvas) -> None:
    widgets.header(canvas, _("Your no. {0}", number))
    widgets.worked_solution(canvas, find.answer)


def _round_items(play: Play, back: Next) -> list[Item]:
    game, paid = play.game, play.round.helped

    def hint() -> Scene:
        if paid or not game.hint_cost:
            return Hints(play)
        title = _("Take a hint?")
        return Confirm(
            title, game.hint_cost, yes=lambda: Hints(play), no=back, reporter=play.report
        )

    skip_cost = "" if paid else game.skip_cost or ""
    return [
        Item(_("Hint"), hint),
        Item(game.skip_label, lambda: play.finish(play.round.skipped()), skip_cost),
    ]


class Hints(Scene):
    """Each visit, and each press for more, gives away one stage further."""

    name = "hint"

    def __init__(self, play: Play) -> None:
        self._play, self._stages = play, hints_for(play.round)
        play.round = play.round.hinted()

    @property
    def _stage(self) -> int:
        return min(self._play.round.hints, len(self._stages))

    def press(self, key: str, now: int) -> Scene:
        if key == CHOOSE and self._stage < len(self._stages):
            return Hints(self._play)
        return self._play if key in (CHOOSE, RETURN) else self

    def draw(self, canvas: Canvas, now: int) -> None:
        hint, more = self._stages[self._stage - 1], self._stage < len(self._stages)
        widgets.header(canvas, hint.title)
        widgets.paragraph(canvas, hint.text, above_words=True)
        widgets.worded_legend(canvas, _("[*] Play on"), _("[#] More") if more else "")

    def report(self, now: int) -> Report:
        return self._play.report(now) | {"solution": self._stages[self._stage - 1].solution}
