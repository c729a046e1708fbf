"""`pocket24 check`: the verdict on an answer."""

import json
from argparse import Namespace

from pocket24.arithmetic.cards import HAND_SIZE, Hand, hand_text
from pocket24.arithmetic.judge import Judgement, judge
from pocket24.arithmetic.reading import card_value, hand_words, read_hand
from pocket24.cli import CommandError
from pocket24.cli.batch import Batch, origin_fields, origin_text


def main(args: Namespace) -> int:
    if args.batch is not None:
        if args.words:
            raise CommandError("Give a hand and an answer, or --batch, not both.")
        return _check_batch(args)
    judgement = judge(*_hand_and_answer(args.words), args.target)
    print(json.dumps(_fields(judgement)) if args.json else judgement.message)
    return 0 if judgement else 1


def _check_batch(args: Namespace) -> int:
    batch, judged, right = Batch(args.batch, args.encoding, with_answers=True), 0, 0
    for entry in batch:
        judgement = judge(entry.hand, entry.answer, args.target)
        judged, right = judged + 1, right + bool(judgement)
        if args.json:
            cells = [json.dumps(_fields(judgement) | {"hand": entry.hand} | origin_fields(entry))]
        else:
            cells = [hand_text(entry.hand), judgement.verdict, judgement.message]
            cells.append(origin_text(entry))
        # Flushed, so that a program can send a line and wait for its result.
        print(*cells, sep="\t", flush=True)
    if not args.json:
        unread = f" Rows that could not be read: {batch.unread}." if batch.unread else ""
        print(f"{right} of {judged} correct.{unread}")
    return batch.status


def _hand_and_answer(words: list[str]) -> tuple[Hand, str]:
    """Either the hand or the answer may be spread over several arguments."""
    if len(words) < 2 or (len(words) == HAND_SIZE and all(map(card_value, words))):
        raise CommandError(
            'Give a hand and an answer, such as: pocket24 check "3 3 8 8" "8/(3-8/3)"'
        )
    split = 1 if len(hand_words(words[0])) >= HAND_SIZE else len(words) - 1
    return read_hand(" ".join(words[:split])), " ".join(words[split:])


def _fields(judgement: Judgement) -> dict[str, object]:
    value = None if judgement.value is None else str(judgement.value)
    return {"verdict": judgement.verdict, "value": value, "message": judgement.message}
