"""The real install.sh, run again over a console that has been played, and then to uninstall."""

from rig.cards import INSTALLER, MOUNT_SUPPLIES

CONFIG = "/etc/pocket24.toml"
STATE = "/var/lib/pocket24"
# By name, and whatever is new where an installer or pip writes. The base image ends with hostname.
LEFT_OVERS = """
find / -xdev -name '*pocket24*'
find /opt /usr/local /root /home /tmp /var/tmp /etc/udev /etc/modules-load.d \\
    ! -type d -cnewer /etc/hostname
"""
# A release that spoils the saves, as a migration would for the old one, and then does not start.
BAD_RELEASE = f"""
cp -r /supplies/pocket24 /tmp/bad && cd /tmp/bad
sed -i 's,^ExecStart=.*,ExecStart=/bin/cp /bin/sh {STATE}/pocket24.sqlite3,' \\
    systemd/pocket24.service
"""


def test_a_second_install_keeps_the_config_and_the_saves(power_on):
    guest, player = power_on()
    player.start_the_first_game()
    player.answer()
    config = guest.run(f"sed -i 's/^#dim_seconds = .*/dim_seconds = 77/' {CONFIG}; cat {CONFIG}")
    release = guest.run("readlink /opt/pocket24/current")

    said = guest.run(f"{MOUNT_SUPPLIES} && {INSTALLER}")
    assert said.endswith("Installed. No reboot is needed.")
    new_release = guest.run("readlink /opt/pocket24/current")
    assert guest.run("echo /opt/pocket24/releases/*") == new_release != release
    assert "\ndim_seconds = 77" in config
    assert guest.run(f"cat {CONFIG}") == config
    player.resume_at(score=10)


def test_a_release_that_fails_is_rolled_back_with_the_saves(power_on):
    guest, player = power_on()
    player.start_the_first_game()
    player.answer()
    release = guest.run("readlink /opt/pocket24/current")

    said = guest.run(f"{MOUNT_SUPPLIES} && {BAD_RELEASE} ./install.sh", status=1)
    assert "the new release does not start." in said
    assert guest.run("echo /opt/pocket24/releases/*") == release
    player.resume_at(score=10)


def test_uninstalling_leaves_nothing_but_the_saves(power_on):
    guest, player = power_on()
    player.open_the_first_menu()
    guest.run(f"{MOUNT_SUPPLIES} && {INSTALLER} --uninstall")
    assert not guest.board.panel.lit
    assert guest.service("LoadState") == "not-found"
    assert guest.run("pgrep --uid pocket24", status=1) == ""
    saves = f"{STATE}/pocket24.sqlite3"
    kept = {STATE, saves, f"{saves}-journal", f"{STATE}/pocket24.lock"}
    assert set(guest.run(LEFT_OVERS).split()) == kept

    guest.run(f"{INSTALLER} --uninstall --purge")
    assert guest.run(LEFT_OVERS) == ""
    assert guest.run("getent passwd pocket24", status=2) == ""
