"""What only the card image shows."""

import shutil
from pathlib import Path

from pocket24.sd_image.start import REMADE
from support.sd_drive import drive_of, switch_on, writer_of
from support.tour import leaf

RELEASED_SAVES = Path(__file__).parents[1] / "store/version-1.sqlite3"


def card_start(player):
    drive = drive_of(player)
    (drive / "pocket24.toml").write_text(f"[keypad]\nrows = '{'x' * 50}'")
    (drive / "pocket24-backup-12.sqlite3").write_text("garbage")
    player.state_dir.mkdir()
    (player.state_dir / REMADE).touch()
    switch_on(player)
    yield from leaf(player, "troubles")

    (drive / "pocket24.toml").unlink()
    shutil.copy(RELEASED_SAVES, drive / "pocket24-backup-11.sqlite3")
    switch_on(player)
    yield "restored"


def card_backup(player):
    player.deal(1, 2, 3, 4)
    player.answer()
    shutil.copy(RELEASED_SAVES, drive_of(player))
    switch_on(player)
    yield "not-fresh"
    with writer_of(drive_of(player)) as writer:
        switch_on(player, writer, "settings")
        player.choose("back_up")
        yield "done"
        player.wait(1)
        player.tap("#")
        yield "settings"
    switch_on(player, start="settings")
    next(drive_of(player).glob("*backup*")).unlink()
    player.choose("back_up")
    yield "no-room"
    switch_on(player, start="settings")
    player.choose("erase", "yes")
    yield "erased-but-not-noted"


WALKS = card_start, card_backup
