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
        with Player(directory / walk.__name__, language=language) as console:
            for name in walk(console):
                yield f"{walk.__name__}-{name}", console


def menus(console):
    console.switch_on()
    yield "title"
    console.tap("#")
    yield "main"
    console.tap("3")
    yield "no-records"
    console.tap("#5")
    yield from leaf(console, "help", "#" * 9)
    console.tap("6")
    yield "switch-off"
    console.tap("*")
    yield "main-end"
    console.tap("4")
    yield "settings"
    console.tap("1")
    yield "language"
    console.tap("*2")
    yield "settings-merge"
    console.tap("56")
    yield "settings-middle"
    console.tap("8")
    yield from leaf(console, "erase", "#*")
    yield "settings-end"
    console.tap("*1")
    yield "modes"
    console.tap("A")
    yield "modes-end"
    console.tap("1")
    yield from leaf(console, "merge-help", "######")
    console.tap("9")
    yield "merge-no-such-place"


def classic(console):
    console.deal(1, 2, 3, 4)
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
        console.tap(keys)
        yield name
        console.switch_on("resume")
    console.tap("1A" * 31)
    yield "line-full"
    console.switch_on("resume")
    console.wait(16)
    yield "hurry"
    console.tap("*")
    yield "paused"
    console.tap("A")
    yield "paused-end"
    console.tap("2")
    yield from leaf(console, "hint", "#####")
    console.answer()
    yield "hinted"
    console.deal(3, 3, 4, 6)
    console.tap("4C6D#3B3##")
    yield "zero-divisor"
    console.wait(20)
    yield "timeout"
    console.deal(3, 3, 8, 8, score=990)
    console.wait(11)
    console.answer()
    yield "fractions"
    console.deal(1, 2, 3, 4, score=20)
    console.answer()
    yield "level-up"
    console.deal(1, 2, 3, 4)
    console.tap("0#")
    yield "false-claim"
    console.deal(1, 1, 2, 3, score=120, lives=1)
    console.tap("*2#")
    yield "hint-no-solution"
    console.switch_on("resume")
    console.tap("0#")
    yield "no-solution"
    console.switch_on()
    console.tap("#")
    yield "offer-to-resume"
    console.tap("*")
    yield "main-with-resume"
    console.tap("13")
    yield "replace-the-game"
    console.tap("*#")
    yield "court-cards"
    console.skip()
    yield "skipped"
    console.go_on()
    yield "over"


def merge(console):
    console.resume(replace(game_that_deals((3, 3, 8, 8), score=990), entry="merge"))
    three, eight = (console.hand.index(value) + 1 for value in (3, 8))
    yield "dealt"
    console.tap(f"{eight}D")
    yield "sign"
    console.tap(f"{three}")
    yield "fraction"


def troubles(console):
    path = console.state_dir / FILE_NAME
    console.switch_on("ask")
    console.board.keypad.press("A")
    console.wait(6)
    yield "stuck-key"
    console.switch_off()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 999")
    console.switch_on()
    yield "newer"
    path.write_bytes(b"scrambled" * 99)
    console.switch_on()
    yield "damaged"
    console.state_dir = path / "under-a-file"
    console.switch_on()
    yield "cannot-save"
    console.switch_on("classic")
    yield "cannot-save-banner"
    console.config = Config(font=Font("/nowhere"))
    console.switch_on("resume", language="en")
    console.wait(5)
    console.tap("41")
    yield "languages-without-font"
    console.tap("2")
    yield "no-font"


WALKS = menus, classic, merge, ask, duel, practice, sprint, findall, troubles
