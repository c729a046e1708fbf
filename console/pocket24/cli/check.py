"""`pocket24 check`: the verdict on an answer."""

import json
from argparse import Namespace

from pocket24.arithmetic.cards import FEWEST_CARDS, HAND_SIZE, hand_text
from pocket24.arithmetic.judge import Judgement, judge_answer
from pocket24.arithmetic.puzzle import Puzzle
from pocket24.arithmetic.reading import card_value, hand_words, read_puzzle
from pocket24.cli.errors import CommandError


def main(args: Namespace) -> int:
    if args.batch is not None:
        if args.words:
            raise CommandError("Give a hand and an answer, or --batch, not both.")
        return _check_batch(args)
    hand, answer = _hand_and_answer(args.words)
    puzzle = read_puzzle(hand, args.target, args.whole, args.subset)
    judgement = judge_answer(puzzle, answer)
    print(json.dumps(_fields(puzzle, judgement)) if args.json else judgement.message)
    return 0 if judgement else 1


def _check_batch(args: Namespace) -> int:
    from pocket24.cli.batch import Batch

    batch, judged, right = Batch(args), 0, 0
    for entry in batch:
        puzzle, judgement = entry.puzzle, judge_answer(entry.puzzle, entry.answer)
        judged, right = judged + 1, right + bool(judgement)
        if args.json:
            fields = _fields(puzzle, judgement) | {"hand": puzzle.hand} | entry.origin_fields
            cells = [json.dumps(fields)]
        else:
            cells = [hand_text(puzzle.hand), judgement.verdict, judgement.message]
            cells.append(entry.origin_text)
        # Flushed, so that a program can send a line and wait for its result.
        print(*cells, sep="\t", flush=True)
    if not args.json:
        unread = f" Rows that could not be read: {batch.unread}." if batch.unread else ""
        print(f"{right} of {judged} correct.{unread}")
    return batch.status


def _hand_and_answer(words: list[str]) -> tuple[str, str]:
    """Either the hand or the answer may be spread over several arguments."""
    if len(words) < 2 or (len(words) == HAND_SIZE and all(map(card_value, words))):
        raise CommandError(
            'Give a hand and an answer, such as: pocket24 check "3 3 8 8" "8/(3-8/3)"'
        )
    split = 1 if len(hand_words(words[0])) >= FEWEST_CARDS else len(words) - 1
    return " ".join(words[:split]), " ".join(words[split:])


def _fields(puzzle: Puzzle, judgement: Judgement) -> dict[str, object]:
    return {
        "verdict": judgement.verdict,
        "value": None if judgement.value is None else str(judgement.value),
        "message": judgement.message,
        "target": puzzle.target,
    }
