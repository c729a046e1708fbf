"""The screens that all modes share, for each mode that is registered."""

from pocket24 import modes
from support.tour import leaf, scroll

MOST_STEPS = 15


def walk_through(mode):
    def walk(player):
        player.open_menu().begin(mode)
        yield from on_to_a_hand(player, "set-up")
        yield "dealt"
        player.tap("0")
        yield "claim"
        player.switch_on("resume").pause()
        yield from scroll(player, "paused")
        for name in "hint", "skip":
            if name in player.items:
                player.choose(name)
                yield name
                player.switch_on("resume").pause()
        player.choose("resume")
        for step in range(MOST_STEPS):
            if player.scene == "play":
                player.answer() if step == 0 else player.tap("0#")
            elif player.scene == "result":
                player.go_on()
            else:
                break
            if step < 3 or player.scene == "over":
                yield f"played-{step}"
        player.open_menu().choose("records")
        yield from leaf(player, "records")

    walk.__name__ = f"every-{mode}"
    return walk


def on_to_a_hand(player, name):
    for step in range(MOST_STEPS):
        if player.scene != "play":
            yield f"{name}-{step}"
            player.go_on()


WALKS = tuple(map(walk_through, modes.NAMES))
