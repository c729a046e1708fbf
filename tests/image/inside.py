"""Runs quick tests inside the card image, on QEMU's Pi. The arguments are pytest's."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rig.flashed import ARCH, FlashedCard
from rig.places import PROJECT
from rig.raspi import MODELS, Raspi

_SECONDS = 6 * 3600
_SKIP_FOR_NUMPY = "import pytest; pytest.skip('The image has no numpy.', allow_module_level=True)"
_END = re.compile(r"pytest ended with (\d+)\.")


def gather(tree: Path, arguments: list[str]) -> None:
    checkout = tree / "checkout"
    for name in "tests", "benchmarks":
        shutil.copytree(PROJECT / name, checkout / name)
    shutil.copy(PROJECT / "pyproject.toml", checkout)
    shutil.copy(PROJECT / "tests/image/guest/run-pytest", tree)
    (checkout / "arguments").write_text("\n".join(arguments))
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--target",
        checkout / "libraries",
    ]
    subprocess.run([*install, "pytest>=8.2"], check=True)
    subprocess.run([*install, "--no-deps", "fake-rpi"], check=True)
    (checkout / "libraries/fake_rpi/picamera.py").write_text("")  # It would import numpy.
    (checkout / "libraries/numpy.py").write_text(_SKIP_FOR_NUMPY)


def main(arguments: list[str]) -> int:
    model = MODELS[ARCH]
    with TemporaryDirectory() as scratch:
        card, tree = FlashedCard(Path(scratch, "card.img")), Path(scratch, "tree")
        gather(tree, arguments)
        initramfs = card.with_additions(tree).rename(Path(scratch, "initramfs"))
        line = f"{card.command_line} norandmaps {model.command_line} rdinit=/run-pytest"
        with Raspi(card, model, options=["-initrd", str(initramfs), "-append", line]) as pi:
            shown = 0

            def relay() -> re.Match[str] | None:
                nonlocal shown
                log = pi.console_log
                print(log[shown:], end="", flush=True)
                shown = len(log)
                return _END.search(log)

            return int(pi.wait_for("pytest to end", relay, _SECONDS)[1])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
