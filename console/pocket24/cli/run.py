"""pocket24 run: the daemon, on real pins."""

from argparse import Namespace

from pocket24.config import installed_config, load_config
from pocket24.daemon import run_daemon
from pocket24_drivers.pi import PiBoard


def main(args: Namespace) -> int:
    config = load_config(args.config or installed_config())
    return run_daemon(PiBoard(config.wiring), config, args.state_dir)
