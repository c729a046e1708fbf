"""Whether the saves lie under raspi-config's overlay, where writes succeed but only into RAM."""

import os
from pathlib import Path

WARNING = "The overlay file system is on, so every save vanishes at power-off."
CURE = "sudo raspi-config nonint disable_overlayfs && sudo reboot"
_SWITCHES = (b"overlayroot=tmpfs", b"boot=overlay")


def saves_vanish(state_dir: Path, root: Path = Path("/")) -> bool:
    """`root` is where /proc is found. A partition of their own keeps the saves out of it."""
    if not any(word.startswith(_SWITCHES) for word in _read(root / "proc/cmdline").split()):
        return False
    mounts = (line.split() for line in _read(root / "proc/mounts").splitlines())
    kinds = {Path(os.fsdecode(fields[1])): fields[2] for fields in mounts}
    directory = state_dir.resolve()
    places = (place for place in (directory, *directory.parents) if place in kinds)
    return kinds.get(next(places, directory), b"overlay") in (b"overlay", b"tmpfs")


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
