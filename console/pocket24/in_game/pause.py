"""The pause menu, which hides the cards while the clock is stopped."""

from collections.abc import Sequence
from functools import partial

from pocket24.arithmetic.cards import TARGET
from pocket24.game.game import Game
from pocket24.game.phrase import Phrase, _
from pocket24.in_game import how_to
from pocket24.in_game.finds import Finds
from pocket24.in_game.hints import Hints, show_next_hint
from pocket24.in_game.play import Play
from pocket24.scenes.base import Move, Reporter, Scene
from pocket24.scenes.dialogs import CostlyQuestion
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import BACK, go_to, replace_with, start_over
from pocket24.scenes.pages import Pages

_PAUSED = _("Paused")


def pause_menu(
    game: Game,
    reporter: Reporter,
    play: Play | None = None,
    own_items: Sequence[Item] = (),
    title: Phrase = _PAUSED,
) -> Scene:
    """Between rounds there is no `play`, and so no hint or skip. `own_items` are the mode's."""

    def show_help() -> Move:
        target = play.round.target if play else game.rules.target or TARGET
        is_unknown = game.has_own_aim or (game.rules.dealt_target and not play)
        basics = how_to.basics(game.entry, None if is_unknown else target)
        return go_to(Pages("help", [*basics, how_to.rules_of(type(game))], reporter=reporter))

    items = [
        Item("resume", _("Resume"), BACK),
        *(_round_items(play) if play else ()),
        Item("help", _("Help"), show_help),
        Item("quit", _("Quit to the menu"), start_over()),
        *own_items,
        *(_items_to_read_again(play) if play else ()),
    ]
    notes = game.badges_when_paused(play.round if play else None)
    return Menu(title, items, notes=lambda: notes, name="pause", reporter=reporter)


def _round_items(play: Play) -> list[Item]:
    game, player = play.game, play.session.player_title

    def hint() -> Move:
        if play.round.helped or not (cost := game.hint_cost()):
            return show_next_hint(play)
        title, yes = _("Take a hint?"), partial(show_next_hint, play)
        return go_to(CostlyQuestion(title, cost, player=player, yes=yes, reporter=play.report))

    def skip() -> Move:
        cost = game.miss_cost(play.round)
        question = CostlyQuestion(
            _("Give it up?"),
            _("If you do,\nyou lose {0}.", cost)
            if cost
            else _("You will see the answer,\nand go on."),
            player=player,
            yes=lambda: play.finish(play.round.skipped()),
            reporter=play.report,
        )
        return go_to(question)

    return [
        Item("hint", _("Next hint") if play.round.hints else _("Hint"), hint),
        Item("skip", game.skip_label, skip),
    ]


def _items_to_read_again(play: Play) -> list[Item]:
    finds, items = play.round.finds, []
    if play.round.hints:
        items.append(Item("hints", _("Hints so far"), lambda: replace_with(Hints(play, 1))))
    if finds:
        items.append(Item("finds", _("My answers"), lambda: go_to(Finds(play, play.round))))
    return items
