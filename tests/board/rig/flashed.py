"""A card that the built image was written to, as a computer sees it and as QEMU boots it."""

import gzip
import hashlib
import os
import shutil
import sqlite3
import struct
import subprocess
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any

from rig.places import BUILT, PROJECT

IMAGE = Path(os.environ.get("CARD_IMAGE", ""))
ARCH = "armv6" if "armv6" in IMAGE.name else "arm64"
BOOT, FILES, SYSTEM, SAVES = range(4)
# A config with which a first start asks nothing about the parts.
KNOWN_PARTS = b"""
keypad.rows = [5, 6, 13, 19]
keypad.columns = [12, 16, 20, 21]
display.rotation = 0
"""
SECTOR = 512
_CARD_BYTES = 512 << 20  # QEMU wants a power of two.
_DISK_SIGNATURE, _PARTITION_TABLE = 440, 446
_RIG_MODULES = "*virtio*.ko"


def _run(*command: object, **options: Any) -> bytes:
    output: bytes = subprocess.check_output(list(map(str, command)), **options)
    return output


@cache
def _unpacked() -> IO[bytes]:
    image = NamedTemporaryFile()  # noqa: SIM115 It lasts as long as the process.
    subprocess.run(["xz", "--decompress", "--stdout", "-T0", IMAGE], stdout=image, check=True)
    return image


class FlashedCard:
    def __init__(self, path: Path) -> None:
        self.path = path
        _run("cp", "--sparse=always", _unpacked().name, path)
        os.truncate(path, _CARD_BYTES)

    def extent(self, partition: int) -> tuple[int, int]:
        """Its start and its size, in bytes."""
        start, size = struct.unpack("<8xII", self._read(_PARTITION_TABLE + 16 * partition, 16))
        return start * SECTOR, size * SECTOR

    def overwrite(self, partition: int, data: bytes, at: int = 0) -> None:
        self._write(self.extent(partition)[0] + at, data)

    def change_the_disk_signature(self) -> None:
        """As Windows does when it meets two disks with the same one."""
        self._write(_DISK_SIGNATURE, bytes(byte ^ 0xFF for byte in self._read(_DISK_SIGNATURE, 4)))

    def fingerprint(self) -> str:
        """Of all that must never change: the partition table, the boot files and the system."""
        fixed = self._read(0, sum(self.extent(BOOT))) + self._read(*self.extent(SYSTEM))
        return hashlib.sha256(fixed).hexdigest()

    def names(self, partition: int = FILES) -> list[str]:
        listing = _run("mdir", "-b", "-i", self._drive(partition)).decode()
        return sorted(line.removeprefix("::/") for line in listing.splitlines())

    def get(self, name: str, partition: int = FILES) -> bytes:
        return _run("mtype", "-i", self._drive(partition), f"::{name}")

    def put(self, name: str, data: bytes, partition: int = FILES) -> None:
        _run("mcopy", "-o", "-i", self._drive(partition), "-", f"::{name}", input=data)

    def copy_out(self, partition: int) -> Path:
        copy = self.path.with_suffix(f".{partition}")
        copy.write_bytes(self._read(*self.extent(partition)))
        return copy

    def hands_saved(self) -> list[list[int]]:
        """From a copy, so that the card's own journals are left for its next boot."""
        copy, folder = self.copy_out(SAVES), self.path.with_suffix(".saves")
        subprocess.run(["/sbin/e2fsck", "-y", "-E", "journal_only", copy], capture_output=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        _run("/sbin/debugfs", "-R", f"rdump / {folder}", copy, stderr=subprocess.DEVNULL)
        copy.unlink()
        return hands_in(folder / "pocket24.sqlite3")

    def boot_file(self, name: str) -> Path:
        """What the firmware would load."""
        copy = self.path.with_suffix(f".{name}")
        copy.write_bytes(self.get(name, BOOT))
        return copy

    @property
    def command_line(self) -> str:
        return self.get("cmdline.txt", BOOT).decode().strip()

    def on_the_wired_board(self, *, shell: bool = False) -> list[str]:
        """QEMU's options for the card's own kernel and initramfs, with the rig's drivers added.

        The image has no shell. With `shell`, the rig's agent is started from /dev.
        """
        kernel = self.boot_file("vmlinuz")
        if gzip.decompress(kernel.read_bytes()) != (BUILT / "vmlinuz").read_bytes():
            raise ValueError(f"The board has another kernel than the image. Delete {BUILT.parent}")
        initramfs = self.with_additions(self._rig_files())
        line = f"{self.command_line} console=ttyAMA0 norandmaps rdinit=/rig/init"
        if shell:
            line += " SYSTEMD_UNIT_PATH=/dev/rig: rig_shell=1"
        return ["-kernel", str(kernel), "-initrd", str(initramfs), "-append", line]

    def with_additions(self, tree: Path) -> Path:
        """The card's initramfs, after an archive of `tree`. The kernel unpacks both."""
        initramfs = self.boot_file("initramfs")
        names = "\n".join(str(path.relative_to(tree)) for path in sorted(tree.rglob("*")))
        added = _run("cpio", "--quiet", "-o", "-H", "newc", cwd=tree, input=names.encode())
        initramfs.write_bytes(added + initramfs.read_bytes())
        return initramfs

    def _rig_files(self) -> Path:
        tree = self.path.with_suffix(".rig")
        shutil.copytree(PROJECT / "tests/image/guest", tree / "rig", dirs_exist_ok=True)
        shutil.copy(PROJECT / "tests/board/overlay/usr/local/sbin/rig-agent", tree / "rig")
        unpacked = self.path.with_suffix(".modules")
        _run("cpio", "--quiet", "-idu", "-D", unpacked, "-F", BUILT / "initrd", _RIG_MODULES)
        for module in unpacked.rglob("*.ko"):
            _run("aarch64-linux-gnu-strip", "-g", module, "-o", tree / "rig" / module.name)
        return tree

    def _drive(self, partition: int) -> str:
        return f"{self.path}@@{self.extent(partition)[0]}"

    def _read(self, start: int, size: int) -> bytes:
        with self.path.open("rb") as card:
            card.seek(start)
            return card.read(size)

    def _write(self, start: int, data: bytes) -> None:
        with self.path.open("r+b") as card:
            card.seek(start)
            card.write(data)


def hands_in(saves: Path) -> list[list[int]]:
    """Each round's cards, sorted, from a sound file of saves or a backup."""
    with closing(sqlite3.connect(saves)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = database.execute("SELECT hand FROM rounds ORDER BY id").fetchall()
    return [sorted(map(int, hand.split())) for (hand,) in rows]
