from pocket24.version import VERSION


def test_the_title_shows_the_version(player):
    player.switch_on()
    assert player.scene == "title"
    assert player.shows(VERSION)


def test_the_offer_to_go_on_counts_the_time_of_the_open_hand(player):
    player.switch_on("sprint").wait(65)
    player.switch_on().tap("#")
    assert player.shows("Sprint 1:05")
