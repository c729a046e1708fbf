"""All that can happen in a round, played in Classic."""

from support.tour import leaf, scroll

SLIPS = {
    "typing": "#1A2",
    "deleting": "#1A2*",
    "wrong-value": "1A2A3A4#",
    "unused": "1A2#",
    "not-a-card": "1234567#",
    "overused": "1A2A3A3#",
    "number-due": "1A#*A2#",
    "sign-due": "#1A2#3#",
    "line-full": "1A" * 31,
}


def classic(player):
    for name, keys in SLIPS.items():
        player.deal(1, 2, 3, 4)
        player.tap(keys)
        yield name
    player.deal(1, 2, 3, 4)
    player.wait(16)
    yield "hurry"
    player.deal(3, 3, 8, 8, score=990)
    player.take_a_hint()
    yield from leaf(player, "hint")
    player.pause()
    yield from scroll(player, "paused")
    player.choose("resume")
    player.answer()
    yield "hinted"
    player.deal(1, 2, 3, 4, hinted_hands=3)
    player.pause()
    player.choose("hint")
    yield "fourth-hint"
    player.deal(3, 3, 4, 6)
    player.tap("4C6D#3B3##")
    yield "zero-divisor"
    player.wait(20)
    yield "timeout"
    player.deal(3, 3, 8, 8, score=990)
    player.wait(21)
    yield "fractions-missed"
    player.deal(3, 3, 8, 8, score=990)
    player.wait(11)
    player.answer()
    yield "fractions"
    player.deal(1, 2, 3, 4, score=20)
    player.answer()
    yield "level-up"
    player.deal(1, 1, 2, 3, score=120, lives=1)
    player.take_a_hint()
    yield "hint-no-solution"
    player.tap("0#")
    yield "no-solution"
    player.go_on()
    yield "court-cards"
    player.skip()
    yield "skipped"
    player.go_on()
    yield "over"


def merge(player):
    player.switch_on("how_to", entry="merge")
    yield from leaf(player, "help")
    player.deal(3, 3, 8, 8, score=990, entry="merge")
    three, eight = (player.hand.index(value) + 1 for value in (3, 8))
    yield "dealt"
    player.tap("9")
    yield "no-such-place"
    player.tap(f"{eight}D")
    yield "sign"
    player.tap(f"{three}")
    yield "fraction"
    player.deal(1, 11, 12, 13, score=990, entry="merge")
    player.tap("1")
    yield "court-cards"


def more_time(player):
    player.deal(1, 1, 1, 1)
    player.wait(22)
    yield "unsolvable"
    player.simulation.touch(0, 20)
    yield "touch"
    player.deal(10, 11, 12, 13)
    player.wait(22)
    yield "offer"
    player.choose("more_time")
    yield "taken"
    player.deal(3, 3, 8, 8, lives=1, score=120)
    player.wait(22)
    player.go_on()
    yield "over"
    player.deal(3, 3, 8, 8, seconds=180, score=990)
    yield "longest"


WALKS = classic, merge, more_time
