"""The tour's walks through the modes other than Classic."""

from dataclasses import replace

from pocket24.game.modes import MODES
from pocket24.game.settings import Settings


def leaf(console, name, keys):
    for number, key in enumerate(keys, 1):
        yield f"{name}-{number}"
        console.tap(key)


def new_game(mode, **fields):
    return replace(MODES[mode].new(1, Settings()), **fields)


def ask(console):
    console.switch_on("ask")
    yield "empty"
    console.tap("12#100#")
    yield "out-of-range"
    console.switch_on("ask")
    for name, hand in {
        "solved": (2, 4, 10, 12),
        "wide": (96, 98, 49, 48),
        "none": (1, 1, 1, 99),
    }.items():
        console.pose(*hand)
        yield name
        console.go_on()


def duel(console):
    console.open_menu()
    console.tap("12#####")
    yield "rivals"
    console.resume(new_game("duel", score=2, rival_score=2))
    yield "dealt"
    console.tap("*")
    yield "paused"
    console.tap("2")
    yield "hint-cost"
    console.tap("**")
    dealt = console.hand
    console.answer()
    console.go_on()
    yield "pose"
    console.pose(*dealt)
    yield "played"
    console.switch_on("resume")
    console.pose(1, 1, 1, 1)
    yield "unsolvable"
    console.switch_on("resume")
    console.pose(3, 3, 7, 7)
    console.wait(3)
    yield "thinking"
    console.wait(20)
    yield "won"
    console.go_on()
    yield "match-won"
    console.resume(new_game("duel", rival_score=2, posing=True))
    console.pose(3, 3, 7, 7)
    console.go_on()
    yield "draw"
    console.resume(new_game("duel", rival_score=2, posing=True, rival="hard"))
    console.pose(6, 6, 6, 6)
    console.go_on()
    yield "lost"
    console.go_on()
    yield "match-lost"
    console.wait(1)
    console.tap("*3")
    yield from leaf(console, "records", "##")


def practice(console):
    console.open_menu()
    console.tap("13#####222")
    yield "set-up"
    console.tap("3")
    yield "highest"
    console.tap("3#")
    yield "too-low"
    console.tap("*4#4")
    yield "target"
    console.tap("999#1")
    yield "out-of-reach"
    console.tap("#399#2221")
    yield "large"
    console.tap("*")
    yield "paused"
    console.tap("3")
    yield "new-deal"
    console.go_on()
    console.answer()
    yield "right"
    console.go_on()
    yield "review"
    console.tap("*53")
    yield from leaf(console, "records", "##")


def sprint(console):
    console.open_menu()
    console.tap("14#####")
    yield "code"
    console.tap("123#")
    yield "short-code"
    console.tap("456#")
    yield "wrong-code"
    for total in 598_000, 3_599_000:
        console.resume(new_game("sprint", rounds=9, total_ms=total))
        console.wait(12)
        yield f"last-hand-{total}"
        console.tap("*")
        yield f"paused-{total}"
        console.tap("2")
        yield f"hint-cost-{total}"
        console.tap("**")
        console.answer()
        yield f"right-{total}"
        console.go_on()
        yield f"over-{total}"
    console.wait(1)
    console.tap("*3")
    yield "records"


def findall(console):
    console.deal(2, 4, 10, 12, mode="findall")
    console.answer()
    yield "new"
    console.answer()
    yield "repeat"
    console.tap("1*")
    yield "found"
    console.tap("*")
    yield "paused"
    console.tap("6")
    yield "my-answers"
    console.tap("*")
    yield "paused-end"
    console.tap("2")
    yield "hint-cost"
    console.tap("*3")
    yield "the-rest"
