"""The keypad and the panel of a running console, driven as it has learnt that they are fitted."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from pocket24.config import Config
from pocket24.hardware_setup.detected_wiring import (
    FILE_NAME,
    UNCHECKED,
    DetectedWiring,
    read_detected,
    write_detected,
)
from pocket24.hardware_setup.keypad import RewirableKeypad
from pocket24.runtime.journal import log
from pocket24_drivers.board import Board
from pocket24_drivers.oled import Oled
from pocket24_drivers.ports import Keypad
from pocket24_drivers.wiring import KeypadWiring


class AttachedHardware:
    """With no `state_dir` the parts are as the config says, and nothing is asked or learnt."""

    def __init__(
        self, board: Board, keypad: Keypad, display: Oled, config: Config, state_dir: Path | None
    ) -> None:
        self.config, self.display, self._state_dir = config, display, state_dir
        self.detected = read_detected(state_dir) if state_dir else DetectedWiring()
        self.keypad = RewirableKeypad(keypad, board.pin_factory(), config.keypad)
        self.keypad.rewire(self.keypad_wiring)

    @property
    def can_learn(self) -> bool:
        return self._state_dir is not None

    @property
    def is_unchecked(self) -> bool:
        return self._state_dir is not None and os.access(self._state_dir / UNCHECKED, os.F_OK)

    @property
    def has_lost_its_wiring(self) -> bool:
        """Whether something was learnt once, but is now damaged, or is about other pins."""
        if self.detected.rows or self.detected.columns:
            return not self.detected.fits_keypad(self.config)
        if self._state_dir is None or self.detected != DetectedWiring():
            return False
        return os.access(self._state_dir / FILE_NAME, os.F_OK)

    @property
    def keypad_wiring(self) -> KeypadWiring:
        return self.detected.keypad(self.config)

    @property
    def has_panel(self) -> bool:
        """An SPI panel can't answer, so it is taken to be there."""
        return self.config.display.interface == "spi" or self.display.address is not None

    def is_set_in_config(self, *keys: str) -> bool:
        return all(map(self.config.wiring.is_fixed, keys))

    def learn(self, **facts: Any) -> None:
        """Takes fields of `DetectedWiring`. They hold at once, even if the disk refuses them."""
        self.detected = self.detected._replace(**facts)
        self.keypad.rewire(self.keypad_wiring)
        self.display.adjust(*self.detected.adjustment(self.config))
        self.save()

    def learn_keys(self, wiring: KeypadWiring) -> None:
        """Leads in another order than the backup's mean another console, with another panel."""
        learnt = self.detected.rows, self.detected.columns
        if self.is_unchecked and learnt != (wiring.rows, wiring.columns):
            self.detected = self.detected._replace(rotation=None, controller=None)
        self.learn(rows=wiring.rows, columns=wiring.columns)
        if self._state_dir:
            with suppress(OSError):
                (self._state_dir / UNCHECKED).unlink()

    def save(self) -> None:
        try:
            if self._state_dir and self.detected != DetectedWiring():
                write_detected(self._state_dir, self.detected)
        except OSError as error:
            log(f"What was learnt about the parts can't be saved: {error}")
