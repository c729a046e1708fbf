"""The config file: TOML in, frozen settings out, and a mistake named by its key."""

import re
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pocket24.game.phrase import Text, _
from pocket24_drivers.wiring import BatteryWiring, BuzzerWiring, DisplayWiring, KeypadWiring, Wiring

SYSTEM_CONFIG = Path("/etc/pocket24.toml")
MAX_BYTES = 64 * 1024
KEYS = "123A456B789C*0#D"

# tomllib's memory grows with the square of the number of parts in a dotted key.
_MOST_DOTS = 100
_PANEL_SIZE = {"width": "128", "height": "64", "size": "128x64", "resolution": "128x64"}
_HEADER_PINS = range(2, 28)
_I2C_PINS = (2, 3)
_SPI_PINS = (7, 8, 9, 10, 11)
_RANGES = {
    "display.bus": range(256),
    "idle.dim_seconds": range(86_401),
    "idle.sleep_seconds": range(86_401),
    "idle.off_seconds": range(86_401),
}


class ConfigError(ValueError):
    """`mistake` names its key, and is for the player. The message is one line in English.

    `in_full` replaces the mistake in that line, where the system has more to say.
    """

    def __init__(self, mistake: Text, path: Path | None = None, in_full: str = "") -> None:
        self.mistake, self.path = mistake, path
        self.in_full = in_full or _in_english(mistake)
        super().__init__(f"{path}: {self.in_full}" if path else self.in_full)


def _in_english(mistake: Text) -> str:
    from pocket24.ui.language import translate  # The logo waits for this module's imports.

    return translate(mistake, "en")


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
        return _config_from(_read_document(path))
    except ConfigError as error:
        raise ConfigError(error.mistake, path, error.in_full) from error
    except (ValueError, RecursionError) as error:  # A number or a nesting too large for Python.
        raise ConfigError(_("it is not valid TOML."), path, str(error)) from error


def salvage_display(path: Path | None) -> Config:
    """From a file with a mistake, the display's settings that are right, to show the mistake by."""
    if path is None:
        return Config()
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = file.read(MAX_BYTES).splitlines()
    except OSError:
        return Config()
    # A line at a time, since the mistake may be one that keeps the whole from being TOML.
    keys = "|".join(DisplayWiring._fields).replace("_", "[-_]")
    settings: dict[str, Any] = {}
    for line in lines:
        if found := re.match(rf"\s*(?:display\.)?({keys})\s*=(.{{1,80}})", line, re.IGNORECASE):
            field = found[1].lower().replace("-", "_")
            with suppress(ValueError):
                value = tomllib.loads(f"value = {found[2]}")["value"]
                kind = DisplayWiring.__annotations__[field]
                settings[field] = _checked(f"display.{field}", value, kind)
    given = frozenset(f"display.{field}" for field in settings)
    return Config(display=DisplayWiring()._replace(**settings), given=given)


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


