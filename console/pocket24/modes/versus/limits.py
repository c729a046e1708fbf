"""Time limits that fit a slow player."""

from collections.abc import Sequence
from dataclasses import replace

from pocket24.game.rating import Rating
from pocket24.game.settings import SETTINGS
from pocket24.modes.versus.rules import Versus

# An ordinary player's seconds from a buzz to the first key, and to the answer. The people who were
# measured took a median of 16 s from their first click, and nobody has timed them on a keypad.
_TO_BEGIN, _TO_FINISH = 8, 45


def with_limits_for(rating: Rating, game: Versus) -> Versus:
    """No limit gets shorter."""
    if not (share := rating.ordinariness):
        return game
    return replace(
        game,
        open_seconds=_at_least("versus_open", game.open_seconds, rating.fitting_limit),
        start_seconds=_at_least("versus_start", game.start_seconds, _TO_BEGIN * share),
        finish_seconds=_at_least("versus_finish", game.finish_seconds, _TO_FINISH * share),
    )


def _at_least(setting: str, chosen: int, needed: float) -> int:
    choices: Sequence[int] = SETTINGS[setting].choices
    return next(limit for limit in choices if limit >= max(chosen, needed))
