from itertools import count

from support.player import DAY


def today(player):
    player.switch_on("today", today=lambda: None)
    yield "no-date"
    player.switch_on("main", today=lambda: DAY).choose("play", "today")
    for page in count():
        if player.scene != "help":
            break
        yield f"help-{page}"
        player.tap("#")
    for place in range(5):
        if place == 1:
            player.take_a_hint()
            player.switch_on("resume")
        player.skip() if place == 3 else player.answer()
        player.go_on()
    yield "result"


WALKS = (today,)
