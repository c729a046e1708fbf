"""A scratch root that looks like a fresh Raspberry Pi OS, with stand-ins for its commands."""

import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
STAND_IN = Path(__file__).with_name("stand_in.sh")
STAND_INS = (
    "apt-cache apt-get chown dpkg dpkg-query getent groupadd id journalctl modprobe sleep stat "
    "sync systemctl udevadm useradd userdel usermod"
)
STOCK_BOOT_CONFIG = """\
#dtparam=i2c_arm=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d

[cm4]
otg_mode=1

[all]
"""


class ScratchPi:
    def __init__(self, directory):
        self.root, self.facts = directory / "root", directory / "facts"
        self.source, self.commands = directory / "my pocket24", directory / "bin"
        for path in self.facts, self.commands, self / "usr/bin", self / "run/systemd/system":
            path.mkdir(parents=True)
        for name in STAND_INS.split():
            (self.commands / name).symlink_to(STAND_IN)
        (self / "usr/bin/python3").symlink_to(STAND_IN)
        shutil.copytree(PROJECT / "systemd", self.source / "systemd")
        for name in "install.sh", "pyproject.toml":
            shutil.copy(PROJECT / name, self.source)
        self.write("etc/os-release", "ID=debian\nVERSION_CODENAME=bookworm\n")
        self.boot_config = self.write("boot/firmware/config.txt", STOCK_BOOT_CONFIG)

    def __truediv__(self, name):
        return self.root / name

    def write(self, name, text):
        path = self / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def run(self, *flags, **environment):
        (self.facts / "calls").write_text("")
        environment |= {
            "PATH": f"{self.commands}:/usr/bin:/bin",
            "POCKET24_TEST_ROOT": self.root,
            "FACTS": self.facts,
        }
        command = [self.source / "install.sh", *flags]
        return subprocess.run(command, env=environment, capture_output=True, text=True, umask=0o077)

    def install(self, *flags, **environment):
        result = self.run(*flags, **environment)
        assert result.returncode == 0, result.stderr
        return result

    def calls(self, start=""):
        """The last run's calls that begin so."""
        calls = (self.facts / "calls").read_text().splitlines()
        return [call for call in calls if call.startswith(start)]

    def become_a_copy_of(self, other):
        for theirs, ours in (other.root, self.root), (other.facts, self.facts):
            shutil.rmtree(ours)
            shutil.copytree(theirs, ours, symlinks=True)
        for link in filter(Path.is_symlink, list(self.root.rglob("*"))):
            if (target := link.readlink()).is_relative_to(other.root):
                link.unlink()
                link.symlink_to(self.root / target.relative_to(other.root))

    def snapshot(self):
        """Every file but the installer's copy of the saves."""
        return {
            path: path.readlink() if path.is_symlink() else path.is_dir() or path.read_bytes()
            for path in self.root.rglob("*")
            if "before-upgrade" not in path.name
        }

    def mark_next_release(self, mark):
        with (self.source / "systemd/pocket24.service").open("a") as unit:
            unit.write(f"# {mark}\n")

    @property
    def release(self):
        return (self / "opt/pocket24/current").resolve(strict=True)


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path)


@pytest.fixture(scope="session")
def installed_pi(tmp_path_factory):
    pi = ScratchPi(tmp_path_factory.mktemp("installed"))
    pi.install()
    return pi


@pytest.fixture
def played_pi(pi, installed_pi):
    """Installed, rebooted, configured and played on."""
    pi.become_a_copy_of(installed_pi)
    (pi / "run/reboot-required").unlink()
    pi.write("etc/pocket24.toml", "[display]\nrotation = 180\n")
    pi.write("var/lib/pocket24/pocket24.sqlite3", "records")
    return pi
