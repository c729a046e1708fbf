"""Save a copy and Open a copy, for the site. A refusal is in the page's language."""

from pathlib import Path

from pocket24.game.phrase import _
from pocket24.store.backup import BackupError, check_copy, copy_of
from pocket24.ui.language import translate


def saved(state_dir: str, language: str) -> dict[str, object]:
    try:
        return {"contents": copy_of(Path(state_dir))}
    except BackupError as error:
        return {"refusal": translate(error.reason, language)}


def checked(contents: memoryview, language: str) -> dict[str, object]:
    """The file in the latest format, and the question to ask before it replaces the saves."""
    try:
        copy = check_copy(bytes(contents))
    except BackupError as error:
        return {"refusal": translate(error.reason, language)}
    players = ", ".join(translate(player, language) for player in copy.players) or "–"
    question = _(
        "Replace all the games and records here with this copy?\nPlayers: {0}\nRounds: {1}",
        players,
        copy.rounds,
    )
    return {"contents": copy.contents, "question": translate(question, language)}
