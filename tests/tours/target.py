from pocket24.arithmetic.puzzle import Puzzle
from support.tour import leaf

SIX = Puzzle((100, 75, 50, 25, 6, 3), 952, whole=True, subset=True)


def target(player):
    player.open_menu().choose("play", "target")
    yield from leaf(player, "how-to")
    yield "dealt"
    player.answer()
    yield "exact"
    player.deal_puzzle(SIX, mode="target")
    player.tap("75C6D50C#100A3")
    yield "typing"
    player.tap("#A25#")
    yield "six-numbers"
    player.deal_puzzle(SIX, mode="target")
    player.tap("25D3#")
    yield "not-whole"
    player.tap("****3B6#")
    yield "negative"
    player.pause()
    player.choose("hint")
    yield "hint-cost"
    player.choose("yes")
    yield from leaf(player, "hint")


def target_merge(player):
    player.deal_puzzle(SIX, mode="target", entry="merge", rounds=9, score=70)
    yield "dealt"
    player.tap("1C2")
    yield "four-digits"
    player.tap("C3")
    yield "six-digits"
    player.tap("***5A6C1A3")
    yield "near"
    player.tap("#")
    yield "off-by-two"
    player.wait_for_keys_to_count()
    player.tap("B")
    yield "yours"
    player.go_on()
    yield "over"


WALKS = target, target_merge
