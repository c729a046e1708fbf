"""ARM instructions of the installed service's start, counted on the emulated board.

With QEMU's `-icount shift=0` an instruction takes a nanosecond, so a process's CPU time is its
count, kernel included. The far side stops answering at the milestone, which holds the count still.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event

from figures import Figure, publish
from pocket24_drivers import VirtualBoard
from rig.cards import install_on_a_new_card, pack_supplies
from rig.guest import Guest
from rig.hands_on import HandsOn

RUNS = 3
PICTURE, PLAYABLE = "the first picture", "playable"
LIMITS = {PICTURE: 300, PLAYABLE: 750}
# With these set, a first start opens on the title and not on the keypad check.
KNOWN_PARTS = "sed -Ei 's/^#(rows|columns|rotation) /\\1 /' /etc/pocket24.toml"
# The daemon stops itself just before its exec, so that systemd's own work can be left out.
STOP_BEFORE_EXEC = r"""
cd /etc/systemd/system
sed -i -e "s,^ExecStart=\(.*\),ExecStart=/bin/sh -c 'kill -STOP \$\$\$\$; exec \1'," \
    -e 's/^Type=.*/Type=exec/' -e 's/^WatchdogSec.*/NotifyAccess=main/' pocket24.service
systemctl daemon-reload
"""


def millions_when_still(guest: Guest, pid: str) -> float:
    counts: list[int] = []
    while len(counts) < 2 or counts[-1] != counts[-2]:
        threads = guest.run(f"cut -d' ' -f1 /proc/{pid}/task/*/schedstat").split()
        counts.append(sum(map(int, threads)) // 1_000_000)
    return counts[-1]


def count_until(guest: Guest, milestone: str, *, cold: bool) -> float:
    reached, counted = Event(), Event()

    def hold() -> None:
        reached.set()
        counted.wait()

    guest.run("systemctl stop pocket24 && systemctl start pocket24")
    pid = guest.service("MainPID")
    guest.wait_for("the stop", lambda: guest.run(f"ps -o state= -p {pid}") == "T")
    if cold:
        guest.run("sync && echo 3 >/proc/sys/vm/drop_caches")
    before = millions_when_still(guest, pid)
    if milestone == PICTURE:
        guest.i2c.after_write = lambda: hold() if guest.board.panel.lit else None
    else:
        guest.gpio.on_read = lambda: hold() if HandsOn(guest).sees("Press any key") else None
    try:
        guest.run(f"kill -CONT {pid}")
        guest.wait_for(milestone, reached.is_set, 120)
        return millions_when_still(guest, pid) - before
    finally:
        counted.set()
        guest.wait_for("the start to end", lambda: guest.service("StatusText"), 120)


def start() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        card = Path(scratch, "card.qcow2")
        install_on_a_new_card(card, pack_supplies(Path(scratch, "supplies.img")))
        with Guest(card, VirtualBoard(), ["-icount", "shift=0"]) as guest:
            guest.run("systemctl is-system-running --wait")
            guest.run(KNOWN_PARTS)
            guest.run(STOP_BEFORE_EXEC)

            for milestone, limit in LIMITS.items():
                for cold in False, True:
                    count = median(count_until(guest, milestone, cold=cold) for _ in range(RUNS))
                    label = f"Exec to {milestone}" + ", files not cached" * cold
                    yield Figure(label, "M", count, limit=limit)


if __name__ == "__main__":
    publish(__doc__, [start])
