from support.player import new_game


def duel(player):
    player.resume(new_game("duel", score=2, rival_score=2, rival="medium"))
    dealt = player.hand
    player.answer()
    player.go_on()
    yield "pose"
    player.pose(*dealt)
    yield "played"
    player.pose(1, 1, 1, 1)
    yield "unsolvable"
    player.pose(3, 3, 7, 7)
    player.wait(3)
    yield "thinking"
    player.wait(8)
    yield "long-wait"
    player.wait(12)
    yield "won"
    player.go_on()
    yield "match-won"
    player.resume(new_game("duel", rival_score=2, posing=True))
    player.pose(3, 3, 7, 7)
    yield "remembering"
    player.go_on()
    yield "from-memory"
    player.resume(new_game("duel", rival_score=2, posing=True))
    player.pose(3, 3, 8, 8)
    player.go_on()
    yield "draw"
    player.quit()
    player.choose("play", "duel")
    yield "giving-up"
    player.resume(new_game("duel", rival_score=2, posing=True, rival="hard"))
    player.pose(6, 6, 6, 6)
    player.go_on()
    yield "lost"
    player.go_on()
    yield "match-lost"
    player.switch_on("duel").pull_the_plug()
    player.switch_on("resume").answer()
    player.go_on()
    player.pose(1, 5, 5, 5)
    yield "untimed"
    player.go_on()
    yield "untimed-draw"


WALKS = (duel,)
