from pocket24.arithmetic.puzzle import Puzzle
from support.tour import leaf


def practice(player):
    player.open_menu().begin("practice")
    for grade in range(4):
        player.choose("practice_grade")
        yield f"grade-{grade}"
    player.choose("practice_highest")
    yield "highest"
    player.tap("3#")
    yield "too-low"
    player.tap("4#")
    player.choose("practice_target")
    yield "target"
    player.tap("999#")
    player.choose("start")
    yield "out-of-reach"
    player.tap("#")
    player.choose("practice_highest")
    player.tap("99#")
    player.choose("start")
    yield "large"
    player.pause()
    player.choose("help")
    yield from leaf(player, "help")
    player.choose("skip", "yes")
    yield "new-deal"
    player.go_on()
    player.answer()
    yield "right"
    player.go_on()
    yield "review"
    player.quit()
    player.choose("records")
    yield from leaf(player, "records")


def practice_sizes(player):
    player.open_menu().begin("practice")
    player.choose("practice_cards", "practice_dealt_target")
    yield "set-up"
    player.choose("practice_highest")
    player.tap("*")
    yield "dealt-target"
    player.choose("start")
    yield "five"
    player.answer()
    yield "five-right"
    player.quit()
    player.choose("records")
    yield from leaf(player, "records")
    for name, hand in ("three", (6, 9, 12)), ("five", (6, 9, 12, 100, 1)):
        player.deal_puzzle(Puzzle(hand, 8), mode="practice", entry="merge", target=8)
        yield f"{name}-merge"
        player.tap("2D3")
        yield f"{name}-fraction"


def rating(player):
    player.switch_on("practice")
    for hand in range(30):
        player.wait(25 - hand // 2)
        player.answer()
        player.go_on()
    player.open_menu().choose("records")
    yield from leaf(player, "records")


WALKS = (practice, practice_sizes, rating)
