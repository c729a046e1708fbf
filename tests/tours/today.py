def today(player):
    player.switch_on("today", today=lambda: None)
    yield "no-date"
    del player.options["today"]
    player.switch_on("today")
    for place in range(5):
        if place == 1:
            player.take_a_hint()
            player.switch_on("resume")
        player.skip() if place == 3 else player.answer()
        player.go_on()
    yield "result"


WALKS = (today,)
