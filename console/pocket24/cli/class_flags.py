"""The flags of `sheet`, `mark` and `report`."""

from argparse import Action, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from pocket24.assignment import choices
from pocket24.cli.flag_types import spelled_as, whole_number
from pocket24.game.languages import LANGUAGES


class _Once(Action):
    """argparse would keep the last of two values, and drop the first in silence."""

    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: Any, flag: str | None = None
    ) -> None:
        if getattr(args, self.dest) not in (None, value):
            parser.error(f"{flag} is given twice, and a sheet has only one. Make a sheet for each")
        setattr(args, self.dest, value)


def _add_sheet(parser: ArgumentParser) -> None:
    add = parser.add_argument
    for flag, least, most, purpose in (
        ("--hands", 1, choices.MAX_HANDS, f"hands a pupil (default: {choices.DEFAULT_HANDS})"),
        ("--level", 1, choices.LEVELS, "how hard they are (default: all levels)"),
        ("--lesson", 1, choices.LESSON_COUNT, "in place of a level, this lesson of Learn"),
        ("--cards", 3, max(choices.CARD_COUNTS), "cards a hand (default: 4); 6 is as in Target"),
        ("--versions", 1, choices.MAX_VERSIONS, "different sets, equally hard (default: 1)"),
        ("--minutes", 1, choices.MAX_MINUTES, "a time limit for the whole set"),
    ):
        about = f"{purpose}; {least} to {most}"
        add(flag, type=whole_number(least, most), action=_Once, metavar="N", help=about)
    about = "give each hand a target from 1 to 13, in place of 24"
    add("--dealt-target", action="store_true", default=None, help=about)
    add("--seed", type=int, metavar="N", help="repeat the sheet that this seed is printed on")
    add("--code", action=_Once, help="print the sheet that has this code")
    add("--title", metavar="TEXT", help="the heading of every page")
    add("--output", type=Path, metavar="FILE", help="the HTML file (default: worksheet-SEED.html)")
    _add_page_flags(parser)


def _add_mark(parser: ArgumentParser) -> None:
    add = parser.add_argument
    about = "text with receipts in it, a table of answers or a saved class; - is standard input"
    add("files", nargs="+", metavar="FILE", help=about)
    add("--code", action=_Once, help="the sheet's code, for a table with numbered questions")
    add("--encoding", metavar="NAME", help="the file's encoding, such as gbk (default: utf-8)")
    add("--title", metavar="TEXT", help="the heading of the class's page")
    _add_page_flags(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the marks as one JSON object")
    add("--csv", action="store_true", help="print the marks for a spreadsheet")
    about = "write the page to print (.html), the marks (.csv) or the class (.json)"
    add("--output", type=Path, metavar="FILE", help=about)


def _add_report(parser: ArgumentParser) -> None:
    from pocket24.game.settings import PLAYERS

    add = parser.add_argument
    about = "the player's number (default: the only one who has played)"
    add("--player", type=whole_number(PLAYERS[0], PLAYERS[-1]), metavar="N", help=about)
    add("--output", type=Path, metavar="FILE", help="the HTML file (default: report-PLAYER.html)")
    _add_page_flags(parser)


def _add_page_flags(parser: ArgumentParser) -> None:
    add, languages = parser.add_argument, tuple(LANGUAGES)
    add("--language", type=spelled_as(languages), choices=languages, help="the page's language")
    add("--site", metavar="URL", help="the address of pocket24's site, for links and QR codes")


ADDERS = {"sheet": _add_sheet, "mark": _add_mark, "report": _add_report}
