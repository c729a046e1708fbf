"""What an owner does with the card, and what befalls it, on the board with the wired keypad."""

import hashlib
from pathlib import Path
from random import Random

import pytest

from pocket24.config import Font
from pocket24_drivers import DisplayWiring, VirtualBoard, Wiring
from pocket24_drivers.wiring import BatteryWiring
from rig.flashed import FILES, IMAGE, KNOWN_PARTS, SAVES, FlashedCard, hands_in
from rig.hands_on import KEYPAD_CHECK, TITLE
from rig.places import PROJECT
from support.miswiring import SHUFFLED, built

FORMATS = sorted(PROJECT.glob("tests/store/version-*.sqlite3"))
BACKUP = "pocket24-backup-1.sqlite3"
FAT16_DIRTY_FLAG = 37
LARGE_PANEL_AND_PISUGAR = b"display.controller = 'ssd1309'\nbattery.gauge = 'pisugar3'"
LARGE_PANEL_AND_PISUGAR_WIRING = Wiring(
    display=DisplayWiring("ssd1309"),
    battery=BatteryWiring("pisugar3"),
    fixed=frozenset({"display.reset_pin"}),
)


def test_the_image_is_small_and_comes_with_its_checksum_and_licences(card):
    assert IMAGE.stat().st_size <= 150e6
    assert sum(card.extent(SAVES)) <= 900e6
    digest = hashlib.sha256(IMAGE.read_bytes()).hexdigest()
    assert IMAGE.with_suffix(".xz.sha256").read_text().split() == [digest, IMAGE.name]
    contents = IMAGE.with_name(IMAGE.name.replace("img.xz", "packages.txt")).read_text()
    for name in "systemd", "raspi-firmware", "linux-image", "lgpio", "gpiozero":
        assert f"\n{name}" in contents
    assert "GNU GENERAL PUBLIC LICENSE" in contents


def test_a_first_start_with_shuffled_leads_then_a_round_won_and_switch_off(power_on, card):
    wiring = built(SHUFFLED, controller="sh1106", address=0x3D).wiring
    guest, player = power_on(VirtualBoard(built=wiring))
    guest.wait_for("the logo", lambda: guest.board.panel.lit)
    assert guest.gpio.reads == 0
    assert player.wait_for_one_of(TITLE, KEYPAD_CHECK) == KEYPAD_CHECK
    player.start_the_first_game("Practice")
    hand = player.answer()
    player.wait_to_see("✓ Right!")
    player.quit_to_the_menu()
    player.switch_off()
    assert "reboot: Power down" in guest.console_log
    assert not guest.board.panel.lit
    assert card.hands_saved() == [sorted(hand)]


def test_a_large_panel_and_a_pisugar_whose_cut_waits_for_the_saves(power_on, card):
    card.put("pocket24.toml", KNOWN_PARTS + LARGE_PANEL_AND_PISUGAR)
    board = VirtualBoard(built=LARGE_PANEL_AND_PISUGAR_WIRING)
    guest, player = power_on(board)
    player.start_the_first_game("Practice")
    hand = player.answer()
    player.quit_to_the_menu()
    saved_at_the_order = []

    def look_at_the_card():
        if board.battery.output_cut_at and not saved_at_the_order:
            saved_at_the_order.append(card.hands_saved())

    guest.i2c.after_write = look_at_the_card
    player.switch_off()
    assert saved_at_the_order == [[sorted(hand)]]
    assert "reboot: Power down" in guest.console_log


@pytest.mark.skipif(not Path(Font().path).exists(), reason="needs xfonts-wqy, to read the panel")
def test_it_speaks_chinese(power_on, card):
    card.put("pocket24.toml", KNOWN_PARTS)
    _, player = power_on()
    player.wait_for_the_title()
    player.step()
    player.choose("简体中文")
    player.wait_to_see("记录")


