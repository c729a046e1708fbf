"""pocket24 sim: the console on the virtual board."""

import sys
from argparse import Namespace
from datetime import date

from pocket24.app import Options
from pocket24.cli.errors import CommandError, report
from pocket24.config import load_config

_FLAGS = (
    *("seed", "state_dir", "entry", "language", "start"),
    *("player", "seats", "code", "sheet_version"),
)


def main(args: Namespace) -> int:
    _check_sheet(args)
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


def _check_sheet(args: Namespace) -> None:
    if args.code is None:
        if args.sheet_version is not None:
            raise CommandError("--sheet-version needs the sheet's --code.")
        return
    from pocket24.assignment.choices import SheetError
    from pocket24.assignment.code import read_code
    from pocket24.assignment.versions import deal_version

    if args.start not in (None, "homework"):
        raise CommandError("--code goes with --start homework.")
    args.start = "homework"
    try:
        deal_version(read_code(args.code), 1 if args.sheet_version is None else args.sheet_version)
    except SheetError as error:
        raise CommandError(str(error)) from error
