"""The keys that enter an answer. The benchmarks use them too."""

from collections.abc import Mapping, Sequence
from typing import Any

from pocket24.arithmetic.cards import Hand
from pocket24.arithmetic.expression import parse
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.search import Term, all_ways
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.controls import meanings_for
from pocket24.game.entry import Style, without_spare_brackets
from pocket24.inputs.keypad import key_for

_SIGNS = set("+-*/")


def keys_for(answer: str, hand: Hand, style: Style) -> str:
    return "".join(map(key_for, meanings_for(answer, hand, style)))


def typed_keys(answer: str) -> str:
    return keys_for(answer, (), "type")


def merge_keys(answer: str, hand: Sequence[int]) -> str:
    return keys_for(answer, tuple(hand), "merge")


def right_keys(report: Mapping[str, Any], number: int = 0) -> str:
    """For the round that the console reports. `number` picks among the solutions."""
    hand = tuple(report["hand"])
    rules = bool(report.get("whole")), bool(report.get("subset"))
    solutions = solutions_of(Puzzle(hand, report["target"], *rules))
    return keys_for(solutions[number].text, hand, report["style"]) if solutions else "0#"


def lesson_keys(report: Mapping[str, Any]) -> str:
    """For a hand in Learn: with the lesson's signs alone, and with no brackets if it can."""
    hand, signs = tuple(report["hand"]), set(report["operators"])
    ways = (_bracketed(way) for way in all_ways(hand, report["target"]))
    answers = [without_spare_brackets(parse(way)) for way in ways if set(way) & _SIGNS <= signs]
    if not answers:
        return "0#"
    return keys_for(min(answers, key=lambda answer: "(" in answer), hand, report["style"])


def _bracketed(term: Term) -> str:
    if not term.operator:
        return str(term.numerator)
    return f"({_bracketed(term.left)}{term.operator}{_bracketed(term.right)})"
