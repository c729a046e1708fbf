from support.player import new_game
from support.tour import leaf, scroll


def sprint(player):
    player.open_menu().begin("sprint")
    player.tap("123#")
    yield "short-code"
    player.tap("123456#")
    yield "wrong-code"
    for total in 598_000, 3_599_000:
        player.resume(new_game("sprint", rounds=9, total_ms=total))
        player.wait(12)
        yield f"last-hand-{total}"
        player.pause()
        yield f"paused-{total}"
        player.choose("resume")
        player.answer()
        yield f"right-{total}"
        player.go_on()
        yield f"over-{total}"
    player.open_menu().choose("records")
    yield from leaf(player, "records")


def sprint_ranking(player):
    for number, total in enumerate([3_599_000, 70_000, 598_000, 120_000], 1):
        player.resume_as(number, new_game("sprint", rounds=9, total_ms=total))
        player.answer()
        player.go_on()
        yield f"of-{number}"
    player.go_on()
    yield from scroll(player, "who")
    player.choose("player_4")
    yield "next"
    player.open_menu().choose("records")
    yield from leaf(player, "records")


WALKS = (sprint, sprint_ranking)
