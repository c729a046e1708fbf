"""`pocket24 sheet`: a worksheet to print, or its hands as JSON."""

import json
from argparse import Namespace
from pathlib import Path

from pocket24.arithmetic.cards import values_of
from pocket24.cli import CommandError
from pocket24.sheet.options import SheetError, SheetOptions, new_seed
from pocket24.sheet.page import sheet_html
from pocket24.sheet.pools import pool_for
from pocket24.sheet.versions import deal_versions


def main(args: Namespace) -> int:
    flags = vars(args).items()
    given = {
        name: value for name, value in flags if name in SheetOptions._fields and value is not None
    }
    order = SheetOptions(new_seed())._replace(**given)
    try:
        order.check()
        if args.output or not args.json:
            path = args.output or Path(f"worksheet-{order.seed}.html")
            # A title from a terminal in another encoding holds characters that UTF-8 can't write.
            path.write_text(sheet_html(order), encoding="utf-8", errors="replace")
        if args.json:
            _print_json(order)
        else:
            print(f"Wrote {path}. Open it in a browser, and print it from there.")
    except SheetError as error:
        raise CommandError(str(error)) from error
    return 0


def _print_json(order: SheetOptions) -> None:
    for number, version in enumerate(deal_versions(order, pool_for(order)), 1):
        hands = [
            {"hand": values_of(cards), "target": target, "solution": way and way.text}
            for cards, target, way in version
        ]
        print(json.dumps({"version": number, "seed": order.seed, "hands": hands}))
