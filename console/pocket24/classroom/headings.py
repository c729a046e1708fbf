"""What a column of a table of answers holds, told from its heading."""

import re
from typing import Literal, NamedTuple

from pocket24.arithmetic.cards import HAND_SIZE, Hand
from pocket24.arithmetic.reading import card_value, hand_words, plain

Role = Literal["name", "first_name", "last_name", "pupil", "address", "version", "code", "other"]

LONGEST_HEADING = 300

# The first that fits wins. "other" is what forms add, such as "Q1 [Score]" and "Points - Q1".
_ROLES: tuple[tuple[Role, str], ...] = (
    ("other", r"\[(score|feedback)\]$|^(points|feedback) - |得分|分[数數]|^time ?stamp$"),
    ("other", r"\b(teacher|parent|class|school)('?s)? name|[师師校长長级級]的?(姓名|名[称稱字])"),
    ("version", r"\bversion\b|^ver\.?$|^variant$|版本|卷[号號]"),
    ("code", r"^((sheet|homework|set) )?code$|^(作[业業])?代?[码碼]$"),
    ("address", r"\be-?mail\b|\buser ?name\b|[邮郵][箱件]|電郵"),
    ("first_name", r"\b(first|given|fore) ?name\b|^名$"),
    ("last_name", r"\b(last|family|sur) ?name\b|^姓氏?$"),
    ("name", r"\bnames?\b|姓名|名字"),
    ("pupil", r"\b(pupil|student|child|learner|player|who)s?\b|[学學][生号號员員]|座[号號]"),
)
_LABEL = r"(?:q|question|hand|no\.?|#|第|[问問]?[题題])\s*(\d{1,3})(?!\d)\s*[题題]?\s*[-.:)、]?"
# A form puts its own number before the teacher's, as in "4. Q2". "4. Q 2 8 8" has a queen.
_NUMBER = re.compile(
    rf"(?:\d{{1,3}}[.、)]\s*+(?!q \d+ \w))?{_LABEL}"
    r"|\(?(\d{1,3})\s*(?:$|[.:)]0?$|[.:)](?!\d+[.:])|、(?![0-9AJQK]{1,3}(?:、|=|$)))",
    re.IGNORECASE,
)
_TARGET = re.compile(
    r"(?:\b(?:make|making|target|get|reach)\b|=|→|->|算出?|[凑湊][成出]?|得到?|目[标標])"
    r"\s*[:=]?\s*(\d{1,3})(?!\d)|(\d{1,3})\s*(?:[点點]|game\b)",
    re.IGNORECASE,
)
_BETWEEN_CARDS = re.compile(r"\band\b|和|-")
_WORDS = re.compile(r"(?<![A-Za-z])(?![AJQKajqk](?![A-Za-z]))[A-Za-z]+|[^\x00-\x7f]+|[:.?!]")


class Heading(NamedTuple):
    text: str
    role: Role | None = None
    number: int | None = None
    hand: Hand = ()
    target: int | None = None
    # A number and other words, as in "2. Your class": it may be only the form's own count.
    is_vague: bool = False

    @property
    def is_question(self) -> bool:
        return self.role is None and bool(self.number or self.hand)


def read_heading(text: str) -> Heading:
    """Such as "Name", "Q3", "3 3 8 8", "2. Make 10 with 1, 2, 3 and 4" or "用3、3、8、8算24点"."""
    words = " ".join(plain(text[:LONGEST_HEADING]).replace("_", " ").split())
    role = next((role for role, pattern in _ROLES if re.search(pattern, words.lower())), None)
    if role == "other":
        return Heading(text, role)
    if re.fullmatch("[1-9]{4}", words):
        return Heading(text, hand=tuple(map(int, words)))
    if re.fullmatch(r"(\w\w?/){3}\w\w?", words):
        words = words.replace("/", " ")
    number = target = None
    is_vague = False
    if not _starts_with_a_queen(words) and (numbered := _NUMBER.match(words)):
        number, words = int(numbered[1] or numbered[2]), words[numbered.end() :]
        is_vague = not numbered[1] and any(map(str.isalpha, words))
    if aimed := list(_TARGET.finditer(words)):
        target, words = int(aimed[-1][1] or aimed[-1][2]), _TARGET.sub(":", words)
    runs = _runs_of_cards(words)
    hand = max(runs, key=len, default=())
    # Two numbers among words, as in "Year 3 4", are no hand unless they are given a target.
    if len(hand) > 2 or (len(hand) == 2 and (target or number or not _WORDS.search(words))):
        return Heading(text, None, number, hand, target)
    return Heading(text, role, number, is_vague=is_vague)


def _starts_with_a_queen(words: str) -> bool:
    """As "Q 3 8 8" does, and "Q 3" does not."""
    cards = hand_words(words)
    return cards[:1] == ["Q"] and len(cards) == HAND_SIZE and all(map(card_value, cards))


def _runs_of_cards(words: str) -> list[Hand]:
    spaced = " ".join(hand_words(_BETWEEN_CARDS.sub(" ", re.sub(r"[][()]", ":", words))))
    runs = (list(map(card_value, run.split())) for run in _WORDS.split(spaced))
    return [tuple(filter(None, run)) for run in runs if all(run)]
