"""Which screen follows which during a game, and when the game is saved."""

from collections.abc import Callable

from pocket24.arithmetic.cards import Hand
from pocket24.game.modes.base import Game
from pocket24.game.modes.duel import Duel
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round
from pocket24.scenes.base import Next, Scene
from pocket24.scenes.bout import BoutResult, Thinking
from pocket24.scenes.pause import pause_menu
from pocket24.scenes.play import Play, game_report
from pocket24.scenes.pose import Pose
from pocket24.scenes.result import Over, round_result
from pocket24.scenes.session import Session
from pocket24.ui import widgets


class Match:
    def __init__(self, session: Session, home: Next, again: Callable[[type[Game]], Scene]) -> None:
        self._session, self._saves = session, session.saves
        self._home, self._again = home, again
        self._left: Play | None = None

    def begin(self, game: Game) -> Scene:
        self._saves.save(game)
        return self._carry_on(game)

    def resume(self) -> Scene:
        game = self._saves.game
        # A round that was left for the menu goes on as it was, so leaving wins no time.
        if self._left and self._left.game is game:
            return self._left
        return self._carry_on(game) if game else self._home()

    def _carry_on(self, game: Game) -> Scene:
        if game.over:
            return self._over(game)
        if isinstance(game, Duel) and game.posing:
            return self._pose(game)
        return Play(
            self._session,
            game,
            game.deal(self._saves.due_for_review),
            pause=lambda play: self._pause(play, game),
            finish=lambda round_: self._finish(game, round_),
        )

    def _finish(self, game: Game, round_: Round) -> Scene:
        after = game.after(round_)
        # Before the result is drawn: what was shown must outlive a pulled plug.
        self._saves.save(after, round_)
        self._session.play("right" if round_.right else "wrong")
        return round_result(
            game,
            after,
            round_,
            then=lambda: self._carry_on(after),
            pause=lambda result: self._pause(result, after),
        )

    def _pause(self, scene: Scene, game: Game) -> Scene:
        def quit_() -> Scene:
            self._left = scene if isinstance(scene, Play) else None
            return self._home()

        return self._over(game) if game.over else pause_menu(scene, game, quit_)

    def _over(self, game: Game) -> Scene:
        bests = (t.best for t in self._saves.tallies() if t[:2] == (game.name, game.rules))
        return Over(game, next(bests, None), again=lambda: self._again(type(game)), home=self._home)

    def _pose(self, duel: Duel) -> Scene:
        def accept(hand: Hand) -> Scene | Phrase:
            return duel.objection_to(hand) or self._machines_turn(duel, hand)

        return Pose(
            self._session,
            [_("Set me a hard hand"), *duel.badges()],
            highest=duel.highest,
            accept=accept,
            escape=lambda pose: self._pause(pose, duel),
            escape_legend=widgets.PAUSE,
            facts=game_report(duel),
        )

    def _machines_turn(self, duel: Duel, hand: Hand) -> Scene:
        after = duel.after_posing(hand)
        self._saves.save(after)

        def verdict() -> Scene:
            result = BoutResult(
                duel,
                after,
                hand,
                then=lambda: self._carry_on(after),
                pause=lambda scene: self._pause(scene, after),
            )
            self._session.play("right" if result.won else "wrong")
            return result

        return Thinking(duel, after, hand, verdict)
