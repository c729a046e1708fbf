"""A 128×64 OLED that is sent only what changed, and that survives bad wires and brown-outs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from pocket24_drivers.controllers import (
    DISPLAY_OFF,
    DISPLAY_ON,
    RESYNCHRONISE,
    SET_CONTRAST,
    controller,
    full_set_up,
)
from pocket24_drivers.links import BUS_ERRORS, Link
from pocket24_drivers.ports import BLANK, PAGES
from pocket24_drivers.windows import WHOLE_PAGES, Window, changed_windows
from pocket24_drivers.wiring import DisplayWiring

_TRIES = 4
_REPAIRS_PER_SCRUB = 8


def upside_down(frame: bytes) -> bytes:
    bits = len(frame) * 8
    return int(f"{int.from_bytes(frame):0{bits}b}"[::-1], 2).to_bytes(len(frame))


class Oled:
    """Touches the bus only when called, and connects by itself whenever the panel is there."""

    def __init__(self, link: Link, wiring: DisplayWiring) -> None:
        self._link = link
        self._model, self._controller = wiring.controller, controller(wiring.controller)
        self._flipped = wiring.rotation == 180
        self._serial: Any = None
        self._frame, self._brightness = BLANK, 0
        self._ever_connected = self._tells_status = False
        self._repairs = 0

    def show(self, frame: bytes, brightness: int = 255) -> None:
        """Shows 1,024 bytes: 8 pages of 128 columns, bit 0 at the top. Brightness 0 is dark."""
        if len(frame) != len(BLANK):
            raise ValueError(f"A frame is {len(BLANK)} bytes, not {len(frame)}.")
        old_frame, old_brightness = self._frame, self._brightness
        self._frame = upside_down(frame) if self._flipped else bytes(frame)
        self._brightness = brightness
        with self._reporting_loss():
            if self._serial is None:
                self._connect()
            elif brightness and not old_brightness:
                self._restore(WHOLE_PAGES)  # Nothing watched the panel while it was dark.
            else:
                tall = self._controller.takes_tall_windows
                self._paint(changed_windows(old_frame, self._frame, tall=tall))
                if brightness != old_brightness:
                    self._light()

    def repair(self) -> None:
        """Mends a panel that lost power unnoticed. Call it about once a second."""
        self._repairs += 1
        with self._reporting_loss():
            if self._serial is None:
                self._connect()
            elif self._brightness and not (self._tells_status and self._link.is_lit()):
                self._restore(WHOLE_PAGES)
            elif self._repairs % _REPAIRS_PER_SCRUB == 0:
                # Noise can spoil a setting or a few pixels and leave the panel lit.
                self._restore([WHOLE_PAGES[self._repairs // _REPAIRS_PER_SCRUB % PAGES]])

    tend = repair  # Programs written for release 1.0 call it by this name.

    def close(self) -> None:
        """Leaves the panel dark: still pixels burn in."""
        with suppress(*BUS_ERRORS):
            self._serial = self._serial or self._link.open()
            self._send([*RESYNCHRONISE, DISPLAY_OFF])
        self._serial = None
        self._link.close()

    def _connect(self) -> None:
        self._serial = self._link.open()
        if not self._ever_connected:
            # After a crash the panel is still lit, and its status would never be seen to change.
            self._send([DISPLAY_OFF])
            self._ever_connected = True
        self._restore(WHOLE_PAGES)

    def _restore(self, windows: Sequence[Window]) -> None:
        """Sends what a healthy panel holds already, so nothing flickers."""
        was_lit = self._link.is_lit()
        self._send(self._controller.essentials)
        self._paint(windows)
        self._light()
        self._send(full_set_up(self._model))
        # Not every module can be read. Its status is trusted once it has been seen to change.
        if was_lit is False and self._link.is_lit():
            self._tells_status = True

    def _light(self) -> None:
        lit = SET_CONTRAST, self._brightness, DISPLAY_ON
        self._send(lit if self._brightness else [DISPLAY_OFF])

    def _paint(self, windows: Sequence[Window]) -> None:
        for window in windows:
            self._send(self._controller.address(window), window.cut_from(self._frame))

    def _send(self, commands: Sequence[int], data: bytes = b"") -> None:
        for tries_left in reversed(range(_TRIES)):
            try:
                self._serial.command(*commands)
                if data:
                    self._serial.data(list(data))
                return
            except BUS_ERRORS:
                if not tries_left:
                    raise
                if tries_left == _TRIES - 1:
                    commands = (*RESYNCHRONISE, *commands)

    @contextmanager
    def _reporting_loss(self) -> Iterator[None]:
        try:
            yield
        except BUS_ERRORS as error:
            self._serial = None
            raise self._link.explain(error) from error
