"""The owner's drive as the console uses it: the config, backups and restoring."""

import shutil
from pathlib import Path

import pytest

from pocket24.config import Config
from pocket24.game.phrase import Phrase
from pocket24.hardware_setup.detected_wiring import UNCHECKED
from pocket24.sd_image.bulletin import PAGE_MS
from pocket24.sd_image.start import REMADE
from pocket24.ui.language import translate
from support.chinese_font import needs_font
from support.layout import flaws
from support.miswiring import PINS, REVERSED, SHUFFLED, built, press_as_asked
from support.monkey import Monkey
from support.player import Player
from support.sd_drive import drive_of, switch_on, writer_of

FORMATS = sorted(Path(__file__).parents[1].glob("store/version-*.sqlite3"))


def rounds(player):
    return sum(t.rounds for t in player.simulation.console.session.saves.tallies())


def win_a_round(player):
    player.deal(1, 2, 3, 4)
    player.answer()


def back_up(player):
    with writer_of(drive_of(player)) as writer:
        switch_on(player, writer, "settings")
        player.choose("back_up")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("idle.dim_secnds = 5", "unknown key"),
        ("display.interface = 'spi'", "display.interface must be"),
        ("keypad.pin_factory = 'rpigpio'", "keypad.pin_factory must be"),
    ],
)
def test_a_mistake_is_shown_the_right_way_up_and_play_goes_on(player, line, named):
    (drive_of(player) / "pocket24.toml").write_text(f"display.rotation = 180\n{line}")
    switch_on(player)
    assert player.shows("Mend pocket24.toml")
    assert player.shows(named)
    assert player.config.display[:] == Config().display._replace(rotation=180)[:]
    assert player.config.keypad == Config().keypad
    player.wait(ms=2 * PAGE_MS)
    assert player.scene == "title"


@needs_font
def test_before_a_language_is_chosen_a_mistake_is_shown_in_chinese_too(player):
    (drive_of(player) / "pocket24.toml").write_text("[buzer]")
    player.options["language"] = None
    switch_on(player)
    assert player.shows("Mend pocket24.toml")
    player.wait(ms=PAGE_MS)
    assert player.shows("buzzer")
    assert player.shows(translate(Phrase("Mend {0}", ("pocket24.toml",)), "zh-Hans"))
    assert not list(flaws(player.canvas))
    player.wait(ms=PAGE_MS)
    assert player.scene == "title"


@pytest.mark.parametrize(
    ("gauge", "line", "seconds"),
    [
        ("pisugar3", "", 900),
        ("pisugar3", "idle.off_seconds = 0", 0),
        ("none", "", 0),
        ("none", "idle.off_seconds = 120", 120),
    ],
)
def test_a_gauge_brings_a_switch_off_unless_the_owner_says_otherwise(player, gauge, line, seconds):
    (drive_of(player) / "pocket24.toml").write_text(f"battery.gauge = '{gauge}'\n{line}")
    switch_on(player)
    assert player.options["image"].off_ms(player.simulation.console.session) == seconds * 1000


def test_each_backup_gets_a_new_number_unless_nothing_has_changed(player):
    for number in 1, 1, 2:
        if number == 2 or not player.simulation:
            win_a_round(player)
        back_up(player)
        assert player.shows(f"Backup {number} is on")
    assert len(list(drive_of(player).iterdir())) == 2


def test_only_the_card_offers_a_backup(player):
    player.switch_on("settings")
    assert "back_up" not in player.items


def test_a_fresh_card_takes_the_latest_sound_backup_once(player, tmp_path):
    for _ in range(2):
        win_a_round(player)
        back_up(player)
    with Player(tmp_path / "fresh") as fresh:
        switch_on(fresh)  # A first look at the new card does not use it up.
        shutil.copytree(drive_of(player), drive_of(fresh), dirs_exist_ok=True)
        (drive_of(fresh) / "pocket24-backup-10.sqlite3").write_text("cut short")
        switch_on(fresh)
        assert fresh.shows("From pocket24-backup-2")
        assert rounds(fresh) == 2

        switch_on(fresh, start="settings")
        fresh.choose("erase", "yes")
        switch_on(fresh)
        assert (fresh.scene, rounds(fresh)) == ("title", 0)


