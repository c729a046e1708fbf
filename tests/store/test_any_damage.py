"""Whatever happens to the file, the console starts, resumes, plays and saves again.

For a long run, give it the number of seeds:

    PYTHONPATH=tests python tests/store/test_any_damage.py 2000
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from pocket24 import modes
from pocket24.cli import main
from pocket24.game.settings import PLAYERS
from pocket24.store.files import FILE_NAME
from pocket24.store.schema import KEYS
from support.played_saves import play_a_little, played_file
from support.player import Player
from support.store_rounds import FIXTURES, execute

PAGE = 4096
WILD_CELLS = (
    *(-1, 0, 1, 11, 100, 10**12, 2**63 - 1, 0.5, 9e999),
    *("", "x", "106 9 13", "1 1", "type 0s", "sprint", "null", '"', "\0", "雪", b"\xff"),
)
WILD_FIELDS = (
    *(-1, 0, 1, 3, 11, 99, 99_999, 10**30, 2**2000 - 1, 0.5, 9e999, True, None),
    *("", "x", "٣٣٣٣٣٣", "merge", "1+", "((((", [], [0], [1, 1], [1, 1, 1, 1], ["1+1"], [[]], {}),
)


def flip_bits(path, rng):
    image = bytearray(path.read_bytes())
    # Most of the file is empty, and its first page is a small part of what can go wrong.
    in_use = [at for at, byte in enumerate(image) if byte or at % PAGE < 12]
    places = in_use if rng.random() < 0.2 else [at for at in in_use if at >= PAGE]
    for at in rng.sample(places, rng.choice([1, 2, 10])):
        image[at] ^= 1 << rng.randrange(8)
    path.write_bytes(image)


def edit_fields(path, rng):
    """A cell in each table, and a field of every game, open hand and kind of progress."""
    with closing(sqlite3.connect(path)) as database, database:
        for (table,) in execute(path, "SELECT name FROM sqlite_master WHERE type = 'table'"):
            found = database.execute(f"SELECT * FROM {table}")
            columns, rows = [column[0] for column in found.description], found.fetchall()
            edits = [
                (row, column, json.dumps(with_a_wild_field(json.loads(cell), rng)))
                for row in rows
                for column, cell in zip(columns, row, strict=True)
                if str(cell).startswith('{"') and rng.random() < 0.7
            ]
            # SQLite itself refuses a row's number that is not a number.
            editable = [column for column in columns if (column,) != KEYS[table][:1]]
            if rows:
                edits.append((rng.choice(rows), rng.choice(editable), rng.choice(WILD_CELLS)))
            where = " AND ".join(f"{column} = ?" for column in KEYS[table])
            for row, column, value in edits:
                update = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {where}"
                database.execute(update, (value, *row[: len(KEYS[table])]))


def with_a_wild_field(fields, rng):
    """At any depth. Mostly of the field's own type, since only that gets as far as `is_valid`."""
    place = rng.choice(list(fields) if type(fields) is dict else range(len(fields)))
    old = fields[place]
    if type(old) in (dict, list) and old and rng.random() < 0.7:
        fields[place] = with_a_wild_field(old, rng)
    else:
        alike = [value for value in WILD_FIELDS if type(value) is type(old)]
        fields[place] = rng.choice(alike if rng.random() < 0.8 else WILD_FIELDS)
    return fields


def survive(directory, played, seed):
    rng, path = Random(seed), directory / FILE_NAME
    path.write_bytes(FIXTURES[1].read_bytes() if seed % 5 == 4 else played)
    (flip_bits, edit_fields)[seed % 2](path, rng)
    for flags in [], ["--json"], ["--csv"]:
        assert main(["stats", "--state-dir", str(directory), *flags]) in (0, 2)
    with Player(directory) as player:
        if player.switch_on().shows("A newer pocket24"):
            return
        for number in PLAYERS:
            player.switch_on("resume", player=number)
            if player.mode:
                play_a_little(player)
            player.switch_on("records")
            for _page in range(12):
                player.tap("#" if player.scene == "records" else "")
        for mode in modes.NAMES:
            begin_from_the_menu(player, mode)
        player.switch_on("classic", entry="type").answer()
        assert (player.switch_on("resume").score, player.notice) == (10, None)


def begin_from_the_menu(player, mode):
    """A set-up reads progress that no resumed game does: the map's stars, the seats' ratings."""
    player.switch_on("main", player=1).begin(mode)
    for _step in range(3):
        player.go_on()


@pytest.mark.parametrize("seed", range(6))
def test_the_console_starts_resumes_plays_and_saves_again(tmp_path, played, seed):
    survive(tmp_path, played, seed)


def long_run(seeds):
    with TemporaryDirectory() as name:
        played = played_file(Path(name, "played"))
        for seed in range(seeds):
            print(seed, end="\r", flush=True)
            (directory := Path(name, "damaged")).mkdir()
            with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
                survive(directory, played, seed)
            shutil.rmtree(directory)
    print(f"{seeds:,} damaged files, and no crash")


if __name__ == "__main__":
    long_run(int(sys.argv[1]))
