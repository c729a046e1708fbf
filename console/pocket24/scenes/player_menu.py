"""A list of players, where backing out of a choice gives the console back."""

from collections.abc import Sequence

from pocket24.game.phrase import Text
from pocket24.scenes.base import Reporter, no_report
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.session import Session


class PlayerMenu(Menu):
    """Whenever it is in sight, the player is the one who opened it."""

    def __init__(
        self,
        session: Session,
        title: Text,
        items: Sequence[Item],
        *,
        cursor: int,
        first_number: int = 1,
        reporter: Reporter = no_report,
    ) -> None:
        super().__init__(
            title, items, cursor=f"player_{cursor}", first_number=first_number, reporter=reporter
        )
        self._session, self._player = session, session.settings.profile

    def enter(self, now: int) -> None:
        super().enter(now)
        self._session.hand_over_to(self._player)
