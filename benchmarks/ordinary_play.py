"""Play Classic, Auto and Duel as simulated ordinary players, on the rules alone.

    python benchmarks/ordinary_play.py

The players are those of ordinary.py. Each is a newcomer, with the default settings.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import exp, log
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from ordinary import ORDINARY, People, Person
from pocket24.arithmetic.cards import HAND_SIZE, Hand, sorted_hand
from pocket24.arithmetic.difficulty import difficulty
from pocket24.game import dealing
from pocket24.game.rating import Rating
from pocket24.game.round import Round
from pocket24.game.settings import Settings
from pocket24.modes.classic.rules import Classic
from pocket24.modes.duel.rules import Duel
from pocket24.modes.practice.rules import Practice

PLAYERS = 200
PACES = 5, 10, 20
CLASSIC_HANDS = 20
# Auto should have found a player after the first number of hands, and is followed to the second.
FOUND_BY, AUTO_HANDS = 10, 50
# As the saves offer them.
REVIEWS_OFFERED = 8
# A duel that is still undecided after so many bouts is left, and is not won.
MOST_BOUTS = 40
# Besides the fitted kind: one who is as steady as an enthusiast, and one who soon gives up.
KINDS = {
    "fitted": ORDINARY,
    "steady": ORDINARY._replace(slope=1, spread=0.4, patience=1e9),
    "hasty": ORDINARY._replace(patience=150),
}


def played(round_: Round, seconds: float, solved: bool) -> Round:
    """Against a clock, whoever has given up lets it run out, as they did in the study."""
    round_, now = round_.started(0), int(seconds * 1000)
    if round_.limit_ms and (not solved or now >= round_.limit_ms):
        return round_.at(round_.limit_ms)
    return round_.paused(now)._replace(ending="solved" if solved else "skipped")


def no_review(target: int, highest: int) -> list[Hand]:
    return []


def classic(person: Person, rng: Random, *, takes_offers: bool = True) -> Iterator[bool | None]:
    """Game after game: whether they got each hand, or None if 180 s would not have done."""
    rating, seconds = Rating(), Settings().seconds
    while True:
        game = Classic.new(rng.getrandbits(32), Settings(seconds=seconds))
        while not game.over:
            round_ = game.deal(no_review)
            needed, solved = person.attempt(round_.hand, rng)
            round_ = played(round_, needed, solved)
            before, game, rating = game, game.after(round_), rating.after(round_)
            if takes_offers and game.offers_more_time(None if game.over else before):
                seconds = game.longer_limit(rating)
                game = replace(game, seconds=seconds)
            yield round_.right if solved else None


def classic_share(players: int, *, takes_offers: bool = True, pace: float = 0) -> float:
    """Of the first hands that they would solve in 180 s. With no `pace`, each has their own."""
    shares = []
    for rng in map(Random, range(players)):
        person = Person(pace) if pace else ORDINARY.one(rng)
        hands = classic(person, rng, takes_offers=takes_offers)
        shares.append(fmean(islice((right for right in hands if right is not None), CLASSIC_HANDS)))
    return fmean(shares)


class Practised(NamedTuple):
    hand: Hand
    solved: bool
    # By the rating, after the hand.
    pace: float


def practice(person: Person, rng: Random) -> Iterator[Practised]:
    """A missed hand comes back, and they are no better at it."""
    rating, game = Rating(), Practice.new(rng.getrandbits(32), Settings())
    missed: list[Hand] = []

    def review(target: int, highest: int) -> list[Hand]:
        by_size = ([hand for hand in missed if len(hand) == size] for size in game.sizes)
        return [hand for hands in by_size for hand in hands[:REVIEWS_OFFERED]]

    while True:
        game = game.fitted_to(rating)
        round_ = game.deal(review)
        hand = sorted_hand(round_.hand)
        round_ = played(round_, *person.attempt(hand, rng))
        missed = [other for other in missed if other != hand] + [hand] * (not round_.right)
        game, rating = game.after(round_), rating.after(round_)
        yield Practised(hand, round_.right, rating.pace)


class AutoFigures(NamedTuple):
    # The median rated pace after the first hands, and the share that is within a factor of two.
    pace: float
    found: float
    # Of the later hands.
    solved: float
    three_cards: float
    predicted: float


def auto_figures(pace: float, players: int, kind: People = ORDINARY) -> AutoFigures:
    person = Person(pace, kind)
    runs = [list(islice(practice(person, Random(seed)), AUTO_HANDS)) for seed in range(players)]
    paces = [run[FOUND_BY - 1].pace for run in runs]
    later = [each for run in runs for each in run[FOUND_BY:]]
    return AutoFigures(
        median(paces),
        fmean(pace / 2 <= rated <= pace * 2 for rated in paces),
        fmean(each.solved for each in later),
        fmean(len(each.hand) < HAND_SIZE for each in later),
        exp(fmean(log(difficulty(each.hand) or 1) for each in later)),
    )


def duels(person: Person, rng: Random) -> Iterator[bool]:
    """Whether they win each match against the default machine, posing any solvable hand."""
    rating = Rating()
    while True:
        game = Duel.new(rng.getrandbits(32), Settings())
        while not game.over and game.rounds < MOST_BOUTS:
            game = game.fitted_to(rating)
            round_ = game.deal(no_review)
            round_ = played(round_, *person.attempt(round_.hand, rng))
            game, rating = game.after(round_), rating.after(round_)
            posed = dealing.solvable_hand(rng, game.highest, game.seen, None)
            assert posed
            game = game.after_posing(posed)
        yield game.won


def duel_shares(players: int, pace: float = 0, kind: People = ORDINARY) -> tuple[float, float]:
    """The matches won: the first, and the next three."""
    runs = [
        list(islice(duels(Person(pace, kind) if pace else kind.one(rng), rng), 4))
        for rng in map(Random, range(players))
    ]
    return fmean(run[0] for run in runs), fmean(won for run in runs for won in run[1:])


def main() -> None:
    print(f"{PLAYERS} players a figure. Pace 0 is a mix, as in the study")
    print("\npace  Classic: offers refused   taken")
    for pace in 0, *PACES:
        shares = (classic_share(PLAYERS, takes_offers=takes, pace=pace) for takes in (False, True))
        print("{:4} {:24.1%} {:7.1%}".format(pace, *shares), flush=True)
    print("\nkind    pace  Duel: first match  next three")
    for name, kind in KINDS.items():
        for pace in 0, *PACES:
            print(
                "{:7} {:4} {:18.1%} {:11.1%}".format(name, pace, *duel_shares(PLAYERS, pace, kind))
            )
    print("\nkind    pace  Auto: rated pace  within 2×  solved  three cards  predicted")
    for name, kind in KINDS.items():
        for pace in PACES:
            row = "{:7} {:4} {:17.1f} {:10.0%} {:7.1%} {:12.0%} {:8.1f} s"
            print(row.format(name, pace, *auto_figures(pace, PLAYERS // 4, kind)), flush=True)


if __name__ == "__main__":
    main()