@pytest.mark.parametrize("saves", FORMATS, ids=lambda path: path.stem)
def test_saves_of_every_format_are_restored_and_the_keypad_is_checked_again(player, saves):
    shutil.copy(saves, drive_of(player) / "pocket24.sqlite3")
    player.options["built"] = built(SHUFFLED)
    switch_on(player)
    assert player.shows("Saves restored")
    player.wait(ms=PAGE_MS)
    assert len(press_as_asked(player)) == 8


def back_up_an_upside_down_console(player):
    player.options["built"] = built(REVERSED, rotation=180)
    switch_on(player)
    press_as_asked(player)
    player.choose("turn")
    win_a_round(player)
    back_up(player)
    player.switch_off()
    shutil.rmtree(player.state_dir)
    player.state_dir.mkdir()


@pytest.mark.on_board
@pytest.mark.parametrize(("pins", "rotation"), [(REVERSED, 180), (PINS, 0), (SHUFFLED, 0)])
def test_a_fresh_card_keeps_the_backups_wiring_only_in_a_console_that_matches(
    player, pins, rotation
):
    back_up_an_upside_down_console(player)
    player.options["built"] = built(pins, rotation=rotation)
    switch_on(player)
    assert player.shows("Saves restored")
    switch_on(player)
    assert len(press_as_asked(player)) == 8
    if pins != REVERSED:
        player.choose("keep")
    assert (player.scene, player.picture_is_right) == ("title", True)
    switch_on(player)
    assert player.scene == "title"
    win_a_round(player)
    assert rounds(player) == 2


@pytest.mark.on_board
def test_with_its_keys_in_the_config_another_console_still_drops_the_backups_panel(player):
    back_up_an_upside_down_console(player)
    player.options["built"] = built(SHUFFLED, rotation=0)
    keys = f"keypad.rows = {list(SHUFFLED[:4])}\nkeypad.columns = {list(SHUFFLED[4:])}"
    (drive_of(player) / "pocket24.toml").write_text(keys)
    switch_on(player)
    switch_on(player)
    player.choose("keep")
    assert (player.scene, player.picture_is_right) == ("title", True)
    assert not (player.state_dir / UNCHECKED).exists()


@pytest.mark.on_board
def test_a_card_that_mends_itself_takes_the_backups_wiring_unasked(player):
    back_up_an_upside_down_console(player)
    (player.state_dir / REMADE).touch()
    switch_on(player)
    switch_on(player)
    assert (player.scene, player.picture_is_right) == ("title", True)
    win_a_round(player)
    assert rounds(player) == 2


def test_a_backup_never_replaces_rounds_that_were_played_here(player):
    win_a_round(player)
    shutil.copy(FORMATS[0], drive_of(player))
    switch_on(player)
    assert player.shows("Backup not used")
    switch_on(player)
    assert (player.scene, rounds(player)) == ("title", 1)


def test_a_remade_partition_is_told_of_once_and_filled_from_the_drive(player):
    win_a_round(player)
    back_up(player)
    player.switch_off()
    shutil.rmtree(player.state_dir)
    player.state_dir.mkdir()
    (player.state_dir / REMADE).touch()
    switch_on(player)
    assert player.shows("Saves lost")
    player.tap("5")
    assert player.shows("Saves restored")
    switch_on(player)
    assert (player.scene, rounds(player)) == ("title", 1)


def test_a_drive_that_takes_nothing_is_told_of(player):
    switch_on(player, start="settings")
    player.choose("back_up")
    assert player.shows("No backup made")


@pytest.mark.on_board
def test_random_keys_break_nothing_on_a_card_with_much_to_tell(player):
    (drive_of(player) / "pocket24.toml").write_text("[keypad")
    shutil.copy(FORMATS[0], drive_of(player))
    with writer_of(drive_of(player)) as writer:
        switch_on(player, writer)
        monkey = Monkey(player, seed=1)
        monkey.play(300)
        monkey.go_back_to_the_menu()
        player.choose("settings", "back_up")
        monkey.look()
    assert player.picture_is_right
