"""A whole board in software: keypad, panel and buzzer on mock pins and a modelled bus."""

from collections.abc import Iterator
from contextlib import contextmanager

from gpiozero.exc import GPIOPinInUse
from PIL import Image

from pocket24_drivers.clock import MonotonicClock
from pocket24_drivers.closing import ClosedOnExit
from pocket24_drivers.frames import as_image, upside_down
from pocket24_drivers.ports import Clock, PinsBusyError
from pocket24_drivers.virtual.battery import VirtualBattery
from pocket24_drivers.virtual.buses import VirtualI2c, VirtualSpi
from pocket24_drivers.virtual.matrix import VirtualKeypad, VirtualPins
from pocket24_drivers.virtual.panel import VirtualPanel
from pocket24_drivers.wiring import Wiring

_DEFAULT = Wiring()


class VirtualBoard(ClosedOnExit):
    """The drivers are told `wiring`. The parts are connected as `built`, by default the same."""

    def __init__(
        self, wiring: Wiring = _DEFAULT, *, clock: Clock | None = None, built: Wiring | None = None
    ) -> None:
        self.wiring = wiring
        self.built = built or wiring
        self.clock = clock or MonotonicClock()
        self.keypad = VirtualKeypad(self.built.keypad, self.clock.now)
        self.pins = VirtualPins(self.keypad)
        self.panel = VirtualPanel(self.built.display.controller)
        if self.built.display.interface == "spi" or self.built.is_fixed("display.reset_pin"):
            self.pins.listeners[self.built.display.reset_pin] = self.panel.set_reset_pin
            self.panel.set_reset_pin(False)  # At power-on a Pi pulls most of its pins low.
        self.i2c = VirtualI2c(self.panel, self.built.display.address)
        self.i2c.readable = self.built.display.readable
        self.battery = self.i2c.battery = VirtualBattery(self.built.battery.gauge, self.clock.now)
        self.spi = VirtualSpi(self.panel, self._dc_is_high)
        self.bus = self.i2c if self.built.display.interface == "i2c" else self.spi
        for bus in self.i2c, self.spi:
            bus.plugged = bus is self.bus

    @property
    def tone(self) -> int:
        """What the buzzer sounds now in hertz, or 0."""
        number = self.built.buzzer.pin
        pin = None if number is None else self.keypad.pins.get(number)
        return pin.tone if pin else 0

    @property
    def seen(self) -> bytes:
        """The frame that a player sees, with the panel mounted as it was built."""
        glass = self.panel.glass
        return upside_down(glass) if self.built.display.rotation else glass

    def picture(self) -> Image.Image:
        """What a player sees, as a 1-bit Pillow image."""
        return as_image(self.seen)

    def pin_factory(self) -> VirtualPins:
        return self.pins

    @contextmanager
    def claiming_pins(self) -> Iterator[None]:
        try:
            yield
        except GPIOPinInUse as error:
            raise PinsBusyError from error

    def open_i2c(self) -> VirtualI2c:
        self.i2c.open()
        return self.i2c

    def spi_device(self) -> VirtualSpi:
        return self.spi

    def close(self) -> None:
        self.pins.close()

    def _dc_is_high(self) -> bool:
        return bool(self.pins.pin(self.built.display.dc_pin).driven)
