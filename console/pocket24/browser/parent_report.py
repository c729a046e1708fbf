"""The page's button for a parent's report. It gives the same page as `pocket24 report`."""

from pathlib import Path

from pocket24.classroom.report import report_html
from pocket24.game.phrase import _
from pocket24.store import files, opening
from pocket24.store.summary import summarise
from pocket24.ui.language import translate


def outcome(state_dir: str | Path, player: int, language: str, site: str = "") -> dict[str, str]:
    """The report's `html`, or a `refusal`."""
    try:
        players = summarise(Path(state_dir, files.FILE_NAME)).players
    except opening.STORE_ERRORS:
        return {"refusal": translate(_("The saved games can't be read."), language)}
    for records in players:
        if records.player == player:
            return {"html": report_html(records, language, site)}
    return {"refusal": translate(_("This player has no report yet. Play a hand first."), language)}
