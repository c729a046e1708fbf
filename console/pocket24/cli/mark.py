"""`pocket24 mark`: a class's marks, from its receipts or from a table of its answers."""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path

from pocket24.assignment.choices import SheetError
from pocket24.assignment.code import code_of, read_code
from pocket24.classroom import results
from pocket24.classroom.class_file import class_bytes
from pocket24.classroom.collecting import MAX_BYTES, take_file
from pocket24.classroom.exports import class_csv, class_html, class_json
from pocket24.classroom.marks import Gradebook, puzzle_text, tidy_name
from pocket24.cli.errors import CommandError, report
from pocket24.cli.pages import write_page
from pocket24.game.phrase import Text, stopwatch_text
from pocket24.game.technique_words import TITLES
from pocket24.ui.language import translate

SOME_REFUSED_STATUS = 1


def main(args: Namespace) -> int:
    if args.output and any(_is_same_file(args.output, name) for name in args.files):
        raise CommandError(f"{args.output} is a file to mark. Give --output another name.")
    try:
        code = "" if args.code is None else code_of(read_code(args.code))
        book, refused = Gradebook(code, tidy_name(args.title or "")), 0
        for name in args.files:
            taken = take_file(book, _read(name), args.encoding)
            book, refused = taken.book, refused + len(taken.refused)
            if taken.layout:
                report(_say(taken.layout))
            if taken.repeats:
                report(f"Repeats, which count once: {taken.repeats}.")
            for what, reason in taken.refused:
                report(f"{_say(what)}: {_say(reason)}")
        if not book.pupils:
            raise CommandError("There is no pupil to mark.")
        _put_out(book, args)
    except SheetError as error:
        advice = " Use --code." if "code" in str(error) and args.code is None else ""
        raise CommandError(f"{error.__cause__ or error}{advice}") from error
    return SOME_REFUSED_STATUS if refused else 0


def _is_same_file(output: Path, name: str) -> bool:
    return name != "-" and output.exists() and output.samefile(name)


def _read(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _put_out(book: Gradebook, args: Namespace) -> None:
    if args.json:
        print(json.dumps(class_json(book)))
    elif args.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write(class_csv(book))
    elif not args.output:
        _print_marks(book)
    elif (suffix := args.output.suffix.lower()) in (".csv", ".json"):
        args.output.write_bytes(class_csv(book).encode() if suffix == ".csv" else class_bytes(book))
        print(f"Wrote {args.output}.")
    else:
        print(write_page(args.output, class_html(book, args.language or "en", args.site or "")))


def _print_marks(book: Gradebook) -> None:
    for label, pupil in zip(results.labels(book), book.pupils, strict=True):
        time = "" if pupil.seconds is None else f"{stopwatch_text(pupil.seconds * 1000):>7}"
        again = " (a second go)" * pupil.replayed
        print(f"{pupil.right:3} of {len(pupil.marks)}{time}  {_say(label)}{again}")
    if hands := results.hardest_hands(book):
        print("\nThe hardest hands:")
    for (puzzle, right, of), way, _technique, lesson in hands:
        see = f", lesson {lesson}" if lesson else ""
        print(f"{right:3} of {of}  {puzzle_text(puzzle)}: {way or 'no solution'}{see}")
    if techniques := results.hardest_techniques(book):
        print("\nThe hardest techniques:")
    for technique, right, of, lesson in techniques:
        print(f"{right:3} of {of}  {TITLES[technique].english}: lesson {lesson}")


def _say(text: Text) -> str:
    return translate(text, "en")
