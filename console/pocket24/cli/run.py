"""pocket24 run: the daemon, on real pins."""

import gc
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import Namespace

# The start makes some 40,000 objects and next to no garbage, so it needs no collection.
_OBJECTS_BETWEEN_COLLECTIONS = 60_000
_PATH_FLAGS = {"--config": "config_file", "--card": "card", "--state-dir": "state_dir"}


def paths_of_a_service(argv: Sequence[str]) -> dict[str, Path]:
    """`play`'s arguments from a command line like the service's, and none from any other.

    argparse would hold the logo back by a twentieth of its time.
    """
    match argv:
        case ["run", *words] if len(words) % 2 == 0:
            pairs = list(zip(words[::2], words[1::2], strict=True))
            if all(flag in _PATH_FLAGS and path.startswith("/") for flag, path in pairs):
                return {_PATH_FLAGS[flag]: Path(path) for flag, path in pairs}
    return {}


def main(args: "Namespace") -> int:
    return play(args.config, args.card, args.state_dir)


def play(
    config_file: Path | None = None, card: Path | None = None, state_dir: Path | None = None
) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    from pocket24.config import ConfigError, installed_config, load_config, salvage
    from pocket24.daemon import run_daemon, show_config_mistake
    from pocket24_drivers.pi import PiBoard
    from pocket24_drivers.ports import HardwareError

    if card:
        from pocket24.sd_image.drive import Drive
        from pocket24.sd_image.start import ImageBoot
        from pocket24.store.files import default_state_dir

        image = ImageBoot(Drive(card), state_dir or default_state_dir())
        return run_daemon(PiBoard(image.config.wiring), image.config, state_dir, image)
    path = config_file or installed_config()
    try:
        config = load_config(path)
    except ConfigError as error:
        salvaged = salvage(path)
        with suppress(HardwareError):  # With no panel, the line in the log has to do.
            show_config_mistake(PiBoard(salvaged.wiring), salvaged, state_dir, error)
        raise
    return run_daemon(PiBoard(config.wiring), config, state_dir)
