"""`pocket24 sheet`: a worksheet to print, or its hands as JSON."""

import json
from argparse import Namespace
from pathlib import Path

from pocket24.assignment.choices import Assignment, SheetError
from pocket24.assignment.code import code_of, read_code, spaced
from pocket24.assignment.versions import deal_versions
from pocket24.cli.errors import CommandError
from pocket24.cli.pages import write_page
from pocket24.sheet.key import key_for
from pocket24.sheet.options import SheetOptions, new_seed
from pocket24.sheet.page import sheet_html


def main(args: Namespace) -> int:
    try:
        options = _options(args)
        options.check()
        if args.output or not args.json:
            path = args.output or Path(f"worksheet-{options.seed}.html")
            written = write_page(path, sheet_html(options))
        if args.json:
            _print_json(options.assignment)
        else:
            print(f"{written}\nIts code is {spaced(code_of(options.assignment))}.")
    except SheetError as error:
        raise CommandError(str(error)) from error
    return 0


def _options(args: Namespace) -> SheetOptions:
    flags = vars(args).items()
    given = {
        name: value for name, value in flags if name in SheetOptions._fields and value is not None
    }
    if args.code is None:
        return SheetOptions(new_seed())._replace(**given)
    if clashes := [name for name in Assignment._fields if name in given]:
        raise CommandError(f"A code settles the hands. Leave out --{clashes[0].replace('_', '-')}.")
    return SheetOptions(*read_code(args.code))._replace(**given)


def _print_json(assignment: Assignment) -> None:
    identity = {"seed": assignment.seed, "code": code_of(assignment)}
    for number, version in enumerate(deal_versions(assignment), 1):
        hands = []
        for _cards, puzzle in version:
            way = key_for(puzzle, assignment.lesson)
            rules = {"whole": True, "subset": True} if puzzle.subset else {}
            hand = {"hand": puzzle.hand, "target": puzzle.target}
            hands.append(hand | rules | {"solution": way and way.text})
        print(json.dumps({"version": number, **identity, "hands": hands}))
