"""The baseline: one loop that polls every 10 ms, and luma's stock `display()`.

It borrows the product's scanner and pictures, so only the loop and the display differ.
"""

import time

from luma.oled.device import ssd1306

from pocket24.core.console import Console
from pocket24.core.events import Event, KeyScan, Tick
from pocket24.scenes.base import Report
from pocket24_drivers.frames import as_image
from pocket24_drivers.ports import Hardware
from pocket24_drivers.virtual.board import VirtualBoard

POLL_SECONDS = 0.01


class StockDisplay:
    """It is luma's serial interface too: on a real bus, luma sends a picture as one transfer."""

    def __init__(self, board: VirtualBoard) -> None:
        self._bus = board.i2c
        self._device = ssd1306(self)

    def command(self, *codes: int) -> None:
        self._bus.write_i2c_block_data(self._bus.address, 0x00, codes)

    def data(self, data: list[int]) -> None:
        self._bus.write_i2c_block_data(self._bus.address, 0x40, data)

    def cleanup(self) -> None:
        """luma calls this at exit. A modelled bus has nothing to release."""

    def show(self, frame: bytes, brightness: int = 255) -> None:
        self._device.display(as_image(frame))

    def repair(self) -> None:
        """The baseline doesn't look after its panel."""

    def close(self) -> None:
        self._device.hide()


class PollingLoop:
    def __init__(self, hardware: Hardware, console: Console) -> None:
        self._hardware, self._console = hardware, console
        self._running = True

    def report(self) -> Report:
        return self._console.report(self._hardware.clock.now())

    def run(self) -> None:
        keypad, display, clock, *_ = self._hardware
        shown = b""
        due: int | None = 0
        while self._running:
            now = clock.now()
            events: list[Event] = [KeyScan([change], now) for change in keypad.poll(now)]
            if events or (due is not None and now >= due):
                for event in events or [Tick(now)]:
                    self._console.handle(event)
                view = self._console.view(now)
                frame, due = view.canvas.frame(), view.wake_at
                if frame != shown:
                    display.show(shown := frame)
            time.sleep(POLL_SECONDS)

    def stop(self) -> None:
        self._running = False
