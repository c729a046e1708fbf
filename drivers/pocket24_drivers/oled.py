"""A 128×64 OLED that is sent only what changed, and that survives bad wires and brown-outs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from PIL import Image

from pocket24_drivers.closing import ClosedOnExit
from pocket24_drivers.controllers import (
    DISPLAY_OFF,
    DISPLAY_ON,
    RESYNCHRONISE,
    SET_CONTRAST,
    WHOLE_RAM,
    address,
    controller_suggested_by,
    essentials,
    full_set_up,
)
from pocket24_drivers.frames import as_frame, upside_down
from pocket24_drivers.links import BUS_ERRORS, Link
from pocket24_drivers.ports import BLANK, PAGES, WIDTH
from pocket24_drivers.strips import WHOLE_PAGES, Strip, changed_strips
from pocket24_drivers.wiring import Controller, Rotation, Wiring

_TRIES = 4
_REPAIRS_PER_SCRUB = 8
_STATUS_DARK = 0x40


class Oled(ClosedOnExit):
    """Touches the bus only when called, and connects by itself whenever the panel is there.

    It is driven as the controller that the wiring fixes, or else the one chosen with `adjust`, or
    else the one that its status byte suggests. The picture is readable whichever that is.
    """

    def __init__(self, link: Link, wiring: Wiring) -> None:
        self._link = link
        self._fixed = wiring.display.controller if wiring.is_fixed("display.controller") else None
        self._suggested: Controller | None = None
        self._wanted: tuple[Rotation, Controller | None] = wiring.display.rotation, None
        self._in_force: tuple[Rotation, Controller | None] = self._wanted
        self._serial: Any = None
        self._picture, self._frame, self._brightness = BLANK, BLANK, 0
        self._ever_connected = self._tells_status = self._set_up_is_put_off = False
        self._repairs = 0

    @property
    def address(self) -> int | None:
        """Where an I²C panel last answered."""
        return self._link.address

    @property
    def controller(self) -> Controller | None:
        """None while nothing tells which it is. It is then driven as an SSD1306."""
        _rotation, chosen = self._wanted
        return self._fixed or chosen or self._suggested

    def adjust(self, rotation: Rotation, controller: Controller | None) -> None:
        """Takes effect at the next `show` or `repair`, so any thread may call it."""
        self._wanted = rotation, controller

    def put_off_the_set_up(self) -> None:
        """Until the next `repair`, sends only what a picture needs. luma is slow to import."""
        self._set_up_is_put_off = True

    def show(self, frame: bytes | Image.Image, brightness: int = 255) -> None:
        """Shows a 128×64 Pillow image, or 1,024 bytes: 8 pages of 128 columns, bit 0 at the top.

        Brightness runs from 1 to 255, and 0 is dark.
        """
        self._picture = as_frame(frame)
        old_frame, old_brightness = self._frame, self._brightness
        self._brightness = brightness
        self._orient()
        with self._reporting_loss():
            if self._serial is None:
                self._connect()
            elif brightness and not old_brightness:
                self._restore(WHOLE_PAGES)  # Nothing watched the panel while it was dark.
            else:
                self._paint(changed_strips(old_frame, self._frame))
                if brightness != old_brightness:
                    self._light()

    def repair(self) -> None:
        """Mends a panel that lost power unnoticed. Call it about once a second."""
        self._repairs += 1
        was_put_off, self._set_up_is_put_off = self._set_up_is_put_off, False
        self._orient()
        with self._reporting_loss():
            if self._serial is None:
                self._connect()
            elif self._brightness and not (self._tells_status and self._is_lit()):
                self._restore(WHOLE_PAGES)
            elif self._repairs % _REPAIRS_PER_SCRUB == 0:
                # Noise can spoil a setting or a few pixels and leave the panel lit.
                self._restore([WHOLE_PAGES[self._repairs // _REPAIRS_PER_SCRUB % PAGES]])
            elif was_put_off:
                self._send(full_set_up(self._driven_as))

    def close(self) -> None:
        """Leaves the panel dark: still pixels burn in."""
        with suppress(*BUS_ERRORS):
            self._serial = self._serial or self._link.open()
            self._send([*RESYNCHRONISE, DISPLAY_OFF])
        self._serial = None
        self._link.close()

    def _orient(self) -> None:
        if (wanted := self._wanted) != self._in_force:
            self._in_force, self._serial = wanted, None
        rotation, _controller = wanted
        self._frame = upside_down(self._picture) if rotation else self._picture

    def _connect(self) -> None:
        self._serial = self._link.open()
        if not self._ever_connected:
            # After a crash the panel is still lit, and its status would never be seen to change.
            self._send([DISPLAY_OFF])
            self._ever_connected = True
        self._suggested = controller_suggested_by(self._link.steady_status()) or self._suggested
        self._driven_as: Controller = self.controller or "ssd1306"
        self._blank_the_edges()
        self._restore(WHOLE_PAGES)

    def _blank_the_edges(self) -> None:
        """A wrong guess shifts the picture, which would bare the noise in the RAM beside it."""
        self._send([*RESYNCHRONISE, *WHOLE_RAM, *essentials(self._driven_as)])
        for page in WHOLE_PAGES:
            self._send(address(self._driven_as, page._replace(left=WIDTH - 4)), bytes(6))

    def _restore(self, strips: Sequence[Strip]) -> None:
        """Sends what a healthy panel holds already, so nothing flickers."""
        was_lit = self._is_lit()
        self._send(essentials(self._driven_as))
        self._paint(strips)
        self._light()
        if not self._set_up_is_put_off:
            self._send(full_set_up(self._driven_as))
        # Not every module can be read. Its status is trusted once it has been seen to change.
        if was_lit is False and self._is_lit():
            self._tells_status = True

    def _is_lit(self) -> bool | None:
        status = self._link.status()
        return None if status is None else not status & _STATUS_DARK

    def _light(self) -> None:
        lit = SET_CONTRAST, self._brightness, DISPLAY_ON
        self._send(lit if self._brightness else [DISPLAY_OFF])

    def _paint(self, strips: Sequence[Strip]) -> None:
        for strip in strips:
            self._send(address(self._driven_as, strip), strip.cut_from(self._frame))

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
