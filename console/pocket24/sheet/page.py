"""A worksheet: the pupils' pages, version by version, and then the key."""

from pocket24.arithmetic.cards import LETTERS, SUITS
from pocket24.arithmetic.expression import typeset
from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of, link_to
from pocket24.assignment.pools import has_bluffs, pool_for
from pocket24.assignment.versions import Version, deal_versions
from pocket24.game.phrase import Phrase, _
from pocket24.modes.learn.lessons import LESSONS, lesson_at
from pocket24.sheet.key import key_for
from pocket24.sheet.options import SheetOptions
from pocket24.sheet.printing import render

HANDS_A_PAGE = 10


def sheet_html(options: SheetOptions) -> str:
    """Raises SheetError."""
    options.check()
    assignment = options.assignment
    code, versions = code_of(assignment), list(deal_versions(assignment))
    bluffs = has_bluffs(pool_for(assignment))

    def link(version: int) -> str:
        return link_to(options.site, code) + f"&version={version}" * (options.versions > 1)

    return render(
        "pocket24.sheet",
        "worksheet.jinja",
        options.language,
        title=" ".join(options.title.split()) or _("The 24 game"),
        options=options,
        code=code,
        versions=versions,
        lesson=options.lesson and lesson_at(options.lesson),
        facts=facts_of(assignment),
        link=options.site and link,
        rule=lambda version: _rule(version, options.lesson),
        bluffs=bluffs,
        key_for=key_for,
        hands_a_page=HANDS_A_PAGE,
        suits=SUITS,
        letters=LETTERS,
    )


def facts_of(assignment: Assignment) -> list[Phrase]:
    """A set in a few words, such as "Level 2 of 4" and "Hands: 10"."""
    if assignment.lesson:
        facts = [_("Lesson no. {0}", assignment.lesson)]
    else:
        facts = [_("Level {0} of 4", assignment.level) if assignment.level else _("All levels")]
    facts.append(_("Hands: {0}", assignment.hands))
    if assignment.minutes:
        facts.append(_("Time limit: {0} min", assignment.minutes))
    return facts


def _rule(version: Version, lesson: int | None) -> Phrase:
    targets = {problem.puzzle.target for problem in version}
    goal = str(*targets) if len(targets) == 1 else _("the number after the = sign")
    signs = " ".join(typeset(lesson_at(lesson).operators if lesson else "+-*/"))
    if version[0].puzzle.subset:
        return _(
            "Make {0}, with {1} and brackets. Use each number at most once. "
            "Every step must be a whole number, and not negative.",
            goal,
            signs,
        )
    if any("(" in shape for taught in LESSONS[:lesson] for shape in taught.shapes):
        return _("Make {0}. Use each card once, with {1} and brackets.", goal, signs)
    return _("Make {0}. Use each card once, with {1}.", goal, signs)
