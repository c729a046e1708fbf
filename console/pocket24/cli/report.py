"""`pocket24 report`: one player's progress, as a page to print."""

from argparse import Namespace
from pathlib import Path

from pocket24.assignment.choices import SheetError
from pocket24.classroom.report import report_html
from pocket24.cli.errors import CommandError
from pocket24.cli.pages import write_page
from pocket24.cli.stats import read_summary, saves_path
from pocket24.game.records import PlayerRecords


def main(args: Namespace) -> int:
    path = saves_path(args.state_dir)
    records = _chosen(read_summary(path).players, args.player, path)
    try:
        html = report_html(records, args.language or "en", args.site or "")
    except SheetError as error:
        raise CommandError(str(error)) from error
    print(write_page(args.output or Path(f"report-{records.player}.html"), html))
    return 0


def _chosen(players: list[PlayerRecords], number: int | None, path: Path) -> PlayerRecords:
    if not players:
        raise CommandError(f"Nobody has played yet in {path}. --state-dir names other saves.")
    chosen = [records for records in players if number in (None, records.player)]
    if len(chosen) != 1:
        cause = f"Player {number} has not played." if number else "Several have played."
        known = ", ".join(f"{each.player} {each.name}".strip() for each in players)
        raise CommandError(f"{cause} Give --player with one of: {known}.")
    return chosen[0]
