from pocket24.version import VERSION


def test_the_title_shows_the_version(player):
    player.switch_on()
    assert player.scene == "title"
    assert player.shows(VERSION)
