"""Taking the code on offer, or typing a friend's."""

from dataclasses import replace

from pocket24.game.phrase import Phrase, _
from pocket24.in_game.match import Match
from pocket24.modes.sprint.rules import CODE_LENGTH, Sprint, is_code, spaced
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import Digits


def ask_for_code(match: Match[Sprint]) -> Scene:
    game = match.new_game()

    def accept(code: str) -> Move | Phrase:
        if len(code) < CODE_LENGTH:
            return _("A code has 6 digits")
        return match.begin(replace(game, code=code)) if is_code(code) else _("Check the code")

    return Digits(
        _("Game code"),
        _("Share it, or type another"),
        offered=game.code,
        length=CODE_LENGTH,
        accept=accept,
        shown_as=spaced,
        note=match.session.player_title,
    )
