"""The tour's walks through the modes other than Classic."""

from dataclasses import replace

from pocket24.game.modes import MODES
from pocket24.game.settings import Settings


def leaf(player, name, keys):
    for number, key in enumerate(keys, 1):
        yield f"{name}-{number}"
        player.tap(key)


def new_game(mode, **fields):
    return replace(MODES[mode].new(1, Settings()), **fields)


def ask(player):
    player.switch_on("ask")
    yield "empty"
    player.tap("12#100#")
    yield "out-of-range"
    player.switch_on("ask")
    for name, hand in {
        "solved": (2, 4, 10, 12),
        "wide": (96, 98, 49, 48),
        "none": (1, 1, 1, 99),
    }.items():
        player.pose(*hand)
        yield name
        player.go_on()


def duel(player):
    player.open_menu()
    player.tap("12#####")
    yield "rivals"
    player.resume(new_game("duel", score=2, rival_score=2))
    yield "dealt"
    player.tap("*")
    yield "paused"
    player.tap("2")
    yield "hint-cost"
    player.tap("**")
    dealt = player.hand
    player.answer()
    player.go_on()
    yield "pose"
    player.pose(*dealt)
    yield "played"
    player.switch_on("resume")
    player.pose(1, 1, 1, 1)
    yield "unsolvable"
    player.switch_on("resume")
    player.pose(3, 3, 7, 7)
    player.wait(3)
    yield "thinking"
    player.wait(20)
    yield "won"
    player.go_on()
    yield "match-won"
    player.resume(new_game("duel", rival_score=2, posing=True))
    player.pose(3, 3, 7, 7)
    player.go_on()
    yield "draw"
    player.resume(new_game("duel", rival_score=2, posing=True, rival="hard"))
    player.pose(6, 6, 6, 6)
    player.go_on()
    yield "lost"
    player.go_on()
    yield "match-lost"
    player.wait(1)
    player.tap("*3")
    yield from leaf(player, "records", "##")


def practice(player):
    player.open_menu()
    player.tap("13#####222")
    yield "set-up"
    player.tap("3")
    yield "highest"
    player.tap("3#")
    yield "too-low"
    player.tap("*4#4")
    yield "target"
    player.tap("999#1")
    yield "out-of-reach"
    player.tap("#399#2221")
    yield "large"
    player.tap("*")
    yield "paused"
    player.tap("3")
    yield "new-deal"
    player.go_on()
    player.answer()
    yield "right"
    player.go_on()
    yield "review"
    player.tap("*53")
    yield from leaf(player, "records", "##")


def sprint(player):
    player.open_menu()
    player.tap("14#####")
    yield "code"
    player.tap("123#")
    yield "short-code"
    player.tap("456#")
    yield "wrong-code"
    for total in 598_000, 3_599_000:
        player.resume(new_game("sprint", rounds=9, total_ms=total))
        player.wait(12)
        yield f"last-hand-{total}"
        player.tap("*")
        yield f"paused-{total}"
        player.tap("2")
        yield f"hint-cost-{total}"
        player.tap("**")
        player.answer()
        yield f"right-{total}"
        player.go_on()
        yield f"over-{total}"
    player.wait(1)
    player.tap("*3")
    yield "records"


def findall(player):
    player.deal(2, 4, 10, 12, mode="findall")
    player.answer()
    yield "new"
    player.answer()
    yield "repeat"
    player.tap("1*")
    yield "found"
    player.tap("*")
    yield "paused"
    player.tap("6")
    yield "my-answers"
    player.tap("*")
    yield "paused-end"
    player.tap("2")
    yield "hint-cost"
    player.tap("*3")
    yield "the-rest"
