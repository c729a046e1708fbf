"""How early the daemon starts, and how it ends: frozen, unplugged, stopped and switched off."""

import json

SAVES = "/var/lib/pocket24/pocket24.sqlite3"
POWER_CUTS = 3
# Ordered as cloud-init is, and waiting for a network that never comes. The rig's shell goes ahead.
HOLD_UP_THE_BOOT = """
cd /etc/systemd/system
mkdir -p rig-agent.service.d sysinit.target.wants
printf '[Unit]\\nDefaultDependencies=no\\nAfter=systemd-udev-trigger.service\\n' \\
    >rig-agent.service.d/early.conf
cat >hold-up.service <<END
[Unit]
DefaultDependencies=no
Before=sysinit.target shutdown.target
Conflicts=shutdown.target
[Service]
Type=oneshot
ExecStart=sleep infinity
END
ln -s ../hold-up.service sysinit.target.wants
sync
"""


def query(guest, sql):
    """With the daemon running, and so after it has rolled back whatever a cut left half done."""
    connect = f"sqlite3.connect('file:{SAVES}?mode=ro', uri=True)"
    script = (
        f"import json, sqlite3; print(json.dumps([row[0] for row in {connect}.execute('{sql}')]))"
    )
    return json.loads(guest.run(f'python3 -c "{script}"'))


def test_it_is_played_and_switched_off_while_the_rest_of_the_boot_waits(power_on):
    guest, _ = power_on()
    guest.run(HOLD_UP_THE_BOOT)

    guest, player = power_on()
    player.open_the_first_menu()
    assert guest.run("systemctl is-system-running", status=1) == "initializing"
    assert guest.service("NRestarts") == "0"
    player.switch_off()
    assert "reboot: Power down" in guest.console_log


def test_the_watchdog_restarts_a_frozen_daemon_and_the_game_resumes(power_on):
    guest, player = power_on()
    player.start_the_first_game()
    player.answer()

    def last_fed():
        return int(guest.service("WatchdogTimestampMonotonic"))

    fed, frozen = last_fed(), guest.service("MainPID")
    guest.wait_for("the watchdog to be fed", lambda: last_fed() > fed)
    assert guest.service("NRestarts") == "0", "The watchdog bit a healthy daemon."

    guest.run(f"kill -STOP {frozen}")
    player.resume_at(score=10)
    assert "Watchdog timeout" in guest.journal()
    assert guest.service("NRestarts") == "1"
    player.answer()
    player.wait_to_see("✓ Right!")


def test_every_result_that_was_shown_outlives_a_power_cut(power_on):
    guest, player = power_on()
    player.start_the_first_game()
    shown = []
    for _ in range(POWER_CUTS):
        shown.append(sorted(player.answer()))
        guest.pull_the_plug()

        guest, player = power_on()
        player.wait_for_the_title()
        assert query(guest, "PRAGMA integrity_check") == ["ok"]
        hands = query(guest, "SELECT hand FROM rounds ORDER BY id")
        assert [sorted(map(int, hand.split())) for hand in hands] == shown
        player.resume_at(score=10 * len(shown))


def test_stop_darkens_the_panel_and_only_switch_off_ends_the_power(power_on):
    guest, player = power_on()
    player.wait_for_the_title()
    guest.stop_the_service()
    assert not guest.board.panel.lit
    assert all(pin.driven is None for pin in guest.board.keypad.pins.values())
    assert guest.service("Result") == "success"
    assert guest.run("systemctl is-system-running") == "running"

    guest.run("systemctl start pocket24")
    player.open_the_first_menu()
    player.switch_off()
    assert "reboot: Power down" in guest.console_log
    assert not guest.board.panel.lit
