"""Count the presses of the shortest way in, for every solvable hand and both entry styles.

    python benchmarks/merge_presses.py

It tries the keys one by one, which takes about a minute. The means belong in `duel.PRESSES`.
"""

from collections import Counter, deque
from statistics import fmean

from pocket24.arithmetic.cards import KING, TARGET, Hand
from pocket24.arithmetic.expression import OPERATIONS, AnswerError
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.arithmetic.solver import solutions_of
from pocket24.game.entry import Merging, new_entry


def fewest_merging(hand: Hand) -> int:
    """A breadth-first search over the entry's own moves."""
    start = new_entry("merge", hand)
    assert isinstance(start, Merging)
    waiting = deque([(start, 1)])
    visited = set()
    while waiting:
        entry, presses = waiting.popleft()
        for move in "0123" if entry.operator else (*"0123", *OPERATIONS):
            try:
                after = entry.picked(int(move)) if move.isdigit() else entry.with_operator(move)
            except AnswerError:
                continue
            values = tuple(pile and pile.value.as_integer_ratio() for pile in after.places)
            if after.finished and (TARGET, 1) in values:
                return presses
            state = values, after.selected, after.operator
            if not after.finished and state not in visited:
                visited.add(state)
                waiting.append((after, presses + 1))
    raise ValueError(f"{hand} has no solution")


def fewest_typing(hand: Hand) -> int:
    """A press for each character, and one to submit."""
    return min(len(solution.text) for solution in solutions_of(Puzzle(hand))) + 1


def main() -> None:
    hands = hands_making(TARGET, KING)
    print(f"{len(hands):,} solvable hands")
    for style, fewest in ("type", fewest_typing), ("merge", fewest_merging):
        presses = [fewest(hand) for hand in hands]
        counts = ", ".join(f"{n}: {times}" for n, times in sorted(Counter(presses).items()))
        print(f"{style:5}  mean {fmean(presses):.3f}  most {max(presses)}  ({counts})")


if __name__ == "__main__":
    main()
