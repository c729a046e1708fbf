"""Where the rig's files are. The Makefile names the directory that build.sh has filled."""

import os
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
QEMU = PROJECT / "tests/board/qemu.sh"
BUILT = Path(os.environ.get("BOARD_DIR", ""))
