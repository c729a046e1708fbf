"""A code is a promise. If a test here fails, deal the new way under a new kind of code."""

from hashlib import sha256
from pkgutil import get_data

import pytest

from pocket24.arithmetic.solver import is_solvable
from pocket24.assignment.choices import Assignment
from pocket24.assignment.code import code_of, read_code
from pocket24.assignment.pools import pool_for
from pocket24.assignment.versions import deal_version, deal_versions

KINDS = [
    *({"lesson": lesson} for lesson in range(1, 21)),
    *(
        {"level": level, "cards": cards, "dealt_target": dealt}
        for cards in (3, 4, 5, 6)
        for dealt in {False, cards < 6}
        for level in (None, 1, 2, 3, 4)
    ),
]


def digest(things):
    return sha256(" ".join(things).encode()).hexdigest()[:16]


def in_words(assignment):
    return (
        "".join(f"{value}{suit}" for value, suit in cards) + f"={puzzle.target}"
        for version in deal_versions(assignment)
        for cards, puzzle in version
    )


def test_the_lists_of_hands_never_change():
    assert (
        digest(get_data("pocket24.assignment", "pools.json").decode().split()) == "4105b2564bfd5c3a"
    )


def test_a_code_on_paper_deals_what_it_always_did():
    assert list(in_words(read_code("271974421"))) == [
        "4♠2♠1♥=12",
        "7♣9♥5♣=18",
        "7♠9♣6♠=12",
        "6♠5♣9♠=24",
        "2♦2♣8♠=20",
    ]


def test_every_kind_of_code_deals_what_it_always_did():
    sets = [Assignment(77, 7, 3, minutes=9, **kind) for kind in KINDS]
    assert (
        digest(sorted(f"{code_of(each)} {digest(in_words(each))}" for each in sets))
        == "578dff766a5c0c0e"
    )


def test_a_seed_deals_what_it_did_before_there_were_codes():
    """The digest was taken from release 1.0."""
    kinds = [*KINDS[:20], *({"level": level} for level in (None, 1, 2, 3, 4))]
    sets = [Assignment(654321, 10, versions, **kind) for kind in kinds for versions in (1, 4)]
    assert digest(digest(in_words(each)) for each in sets) == "631ddb409c6a2b57"


def test_one_version_is_dealt_as_it_is_among_the_others():
    assignment = Assignment(5, 8, 6, level=2)
    assert deal_version(assignment, 4) == list(deal_versions(assignment))[3]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if not kind.get("level")], ids=str)
def test_a_list_holds_different_hands_that_can_be_solved(kind):
    pool = pool_for(Assignment(1, **kind))
    assert len({listed.puzzle.hand for listed in pool}) == len(pool)
    for listed in pool[:: len(pool) // 8]:
        assert is_solvable(listed.puzzle) == (listed.pace != "unsolvable")
