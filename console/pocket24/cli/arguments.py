"""The subcommands and their flags."""

import re
from argparse import ArgumentParser, ArgumentTypeError, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from pocket24.arithmetic.cards import HIGHEST_CARD, HIGHEST_TARGET, TARGET
from pocket24.cli.errors import CommandError
from pocket24.cli.flag_types import spelled_as, whole_number
from pocket24.version import VERSION

HIGHEST_PORT = 65535

_TAKE_WORDS = ("solve", "check")
_BATCH_FLAGS = ("hand-column", "answer-column", "target-column", "target-last")
_FLAG = re.compile(r"-[a-z]*|--|--[a-z][-a-z]*(=.*)?")


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # To find the terminal's width, argparse would import shutil at every start.
        super().__init__(formatter_class=partial(HelpFormatter, width=78), **settings)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message.rstrip('.')}. See '{self.prog} --help'.")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """Raises CommandError, or SystemExit once it has printed the help or the version."""
    parser = _parser(argv[0] if argv else "")
    takes_words = bool(argv) and argv[0] in _TAKE_WORDS
    args, extras = parser.parse_known_args([*map(_shielded, argv)] if takes_words else argv)
    # argparse leaves over the words that come after a flag.
    if unknown := [word for word in extras if not takes_words or re.match("-[^-]|--.", word)]:
        command = f"{parser.prog} {args.command or ''}".strip()
        raise CommandError(f"unrecognized arguments: {' '.join(unknown)}. See '{command} --help'.")
    if takes_words:
        args.words += [word for word in extras if word != "--"]
        for flag in _BATCH_FLAGS:
            if args.batch is None and vars(args).get(flag.replace("-", "_")):
                raise CommandError(f"--{flag} is for a file. Name one with --batch.")
    if args.command is None:
        parser.print_help()
        parser.exit()
    return args


def _shielded(word: str) -> str:
    """A leading space keeps argparse from taking the answer -1+5*5 for a flag."""
    return f" {word}" if word.startswith("-") and not _FLAG.fullmatch(word) else word


def _parser(called: str) -> ArgumentParser:
    """If `called` is a subcommand, the others are left out, which shortens the start."""
    parser = _Parser(prog="pocket24", description="A handheld console for the 24 game.")
    parser.add_argument(
        "--version", action="version", version=f"pocket24 {VERSION}", help="show the version"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    known = (
        (
            "run",
            "Play on a Raspberry Pi's keypad and display.",
            (_add_config, _add_card, _add_state_dir),
        ),
        ("sim", "Play in a browser.", (_add_sim, _add_config, _add_state_dir)),
        ("solve", "Solve a hand. Exits 1 if it has no solution.", (_add_solve, _add_json)),
        ("check", "Judge an answer. Exits 1 if it is not correct.", (_add_check, _add_json)),
        (
            "sheet",
            "Write a worksheet to print, with its answer key.",
            (_class_flags("sheet"), _add_json),
        ),
        (
            "mark",
            "Mark a class. Exits 1 if a receipt or a row is left out.",
            (_class_flags("mark"),),
        ),
        (
            "report",
            "Write a player's progress as a page to print.",
            (_class_flags("report"), _add_state_dir),
        ),
        ("doctor", "Check the wiring and the system.", (_add_config, _add_learn)),
        ("stats", "Show records and history.", (_add_state_dir, _add_json, _add_csv)),
    )
    for name, summary, add_flags in [entry for entry in known if entry[0] == called] or known:
        command = commands.add_parser(name, help=summary, description=summary)
        for add in add_flags:
            add(command)
    return parser


def _add_config(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the TOML config file")


def _add_card(parser: ArgumentParser) -> None:
    about = "for the card image: the drive with its config and backups"
    parser.add_argument("--card", type=Path, metavar="DIR", help=about)


def _add_state_dir(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--state-dir", type=Path, metavar="DIR", help="where settings and records are kept"
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")


def _add_csv(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="print every round, for a spreadsheet")


def _add_learn(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--learn", action="store_true", help="work out the keypad's wiring from your key presses"
    )


def _add_sim(parser: ArgumentParser) -> None:
    # Imported here, so that `run` lights the panel before it pays for them.
    from pocket24 import modes
    from pocket24.game.settings import PLAYERS, SETTINGS

    add = parser.add_argument
    add(
        "--port",
        type=whole_number(0, HIGHEST_PORT),
        metavar="N",
        help="the port to serve on; 0 takes any free one",
    )
    add("--no-browser", action="store_true", help="only print the URL")
    add("--headless", action="store_true", help="speak the line protocol, on simulated time")
    add("--seed", type=int, metavar="N", help="repeat the same deals")
    add("--built", type=Path, metavar="FILE", help="miswire the parts as this config says")
    add(
        "--player",
        type=whole_number(PLAYERS[0], PLAYERS[-1]),
        metavar="N",
        help="play as this player, for this run only",
    )
    add("--date", type=_date, metavar="YYYY-MM-DD", help="the date that the console is told")
    add("--code", help="with --start homework, the code that is printed on a sheet")
    add("--sheet-version", type=int, metavar="N", help="which of that sheet's versions to play")
    seats = SETTINGS["seats"].choices
    add("--seats", type=whole_number(seats[0], seats[-1]), metavar="N", help="how many play Versus")
    for flag, choices, purpose in (
        ("--entry", SETTINGS["entry"].choices, "how answers are entered"),
        ("--language", _languages(), "the language on the screen"),
        ("--start", (*modes.NAMES, "ask", "resume"), "skip the menu and start this"),
    ):
        add(flag, type=spelled_as(choices), choices=choices, help=purpose)


def _date(text: str) -> object:
    from datetime import date

    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text[:20]!r} is not a date such as 2026-03-14") from None


def _class_flags(command: str) -> Callable[[ArgumentParser], None]:
    """They are imported on use, like the commands themselves."""
    return lambda parser: import_module("pocket24.cli.class_flags").ADDERS[command](parser)


def _add_solve(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="CARD",
        help=f"two to six cards from 1 to {HIGHEST_CARD}, or A, J, Q, K, such as: 3 3 8 8",
    )
    parser.add_argument("--all", action="store_true", help="list every distinct solution")
    _add_rules_and_batch(parser, "hand")


def _add_check(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="*", metavar="HAND ANSWER", help='such as: "3 3 8 8" "8/(3-8/3)"'
    )
    _add_rules_and_batch(parser, "hand", "answer")


def _add_rules_and_batch(parser: ArgumentParser, *columns: str) -> None:
    add, add_target = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--whole", action="store_true", help="allow only steps that are whole and not negative")
    add("--subset", action="store_true", help="let cards be left over")
    add("--batch", metavar="FILE", help="read each row of a file; - is standard input")
    add("--encoding", metavar="NAME", help="the batch's encoding, such as gbk (default: utf-8)")
    for column in columns:
        add(f"--{column}-column", metavar="NAME", help=f"the {column}'s column, by name or number")
    add_target(
        "--target",
        type=whole_number(1, HIGHEST_TARGET),
        metavar="N",
        help=f"the number to make, from 1 to {HIGHEST_TARGET} (default for four cards: {TARGET})",
    )
    add_target("--target-column", metavar="NAME", help="the target's column, by name or number")
    add_target("--target-last", action="store_true", help="a row's last number is its target")


def _languages() -> tuple[str, ...]:
    from pocket24.game.languages import LANGUAGES

    return tuple(LANGUAGES)
