"""What the player chose on the console. A new setting is one entry in `Settings`."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pocket24.arithmetic.cards import HIGHEST_CARD, HIGHEST_TARGET, TARGET
from pocket24.game.entry import STYLE_TITLES, Style
from pocket24.game.languages import LANGUAGES
from pocket24.game.names import is_name
from pocket24.game.phrase import Phrase, Text, _, whole_seconds_text

PLAYERS = range(1, 9)
LOWEST_TOP_CARD = 4
BRIGHTEST = 4
LIMITS = 10, 15, 20, 30, 45, 60, 90, 120, 180

Value = TypeVar("Value")


class Setting(Generic[Value]):
    """`choices` lists the values, in the order in which a menu steps through them.

    A setting with no such list has `allows` instead. One with a `label` appears in the Settings
    menu, where `shown_as` words its value. One that is not `console_wide` is each player's own.
    A game copies a `per_game` setting when it begins, so a change waits for the next game.
    """

    name: str

    def __init__(
        self,
        default: Value,
        choices: Sequence[Value] = (),
        *,
        allows: Callable[[Value], bool] | None = None,
        label: Phrase | None = None,
        shown_as: Callable[[Value], Text] = str,
        console_wide: bool = False,
        per_game: bool = False,
    ) -> None:
        self.default, self.choices, self._allows = default, choices, allows
        self.label, self.shown_as = label, shown_as
        self.console_wide, self.per_game = console_wide, per_game

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, settings: "Settings", owner: type) -> Value:
        value: Value = settings.chosen.get(self.name, self.default)
        return value

    def accepts(self, value: Any) -> bool:
        if type(value) is not type(self.default):
            return False
        return self._allows(value) if self._allows else value in self.choices

    def following(self, value: Value) -> Value:
        return self.choices[(self.choices.index(value) + 1) % len(self.choices)]


def _on_or_off(on: bool) -> Phrase:
    return _("On") if on else _("Off")


def _bars(brightness: int) -> str:
    return "▮" * brightness + "▯" * (BRIGHTEST - brightness)


class Settings:
    """`chosen` holds the values that were set. The rest have their defaults."""

    # The number of the player who is playing.
    profile = Setting(1, PLAYERS, console_wide=True)
    # Empty until the first start has asked.
    language = Setting("", ("", *LANGUAGES), console_wide=True)
    name = Setting("", allows=is_name)
    entry = Setting[Style](
        "type",
        ("type", "merge"),
        label=_("Entry"),
        shown_as=STYLE_TITLES.__getitem__,
        per_game=True,
    )
    seconds = Setting(20, LIMITS, label=_("Seconds a round"), per_game=True)
    solvable_only = Setting(
        False, (False, True), label=_("Solvable only"), shown_as=_on_or_off, per_game=True
    )
    sound = Setting(True, (True, False), label=_("Sound"), shown_as=_on_or_off, console_wide=True)
    brightness = Setting(
        3, range(1, BRIGHTEST + 1), label=_("Brightness"), shown_as=_bars, console_wide=True
    )
    # How long a hand stays open to the buzzers.
    versus_open = Setting(
        60, (60, 90, 120, 180), shown_as=whole_seconds_text, console_wide=True, per_game=True
    )
    versus_start = Setting(
        3,
        (2, 3, 5, 8),
        label=_("Versus: begin"),
        shown_as=whole_seconds_text,
        console_wide=True,
        per_game=True,
    )
    versus_finish = Setting(
        15,
        (10, 15, 20, 30, 45, 60),
        label=_("Versus: finish"),
        shown_as=whole_seconds_text,
        console_wide=True,
        per_game=True,
    )
    # How many sit down at first to a shared game. Only `--seats` sets it, for one run.
    seats = Setting(2, (2, 3, 4), console_wide=True)
    # 0 is Auto.
    practice_grade = Setting(0, (0, 1, 2, 3, 4))
    practice_highest = Setting(13, range(LOWEST_TOP_CARD, HIGHEST_CARD + 1))
    practice_target = Setting(TARGET, range(1, HIGHEST_TARGET + 1))
    practice_cards = Setting(4, (4, 5, 3))
    # Each hand's target is dealt like a card, and `practice_target` is set aside.
    practice_dealt_target = Setting(False, (False, True), shown_as=_on_or_off)
    # The how-to pages that were shown already, with spaces between.
    taught = Setting("", allows=str.isprintable)

    def __init__(self, **chosen: Any) -> None:
        self.chosen = chosen

    def changed(self, **values: Any) -> "Settings":
        return Settings(**self.chosen | values)


SETTINGS: dict[str, Setting[Any]] = {
    name: setting for name, setting in vars(Settings).items() if isinstance(setting, Setting)
}
