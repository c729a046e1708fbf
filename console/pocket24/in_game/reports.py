"""A game and a round as fields of the headless protocol."""

from pocket24.game.game import Game
from pocket24.game.round import Round
from pocket24.scenes.base import Report


def game_report(game: Game) -> Report:
    return {"mode": game.name, **game.standing._asdict(), **game.facts()}


def round_report(game: Game, round_: Round, now: int) -> Report:
    return game_report(game if round_.ending else game.during(round_)) | {
        "hand": list(round_.hand),
        "cards": round_.entry.on_the_table(round_.hand),
        "target": round_.target,
        "whole": round_.whole,
        "subset": round_.subset,
        "style": round_.style,
        "entry": round_.entry.text,
        "claiming": round_.claiming,
        "remaining_ms": round_.remaining_ms(now),
        "verdict": round_.verdict,
        "found": len(round_.finds),
        "wanted": round_.wanted,
    }
