"""`pocket24 solve`: the best solution of a hand, or all its distinct ones."""

import json
from argparse import Namespace

from pocket24.arithmetic.cards import KING, TARGET, Hand, hand_text
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.reading import read_hand
from pocket24.arithmetic.solver import solvable, solve
from pocket24.arithmetic.techniques import Method, method_of
from pocket24.cli import CommandError
from pocket24.cli.batch import Batch, origin_fields, origin_text
from pocket24.game.technique_words import TITLES, goal_text


def main(args: Namespace) -> int:
    if args.batch is not None:
        if args.words:
            raise CommandError("Give a hand or --batch, not both.")
        return _solve_batch(args)
    if not args.words:
        raise CommandError("Give a hand of four cards, such as: pocket24 solve 3 3 8 8")
    hand = read_hand(" ".join(args.words))
    if args.json:
        print(json.dumps(_fields(hand, args.target, args.all)))
    else:
        print(*_for_people(hand, args.target, args.all), sep="\n")
    return 0 if solvable(hand, args.target) else 1


def _solve_batch(args: Namespace) -> int:
    batch = Batch(args.batch, args.encoding, with_answers=False)
    for entry in batch:
        if args.json:
            lines = [json.dumps(_fields(entry.hand, args.target, args.all) | origin_fields(entry))]
        else:
            lines = _for_people(entry.hand, args.target, args.all)
            lines[0] += f" ({origin_text(entry)})"
        # Flushed, so that a program can send a line and wait for its result.
        print(*lines, sep="\n", flush=True)
    return batch.status


def _fields(hand: Hand, target: int, list_all: bool) -> dict[str, object]:
    listed = solve(hand, target)[: None if list_all else 1]
    seconds = difficulty(hand, target)
    return {
        "hand": hand,
        "solvable": bool(listed),
        "solutions": [solution.text for solution in listed],
        "techniques": [method_of(solution).techniques for solution in listed],
        "difficulty": None if seconds is None else round(seconds, 2),
    }


def _for_people(hand: Hand, target: int, list_all: bool) -> list[str]:
    solutions, seconds = solve(hand, target), difficulty(hand, target)
    if seconds is None:
        return [f"{hand_text(hand)}: no solution makes {target}."]
    count = "1 solution" if len(solutions) == 1 else f"{len(solutions)} solutions"
    if len(solutions) > 1 and not list_all:
        count = f"the best of {count} (--all lists them)"
    basis = "predicted" if target == TARGET and max(hand) <= KING else "extrapolated"
    lines = [f"{hand_text(hand)}: {count}. Solving time, {basis}: {seconds:.0f} s."]
    for solution in solutions if list_all else solutions[:1]:
        lines.append(f"{solution} = {target}")
        lines.extend(f"    {step}" for step in solution.steps)
        lines.append(f"    {_technique_line(method_of(solution))}")
    return lines


def _technique_line(method: Method) -> str:
    title = TITLES[method.technique].english.lower()
    return f"Technique: {title} ({goal_text(method)})"
