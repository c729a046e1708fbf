"""`pocket24 solve`: the best solution of a puzzle, all its distinct ones, or the nearest miss."""

import json
from argparse import Namespace
from typing import NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE, KING, TARGET, hand_text
from pocket24.arithmetic.difficulty import difficulty
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import read_puzzle
from pocket24.arithmetic.regrouping import regrouped
from pocket24.arithmetic.solution import Solution
from pocket24.arithmetic.solver import nearest_to, solutions_of
from pocket24.arithmetic.techniques import method_of
from pocket24.cli.errors import CommandError
from pocket24.game.technique_words import TITLES, goal_text


def main(args: Namespace) -> int:
    if args.batch is not None:
        if args.words:
            raise CommandError("Give a hand or --batch, not both.")
        return _solve_batch(args)
    if not args.words:
        raise CommandError("Give a hand, such as: pocket24 solve 3 3 8 8")
    solved = _solved(read_puzzle(" ".join(args.words), args.target, args.whole, args.subset))
    print(json.dumps(solved.fields(args.all)) if args.json else "\n".join(solved.lines(args.all)))
    return 0 if solved.solutions else 1


def _solve_batch(args: Namespace) -> int:
    from pocket24.cli.batch import Batch

    batch = Batch(args)
    for entry in batch:
        solved = _solved(entry.puzzle)
        if args.json:
            lines = [json.dumps(solved.fields(args.all) | entry.origin_fields)]
        else:
            lines = solved.lines(args.all)
            lines[0] += f" ({entry.origin_text})"
        # Flushed, so that a program can send a line and wait for its result.
        print(*lines, sep="\n", flush=True)
    return batch.status


class _Solved(NamedTuple):
    puzzle: Puzzle
    solutions: tuple[Solution, ...]
    seconds: float | None

    def fields(self, list_all: bool) -> dict[str, object]:
        puzzle, listed = self.puzzle, self.solutions[: None if list_all else 1]
        fields: dict[str, object] = {
            "hand": puzzle.hand,
            "target": puzzle.target,
            **{rule: True for rule in ("whole", "subset") if getattr(puzzle, rule)},
            "solvable": bool(listed),
            "solutions": [solution.text for solution in listed],
            "techniques": [method_of(solution).techniques for solution in listed],
            "difficulty": None if self.seconds is None else round(self.seconds, 2),
        }
        if not listed:
            way = nearest_to(puzzle)
            value = int(way.value) if way.value.denominator == 1 else str(way.value)
            fields["nearest"] = {"solution": way.text, "value": value}
        return fields

    def lines(self, list_all: bool) -> list[str]:
        hand, target = self.puzzle.hand, self.puzzle.target
        if not self.solutions:
            way = nearest_to(self.puzzle)
            nearest = f"The nearest is {way} = {way.value}."
            return [f"{hand_text(hand)}: no solution makes {target}. {nearest}"]
        lines = [f"{hand_text(hand)}: {self._count(list_all)}.{self._time}"]
        for solution in self.solutions[: None if list_all else 1]:
            lines.append(f"{solution} = {target}")
            lines.extend(f"    {step}" for step in solution.steps)
            if solution.steps:
                lines.append(f"    {_technique_line(solution)}")
        return lines

    def _count(self, list_all: bool) -> str:
        count = len(self.solutions)
        if len(self.puzzle.hand) > HAND_SIZE:
            return "the best solution"
        if count == 1:
            return "1 solution"
        return f"{count} solutions" if list_all else f"the best of {count} (--all lists them)"

    @property
    def _time(self) -> str:
        if self.seconds is None:
            return ""
        hand, target = self.puzzle.hand, self.puzzle.target
        is_usual = target == TARGET and len(hand) == HAND_SIZE and max(hand) <= KING
        basis = "predicted" if is_usual else "extrapolated"
        return f" Time {basis} for the enthusiasts of 4nums.com: {self.seconds:.0f} s."


def _technique_line(solution: Solution) -> str:
    method, way = method_of(solution), regrouped(solution)
    line = f"Technique: {TITLES[method.technique].english.lower()} ({goal_text(method)})"
    return line if way == solution else f"{line}, as in {way}"


def _solved(puzzle: Puzzle) -> _Solved:
    solutions = solutions_of(puzzle)
    # The model knows nothing of cards left over.
    is_rated = solutions and not puzzle.subset
    return _Solved(puzzle, solutions, difficulty(puzzle.hand, puzzle.target) if is_rated else None)
