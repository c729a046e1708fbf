"""The flow of a game: which screen follows which, and when the game is saved."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from pocket24.arithmetic.cards import TARGET
from pocket24.game.game import Game
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import _
from pocket24.game.rating import Rating
from pocket24.game.round import Round
from pocket24.in_game import how_to
from pocket24.in_game.new_game import NewGameQuestion
from pocket24.in_game.over import Over
from pocket24.in_game.pause import pause_menu
from pocket24.in_game.play import Play
from pocket24.in_game.reports import round_report
from pocket24.in_game.result import (
    Escape,
    Solutions,
    headline,
    labelled_solutions,
    needs_no_working,
    prepare_result,
)
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.navigation import go_to, start_over
from pocket24.scenes.pages import Pages
from pocket24.scenes.session import Session
from pocket24.ui import widgets
from pocket24.ui.cards import faces_of

G = TypeVar("G", bound=Game)


class Match(Generic[G]):
    """Deal, play, result, and again until the game is over.

    A mode with screens of its own overrides some of the public methods, which are listed in the
    order in which they run. A game's scene is alone on the back stack, under its pause menu.
    """

    def __init__(
        self, session: Session, rules: type[G], choices: "Callable[[Match[G]], Scene] | None"
    ) -> None:
        self.session, self.saves = session, session.saves
        self._rules, self._choices = rules, choices
        self._dealt_ahead: tuple[G, tuple[G, Round]] | None = None

    def offer_new(self) -> Move:
        """The way in from a menu."""
        return self.ask_first(self.teach)

    def open_link(self) -> Move:
        """The way in from the site's address. It is taken at each reload, so it loses nothing."""
        saved = self.saves.saved_game(self._rules)
        if saved and isinstance(saved.game, self._rules):
            return self.go_on(saved.game, saved.open_hand)
        return self.start()

    def ask_first(self, then: Callable[[], Move]) -> Move:
        """Asks before going on to a new game, if that would replace any progress."""
        saved = self.saves.saved_game(self._rules)
        if saved is None or not isinstance(game := saved.game, self._rules):
            return then()
        hand = saved.open_hand
        if not game.has_progress and not (hand and hand.has_progress):
            return then()
        text = _("Your {0} game\nwill be lost.", game.title)
        if game.given_up():
            text = _("You are behind, so your\n{0} will count as a loss.", game.title)
        player = self.session.player_title
        keep = partial(self.go_on, game, hand)
        return go_to(NewGameQuestion(text, player=player, yes=then, keep_playing=keep))

    def teach(self) -> Move:
        """A player sees the pages for an entry style, and the page for a mode, once."""
        settings, game = self.session.settings, self._rules
        taught = set(settings.taught.split())
        target = None if game.has_own_aim else TARGET
        pages = [] if settings.entry in taught else how_to.basics(settings.entry, target)
        if game.name not in taught:
            pages.append(how_to.rules_of(game))

        def mark_as_taught() -> Move:
            self.session.change("taught", " ".join(sorted(taught | {settings.entry, game.name})))
            return self.set_up()

        return go_to(Pages("help", pages, then=mark_as_taught)) if pages else self.set_up()

    def set_up(self) -> Move:
        return go_to(self._choices(self)) if self._choices else self.start()

    def start(self) -> Move:
        """Begins a game with no questions, as `--start` does."""
        return self.begin(self.new_game())

    def new_game(self) -> G:
        return self._rules.new(self.session.new_seed(), self.session.settings)

    def begin(self, game: G) -> Move:
        """Saves a new game in place of the old one, and shows its first screen."""
        saved = self.saves.saved_game(self._rules)
        with self.saves.one_write():
            if saved and (lost := saved.game.given_up()):
                self.saves.save(lost)
            self.saves.save(game)
        return self.go_on(game)

    def go_on(self, game: G, kept: OpenHand | None = None) -> Move:
        """On from wherever the game stands: new, resumed or after a result."""
        return start_over(self.over(game) if game.over else self.next_scene(game, kept))

    def next_scene(self, game: G, kept: OpenHand | None) -> Scene:
        """The screen for a game that is not over."""
        game, round_ = (game, kept.as_round()) if kept else self._next_deal(game)
        play = Play(
            self.session,
            game,
            round_,
            pause=lambda play: go_to(pause_menu(game, play.report, play)),
            finish=lambda round_: self.finish(game, round_),
            kept=kept,
        )
        play.spare_work = partial(prepare_result, round_)
        return play

    def deal(self, game: G) -> Round:
        return game.deal(self.saves.due_for_review)

    def finish(self, game: G, round_: Round) -> Move:
        after = game.after(round_)
        # Before the result is drawn: what was shown must outlive a pulled plug.
        with self.saves.one_write():
            self.record(after, round_._replace(lesson=game.lesson_number))
        self.session.play("right" if round_.right or round_.ending == "near" else "wrong")
        result = self.result(game, after, round_)
        if not after.over:
            result.spare_work = partial(self._deal_ahead, after)
        return start_over(result)

    def record(self, after: G, round_: Round) -> None:
        """Everything that is saved of a round. It all goes into one write."""
        self.saves.save(after, round_)
        if after.rated:
            self.saves.update_progress(Rating, lambda rating: rating.after(round_))

    def result(self, before: G, after: G, round_: Round) -> Scene:
        return Solutions(
            [headline(before, after, round_), *after.badges()],
            labelled_solutions(round_),
            faces=faces_of(round_.cards),
            target=round_.target,
            then=lambda: self.go_on(after),
            escape=self.pausing(after),
            facts=round_report(after, round_, 0),
            won=round_ if needs_no_working(round_) else None,
        )

    def pausing(self, game: G) -> Escape:
        """What * does on a screen between rounds."""

        def pause(scene: Scene) -> Move:
            return self.go_on(game) if game.over else go_to(pause_menu(game, scene.report))

        return Escape(widgets.PAUSE, pause)

    def over(self, game: G) -> Scene:
        again = partial(self.ask_first, self.set_up)
        return Over(game, self.best(game), player=self.session.player_title, again=again)

    def best(self, game: G) -> int | None:
        """The player's record under this game's rules."""
        key = game.name, game.rules.text
        return next((t.best for t in self.saves.tallies() if (t.mode, t.rules) == key), None)

    def _deal_ahead(self, game: G) -> None:
        self._dealt_ahead = game, self._next_deal(game)

    def _next_deal(self, game: G) -> tuple[G, Round]:
        """The game as it is fitted to the player, and its next round."""
        ahead, self._dealt_ahead = self._dealt_ahead, None
        if ahead and ahead[0] is game:
            return ahead[1]
        if game.rated:
            game = game.fitted_to(self.saves.progress(Rating))
        return game, self.deal(game)
