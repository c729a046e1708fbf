"""A walk through every screen by its keys. Each step yields a name while that screen is up."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from player import Player, game_that_deals
from pocket24.config import Config, Font
from pocket24.store.files import FILE_NAME
from tour_of_modes import ask, duel, findall, leaf, practice, sprint


def tour(directory, language):
    """Yields a name and the player."""
    for walk in WALKS:
        with Player(directory / walk.__name__, language=language) as player:
            for name in walk(player):
                yield f"{walk.__name__}-{name}", player


def menus(player):
    player.switch_on()
    yield "title"
    player.tap("#")
    yield "main"
    player.tap("3")
    yield "no-records"
    player.tap("#5")
    yield from leaf(player, "help", "#" * 9)
    player.tap("6")
    yield "switch-off"
    player.tap("*")
    yield "main-end"
    player.tap("4")
    yield "settings"
    player.tap("1")
    yield "language"
    player.tap("*2")
    yield "settings-merge"
    player.tap("56")
    yield "settings-middle"
    player.tap("8")
    yield from leaf(player, "erase", "#*")
    yield "settings-end"
    player.tap("*1")
    yield "modes"
    player.tap("A")
    yield "modes-end"
    player.tap("1")
    yield from leaf(player, "merge-help", "######")
    player.tap("9")
    yield "merge-no-such-place"


def classic(player):
    player.deal(1, 2, 3, 4)
    yield "dealt"
    for name, keys in {
        "typing": "#1A2",
        "wrong-value": "1A2A3A4#",
        "unused": "1A2#",
        "not-a-card": "1234567#",
        "overused": "1A2A3A3#",
        "number-due": "1A#*A2#",
        "sign-due": "#1A2#3#",
        "claim": "0",
    }.items():
        player.tap(keys)
        yield name
        player.switch_on("resume")
    player.tap("1A" * 31)
    yield "line-full"
    player.switch_on("resume")
    player.wait(16)
    yield "hurry"
    player.tap("*")
    yield "paused"
    player.tap("A")
    yield "paused-end"
    player.tap("2")
    yield from leaf(player, "hint", "#####")
    player.answer()
    yield "hinted"
    player.deal(3, 3, 4, 6)
    player.tap("4C6D#3B3##")
    yield "zero-divisor"
    player.wait(20)
    yield "timeout"
    player.deal(3, 3, 8, 8, score=990)
    player.wait(11)
    player.answer()
    yield "fractions"
    player.deal(1, 2, 3, 4, score=20)
    player.answer()
    yield "level-up"
    player.deal(1, 2, 3, 4)
    player.tap("0#")
    yield "false-claim"
    player.deal(1, 1, 2, 3, score=120, lives=1)
    player.tap("*2#")
    yield "hint-no-solution"
    player.switch_on("resume")
    player.tap("0#")
    yield "no-solution"
    player.switch_on()
    player.tap("#")
    yield "offer-to-resume"
    player.tap("*")
    yield "main-with-resume"
    player.tap("13")
    yield "replace-the-game"
    player.tap("*#")
    yield "court-cards"
    player.skip()
    yield "skipped"
    player.go_on()
    yield "over"


def merge(player):
    player.resume(replace(game_that_deals((3, 3, 8, 8), score=990), entry="merge"))
    three, eight = (player.hand.index(value) + 1 for value in (3, 8))
    yield "dealt"
    player.tap(f"{eight}D")
    yield "sign"
    player.tap(f"{three}")
    yield "fraction"


def troubles(player):
    path = player.state_dir / FILE_NAME
    player.switch_on("ask")
    player.board.keypad.press("A")
    player.wait(6)
    yield "stuck-key"
    player.switch_off()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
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
    player.switch_on("resume", language="en")
    player.wait(5)
    player.tap("41")
    yield "languages-without-font"
    player.tap("2")
    yield "no-font"


WALKS = menus, classic, merge, ask, duel, practice, sprint, findall, troubles
