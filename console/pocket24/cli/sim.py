"""pocket24 sim: the console on the virtual board."""

import signal
import sys
from argparse import Namespace

from pocket24.app import Options
from pocket24.cli import report
from pocket24.config import load_config


def main(args: Namespace) -> int:
    config = load_config(args.config)
    options = Options(args.seed, args.state_dir, args.entry, args.language, args.start, args.player)
    options = options._replace(built=args.built and load_config(args.built), seats=args.seats)
    if not args.headless:
        from pocket24.sim.web import serve

        return serve(config, options, port=args.port, open_browser=not args.no_browser)

    from pocket24.sim.headless import serve_lines
    from pocket24.sim.simulation import Simulation

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # A clean stop saves the open hand.
    with (
        open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines,
        Simulation(config, options) as simulation,
    ):
        serve_lines(simulation, lines, sys.stdout, report)
    return 0
