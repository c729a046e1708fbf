"""Going on with a saved game."""

from pocket24 import modes
from pocket24.game.game import Game
from pocket24.game.phrase import _, in_a_line
from pocket24.game.saves import SavedGame
from pocket24.in_game.reports import game_report
from pocket24.scenes.base import Move
from pocket24.scenes.dialogs import Question
from pocket24.scenes.navigation import start_over
from pocket24.scenes.session import Session


def resume(session: Session, saved: SavedGame) -> Move:
    return modes.load(saved.game.name).match(session).go_on(saved.game, saved.open_hand)


def has_outgrown(session: Session, mode: type[Game]) -> bool:
    """Whether the mode is for beginners, and the player is not one any more."""
    if not mode.for_beginners:
        return False
    saves = session.saves
    return any(tally.mode != mode.name or tally.games for tally in saves.tallies()) or any(
        saved.game.name != mode.name and not saved.game.shared for saved in saves.saved_games()
    )


def suits(session: Session, game: Game) -> bool:
    """Whether a saved game may be the default choice of the present player."""
    return game.seats_player(session.settings.profile) and not has_outgrown(session, type(game))


def resume_latest(session: Session) -> Move:
    games = session.saves.saved_games()
    return resume(session, games[0]) if games else start_over()


def offer_to_resume(session: Session) -> Move:
    games = [saved for saved in session.saves.saved_games() if suits(session, saved.game)]
    if not games:
        return start_over()
    game, hand = games[0].game, games[0].open_hand
    badges = game.badges_when_paused(hand.as_round() if hand else None)
    question = Question(
        _("Keep playing?"),
        _("{0}\n{1}", game.title, in_a_line(badges)),
        player=session.player_title,
        yes=lambda: resume(session, games[0]),
        reporter=lambda now: game_report(game),
    )
    return start_over(question)
