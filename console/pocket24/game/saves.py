"""What the screens need from whatever stores the games and the records."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.game.game import Game
from pocket24.game.notice import Notice
from pocket24.game.open_hand import OpenHand
from pocket24.game.records import PlayerRecords, Tally
from pocket24.game.round import Round
from pocket24.game.settings import Settings


class SavedGame(NamedTuple):
    game: Game
    open_hand: OpenHand | None = None


class Unsaved(NamedTuple):
    """What a console that can't save would lose: these rounds, and any other change since."""

    rounds: int


class Progress(Protocol):
    """Something that a mode remembers between games, such as a lesson's stars.

    It is a frozen dataclass whose fields all have defaults. store/codec.py lists their types.
    """

    # Its name in the saves.
    kind: ClassVar[str]

    def is_valid(self) -> bool:
        """Whether the fields are in range. Their types are checked already."""


Kind = TypeVar("Kind", bound=Progress)


class Saves(Protocol):
    """Nothing raises: trouble comes as a notice. With no `player`, it is the present one.

    All but the settings are read from the file at each call, so don't ask while drawing.
    """

    @property
    def settings(self) -> Settings: ...

    @property
    def has_been_played(self) -> bool:
        """Whether any round or setting is stored."""

    def settings_of(self, player: int) -> Settings: ...

    def change(self, name: str, value: object, player: int | None = None) -> None: ...

    def players_in_use(self) -> list[int]:
        """Those with a name, a record, some progress or a game."""

    def play_as(self, player: int) -> None:
        """Until the console stops or `profile` is changed. It is not saved."""

    def erase_player(self) -> None:
        """From the saves and the files set aside. To their rivals they become a guest.

        The player who had the console before them is then the present one.
        """

    def saved_games(self) -> list[SavedGame]:
        """The player's games and the console's shared one, the latest first."""

    def saved_game(self, mode: type[Game]) -> SavedGame | None:
        """A player has one game in each mode, and a new one replaces it."""

    def save(
        self,
        game: Game,
        finished: Round | None = None,
        open_hand: OpenHand | None = None,
        player: int | None = None,
    ) -> None:
        """Keeps the game as it stands after the `finished` round, and the round, in one write.

        A game that is over is counted, and no longer kept. A shared game's round is recorded
        only if a player is given, and its score and its end count for nobody.
        """

    def forget_game(self, mode: type[Game]) -> None:
        """The player's saved game goes, and counts for nothing."""

    def tallies(self, player: int | None = None) -> list[Tally]: ...

    def records(self) -> PlayerRecords:
        """With the latest few hundred of the missed hands."""

    def due_for_review(
        self,
        target: int,
        highest: int,
        size: int = HAND_SIZE,
        whole: bool = False,
        subset: bool = False,
    ) -> list[Hand]:
        """A few hands that were missed under these rules and not solved since, the oldest first."""

    def progress(self, kind: type[Kind], key: str = "", player: int | None = None) -> Kind:
        """With none stored, `kind()`. Player 0 is the console, which is never erased."""

    def all_progress(self, kind: type[Kind], player: int | None = None) -> dict[str, Kind]:
        """By key."""

    def update_progress(
        self,
        kind: type[Kind],
        change: Callable[[Kind], Kind],
        key: str = "",
        player: int | None = None,
    ) -> None:
        """`change` is given what is stored. It must be pure, as it may run late, or again."""

    def one_write(self) -> AbstractContextManager[None]:
        """What is saved in the block is committed together at its end. Reads in it see it."""

    def unsaved(self) -> Unsaved | None:
        """Tries once more to write whatever is waiting. None if nothing is left."""

    def take_notice(self) -> Notice | None: ...
