"""Every ARM instruction from reset, and the bytes read from the card, on the emulated board.

The baseline is minimal Debian with install.sh, on the same kernel. Each card is set up in one
boot, and counted in the next. QEMU is asked for its counts while the guest waits for the answer
to the command that lights the panel, or to the first read of a pin with the title on show.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from figures import Figure, publish
from pocket24_drivers import VirtualBoard
from rig.cards import install_on_a_new_card, pack_supplies
from rig.flashed import FlashedCard
from rig.guest import Guest
from rig.hands_on import BOOT_SECONDS, TITLE, HandsOn
from rig.monitor import Counts, Monitor
from rig.places import BUILT

LOGO_LIMIT, PLAYABLE_LIMIT, READ_LIMIT_MB = 0.3, 0.35, 45
MILLION = 1e6


def count(card: Path, options: Sequence[str]) -> tuple[Counts, Counts]:
    """At the first picture, and when playable."""
    with Guest(card, VirtualBoard(), options) as guest:
        HandsOn(guest).open_the_first_menu()
        HandsOn(guest).switch_off()

    monitor = Monitor(card.with_suffix(".qmp"))
    guest = Guest(card, VirtualBoard(), [*options, *monitor.options, "-icount", "shift=0"])
    counts: list[Counts] = []

    def note(milestone: int, *, reached: bool) -> None:
        if reached and len(counts) == milestone:
            counts.append(monitor.counts())

    guest.i2c.after_write = lambda: note(0, reached=guest.board.panel.lit)
    guest.gpio.on_read = lambda: note(1, reached=HandsOn(guest).sees(TITLE))
    with guest:
        guest.wait_for("the title", lambda: counts[1:], BOOT_SECONDS)
    return counts[0], counts[1]


def power_on() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        card = FlashedCard(Path(scratch, "flashed.img"))
        logo, playable = count(card.path, card.on_the_wired_board())
        loaded = sum(card.boot_file(name).stat().st_size for name in ("vmlinuz", "initramfs"))

        installed = Path(scratch, "installed.qcow2")
        install_on_a_new_card(installed, pack_supplies(Path(scratch, "supplies.img")))
        first_picture, was_playable = count(installed, [])
        was_loaded = sum((BUILT / name).stat().st_size for name in ("vmlinuz", "initrd"))

    for label, ours, theirs, limit in (
        ("Reset to the logo", logo, first_picture, LOGO_LIMIT),
        ("Reset to playable", playable, was_playable, PLAYABLE_LIMIT),
    ):
        baseline = theirs.instructions / MILLION
        yield Figure(label, "M", ours.instructions / MILLION, baseline, limit * baseline)
    read, was_read = loaded + playable.bytes_read, was_loaded + was_playable.bytes_read
    label = "Read until playable, with the kernel"
    yield Figure(label, "MB", read / MILLION, was_read / MILLION, READ_LIMIT_MB)
    yield Figure("Of that, the kernel and initramfs", "MB", loaded / MILLION, was_loaded / MILLION)


if __name__ == "__main__":
    publish(__doc__, [power_on])
