"""The config file: TOML in, frozen settings out, and a mistake named by its key."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pocket24_drivers.wiring import BatteryWiring, BuzzerWiring, DisplayWiring, KeypadWiring, Wiring

SYSTEM_CONFIG = Path("/etc/pocket24.toml")
MAX_BYTES = 64 * 1024
KEYS = "123A456B789C*0#D"

_HEADER_PINS = range(2, 28)
_I2C_PINS = (2, 3)
_SPI_PINS = (7, 8, 9, 10, 11)
_RANGES = {
    "display.bus": range(256),
    "idle.dim_seconds": range(86_401),
    "idle.sleep_seconds": range(86_401),
}


class ConfigError(ValueError):
    """The message is one line that names the file, the key and what is wrong."""


class Idle(NamedTuple):
    """Seconds without a key until the screen dims, and until it sleeps. With 0 it never does."""

    dim_seconds: int = 60
    sleep_seconds: int = 180


class Font(NamedTuple):
    path: str = "/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf"


class Config(NamedTuple):
    keypad: KeypadWiring = KeypadWiring()
    display: DisplayWiring = DisplayWiring()
    buzzer: BuzzerWiring = BuzzerWiring()
    idle: Idle = Idle()
    font: Font = Font()
    battery: BatteryWiring = BatteryWiring()

    @property
    def wiring(self) -> Wiring:
        return Wiring(self.keypad, self.display, self.buzzer, self.battery)


def installed_config() -> Path | None:
    return SYSTEM_CONFIG if SYSTEM_CONFIG.exists() else None


def load_config(path: Path | None) -> Config:
    """The defaults, changed by the file if there is one. Raises ConfigError."""
    if path is None:
        return Config()
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise ConfigError(f"a config file can be at most {MAX_BYTES // 1024} KiB.")
        return _config_from(tomllib.loads(text))
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path}: the file is not UTF-8 text. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ConfigError(f"{path}: not valid TOML: {error}.{_typing_hint(text)}") from error
    except ValueError as error:
        raise ConfigError(f"{path}: {error}") from error


def pins_in_use(config: Config) -> list[tuple[str, int]]:
    """Each pin that the config names, with its key."""
    pins = [("keypad.rows", pin) for pin in config.keypad.rows]
    pins += [("keypad.columns", pin) for pin in config.keypad.columns]
    if config.display.interface == "spi":
        pins += [("display.dc_pin", config.display.dc_pin)]
        pins += [("display.reset_pin", config.display.reset_pin)]
    if config.buzzer.pin is not None:
        pins += [("buzzer.pin", config.buzzer.pin)]
    return pins


def _typing_hint(text: str) -> str:
    lines = (line.partition("#")[0] for line in text.splitlines())
    odd = next((char for line in lines for char in line if not char.isascii()), None)
    if odd is None:
        return ""
    shown = f"the {unicodedata.name(odd, 'space').lower()}" if odd.isspace() else repr(odd)
    return f" Type {shown} in its plain ASCII form."


def _config_from(document: dict[str, Any]) -> Config:
    sections: dict[str, Any] = Config()._asdict()
    known = [f"{name}.{key}" for name, section in sections.items() for key in section._fields]
    given: set[str] = set()
    for typed_name, table in document.items():
        name = typed_name.lower()
        if not isinstance(table, dict):
            if name in sections:
                raise ConfigError(f"{name} must be a section that starts with [{name}].")
            raise ConfigError(_unknown("key", typed_name, known))
        if name not in sections:
            raise ConfigError(_unknown("section", typed_name, list(sections)))
        for typed_key, value in table.items():
            field = typed_key.lower().replace("-", "_")
            key = f"{name}.{field}"
            if key not in known:
                raise ConfigError(_unknown("key", f"{name}.{typed_key}", known))
            if key in given:
                raise ConfigError(f"{key} is set twice.")
            given.add(key)
            kind = type(sections[name]).__annotations__[field]
            sections[name] = sections[name]._replace(**{field: _checked(key, value, kind)})
    config = Config(**sections)
    _check_pins(config)
    return config


def _unknown(what: str, name: str, known: list[str]) -> str:
    from difflib import SequenceMatcher

    def likeness(other: str) -> tuple[float, float]:
        # The last part counts first: a right key in the wrong section is the commonest slip.
        ends = name.lower().rpartition(".")[2], other.rpartition(".")[2]
        whole = SequenceMatcher(None, name.lower(), other).ratio()
        return SequenceMatcher(None, *ends).ratio() + whole / 2, whole

    name = name[:60]
    return f"unknown {what} {name!r}. Did you mean {max(known, key=likeness)}?"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace(" ", "")


def _checked(key: str, value: object, kind: object) -> object:
    if get_origin(kind) is Literal:
        choices = get_args(kind)
        choice = _plain(value).lower() if isinstance(value, str) else value
        if type(choice) is type(choices[0]) and choice in choices:
            return choice
        show = "0x{:02X}".format if key == "display.address" else repr
        wanted = " or ".join(map(show, choices))
    elif key == "keypad.layout":
        rows = [_plain(str(row)).upper() for row in value] if type(value) is list else []
        if [len(row) for row in rows] == [4] * 4 and set("".join(rows)) == set(KEYS):
            return tuple(rows)
        wanted = f"four rows of four keys, with each of {KEYS} once"
    elif get_origin(kind) is tuple:
        if type(value) is list and [type(pin) for pin in value] == [int] * 4:
            return tuple(value)
        wanted = "a list of four GPIO numbers, such as [5, 6, 13, 19]"
    elif kind is str:
        if type(value) is str and "\0" not in value:
            return value
        wanted = "a path in quotes"
    else:
        allowed = _RANGES.get(key, _HEADER_PINS)
        if type(value) is int and value in allowed:
            return value
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    raise ConfigError(f"{key} must be {wanted}, not {repr(value)[:60]}.")


def _check_pins(config: Config) -> None:
    owners = dict.fromkeys(_I2C_PINS, "the I2C bus")
    if config.display.interface == "spi":
        owners |= dict.fromkeys(_SPI_PINS, "the SPI bus")
    for key, pin in pins_in_use(config):
        if pin not in _HEADER_PINS:
            raise ConfigError(
                f"{key} has {pin}, but GPIO numbers run from 2 to 27. "
                "Use the BCM number, not the place on the header."
            )
        if pin in owners:
            raise ConfigError(f"{key} has GPIO {pin}, which is already used by {owners[pin]}.")
        owners[pin] = key
