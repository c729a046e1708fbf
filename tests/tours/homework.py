from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of
from support.tour import scroll

NEWER_CODE = f"9000020{98 - 900002000 % 97:02}"


def homework_opening(player):
    player.open_menu().choose("play", "homework")
    while player.scene == "help":
        player.tap("#")
    yield "code"
    for name, code in ("short", "123"), ("wrong", "123456789012"), ("newer", NEWER_CODE):
        player.enter_code(code)
        yield name
    for count in 11, 1, 21:
        player.tap("8" * count)
        yield f"typing-{count}"
    player.switch_on("homework", code="123456789")
    yield "bad-link"
    player.switch_on("homework", code=code_of(Assignment(1, 5, 30, lesson=7, minutes=120)))
    yield "version"
    player.tap("31#")
    yield "no-such-version"
    player.tap("30##")
    yield "no-name"
    player.type("wwwwww\n")
    for page in range(5):
        yield f"example-{page}"
        player.tap("#")
    yield "timed"
    player.pause()
    yield "clock-runs-on"
    player.choose("resume")
    player.answer()
    yield "right"


def homework_receipt(player):
    player.switch_on("homework", code=code_of(Assignment(1, 200, minutes=120, cards=6)))
    player.type("wwwwww\n\n")
    yield "longest-contest"
    for hands in 200, 10:
        player.switch_on("homework", code=code_of(Assignment(1, hands, minutes=1, cards=6)))
        player.tap("#")
        yield f"six-numbers-{hands}"
        player.wait(60)
        player.go_on()
        yield f"code-{hands}"
        player.go_on()
        yield f"text-{hands}"
    player.tap("AA")
    yield "again"
    player.open_menu().choose("play", "homework")
    while player.scene == "help":
        player.tap("#")
    yield from scroll(player, "receipts")


WALKS = (homework_opening, homework_receipt)
