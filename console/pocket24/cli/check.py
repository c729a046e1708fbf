"""`pocket24 check`: the verdict on an answer."""

import json
from argparse import Namespace

from pocket24.arithmetic.cards import HAND_SIZE, Hand, hand_text
from pocket24.arithmetic.judge import Judgement, judge
from pocket24.arithmetic.reading import card_value, hand_words, read_hand
from pocket24.cli import CommandError
from pocket24.cli.batch import run_batch


def main(args: Namespace) -> int:
    def respond(hand: Hand, answer: str) -> str:
        judgement = judge(hand, answer, args.target)
        if args.json:
            return _as_json(judgement)
        return f"{hand_text(hand)}\t{judgement.verdict}\t{judgement.message}"

    if args.batch is not None:
        if args.words:
            raise CommandError("Give a hand and an answer, or --batch, not both.")
        return run_batch(args.batch, respond)
    judgement = judge(*_hand_and_answer(args.words), args.target)
    print(_as_json(judgement) if args.json else judgement.message)
    return 0 if judgement.verdict == "correct" else 1


def _hand_and_answer(words: list[str]) -> tuple[Hand, str]:
    """Either the hand or the answer may be spread over several arguments."""
    if len(words) < 2 or (len(words) == HAND_SIZE and all(map(card_value, words))):
        raise CommandError(
            'Give a hand and an answer, such as: pocket24 check "3 3 8 8" "8/(3-8/3)"'
        )
    split = 1 if len(hand_words(words[0])) >= HAND_SIZE else len(words) - 1
    return read_hand(" ".join(words[:split])), " ".join(words[split:])


def _as_json(judgement: Judgement) -> str:
    value = None if judgement.value is None else str(judgement.value)
    return json.dumps({"verdict": judgement.verdict, "value": value, "message": judgement.message})
