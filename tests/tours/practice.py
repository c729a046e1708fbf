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


def rating(player):
    player.switch_on("practice")
    for hand in range(30):
        player.wait(25 - hand // 2)
        player.answer()
        player.go_on()
    player.open_menu().choose("records")
    yield from leaf(player, "records")


WALKS = (practice, rating)