def _read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(_("the file can't be read."), in_full=f"{error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ConfigError(_("the file is not UTF-8 text. Save it as UTF-8.")) from error
    if len(text) > MAX_BYTES:
        raise ConfigError(_("a config file can be at most {0} KiB.", MAX_BYTES // 1024))
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise ConfigError(
                _("line {0} has more than {1} dots. A key has one.", number, _MOST_DOTS)
            )
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise _syntax_error(text, str(error)) from error


def _syntax_error(text: str, complaint: str) -> ConfigError:
    """tomllib gives its line only within its English `complaint`, and not at the file's end."""
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", complaint)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    odd = next((char for char in lines[number - 1].partition("#")[0] if not char.isascii()), None)
    if odd is None:
        in_full = f"not valid TOML: {complaint}."
        return ConfigError(_("line {0} is not valid TOML.", number), in_full=in_full)
    if odd.isspace():
        return ConfigError(_("line {0} has a wide or no-break space. Type a plain one.", number))
    return ConfigError(_("line {0} has {1}. Type it in its plain ASCII form.", number, repr(odd)))


def _config_from(document: dict[str, Any]) -> Config:
    sections = Config().sections
    known = [f"{name}.{key}" for name, section in sections.items() for key in section._fields]
    given: set[str] = set()
    for typed_name, table in document.items():
        name = typed_name.lower()
        if not isinstance(table, dict):
            if name in sections:
                raise ConfigError(
                    _("{0} must be a section that starts with {1}.", name, name.join("[]"))
                )
            raise _unknown_key(typed_name, known)
        if name not in sections:
            typed, meant = _likeliest(typed_name, list(sections))
            raise ConfigError(_("unknown section {0}. Did you mean {1}?", typed, meant))
        for typed_key, value in table.items():
            field = typed_key.lower().replace("-", "_")
            key = f"{name}.{field}"
            if name == "display" and field in _PANEL_SIZE:
                _check_panel_size(field, value)
                continue
            if key not in known:
                raise _unknown_key(f"{name}.{typed_key}", known)
            if key in given:
                raise ConfigError(_("{0} is set twice.", key))
            given.add(key)
            kind = type(sections[name]).__annotations__[field]
            sections[name] = sections[name]._replace(**{field: _checked(key, value, kind)})
    config = Config(**sections, given=frozenset(given))
    _check_pins(config)
    return config


def _check_panel_size(field: str, value: object) -> None:
    """Other programs' configs have these keys. Here they are no settings, so only one size fits."""
    typed = "x".join(map(str, value)) if isinstance(value, list) else str(value)
    if _plain(typed).lower().replace("×", "x").replace("*", "x") != _PANEL_SIZE[field]:
        key, given = f"display.{field}", repr(typed[:20])
        raise ConfigError(_("{0} is {1}, but the game needs a 128x64 panel.", key, given))


def _unknown_key(name: str, known: list[str]) -> ConfigError:
    return ConfigError(_("unknown key {0}. Did you mean {1}?", *_likeliest(name, known)))


def _likeliest(name: str, known: list[str]) -> tuple[str, str]:
    """The name as it is quoted in a message, and the known one that was probably meant."""
    from difflib import SequenceMatcher

    def likeness(other: str) -> tuple[float, float]:
        # The last part counts first: a right key in the wrong section is the commonest slip.
        ends = name.lower().rpartition(".")[2], other.rpartition(".")[2]
        whole = SequenceMatcher(None, name.lower(), other).ratio()
        return SequenceMatcher(None, *ends).ratio() + whole / 2, whole

    name = name[:60]
    return repr(name), max(known, key=likeness)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace(" ", "")


def _checked(key: str, value: object, kind: object) -> object:
    if get_origin(kind) is Literal:
        choices = get_args(kind)
        choice = _plain(value).lower() if isinstance(value, str) else value
        if type(choice) is type(choices[0]) and choice in choices:
            return choice
        show = "0x{:02X}".format if key == "display.address" else repr
        *most, last = map(show, choices)
        wanted = _("{0} or {1}", ", ".join(most), last)
    elif key == "keypad.layout":
        rows = [_plain(str(row)).upper() for row in value] if type(value) is list else []
        if [len(row) for row in rows] == [4] * 4 and set("".join(rows)) == set(KEYS):
            return tuple(rows)
        wanted = _("four rows of four keys, with each of {0} once", KEYS)
    elif get_origin(kind) is tuple:
        if type(value) is list and [type(pin) for pin in value] == [int] * 4:
            return tuple(value)
        wanted = _("a list of four GPIO numbers, such as [5, 6, 13, 19]")
    elif kind is bool:
        if type(value) is bool:
            return value
        wanted = _("{0} or {1}", "true", "false")
    elif kind is str:
        if type(value) is str and "\0" not in value:
            return value
        wanted = _("a path in quotes")
    else:
        allowed = _RANGES.get(key, _HEADER_PINS)
        if type(value) is int and value in allowed:
            return value
        wanted = _("a whole number from {0} to {1}", allowed[0], allowed[-1])
    raise ConfigError(_("{0} must be {1}, not {2}.", key, wanted, repr(value)[:60]))


def _check_pins(config: Config) -> None:
    owners = dict.fromkeys(_I2C_PINS, "I2C")
    if config.display.interface == "spi":
        owners |= dict.fromkeys(_SPI_PINS, "SPI")
    for key, pin in pins_in_use(config):
        if pin not in _HEADER_PINS:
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
