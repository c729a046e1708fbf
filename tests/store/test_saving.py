"""What is saved, when, and what happens when the disk or the file is bad."""

import os
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from pocket24.game.modes import MODES

from player import Player, game_that_deals
from pocket24.store.files import FILE_NAME, default_state_dir
from pocket24.store.saves import CANT_SAVE, Store
from pocket24.store.summary import summarise

NOBODY = 65534
FIRST_MODES = "classic", "duel", "practice", "sprint", "findall"


@pytest.fixture
def path(player):
    return player.state_dir / FILE_NAME


@pytest.fixture
def commits(monkeypatch):
    """Callbacks in this list run at each commit."""
    callbacks, connect = [], sqlite3.connect

    def trace(statement):
        if statement == "COMMIT":
            for callback in callbacks:
                callback()

    def traced(*args, **options):
        database = connect(*args, **options)
        database.set_trace_callback(trace)
        return database

    monkeypatch.setattr(sqlite3, "connect", traced)
    return callbacks


def play(player, rounds):
    for _ in range(rounds):
        player.answer()
        player.go_on()


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_resumes_as_it_was(player, mode):
    player.switch_on(mode)
    player.skip()
    player.go_on()
    before = player.state
    player.switch_on("resume")
    for field in "scene", "mode", "hand", "score", "level", "lives", "text":
        assert player.state[field] == before[field]


def test_the_next_start_offers_to_resume(player):
    player.switch_on("classic")
    play(player, 4)
    player.skip()
    player.switch_on()
    player.tap("#")
    assert player.shows("Go on with your game?")
    player.tap("#")
    assert (player.scene, player.score, player.level, player.lives) == ("play", 40, 2, 2)


def test_a_finished_game_is_not_offered(player):
    player.deal(1, 2, 3, 4, lives=1)
    player.skip()
    assert player.switch_on("resume").scene == "menu"


def test_two_consoles_on_one_file_add_to_the_same_records(player, path):
    with Player(player.state_dir).switch_on("classic") as other:
        player.switch_on("classic").answer()
        other.skip()
    (tally,) = summarise(path).profiles[0].tallies
    assert (tally.right, tally.rounds, tally.best) == (1, 2, 10)


def test_it_writes_once_a_round_and_before_the_result_shows(player, commits):
    player.switch_on("classic")
    on_show = []
    commits.append(lambda: on_show.append("Right!" in player.simulation.loop.text))
    for _ in range(3):
        player.tap("1A**" + "**")
        player.wait(3)
        play(player, 1)
    assert on_show == [False] * 3


def test_a_slow_write_drops_no_key_and_costs_no_time(player, commits):
    player.open_menu()
    player.tap("11#####*5" + "1")

    def slow_card():
        for key in "7A":
            player.board.keypad.press(key)
            player.simulation.clock.sleep(400)
            player.board.keypad.release(key)
            player.simulation.clock.sleep(400)

    commits.append(slow_card)
    player.board.keypad.press("#")
    player.wait(ms=10)
    assert (player.entry, player.remaining_ms) == ("7+", 20_000)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(Random(0).randbytes(5000)),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 28672),
        lambda path: execute(path, "UPDATE games SET state = '{'"),
        lambda path: execute(path, "UPDATE games SET state = json_set(state, '$.lives', 'x')"),
        lambda path: execute(path, "UPDATE games SET state = CAST(x'ff' AS TEXT)"),
        lambda path: execute(path, "INSERT INTO settings VALUES (1, 'seconds', '0')"),
        lambda path: execute(path, "DROP TABLE rounds"),
        lambda path: execute(path, "PRAGMA user_version = 0"),
    ],
)
def test_a_damaged_file_is_set_aside_whole_and_the_screen_says_so(player, path, spoil):
    for number in 1, 2:
        player.switch_on("classic")
        play(player, 1)
        player.switch_off()
        spoil(path)
        damaged = path.read_bytes()
        assert player.switch_on().shows("kept aside")
        assert Path(f"{path}.damaged-{number}").read_bytes() == damaged
    player.switch_on("classic")
    play(player, 1)
    assert summarise(path).rounds == 1


def test_damage_in_play_keeps_the_game_and_the_records(player, path):
    player.switch_on("classic")
    play(player, 2)
    with path.open("r+b") as file:
        file.write(bytes(200))
    player.answer()
    assert player.shows("Saves damaged")
    assert player.switch_on("resume").score == 30
    assert summarise(path).profiles[0].tallies[0].right == 3


def test_a_file_from_a_newer_release_is_left_untouched(player, path):
    player.switch_on("classic").switch_off()
    execute(path, "PRAGMA user_version = 999")
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    assert player.switch_on().shows("nothing is saved")
    player.switch_on("classic")
    play(player, 1)
    assert player.score == 10
    player.switch_off()
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_lets_play_go_on_and_loses_nothing_once_there_is_room(player, path, capsys):
    player.switch_on("classic")
    with full_disk():
        player.answer()
        assert player.shows("Can't save")
        player.go_on()
        play(player, 2)
    assert capsys.readouterr().err.count("\n") == 1
    play(player, 1)
    assert summarise(path).rounds == 4
    assert player.switch_on("resume").score == 40


@contextmanager
def without_privilege():
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_read_only_disk_is_read_and_play_goes_on():
    game = game_that_deals((1, 2, 3, 4), score=20)
    with TemporaryDirectory() as name:
        directory = Path(name)
        with closing(Store(directory, print)) as store:
            store.save(game)
        for entry in *directory.iterdir(), directory:
            entry.chmod(0o555)
        with without_privilege(), closing(Store(directory, print)) as store:
            assert store.game == game
            store.change("seconds", 30)
            assert (store.take_notice(), store.settings.seconds) == (CANT_SAVE, 30)
        assert not list(directory.glob("*damaged*"))


def test_the_state_directory_is_systemds_or_else_the_users(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("STATE_DIRECTORY", "/var/lib/pocket24")
    assert default_state_dir() == Path("/var/lib/pocket24")
    monkeypatch.delenv("STATE_DIRECTORY")
    assert default_state_dir().is_relative_to(tmp_path)


def test_a_file_of_version_1_opens_whole(player, path):
    path.parent.mkdir()
    shutil.copy(Path(__file__).with_name("version-1.sqlite3"), path)
    summary = summarise(path)
    assert summary.rounds == 13
    assert {tally.mode for tally in summary.profiles[0].tallies} == set(FIRST_MODES)
    assert summary.profiles[0].most_missed[0].hand == (3, 3, 8, 8)

    player.switch_on("resume", language=None)
    assert (player.score, player.level, player.lives) == (40, 2, 2)
    assert player.remaining_ms == 30_000
    for mode in "duel", "practice", "sprint", "classic":
        player.tap("*" + ("3" if player.scene == "pose" else "5") + "47*0")
        assert (player.mode, player.notice) == (mode, None)
    player.answer()
    assert summarise(path).rounds == 14
