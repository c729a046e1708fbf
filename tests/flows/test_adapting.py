"""What the console learns of a player: their rating, and the hands that they pose."""

import json

from pocket24.arithmetic.difficulty import difficulty
from pocket24.cli import main
from support.player import new_game


def practise(player, hands, seconds):
    """Returns the last hand's predicted time."""
    for _ in range(hands):
        predicted = difficulty(tuple(player.hand))
        player.wait(seconds)
        player.answer()
        player.go_on()
    return predicted


def test_a_new_player_practises_at_auto_and_keeps_to_it(player):
    practise(player.switch_on("practice"), 1, 5)
    player.open_menu().begin("practice")
    assert player.shows("Auto")


def test_who_played_practice_before_auto_keeps_easy(player):
    player.resume(new_game("practice", grade=1))
    player.answer()
    player.switch_on("classic")
    player.open_menu().begin("practice")
    assert player.shows("Easy")
    player.choose(*["practice_grade"] * 4)
    player.open_menu().begin("practice")
    assert player.shows("Auto")


def test_each_player_gets_hands_for_their_own_pace(player):
    quick = practise(player.switch_on("practice", player=1), 8, 3)
    slow = practise(player.switch_on("practice", player=2), 8, 25)
    assert quick > 2 * slow


def test_records_and_stats_show_the_same_rating_and_techniques(player, capsys):
    practise(player.switch_on("practice"), 30, 12)
    player.open_menu().choose("records")
    chart, techniques, *_ = player.read_pages()
    main(["stats", "--state-dir", str(player.state_dir), "--json"])
    rating = json.loads(capsys.readouterr().out)["profiles"][0]["rating"]
    assert f"Rating {rating['points']}" in chart
    assert len(rating["chart"]) == rating["rounds"] == 30
    main(["stats", "--state-dir", str(player.state_dir)])
    printed = capsys.readouterr().out
    assert f"Rating {rating['points']} after 30 rounds" in printed
    assert "█" in printed
    strongest, weakest = techniques.split("Strongest ")[1].split(" [")[0].split(" Weakest ")
    assert f"Strongest: {strongest}. Weakest: {weakest}." in printed


def pose_the_fraction(player):
    player.resume(new_game("duel", posing=True, player_ms=9000, rival="hard"))
    player.pose(8, 3, 8, 3)
    said = player.shows("I remember this one!")
    player.go_on()
    return said, player.score, player.rival_score


def test_the_machine_remembers_a_posed_hand_and_says_so(player):
    assert pose_the_fraction(player) == (False, 1, 0)
    assert pose_the_fraction(player) == (True, 0, 1)
    assert player.shows("Me, from memory")


def test_an_erased_players_rating_and_posed_hands_are_forgotten(player):
    pose_the_fraction(player)
    practise(player.switch_on("practice"), 1, 5)
    player.open_menu().choose("settings", "erase", "yes", "records")
    assert player.shows("Nothing yet")
    assert pose_the_fraction(player) == (False, 1, 0)
