"""A worksheet as one HTML file, which loads nothing and runs no script."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from pocket24.arithmetic.cards import HAND_SIZE, LETTERS, SUITS, Card, hand_text, values_of
from pocket24.arithmetic.expression import typeset
from pocket24.game.phrase import Text, _
from pocket24.modes.learn.lessons import lesson_at
from pocket24.sheet.options import SheetOptions
from pocket24.sheet.pools import Pool, pool_for
from pocket24.sheet.versions import Problem, Version, deal_versions
from pocket24.ui.language import translate

HANDS_A_PAGE = 10

_FILES = Path(__file__).parent


def sheet_html(order: SheetOptions) -> str:
    """The pupils' pages, version by version, and then the key. Raises SheetError."""
    order.check()
    pool = pool_for(order)
    return _Sheet(order, pool).html(deal_versions(order, pool))


class _Sheet:
    def __init__(self, order: SheetOptions, pool: Pool) -> None:
        self._order, self._pool = order, pool
        self._title = self._say(" ".join(order.title.split()) or _("The 24 game"))

    def html(self, versions: list[Version]) -> str:
        numbered = list(enumerate(versions, 1))
        key_heading = self._say(_("Answer key"))
        return "\n".join(
            [
                f'<!doctype html>\n<html lang="{escape(self._order.language)}">',
                '<head>\n<meta charset="utf-8">',
                '<meta name="viewport" content="width=820">',
                f"<title>{self._title}</title>",
                f"<style>\n{_read('sheet.css')}</style>\n</head>\n<body>",
                _read("suits.svg"),
                *(page for number, version in numbered for page in self._pages(number, version)),
                f'<section class="key"><h1>{key_heading} · {self._title}</h1>',
                *(self._key(number, version) for number, version in numbered),
                "</section>\n</body>\n</html>\n",
            ]
        )

    def _pages(self, version_number: int, version: Version) -> Iterator[str]:
        """Every page has a name line and says whose it is, because pages get separated."""
        starts = range(0, len(version), HANDS_A_PAGE)
        name, date = self._say(_("Your name")), self._say(_("Date"))
        for page_number, start in enumerate(starts, 1):
            problems = enumerate(version[start : start + HANDS_A_PAGE], start + 1)
            yield (
                f'<section class="page"><header><h1>{self._title}</h1>'
                f'<p class="blanks"><span>{name}</span><span>{date}</span></p>'
                f"{self._idea()}<p>{self._rule(version)}</p></header>\n"
                f'<div class="problems">\n{"".join(_problem(*each) for each in problems)}</div>'
                f"<footer><span>{self._identity(version_number)}</span>"
                f"<span>{page_number} / {len(starts)}</span></footer></section>"
            )

    def _key(self, version_number: int, version: Version) -> str:
        """A table, because its heading is repeated where it runs over a page."""
        rows = "".join(self._key_row(*each) for each in enumerate(version, 1))
        return (
            f'<table><thead><tr><th colspan="6">{self._identity(version_number)}</th></tr></thead>'
            f"\n<tbody>\n{rows}</tbody></table>"
        )

    def _key_row(self, number: int, problem: Problem) -> str:
        way, hand = problem.solution, hand_text(values_of(problem.cards))
        answer = f"{typeset(way.text)} = {problem.target}" if way else self._say(_("No solution"))
        steps = [*(way.steps if way else ()), "", "", ""][: HAND_SIZE - 1]
        cells = number, hand, f"<b>{answer}</b>", *steps
        return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n"

    def _idea(self) -> str:
        if not self._order.lesson:
            return ""
        lesson = lesson_at(self._order.lesson)
        return f"<p><b>{self._say(lesson.title)}</b> · {self._say(lesson.idea)}</p>"

    def _rule(self, version: Version) -> str:
        targets = {problem.target for problem in version}
        goal = str(*targets) if len(targets) == 1 else _("the number after the = sign")
        signs = " ".join(typeset(self._pool.operators))
        if self._pool.brackets:
            rule = [_("Make {0}. Use each card once, with {1} and brackets.", goal, signs)]
        else:
            rule = [_("Make {0}. Use each card once, with {1}.", goal, signs)]
        if self._pool.bluffs:
            rule.append(_("If it can't be done, write “no solution”."))
        return " ".join(map(self._say, rule))

    def _identity(self, version_number: int) -> str:
        """All that it takes to make the same sheet again."""
        order = self._order
        facts = [_("Version {0} of {1}", version_number, order.versions)] * (order.versions > 1)
        if order.lesson:
            facts.append(_("Lesson no. {0}", order.lesson))
        else:
            facts.append(_("Level {0} of 4", order.level) if order.level else _("All levels"))
        facts += [_("Hands: {0}", order.hands), _("Seed {0}", order.seed)]
        return " · ".join(map(self._say, facts))

    def _say(self, text: Text) -> str:
        return escape(translate(text, self._order.language))


def _problem(number: int, problem: Problem) -> str:
    return (
        f'<div class="problem"><div class="hand"><span class="number">{number}</span>'
        f"{''.join(map(_card, problem.cards))}</div>"
        f'<p></p><p></p><p class="target">= {problem.target}</p></div>\n'
    )


def _card(card: Card) -> str:
    suit = SUITS.index(card.suit)
    letter = f"<i>{LETTERS[card.value]}</i>" if card.value in LETTERS else ""
    return (
        f'<span class="card{" red" if card.suit in "♥♦" else ""}">'
        f'<svg><use href="#suit{suit}"/></svg>{letter}<b>{card.value}</b></span>'
    )


def _read(name: str) -> str:
    return (_FILES / name).read_text(encoding="utf-8")
