"""What the tests of the saves share."""

import resource
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pocket24.arithmetic.cards import Card
from pocket24.game.round import new_round
from pocket24.game.stopwatch import Stopwatch
from pocket24.store.files import FILE_NAME
from pocket24.store.saves import Store
from pocket24.store.schema import FORMATS
from support.player import new_game

FIXTURES = {n: Path(__file__).parents[1] / f"store/version-{n}.sqlite3" for n in FORMATS}


@dataclass(frozen=True)
class Stars:
    kind = "stars"
    count: int = 0

    def is_valid(self):
        return self.count >= 0


def one_more(stars):
    return Stars(stars.count + 1)


def round_of(*hand, ending="solved", ms=1000, **fields):
    dealt = new_round(tuple(Card(value, "♠") for value in hand or (1, 2, 3, 4)), "type")
    return dealt._replace(ending=ending, stopwatch=Stopwatch(ms), **fields)


def miss_of(*hand):
    return round_of(*hand, ending="skipped")


def variant(mode, **traits):
    """A game of a real mode, whose class has other traits."""
    game = new_game(mode)
    changed = type("Variant", (type(game),), traits)
    return dataclass(frozen=True, kw_only=True)(changed)(**vars(game))


class Disk:
    """A directory of saves. `store` is open on it, and `restart` opens it anew."""

    def __init__(self, directory):
        self.directory, self.path, self.log = directory, directory / FILE_NAME, []
        self.today = date(2026, 3, 9)
        self._open()

    def _open(self):
        self.store = Store(self.directory, self.log.append, today=lambda: self.today)

    def restart(self, meanwhile=lambda: None):
        self.store.close()
        meanwhile()
        self._open()
        return self.store

    def edit(self, statement):
        return self.restart(lambda: execute(self.path, statement))

    def rows(self, table):
        return execute(self.path, f"SELECT * FROM {table}")

    @property
    def set_aside(self):
        return sorted(self.directory.glob("*.damaged-*"))


def fill(store):
    """A row in every table, for the present player."""
    store.change("name", "ANN")
    store.save(new_game("classic"), round_of())
    store.save(new_game("classic", score=10), miss_of(1, 6, 9, 13))
    store.update_progress(Stars, one_more)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def overwrite(path, at, new):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(new)


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
