from support.tour import scroll


def findall(player):
    player.deal(2, 4, 10, 12, mode="findall")
    player.answer()
    yield "new"
    player.answer()
    yield "repeat"
    player.tap("1*")
    yield "found"
    player.tap("A")
    yield "my-answers"
    player.tap("*")
    player.pause()
    yield from scroll(player, "paused")
    player.choose("skip", "yes")
    player.wait_for_keys_to_count()
    yield "the-rest-1"
    player.tap("A")
    yield "the-rest-2"


WALKS = (findall,)
