from datetime import date, timedelta

from pocket24 import difficulty
from pocket24.game.rating import Rating
from pocket24.modes.today.rules import hand_for
from support.player import DAY

# A date's hands are the same in every release.
HANDS_OF_THE_DAY = [[3, 12, 12, 12], [3, 11, 10, 1], [5, 12, 9, 12], [10, 6, 6, 6], [3, 13, 8, 2]]


def play(player, days_later=0, skip=(), **options):
    player.switch_on("today", today=lambda: DAY + timedelta(days_later), **options)
    hands = []
    while player.scene == "play":
        player.wait(10)
        hands.append(player.hand)
        player.skip() if len(hands) in skip else player.answer()
        player.go_on()
    return hands


def test_everyone_gets_the_same_five_hands_from_easy_to_hard(player):
    hands = play(player)
    assert play(player, seed=2, entry="merge") == hands == HANDS_OF_THE_DAY
    assert list(map(difficulty, hands)) == sorted(map(difficulty, hands))


def test_no_hand_comes_twice_in_nine_months():
    first = date(2026, 1, 1).toordinal()
    hands = {tuple(sorted(hand_for(first + day, 4).puzzle.hand)) for day in range(272)}
    assert len(hands) == 272


def test_the_streak_counts_days_in_a_row(player):
    streaks = []
    for days_later in 0, 1, 1, 2, 4:
        play(player, days_later)
        streaks.append(player.streak)
    assert streaks == [1, 2, 2, 3, 1]


def test_the_first_result_is_the_one_to_share_and_to_rate(player):
    play(player, skip=[4])
    share = player.share
    assert share.startswith("pocket24 2026-03-14\n🟩🟩🟩⬛🟩 4/5 ⏱0:5")
    assert share.endswith(" 🔥1")
    play(player)
    assert player.share == share
    assert player.simulation.console.session.saves.progress(Rating).rounds == 5


def test_the_menu_goes_on_with_the_days_game_and_then_shows_its_result(player):
    player.switch_on("today").answer()
    player.open_menu().begin("today")
    assert (player.hand, player.score) == (HANDS_OF_THE_DAY[1], 1)
    play(player)
    player.open_menu().begin("today")
    assert (player.scene, player.score) == ("over", 5)


def test_with_no_date_it_is_not_offered(player):
    player.open_menu().choose("play")
    assert "today" not in player.items
    assert player.switch_on("today", today=lambda: None).shows("know the date")


def test_a_link_keeps_the_days_game_and_asks_before_it_drops_an_older_one(player):
    player.switch_on("today", goes_on=True).answer()
    assert player.switch_on("today").hand == HANDS_OF_THE_DAY[1]
    player.switch_on("today", today=lambda: DAY + timedelta(1)).choose("yes")
    assert (player.scene, player.score) == ("play", 0)
    assert player.hand != HANDS_OF_THE_DAY[0]
