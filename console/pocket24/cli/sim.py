"""pocket24 sim: the console on the virtual board."""

import sys
from argparse import Namespace
from datetime import date

from pocket24.app import Options
from pocket24.cli import report
from pocket24.config import load_config

_FLAGS = (
    *("seed", "state_dir", "entry", "language", "start"),
    *("player", "seats", "code", "sheet_version"),
)


def main(args: Namespace) -> int:
    config = load_config(args.config)
    options = Options(
        **{name: getattr(args, name) for name in _FLAGS},
        today=(lambda: args.date) if args.date or args.headless else date.today,
        built=args.built and load_config(args.built),
    )
    if not args.headless:
        from pocket24.sim.web import serve

        return serve(config, options, port=args.port, open_browser=not args.no_browser)

    from pocket24.runtime.signals import on_stop_signals
    from pocket24.sim.headless import serve_lines
    from pocket24.sim.simulation import Simulation

    on_stop_signals(lambda: sys.exit(0))  # A clean stop saves the open hand.
    with (
        open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines,
        Simulation(config, options) as simulation,
    ):
        serve_lines(simulation, lines, sys.stdout, report)
    return 0
