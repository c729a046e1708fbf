"""The config on the owner's drive. With no shell to mend it from, no mistake may stop the game."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pocket24.config import Config, ConfigError, load_config, salvage
from pocket24.game.phrase import Text, _
from pocket24_drivers.board import Board, open_display
from pocket24_drivers.ports import HardwareError
from pocket24_drivers.wiring import Wiring

BoardFor = Callable[[Wiring], Board]


def read_config(path: Path | None, board_for: BoardFor) -> tuple[Config, Text | None]:
    """The config to play with, and any mistake to show.

    After a mistake in the file the defaults hold, but for the wiring that is right.
    """
    try:
        config, mistake = load_config(path), None
        _check_fit_for_the_image(config)
    except ConfigError as error:
        config, mistake = _without(salvage(path), "interface"), error.mistake
        config = config._replace(keypad=config.keypad._replace(pin_factory="lgpio"))
    config, wrong_place = _with_the_panel_found(config, board_for)
    return config, mistake or wrong_place


def _check_fit_for_the_image(config: Config) -> None:
    """Debian's kernels give neither the SPI bus nor RPi.GPIO a device."""
    for key, value, only in (
        ("display.interface", config.display.interface, "i2c"),
        ("keypad.pin_factory", config.keypad.pin_factory, "lgpio"),
    ):
        if value != only:
            raise ConfigError(_("{0} must be {1} on this SD card.", key, repr(only)))


def _with_the_panel_found(config: Config, board_for: BoardFor) -> tuple[Config, Text | None]:
    """A bus or an address is set aside only if that finds a panel, on which to say so."""
    chosen = [key for key in ("address", "bus") if f"display.{key}" in config.given]
    if not chosen or _panel_answers(config, board_for):
        return config, None
    for keys in dict.fromkeys([*((key,) for key in chosen), tuple(chosen)]):
        if _panel_answers(found := _without(config, *keys), board_for):
            names = ", ".join(f"display.{key}" for key in keys)
            return found, _("The screen answers elsewhere. Remove {0}.", names)
    return config, None


def _panel_answers(config: Config, board_for: BoardFor) -> bool:
    try:
        with closing(board_for(config.wiring)) as board, open_display(board) as display:
            display.repair()
    except HardwareError:
        return False
    return True


def _without(config: Config, *keys: str) -> Config:
    """With these keys of the display as if they had never been set."""
    defaults = {key: getattr(Config().display, key) for key in keys}
    given = config.given - {f"display.{key}" for key in keys}
    return config._replace(display=config.display._replace(**defaults), given=given)
