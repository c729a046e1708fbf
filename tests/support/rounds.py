"""A player for the tests of the rules: keys in, rounds out."""

from itertools import permutations

from pocket24.arithmetic.cards import SUITS, Card
from pocket24.game import controls
from pocket24.game.round import new_round
from pocket24.inputs import keypad
from support.answer_keys import merge_keys, typed_keys

KEYS = "0123456789ABCD*#"


def no_review(target, highest):
    return []


def round_of(*hand, style="type", **fields):
    return new_round(tuple(map(Card, hand, SUITS * 2)), style)._replace(**fields).started(0)


def after_key(round_, key, now):
    meaning = next((m for m in keypad.pressed(key) if controls.takes(round_, m)), None)
    return controls.after(round_, meaning, now) if meaning else round_


def tap(round_, keys, now=0):
    for key in keys:
        round_ = after_key(round_, key, now)
    return round_


def said(text):
    return text if isinstance(text, str) else text.english.format(*text.details)


def enter(round_, text, now=0):
    keys = typed_keys(text) if round_.style == "type" else merge_keys(text, round_.hand)
    return tap(round_, keys, now)


def answered(round_, after_ms=5000):
    """The round, ended by its right answers."""
    round_ = round_.started(0)
    if not round_.unfound():
        return tap(round_, "0#", after_ms)
    for solution in round_.unfound():
        round_ = enter(round_, solution.text, after_ms)
    return round_


def play(game, rounds, end=answered):
    """Each state of the game, with the round that it deals."""
    for _ in range(rounds):
        round_ = game.deal(no_review)
        yield game, round_
        game = game.after(end(round_))


def every_sum(hand):
    """Each fully bracketed sum of the cards, with negative steps and divisions by zero too."""
    shapes = "(({}{}{}){}{}){}{}", "({}{}({}{}{})){}{}", "({}{}{}){}({}{}{})"
    shapes += "{}{}(({}{}{}){}{})", "{}{}({}{}({}{}{}))"
    signs = [(x, y, z) for x in "+-*/" for y in "+-*/" for z in "+-*/"]
    return [
        shape.format(a, x, b, y, c, z, d)
        for a, b, c, d in sorted(set(permutations(hand)))
        for x, y, z in signs
        for shape in shapes
    ]
