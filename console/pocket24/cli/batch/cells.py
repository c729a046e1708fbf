"""What a cell, a row or a column's name looks like."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from pocket24.arithmetic.reading import MAX_TEXT, card_value, hand_words, plain
from pocket24.tables import Row, text_of

_NAMES = {
    "hand": "hands?|cards|numbers|nums|puzzle|手牌|牌|牌面|[题題]目|[数數]字",
    "target": "(target|goal)([ _]?(number|value))?|(to )?make|目[标標][数數值]?",
    "answer": ".*(answer|attempt|response|reply|output|prediction|completion|expression|working"
    "|答案|[解作回]答|算式)s?[ _]?[0-9]?|mine",
    "key": ".*(solution|key|correct|right|model.?answer|expected|[se]x?ample|teacher|reference"
    "|truth|gold|[标標][准準]|[参參]考|正[确確]|示例).*",
    "aside": ".*(name|note|comment|remark|level|class|date|source)s?|姓名|[备備][注註]|班[级級]",
    "row number": r"#|№|no\.?|nr|id|row|index|rank|[序题題编編学學座][号號]",
    "total": "((grand )?total|sum|average|mean|[合总總小][计計]|平均值?)",
}
# What tells the names of a hand's columns apart, as in "Card 1" and "Card 2".
_ORDINAL = re.compile(
    "[0-9]+(st|nd|rd|th)?|[一二三四五六甲乙丙丁]|first|second|third|fourth|fifth|sixth"
    "|one|two|three|four|five|six"
)
# As in "Your answer (use every card):".
_EXPLANATION = re.compile(r"\s*(\(.*\))?[:?]?$")
# One or two of - and / prove nothing: a date or a score has them too.
_SUM = re.compile(
    r"([0-9)\]}]|\b[AJQK])\s*([+*x]|\\[a-z]+)[\s(\[]*([0-9]|[AJQK]\b)"
    r"|[0-9]\s*[-/]\s*\([0-9]|[0-9]\)\s*[-/]\s*[0-9(]|[0-9](\s*[-/]\s*[0-9]{1,3}){3}",
    re.IGNORECASE,
)
_CARD_LIKE = re.compile("[0-9AJQK]*[A-Z]?", re.IGNORECASE)


def is_named(name: str, *roles: str) -> bool:
    return len(name) < 100 and not _roles_of(name).isdisjoint(roles)


@lru_cache(maxsize=256)
def _roles_of(name: str) -> set[str]:
    name = bare(name)
    forms = name, _EXPLANATION.sub("", name)
    return {role for role, names in _NAMES.items() if any(re.fullmatch(names, f) for f in forms)}


def bare(name: str) -> str:
    return plain(name).strip().casefold()


def are_alike(name: str, following: str) -> bool:
    """Such as n1 and n2, or A and B, but not c3 and target."""
    name, following = _ORDINAL.sub("", bare(name)), _ORDINAL.sub("", bare(following))
    steps = [ord(b) - ord(a) for a, b in zip(name, following, strict=False) if a != b]
    return len(name) == len(following) and steps in ([], [1])


def without_zero_decimals(text: str) -> str:
    """A column of numbers with one blank in it is often saved as 3.0, 8.0 and so on."""
    return re.sub(r"(?<=[0-9])\.0+(?![0-9])", "", text)


@lru_cache(maxsize=64)
def number_count(text: str) -> int:
    """How many cards or targets the text holds, or 0 if it holds anything else."""
    words = hand_words(without_zero_decimals(text)) if len(text) <= MAX_TEXT else []
    return len(words) * all(card_value(word) or re.fullmatch(r"\d{1,3}", word) for word in words)


def is_sum(text: str) -> bool:
    return bool(_SUM.search(plain(text[-MAX_TEXT:])))


def has_gap(cells: Iterable[object]) -> bool:
    return any(text and not before for before, text in pairwise(map(text_of, cells)))


def holds_cards(row: Row) -> bool:
    """Several cards in one cell, or three cells in a row with a card each."""
    return bool(re.search("[2-9]|111", "".join(str(min(number_count(t), 9)) for t in row.texts)))


def is_header(row: Row) -> bool:
    roles = "hand", "target", "answer", "row number"
    has_letters = re.search(r"\b(a,b,c|x,y,z)\b", ",".join(map(bare, row.texts)))
    return bool(has_letters) or any(is_named(text, *roles) for text in row.texts)


def is_heading(row: Row) -> bool:
    """Words, as in "Class 3, week 12" or "hand,answer", but not a slip like "3 3 8 eight"."""
    if row.names or holds_cards(row) or any(map(is_sum, row.texts)):
        return False
    words = hand_words(" ".join(row.texts))
    is_prose = [any(map(str.isalpha, word)) and not _CARD_LIKE.fullmatch(word) for word in words]
    cards = "".join("c" if card_value(word) else "-" for word in words)
    return is_header(row) or (any(is_prose) and "ccc" not in cards)


def with_steps_joined(row: Row) -> Row:
    """Steps with commas between them, and no quotes around them, were split into several cells."""
    cells = row.cells[:1]
    for before, text in pairwise(row.texts):
        cells.append(f"{cells.pop()}, {text}" if _is_step(before) and _is_step(text) else text)
    return row._replace(cells=cells)


def _is_step(text: str) -> bool:
    """A sum and its result, with too few numbers to be a whole answer."""
    sides = plain(text).split("=")
    return len(sides) > 1 and 1 < max(len(re.findall("[0-9.]+|[AJQK]", s)) for s in sides) < 4
