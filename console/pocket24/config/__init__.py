"""The config file: TOML in, frozen settings out, and a mistake named by its key."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pocket24.config.mistakes import ConfigError as ConfigError
from pocket24.config.mistakes import likeliest, unknown_key
from pocket24.config.reading import MAX_BYTES, read_document
from pocket24.config.values import HEADER_PINS, PANEL_SIZE, check_panel_size, checked
from pocket24.config.values import KEYS as KEYS
from pocket24.game.phrase import _
from pocket24_drivers.wiring import BatteryWiring, BuzzerWiring, DisplayWiring, KeypadWiring, Wiring

SYSTEM_CONFIG = Path("/etc/pocket24.toml")

_I2C_PINS = (2, 3)
_SPI_PINS = (7, 8, 9, 10, 11)


class Idle(NamedTuple):
    """Seconds without a key until it dims, sleeps and switches off. With 0 it never does."""

    dim_seconds: int = 60
    sleep_seconds: int = 180
    off_seconds: int = 0


class Font(NamedTuple):
    path: str = "/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf"


class Config(NamedTuple):
    """A field for each section of the file, and the keys that it sets, as in "display.bus"."""

    keypad: KeypadWiring = KeypadWiring()
    display: DisplayWiring = DisplayWiring()
    buzzer: BuzzerWiring = BuzzerWiring()
    idle: Idle = Idle()
    font: Font = Font()
    battery: BatteryWiring = BatteryWiring()
    given: frozenset[str] = frozenset()

    @property
    def sections(self) -> dict[str, Any]:
        return {name: section for name, section in self._asdict().items() if name != "given"}

    @property
    def wiring(self) -> Wiring:
        return Wiring(self.keypad, self.display, self.buzzer, self.battery, fixed=self.given)


def installed_config() -> Path | None:
    return SYSTEM_CONFIG if SYSTEM_CONFIG.exists() else None


def load_config(path: Path | None) -> Config:
    """The defaults, changed by the file if there is one. Raises ConfigError."""
    if path is None:
        return Config()
    try:
        return _config_from(read_document(path))
    except ConfigError as error:
        raise ConfigError(error.mistake, path, error.in_full) from error
    except (ValueError, RecursionError) as error:  # A number or a nesting too large for Python.
        raise ConfigError(_("it is not valid TOML."), path, str(error)) from error


def salvage(path: Path | None) -> Config:
    """From a file with a mistake, what is right of the display, the keypad and the battery.

    The default keypad pins are no safe fallback: they may be a battery board's.
    """
    if path is None:
        return Config()
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = file.read(MAX_BYTES).splitlines()
    except OSError:
        return Config()
    tables = {name: _right_lines(name, lines) for name in ("display", "battery")}
    for rescued in tables | {"keypad": _right_lines("keypad", lines)}, tables:
        with suppress(ConfigError):
            return _config_from(rescued)
    # The mistake is in one of the display's own pins.
    tables["display"] = {k: v for k, v in tables["display"].items() if not k.endswith("_pin")}
    return _config_from(tables)


def _right_lines(section: str, lines: list[str]) -> dict[str, Any]:
    """A line at a time, since the mistake may be one that keeps the whole from being TOML."""
    kinds = type(Config().sections[section]).__annotations__
    keys = "|".join(kinds).replace("_", "[-_]")
    table: dict[str, Any] = {}
    for line in lines:
        if found := re.match(rf"\s*(?:{section}\.)?({keys})\s*=(.{{1,80}})", line, re.I | re.A):
            field = found[1].lower().replace("-", "_")
            with suppress(ValueError):
                value = tomllib.loads(f"value = {found[2]}")["value"]
                checked(f"{section}.{field}", value, kinds[field])
                table[field] = value
    return table


def pins_in_use(config: Config) -> list[tuple[str, int]]:
    """Each pin that the config names, with its key."""
    pins = [("keypad.rows", pin) for pin in config.keypad.rows]
    pins += [("keypad.columns", pin) for pin in config.keypad.columns]
    if config.display.interface == "spi":
        pins += [("display.dc_pin", config.display.dc_pin)]
    if (reset_pin := config.wiring.reset_pin) is not None:
        pins += [("display.reset_pin", reset_pin)]
    if config.buzzer.pin is not None:
        pins += [("buzzer.pin", config.buzzer.pin)]
    return pins


def _config_from(document: dict[str, Any]) -> Config:
    sections = Config().sections
    known = [f"{name}.{key}" for name, section in sections.items() for key in section._fields]
    given: set[str] = set()
    for typed_name, table in document.items():
        name = typed_name.lower()
        if not isinstance(table, dict):
            if name in sections:
                heading = f"[{name}]"
                raise ConfigError(_("{0} must be a section that starts with {1}.", name, heading))
            raise unknown_key(typed_name, known)
        if name not in sections:
            typed, meant = likeliest(typed_name, list(sections))
            raise ConfigError(_("unknown section {0}. Did you mean {1}?", typed, meant))
        for typed_key, value in table.items():
            field = typed_key.lower().replace("-", "_")
            key = f"{name}.{field}"
            if name == "display" and field in PANEL_SIZE:
                check_panel_size(field, value)
                continue
            if key not in known:
                raise unknown_key(f"{name}.{typed_key}", known)
            if key in given:
                raise ConfigError(_("{0} is set twice.", key))
            given.add(key)
            kind = type(sections[name]).__annotations__[field]
            sections[name] = sections[name]._replace(**{field: checked(key, value, kind)})
    config = Config(**sections, given=frozenset(given))
    _check_pins(config)
    return config


def _check_pins(config: Config) -> None:
    owners = dict.fromkeys(_I2C_PINS, "I2C")
    if config.display.interface == "spi":
        owners |= dict.fromkeys(_SPI_PINS, "SPI")
    for key, pin in pins_in_use(config):
        if pin not in HEADER_PINS:
            raise ConfigError(
                _(
                    "{0} has {1}. Use a BCM number from 2 to 27, not a place on the header.",
                    key,
                    pin,
                )
            )
        if pin in owners:
            raise ConfigError(
                _("{0} has GPIO {1}, which is already used by {2}.", key, pin, owners[pin])
            )
        owners[pin] = key
