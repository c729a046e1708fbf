"""The pages of Records that show whom a player has beaten."""

from collections.abc import Sequence
from functools import partial

from pocket24.game.names import player_title
from pocket24.game.phrase import Text, _
from pocket24.game.records import PlayerRecords, Rival
from pocket24.scenes.pages import Page
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas


def rival_pages(records: PlayerRecords) -> list[Page]:
    return [partial(_draw, records.title, some) for some in widgets.by_the_page(records.rivals)]


def _draw(player: Text, rivals: Sequence[Rival], canvas: Canvas) -> None:
    widgets.header(canvas, _("{0} against…", player))
    for y, rival in zip(widgets.BODY_LINES, rivals, strict=False):
        title = player_title(rival.player, rival.name) if rival.player else _("Guests")
        widgets.row(canvas, y, title, _("won {0}, lost {1}", rival.won, rival.lost))
