"""What a player's game saves, and when."""

import pytest

from pocket24 import modes
from pocket24.store.files import FILE_NAME
from pocket24.store.summary import summarise
from support.player import new_game
from support.store_rounds import execute, full_disk, overwrite


def play(player, rounds):
    for _ in range(rounds):
        player.answer()
        player.go_on()


@pytest.mark.parametrize("mode", modes.NAMES)
def test_every_mode_resumes_as_it_was(player, mode):
    player.switch_on(mode)
    for _ in range(30):
        if player.scene == "play" and player.hand and not player.next_key:
            break
        player.wait(1)
        player.tap(player.next_key or "#")
    before = player.state
    player.switch_on("resume")
    for field in "scene", "mode", "score", "level", "lives":
        assert player.state[field] == before[field]
    assert player.hand in (before["hand"], None)  # A countdown may hide it again.


def test_a_pulled_plug_keeps_the_score_the_lives_and_the_next_hand(player):
    player.switch_on("classic")
    play(player, 4)
    player.skip()
    player.go_on()
    hand = player.hand
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.hand, player.score, player.level, player.lives) == (hand, 40, 2, 2)


def test_a_duels_bout_is_saved_before_it_is_shown(player):
    player.resume(new_game("duel", posing=True, player_ms=1))
    player.pose(3, 3, 8, 8)
    player.pull_the_plug()
    player.switch_on("resume")
    assert (player.scene, player.score) == ("result", 1)


def test_a_finished_game_is_not_offered(player):
    player.deal(1, 2, 3, 4, lives=1)
    player.skip()
    assert player.switch_on("resume").scene == "menu"


@pytest.mark.on_board
def test_it_writes_a_hand_and_its_result_before_each_shows(commits, player):
    player.switch_on("classic")
    on_show = []
    commits.append(lambda: on_show.append(player.simulation.loop.canvas.all_words))
    for _ in range(3):
        player.tap("1A**")
        player.wait(3)
        play(player, 1)
    assert ["Right!" in text for text in on_show][:4] == [False, True] * 2


@pytest.mark.on_board
def test_a_slow_write_drops_no_key_and_costs_no_time(commits, player):
    player.switch_on("sprint").quit()
    player.begin("classic")
    player.quit()
    player.choose("play")

    def slow_card():
        commits.clear()
        for key in "7A":
            player.board.keypad.press(key)
            player.simulation.clock.sleep(400)
            player.board.keypad.release(key)
            player.simulation.clock.sleep(400)

    commits.append(slow_card)
    player.board.keypad.press(str(player.items.index("classic") + 1))
    player.wait(ms=10)
    assert (player.entry, player.remaining_ms) == ("7+", 20_000)


def test_a_bad_game_is_told_of_and_the_menu_opens(player):
    player.switch_on("sprint").switch_off()
    execute(
        player.state_dir / FILE_NAME, "UPDATE games SET state = json_set(state, '$.rounds', 11)"
    )
    assert (player.switch_on("resume").scene, player.notice) == ("menu", "A save is lost")
    assert player.switch_on("resume").notice is None


def test_damage_is_told_of_at_the_start_and_in_play(player):
    path = player.state_dir / FILE_NAME
    player.switch_on("classic").answer()
    player.switch_off()
    overwrite(path, path.read_bytes().index(b"TABLE settings"), b"\xd4")
    assert player.switch_on().shows("kept aside")
    player.switch_on("resume")
    overwrite(path, 0, bytes(200))
    player.answer()
    assert player.notice == "Saves damaged"
    assert (player.switch_on("resume").score, summarise(path).rounds) == (20, 2)


def test_switch_off_says_what_would_be_lost_until_there_is_room(player):
    player.switch_on("classic")
    with full_disk():
        play(player, 2)
        player.quit()
        player.choose("switch_off")
        assert (player.shows("2 hands will be lost"), player.shows("is saved")) == (True, False)
        player.choose("no")
    player.choose("switch_off")
    assert player.shows("Your game is saved.")
    assert summarise(player.state_dir / FILE_NAME).rounds == 2


def test_a_hand_of_a_chapters_test_is_recorded_under_its_own_lesson(player):
    player.resume(new_game("learn", number=2, stage="hands", testing=True))
    player.answer()
    assert execute(player.state_dir / FILE_NAME, "SELECT lesson FROM rounds") == [(2,)]


def test_a_full_disk_lets_play_go_on_and_loses_nothing_once_there_is_room(player, capsys):
    player.switch_on("classic")
    with full_disk():
        player.answer()
        assert player.notice == "Can't save"
        player.go_on()
        play(player, 2)
    assert capsys.readouterr().err.count("\n") == 1
    play(player, 1)
    assert summarise(player.state_dir / FILE_NAME).rounds == 4
    assert player.switch_on("resume").score == 40
