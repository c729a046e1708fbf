"""Disk images: the guest's memory card, and a second disk with all that an install needs."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from pocket24_drivers import VirtualBoard
from rig.guest import Guest, kind_of
from rig.places import BUILT, PROJECT

INSTALLER = "/supplies/pocket24/install.sh"
MOUNT_SUPPLIES = "mount -o ro /dev/vdb /supplies"


def copy_of(card: Path, path: Path) -> Path:
    """A card that starts as `card` and keeps its own changes."""
    kind = kind_of(card)
    subprocess.run(
        ["qemu-img", "create", "-q", "-f", "qcow2", "-F", kind, "-b", card, path], check=True
    )
    return path


def pack_supplies(path: Path) -> list[str]:
    """Packages, wheels and the checkout as it stands. Returns QEMU's options to attach them."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0")
    with TemporaryDirectory() as scratch:
        tree = shutil.copytree(BUILT / "supplies", Path(scratch, "supplies"))
        for name in names:
            if (PROJECT / name).is_file():
                (tree / "pocket24" / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(PROJECT / name, tree / "pocket24" / name)
        path.touch()
        subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", "-d", tree, path, "1G"], check=True)
    drive = f"file={path},format=raw,if=none,id=supplies,readonly=on"
    return ["-drive", drive, "-device", "virtio-blk-pci,drive=supplies"]


def install_on_a_new_card(path: Path, supplies: list[str]) -> str:
    """Returns what the installer said."""
    with Guest(copy_of(BUILT / "base.img", path), VirtualBoard(), supplies) as guest:
        said = guest.run(f"{MOUNT_SUPPLIES} && {INSTALLER}")
        guest.shut_down()
    return said
