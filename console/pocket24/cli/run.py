"""pocket24 run: the daemon, on real pins."""

import gc
from argparse import Namespace

# Imports make many objects and no garbage, so collecting as often as usual slows the start.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def main(args: Namespace) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    from pocket24.config import installed_config, load_config
    from pocket24.daemon import run_daemon
    from pocket24_drivers.pi import PiBoard

    config = load_config(args.config or installed_config())
    return run_daemon(PiBoard(config.wiring), config, args.state_dir)
