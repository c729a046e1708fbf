from pocket24.modes.sprint.rules import code_for
from support.player import new_game

CODE, OTHER_CODE = code_for(1), code_for(2)


def finish(player, number, seconds, code=CODE, **fields):
    """The last hand adds a second or two to the time."""
    game = new_game("sprint", rounds=9, total_ms=seconds * 1000, code=code, **fields)
    player.resume_as(number, game)
    player.answer()
    player.go_on()


def ranked(player):
    return [(place["player"], place["total_ms"] // 10_000 * 10) for place in player.ranking]


def test_each_code_has_a_best_time_of_its_own(player):
    finish(player, 1, 70)
    finish(player, 1, 200, OTHER_CODE)
    assert player.shows("Your best!")
    finish(player, 1, 90)
    assert player.shows("Best 1:1")
    player.open_menu().choose("records")
    page = next(page for page in player.read_pages() if "Best by code" in page)
    assert page.index("000 195") < page.index("1:1") < page.index("000 292") < page.index("3:2")


def test_the_consoles_players_are_ranked_on_a_code(player):
    finish(player, 1, 120)
    finish(player, 3, 50, OTHER_CODE)
    finish(player, 2, 70)
    assert ranked(player) == [(2, 70), (1, 120)]
    assert player.shows("1. Player 2")
    assert player.shows("2. Player 1")


def test_a_run_that_lost_its_clock_is_not_ranked(player):
    finish(player, 1, 120)
    finish(player, 2, 70, timed=False)
    assert ranked(player) == [(1, 120)]


def test_an_erased_player_leaves_the_ranking(player):
    finish(player, 1, 70)
    player.open_menu().choose("settings", "erase", "yes")
    finish(player, 2, 120)
    assert ranked(player) == [(2, 120)]


def test_a_code_that_is_played_again_leaves_the_rating_alone(player):
    def rating_after(code):
        finish(player, 1, 70, code)
        player.open_menu().choose("records")
        return player.text.splitlines()[0]

    assert rating_after(CODE) == rating_after(CODE) != rating_after(OTHER_CODE)


def to_the_first_hand(player):
    while player.scene != "play":
        assert player.scene != "confirm"
        player.go_on()


def test_play_again_offers_the_same_code_to_the_next_player(player):
    finish(player, 3, 50, OTHER_CODE)
    finish(player, 2, 120)
    finish(player, 1, 70)
    to_the_first_hand(player)
    assert (player.player, player.code) == (3, CODE)


def test_play_again_asks_before_it_replaces_the_next_players_game(player):
    player.resume_as(2, new_game("sprint", rounds=3, total_ms=30_000))
    finish(player, 1, 70)
    player.go_on()
    player.choose("player_2")
    assert player.scene == "confirm"
    assert player.shows("Player 2")


def test_a_players_number_picks_them_to_play_next(player):
    finish(player, 3, 120)
    finish(player, 1, 70)
    player.go_on()
    player.tap("5")
    to_the_first_hand(player)
    assert (player.player, player.code) == (5, CODE)


def test_play_again_can_take_a_new_code(player):
    finish(player, 1, 70)
    player.go_on()
    player.choose("new_code")
    to_the_first_hand(player)
    assert player.player == 1
    assert player.code != CODE
