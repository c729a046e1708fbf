"""The steps that docs/playing.md tells a newcomer to take. `make screens` makes its pictures."""

from pocket24.arithmetic.puzzle import Puzzle

HAND = Puzzle((5, 7, 8, 6))


def manual_lesson(player):
    player.switch_on("main", entry="merge", device="touch")
    yield "menu"
    player.touch("play")
    yield "modes"
    player.touch("learn", "key_#")
    yield "cue"


def manual_touch(player):
    player.deal_puzzle(HAND, "practice", entry="merge")
    player.touch("card_1", "key_A")
    yield "sign"
    player.touch("card_2")
    yield "merged"
    player.touch("key_B", "card_3")
    yield "merged-again"
    player.wait(8)
    player.touch("key_C", "card_4")
    assert player.verdict == "correct"
    yield "right"


def manual_keyboard(player):
    player.deal_puzzle(HAND, "practice")
    player.type("(5+7-8)*6")
    yield "typed"
    player.wait(8)
    player.type("\n")
    assert player.verdict == "correct"
    yield "right"


def manual_keypad(player):
    player.deal_puzzle(HAND, "practice")
    for keys, name in ("#5A7B8", "open"), ("#C6", "closed"):
        player.tap(keys)
        yield name
    player.tap("#")
    assert player.verdict == "correct"


def manual_stuck(player):
    player.deal_puzzle(HAND, "practice")
    player.pause()
    player.tap("B")
    yield "pause"
    player.tap("#")
    yield "hint"


WALKS = manual_lesson, manual_touch, manual_keyboard, manual_keypad, manual_stuck
