"""What Learn offers unasked: help after two misses, and the other way to enter an answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pocket24.arithmetic.solution import Solution
from pocket24.game.entry import STYLE_TITLES, Style
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round, new_round
from pocket24.in_game.hints import show_next_hint
from pocket24.in_game.reports import game_report
from pocket24.in_game.try_out import TryOut
from pocket24.modes.learn import progress
from pocket24.modes.learn.example import picture
from pocket24.modes.learn.play import LessonPlay
from pocket24.modes.learn.rules import Learn
from pocket24.scenes.base import Move, Report, Reporter, Scene
from pocket24.scenes.dialogs import CostlyQuestion
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import BACK, Later, go_to
from pocket24.scenes.pages import Pages
from pocket24.scenes.session import Session
from pocket24.ui.cards import card_face

# Saves the game, and goes on with it.
Begin = Callable[[Learn], Move]


def in_a_hand(play: LessonPlay, begin: Begin) -> Scene:
    def lead() -> Move:
        play.lead()
        return BACK

    player = play.session.player_title
    # It asks, because someone who is still typing may choose it by accident and lose their line.
    easier = CostlyQuestion(
        _("An easier hand"),
        _("This hand goes away."),
        player=player,
        yes=partial(begin, replace(play.game.with_hand_seen(play.round), easier=True, misses=0)),
        reporter=play.report,
    )
    items = [
        Item("hint", _("Hint"), partial(show_next_hint, play)),
        Item("easier", _("An easier hand"), go_to(easier)),
        Item("show", _("Show me the keys"), lead),
        Item("resume", _("Try again"), BACK),
    ]
    return _offer(items, player, play.report)


def between_hands(game: Learn, begin: Begin, player: Text) -> Scene:
    afresh = replace(game, misses=0)
    items = [
        Item("easier", _("An easier hand"), partial(begin, replace(afresh, easier=True))),
        Item("example", _("Show me again"), partial(begin, replace(afresh, stage="example"))),
        Item("resume", _("Keep going"), partial(begin, afresh)),
    ]
    return _offer(items, player, lambda now: game_report(game))


def _offer(items: list[Item], player: Text, reporter: Reporter) -> Scene:
    title = _("Need help?")
    return Menu(title, items, notes=lambda: [player], name="offer", reporter=reporter, unasked=True)


def merge(session: Session, game: Learn, round_: Round, way: Solution, then: Later) -> Move:
    """A typist tries Merge on the example, and then chooses. The cursor rests on no change."""

    def report(now: int) -> Report:
        return game_report(game)

    def choose(style: Style) -> Move:
        with session.saves.one_write():
            if style != session.settings.entry:
                session.change("entry", style)
            progress.add_skills(session.saves, progress.skills_in(way, "merge"))
        return then()

    items = [Item(style, title, partial(choose, style)) for style, title in STYLE_TITLES.items()]
    choice = Menu(
        _("Which way?"),
        items,
        notes=lambda: [session.player_title],
        cursor=session.settings.entry,
        reporter=report,
    )
    merging = new_round(round_.cards, "merge")
    try_out = TryOut("lesson", merging, way, then=go_to(choice), reporter=report)
    faces = list(map(card_face, round_.cards))
    invitation = picture((_("Another way: Merge"),), faces, _("Join cards. No brackets!"))
    return go_to(Pages("lesson", [invitation], then=go_to(try_out), reporter=report))
