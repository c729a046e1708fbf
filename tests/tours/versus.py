from pocket24.modes.versus.rules import Seat
from support.player import new_game
from support.tour import leaf, scroll

FOUR = (Seat(1, score=12), Seat(2, wait=12, score=12), Seat(score=-3), Seat(8, score=7))


def answer_wrongly(player):
    player.tap("D".join(map(str, sorted(player.hand))) + "#")


def versus_set_up(player):
    for number, seconds in (2, 11), (3, 4), (1, 4):
        player.switch_on("practice", player=number)
        for _hand in range(5):
            player.wait(seconds)
            player.answer()
            player.go_on()
    player.open_menu().begin("versus")
    player.choose("start")
    yield "offer"
    player.tap("*")
    player.choose("seats", "seats", "start")
    yield "offer-to-four"
    player.tap("*")
    player.choose("seat_2")
    yield from scroll(player, "who")
    player.choose("guest", "head_start", "wait_1")
    player.tap("9")
    yield "wait"
    player.tap("#")
    yield "waits"
    player.tap("*BBB")
    yield from scroll(player, "menu")


def versus_limits(player):
    player.switch_on("practice", player=2).wait(120)
    player.answer()
    player.switch_on("main", player=1).begin("versus")
    player.choose("start")
    yield "offer"
    player.resume(new_game("versus", seats=(Seat(1, wait=135), Seat(2)), open_seconds=180))
    player.wait(3)
    yield "long-wait"


def versus_of_two(player):
    player.switch_on("versus")
    yield "countdown"
    player.wait(3)
    yield "open"
    player.buzz(1)
    yield "held"
    player.tap("0")
    yield "claim"
    player.tap("#")
    yield "false-claim"
    player.answer()
    yield "right"
    player.go_on()
    player.pause()
    player.choose("skip")
    yield "skip"
    player.choose("yes")
    yield "nobody"


def versus_of_four(player):
    player.resume(new_game("versus", rounds=11, seats=FOUR))
    yield "countdown"
    player.wait(3)
    yield "open"
    player.buzz(0)
    yield "held"
    player.pause()
    yield "paused"
    player.choose("skip")
    yield "skip"
    player.choose("no", "resume")
    answer_wrongly(player)
    yield "wrong"
    player.buzz(1)
    player.wait(3)
    yield "too-late"
    player.tap("1")
    yield "typing-on"
    player.wait(62)
    yield "scoreboard"
    player.go_on()
    yield "tie-break"
    player.wait(3)
    yield "tie-break-open"
    player.answer()
    yield "tie-broken"
    player.go_on()
    yield "over"
    player.open_menu().choose("records")
    yield from leaf(player, "records")


WALKS = (versus_set_up, versus_limits, versus_of_two, versus_of_four)
