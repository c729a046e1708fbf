"""A walk through every screen by its keys, for the layout tests and for `make screens`.

Each file in tours/ has a tuple WALKS. A walk takes a Player, and yields a name for each screen
while that screen is up.
"""

from importlib import import_module
from pathlib import Path

from support.player import Player

_FILES = sorted((Path(__file__).parents[1] / "tours").glob("*.py"))


def tour(directory, language, only=""):
    """Yields a name and the player, for the walks whose names begin with `only`."""
    for file in _FILES:
        for walk in import_module(f"tours.{file.stem}").WALKS:
            if walk.__name__.startswith(only):
                with Player(directory / walk.__name__, language=language) as player:
                    for name in walk(player):
                        yield f"{walk.__name__}-{name}", player


def leaf(player, name):
    """Every page from this one on."""
    scene, number = player.scene, 1
    while player.scene == scene:
        yield f"{name}-{number}"
        player.tap("#")
        number += 1


def scroll(player, name):
    """Once round the menu, stopping wherever a line comes into sight for the first time."""
    seen = set(player.text.splitlines())
    yield f"{name}-0"
    for number, _item in enumerate(player.items, 1):
        player.tap("B")
        if not seen.issuperset(lines := player.text.splitlines()):
            seen.update(lines)
            yield f"{name}-{number}"
