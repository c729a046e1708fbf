"""The screens outside a game. Each is reached by its name, and imported only then."""

from importlib import import_module

from pocket24.scenes.base import Scene
from pocket24.scenes.session import Session

# From a screen's name to its module here. The module has a function called NAME_screen.
_MODULES = {
    "main": "main",
    "modes": "main",
    "how_to": "main",
    "switch_off": "main",
    "ask": "ask",
    "records": "records",
    "settings": "settings",
    "language": "language",
    "players": "players",
    "name": "naming",
}


def open_screen(session: Session, name: str) -> Scene:
    module = import_module(f"{__name__}.{_MODULES[name]}")
    scene: Scene = getattr(module, f"{name}_screen")(session)
    return scene
