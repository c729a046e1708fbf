"""The screens as someone at a keyboard sees them, and someone who touches them."""

from support.player import new_game
from support.pupil import to_own_hand


def keyboard(player):
    for entry in "type", "merge":
        player.switch_on("how_to", entry=entry, device="keyboard")
        for page in range(5):
            yield f"help-{entry}-{page}"
            player.type("\n")
        player.switch_on("classic").type("1+2⌫")
        yield f"play-{entry}"
    player.switch_on("classic", entry="type").type("1.")
    yield "foreign"
    player.type("⎋")
    yield "pause"
    player.choose("skip")
    yield "question"
    player.switch_on("name").choose("letters")
    player.type("Al.")
    yield "name"
    player.switch_on("learn").type("\n")
    player.type(player.next_key)
    yield "cue"
    to_own_hand(player)
    player.type("1-1\n")
    player.wait(3)
    yield "oops"


def finger(player):
    player.switch_on("learn").touch("key_#")
    yield "cue-card"
    player.wait(1)
    player.touch("card_1", "card_2")
    yield "cue-sign"
    player.switch_on("classic").touch("card_1", "key_A", "key_*")
    yield "how-to-pause"
    player.switch_on("classic").wait(19.8)
    player.touch("card_1", "key_A", "key_#")
    yield "typing-on"


def typing_on(player):
    player.resume(new_game("classic"))
    player.wait(19.8)
    player.tap("1A2")
    yield "result"


def power_cut(player):
    player.switch_on("sprint").pull_the_plug()
    player.switch_on("resume")
    yield "hand"
    player.answer()
    yield "result"
    player.resume(new_game("sprint", rounds=9, timed=False))
    player.answer()
    player.go_on()
    yield "over"


WALKS = (keyboard, finger, typing_on, power_cut)
