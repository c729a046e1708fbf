"""`pocket24 solve`: the best solution of a hand, or all its distinct ones."""

import json
from argparse import Namespace

from pocket24.arithmetic.cards import KING, TARGET, Hand, hand_text
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.reading import read_hand
from pocket24.arithmetic.solver import solvable, solve
from pocket24.arithmetic.techniques import Method, method_of
from pocket24.cli import CommandError
from pocket24.cli.batch import run_batch
from pocket24.game.technique_words import TITLES, goal_text


def main(args: Namespace) -> int:
    describe = _as_json if args.json else _for_people
    if args.batch is not None:
        if args.words:
            raise CommandError("Give a hand or --batch, not both.")
        return run_batch(args.batch, lambda hand, _: describe(hand, args.target, args.all))
    if not args.words:
        raise CommandError("Give a hand of four cards, such as: pocket24 solve 3 3 8 8")
    hand = read_hand(" ".join(args.words))
    print(describe(hand, args.target, args.all))
    return 0 if solvable(hand, args.target) else 1


def _as_json(hand: Hand, target: int, list_all: bool) -> str:
    listed = solve(hand, target)[: None if list_all else 1]
    seconds = difficulty(hand, target)
    return json.dumps(
        {
            "hand": hand,
            "solvable": bool(listed),
            "solutions": [solution.text for solution in listed],
            "techniques": [method_of(solution).techniques for solution in listed],
            "difficulty": None if seconds is None else round(seconds, 2),
        }
    )


def _for_people(hand: Hand, target: int, list_all: bool) -> str:
    solutions, seconds = solve(hand, target), difficulty(hand, target)
    if seconds is None:
        return f"{hand_text(hand)}: no solution makes {target}."
    count = "1 solution" if len(solutions) == 1 else f"{len(solutions)} solutions"
    if len(solutions) > 1 and not list_all:
        count = f"the best of {count} (--all lists them)"
    basis = "predicted" if target == TARGET and max(hand) <= KING else "extrapolated"
    lines = [f"{hand_text(hand)}: {count}. Solving time, {basis}: {seconds:.0f} s."]
    for solution in solutions if list_all else solutions[:1]:
        lines.append(f"{solution} = {target}")
        lines.extend(f"    {step}" for step in solution.steps)
        lines.append(f"    {_technique_line(method_of(solution))}")
    return "\n".join(lines)


def _technique_line(method: Method) -> str:
    title = TITLES[method.technique].english.lower()
    return f"Technique: {title} ({goal_text(method)})"
