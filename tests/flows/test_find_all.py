"""Find all's score, as it is shown in mid-hand."""


def test_a_find_scores_at_once_and_show_the_rest_keeps_it(player):
    player.switch_on("findall")
    left = player.wanted - 1
    player.answer()
    assert (player.scene, player.score) == ("play", 1)
    player.pause()
    assert player.shows("★1")
    player.choose("skip")
    assert player.shows(f"you lose {left} unfound ★")
    player.choose("yes")
    assert (player.scene, player.score) == ("result", 1)
