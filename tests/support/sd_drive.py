"""A console that starts as it does on the card image, with a folder for the owner's drive."""

import socket
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from pocket24.sd_image.drive import Drive
from pocket24.sd_image.start import ImageBoot


def drive_of(player):
    folder = player.state_dir.with_name(f"{player.state_dir.name}-drive")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def switch_on(player, writer=Path("/nowhere"), start=None):
    player.switch_off()
    card = ImageBoot(Drive(drive_of(player), writer), player.state_dir)
    player.config = card.config
    player.switch_on(start, image=card)


@contextmanager
def writer_of(folder):
    """Stands in for the image's take-backup. Yields its socket's path."""

    def serve():
        with suppress(OSError):
            while True:
                with server.accept()[0] as game, game.makefile("rb") as stream:
                    number, size, *erased = stream.readline().decode().split()
                    name = f"erased-{number}.txt" if erased else f"backup-{number}.sqlite3"
                    (folder / f"pocket24-{name}").write_bytes(stream.read(int(size)))
                    assert stream.read() == b""
                    game.sendall(b"ok\n")

    with TemporaryDirectory() as scratch:
        path = Path(scratch, "socket")
        with socket.create_server(str(path), family=socket.AF_UNIX) as server:
            Thread(target=serve, daemon=True).start()
            yield path
            server.shutdown(socket.SHUT_RDWR)
