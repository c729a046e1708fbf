"""What the console has found out about its parts: a small file beside the saves.

It is written like the config, whose own keys win. The logo waits for it, so it imports little.
"""

from pathlib import Path
from typing import NamedTuple

from pocket24.config import Config, ConfigError, load_config
from pocket24_drivers.wiring import BatteryWiring, Controller, Gauge, KeypadWiring, Rotation

FILE_NAME = "parts.toml"
# While this file is there, the wiring came from a backup, and may be another console's.
UNCHECKED = "parts.unchecked"
_HEADING = "# What pocket24 found out about its parts. The same key in its config wins."
_SECTIONS = {
    "rows": "keypad",
    "columns": "keypad",
    "rotation": "display",
    "controller": "display",
    "gauge": "battery",
}


class DetectedWiring(NamedTuple):
    """None is not known. `controller` is the player's choice, which outranks a status byte."""

    rows: tuple[int, ...] | None = None
    columns: tuple[int, ...] | None = None
    rotation: Rotation | None = None
    controller: Controller | None = None
    gauge: Gauge | None = None

    def fits_keypad(self, config: Config) -> bool:
        """Whether an order has been learnt, and is an order of the config's eight pins."""
        configured = config.keypad
        return {*(self.rows or ()), *(self.columns or ())} == {
            *configured.rows,
            *configured.columns,
        }

    def keypad(self, config: Config) -> KeypadWiring:
        """The config's keypad, in the learnt order unless the config says otherwise."""
        configured = config.keypad
        detected = configured._replace(rows=self.rows or (), columns=self.columns or ())
        overruled = any(
            config.wiring.is_fixed(f"keypad.{side}")
            and getattr(configured, side) != getattr(self, side)
            for side in ("rows", "columns")
        )
        return detected if self.fits_keypad(config) and not overruled else configured

    def adjustment(self, config: Config) -> tuple[Rotation, Controller | None]:
        """The arguments of the display's `adjust`."""
        rotation = None if config.wiring.is_fixed("display.rotation") else self.rotation
        return rotation or config.display.rotation, self.controller

    def battery(self, config: Config) -> BatteryWiring:
        if self.gauge is None or config.wiring.is_fixed("battery.gauge"):
            return config.battery
        return BatteryWiring(self.gauge)


def read_detected(state_dir: Path) -> DetectedWiring:
    """With no file or a damaged one, nothing is known."""
    try:
        file = load_config(state_dir / FILE_NAME)
    except ConfigError:
        return DetectedWiring()
    known = {
        key: getattr(file.sections[section], key)
        for key, section in _SECTIONS.items()
        if f"{section}.{key}" in file.given
    }
    return DetectedWiring(**known)


def write_detected(state_dir: Path, detected: DetectedWiring) -> None:
    """A pulled plug leaves the old file or the new one. Raises OSError."""
    from pocket24.store.files import write_whole

    lines = [
        f"{_SECTIONS[key]}.{key} = {list(value) if isinstance(value, tuple) else value!r}"
        for key, value in detected._asdict().items()
        if value is not None
    ]
    state_dir.mkdir(parents=True, exist_ok=True)
    write_whole(state_dir / FILE_NAME, "\n".join([_HEADING, *lines, ""]).encode())
