"""A 4×4 keypad, a 128×64 OLED and a virtual board to test them on. Knows nothing of the game.

The names in `__all__` are public and keep working in every later release. The rest is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocket24_drivers.board import open_display as open_display
    from pocket24_drivers.keypad import MatrixKeypad as MatrixKeypad
    from pocket24_drivers.pi import PiBoard as PiBoard
    from pocket24_drivers.ports import DisplayError as DisplayError
    from pocket24_drivers.ports import HardwareError as HardwareError
    from pocket24_drivers.ports import KeyChange as KeyChange
    from pocket24_drivers.virtual.board import VirtualBoard as VirtualBoard
    from pocket24_drivers.wiring import DisplayWiring as DisplayWiring
    from pocket24_drivers.wiring import KeypadWiring as KeypadWiring
    from pocket24_drivers.wiring import Wiring as Wiring

# Imported on first use, so that a program can light its panel before it pays for gpiozero.
_HOMES = {
    "DisplayError": "ports",
    "DisplayWiring": "wiring",
    "HardwareError": "ports",
    "KeyChange": "ports",
    "KeypadWiring": "wiring",
    "MatrixKeypad": "keypad",
    "PiBoard": "pi",
    "VirtualBoard": "virtual.board",
    "Wiring": "wiring",
    "open_display": "board",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