def test_the_service_is_in_its_sandbox_and_there_is_no_network_or_login(power_on):
    guest, player = power_on(shell=True)
    player.wait_for_one_of(TITLE, KEYPAD_CHECK)
    unit = (PROJECT / "systemd/pocket24.service").read_text().strip()
    assert guest.run("cat /usr/lib/systemd/system/pocket24.service") == unit
    process = f"/proc/{guest.service('MainPID')}"
    status = dict(line.split(":\t") for line in guest.run(f"cat {process}/status").splitlines())
    assert status["Uid"].split()[0] == guest.run("id -u pocket24") != "0"
    assert (status["Seccomp"], status["NoNewPrivs"], int(status["CapBnd"], 16)) == ("2", "1", 0)
    assert guest.run(f"readlink {process}/ns/net") != guest.run("readlink /proc/1/ns/net")
    seen = dict(line.split()[4:6] for line in guest.run(f"cat {process}/mountinfo").splitlines())
    assert {seen[place][:2] for place in ("/", "/proc/sys", "/sys", "/media/pocket24")} == {"ro"}
    # Only a receipt imports it, so no other test would miss it.
    assert guest.run("python3 -c 'import segno; print(segno.make_qr(24).version)'") == "1"

    assert guest.run("grep -c -E '^(raspberrypi_cpufreq|cpufreq_dt) ' /proc/modules") == "2"
    assert guest.run("ls /sys/class/net") == "lo"
    assert guest.run("find /etc /usr -name shadow -o -name login -o -name '*getty*'") == ""
    mounts = [line.split() for line in guest.run("grep ^/dev/vda /proc/mounts").splitlines()]
    assert {place: options[:2] for _, place, _, options, *_ in mounts} == {
        "/": "ro",
        "/var/lib/pocket24": "rw",
        "/media/pocket24": "ro",
    }


def test_a_bad_config_is_shown_and_play_goes_on(power_on, card):
    card.put("pocket24.toml", card.get("pocket24.toml") + b"[keypda]\r\n")
    _, player = power_on()
    player.wait_for_one_of("Mend pocket24.toml")
    player.wait_to_see("keypda")
    player.start_the_first_game("Practice")
    player.answer()
    player.wait_to_see("✓ Right!")


@pytest.mark.parametrize("spoilt", ["its first block", "all of it"])
def test_garbage_in_the_saves_partition_is_mended_or_it_is_made_anew(power_on, card, spoilt):
    card.put("pocket24.toml", KNOWN_PARTS)
    _, player = power_on()
    player.start_the_first_game("Practice")
    hand = player.answer()
    player.quit_to_the_menu()
    player.switch_off()
    whole = spoilt == "all of it"
    card.overwrite(SAVES, Random(24).randbytes(card.extent(SAVES)[1] if whole else 4096))

    guest, player = power_on()
    if whole:
        player.wait_for_one_of("Saves lost")
        player.start_the_first_game("Practice")
    else:
        player.resume()
    kept = [] if whole else [hand]
    kept.append(player.answer())
    guest.pull_the_plug()
    assert card.hands_saved() == [sorted(hand) for hand in kept]


def test_garbage_in_the_owners_partition_stops_only_the_backups(power_on, card):
    card.overwrite(FILES, Random(24).randbytes(1 << 20))
    _, player = power_on()
    player.open_the_first_menu()
    player.choose("Settings", "Back up")
    player.wait_to_see("No backup made")


def test_a_backup_moves_the_saves_to_a_fresh_card_in_another_console(power_on, card, tmp_path):
    guest, player = power_on()
    player.start_the_first_game("Practice")
    hand = player.answer()
    player.quit_to_the_menu()
    player.choose("Settings", "Back up")
    player.wait_to_see("Backed up")
    guest.pull_the_plug()
    assert card.names() == ["README.txt", BACKUP, "pocket24.toml"]
    assert not card.copy_out(FILES).read_bytes()[FAT16_DIRTY_FLAG], "Windows would offer a repair."

    fresh = FlashedCard(tmp_path / "fresh.img")
    fresh.put(BACKUP, card.get(BACKUP))
    guest, player = power_on(VirtualBoard(built=built(SHUFFLED).wiring), card=fresh)
    player.wait_for_one_of("Saves restored")
    player.resume()
    hands = hand, player.answer()
    guest.pull_the_plug()
    assert fresh.hands_saved() == [sorted(hand) for hand in hands]


@pytest.mark.parametrize("saves", FORMATS, ids=lambda path: path.stem)
def test_the_saves_of_every_release_are_restored(power_on, card, saves):
    card.put("pocket24.toml", KNOWN_PARTS)
    card.put("pocket24.sqlite3", saves.read_bytes())
    guest, player = power_on()
    player.wait_for_one_of("Saves restored")
    player.wait_for_the_title()
    guest.pull_the_plug()
    assert card.hands_saved() == hands_in(saves) != []
