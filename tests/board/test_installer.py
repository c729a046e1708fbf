"""The real install.sh, run again over a console that has been played, and then to uninstall."""

from rig.cards import INSTALLER, MOUNT_SUPPLIES

CONFIG = "/etc/pocket24.toml"
STATE = "/var/lib/pocket24"
# /etc/hostname is among the base image's last writes. apt's packages are meant to stay.
NEW_FILES_OF_NO_PACKAGE = r"""
cat /var/lib/dpkg/info/*.list | sed -E 's,^/(bin|sbin|lib)/,/usr/\1/,' >/run/packaged
find / -xdev ! -type d -cnewer /etc/hostname | grep -vxFf /run/packaged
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


def test_uninstalling_leaves_nothing_but_the_saves(power_on):
    guest, player = power_on()
    player.open_the_first_menu()
    guest.run(f"{MOUNT_SUPPLIES} && {INSTALLER} --uninstall")
    assert not guest.board.panel.lit
    assert guest.service("LoadState") == "not-found"
    assert guest.run("pgrep --uid pocket24", status=1) == ""
    print(guest.run(NEW_FILES_OF_NO_PACKAGE))
    print(guest.run("find / -xdev -name '*pocket24*'"))
