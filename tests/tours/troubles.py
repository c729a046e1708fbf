"""What the console says when something is amiss."""

import sqlite3
from contextlib import closing

from pocket24.config import Config, Font
from pocket24.store.files import FILE_NAME


def troubles(player):
    path = player.state_dir / FILE_NAME

    def edit(statement):
        player.switch_off()
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    player.switch_on("ask")
    player.simulation.move_key("A", down=True)
    player.wait(6)
    yield "stuck-key"
    player.switch_on("classic").answer()
    edit("UPDATE tallies SET best = 9e999")
    player.switch_on()
    yield "bad-row"
    edit("PRAGMA user_version = 999")
    player.switch_on()
    yield "newer"
    path.write_bytes(b"scrambled" * 99)
    player.switch_on()
    yield "damaged"
    player.state_dir = path / "under-a-file"
    player.switch_on()
    yield "cannot-save"
    player.switch_on("classic")
    yield "cannot-save-banner"
    player.config = Config(font=Font("/nowhere"))
    player.switch_on("language", language="en")
    player.wait(5)
    yield "languages-without-font"
    player.choose("zh-Hans")
    yield "no-font"


WALKS = (troubles,)
