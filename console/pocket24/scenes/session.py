"""What all scenes share while the console is on."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pocket24.game.battery import BatteryWatch
from pocket24.game.languages import LANGUAGES
from pocket24.game.names import player_title
from pocket24.game.notice import Notice
from pocket24.game.phrase import Text
from pocket24.game.saves import Saves
from pocket24.game.settings import Settings
from pocket24.game.stopwatch import Stopwatch
from pocket24.inputs.meanings import Device
from pocket24.scenes.base import Scene
from pocket24.ui.typeface import Typeface

if TYPE_CHECKING:
    from datetime import date

Sound = Literal["click", "right", "wrong", "tick"]


class Launch(NamedTuple):
    """The worksheet that a link or the command line has named."""

    code: str | None = None
    sheet_version: int | None = None


class Session:
    """`overrides` are settings that hold for this run alone, until the player changes them.

    `defaults` likewise, but they also give way to what the player has chosen before.
    """

    # These, and `today`, come from the front end's options, and core/opening.py explains them.
    device: Device = "keypad"
    launch = Launch()
    has_power_plug = has_hardware = True

    def __init__(
        self,
        saves: Saves,
        typeface: Typeface,
        rng: Random,
        now: Callable[[], int],
        overrides: dict[str, Any],
        defaults: dict[str, Any],
    ) -> None:
        self.saves, self.typeface, self.rng, self.now = saves, typeface, rng, now
        self.today: Callable[[], date | None] = lambda: None
        self.battery = BatteryWatch()
        self.switched_off = False
        # When a hand whose clock runs on through a pause went out of sight.
        self.unstoppable_clock_left_at: int | None = None
        # The clocks of contests' hands, which run on through the menus and other games.
        self.running_clocks: dict[tuple[int, ...], Stopwatch] = {}
        # It is set where there is hardware, of which the scenes know nothing.
        self.hardware_test: Callable[[], Scene] | None = None
        # It is set on the card image. It returns what to tell the player.
        self.back_up: Callable[[], Notice] | None = None
        # On the SD image, it keeps a player out of restored backups, or else says that it can't.
        self.note_erasure: Callable[[int], Notice | None] = lambda player: None
        self._overrides, self._defaults = overrides, defaults
        self._sound: Sound | None = None

    @property
    def settings(self) -> Settings:
        saved = self.saves.settings
        if not self._overrides and not self._defaults:
            return saved
        return Settings(**self._defaults | saved.chosen | self._overrides)

    @property
    def player_title(self) -> Text:
        return self.title_of(self.settings.profile)

    def title_of(self, player: int) -> Text:
        return player_title(player, self.saves.settings_of(player).name)

    def can_show(self, language: str) -> bool:
        return not LANGUAGES[language].needs_chinese_font or self.typeface.has_chinese

    @property
    def lacks_font(self) -> bool:
        return not self.can_show(self.settings.language or "en")

    @property
    def language(self) -> str:
        return "en" if self.lacks_font else self.settings.language or "en"

    def change(self, name: str, value: object) -> None:
        self._overrides.pop(name, None)
        self.saves.change(name, value)

    def hand_over_to(self, player: int) -> None:
        if player != self.settings.profile:
            self.change("profile", player)

    def new_seed(self) -> int:
        return self.rng.getrandbits(48)

    def play(self, sound: Sound) -> None:
        """A later sound of the same moment replaces an earlier one."""
        self._sound = sound

    def take_sound(self) -> Sound | None:
        sound, self._sound = self._sound, None
        return sound if self.settings.sound else None
