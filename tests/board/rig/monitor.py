"""QEMU's monitor, for the counts that only the emulator has."""

import json
import socket
import time
from pathlib import Path
from typing import Any, NamedTuple


class Counts(NamedTuple):
    """Since reset. QEMU counts instructions only under -icount."""

    instructions: int
    bytes_read: int
    writes: int


class Monitor:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.options = ["-qmp", f"unix:{path},server=on,wait=off"]

    def counts(self) -> Counts:
        with socket.socket(socket.AF_UNIX) as connection:
            while connection.connect_ex(str(self._path)):  # QEMU may not be listening yet.
                time.sleep(0.01)
            with connection.makefile("rw") as channel:

                def ask(command: str) -> Any:
                    print(json.dumps({"execute": command}), file=channel, flush=True)
                    return next(a["return"] for a in map(json.loads, channel) if "return" in a)

                ask("qmp_capabilities")
                instructions = ask("query-replay")["icount"]
                (card,) = (disk for disk in ask("query-blockstats") if disk["device"] == "card")
        return Counts(instructions, card["stats"]["rd_bytes"], card["stats"]["wr_operations"])
