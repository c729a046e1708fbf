"""The card table during a round: the hand, the entry so far, and the keys.

The target is always below the header, where no banner can hide it.
"""

from fractions import Fraction

from pocket24.arithmetic.cards import TARGET
from pocket24.arithmetic.expression import typeset
from pocket24.game.entry import Merging, Typed
from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.round import Round
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH

_SIGNS = {"+": "[A]+", "-": "[B]−", "*": "[C]×", "/": "[D]÷"}
# Each place's key lies within one page of the panel, so a sign beside it sends few bytes.
_KEYS_Y = 38
_KEY_WIDTH = 9


def draw_table(
    canvas: Canvas,
    round_: Round,
    *,
    operators: str = "+-*/",
    brackets: bool = True,
    miss_cost: Phrase | None = None,
    offer: Phrase | None = None,
    leaves: str = "",
) -> None:
    """`offer` says what the first sign's key does for now, in place of its sign.

    `leaves` is the legend of * on a screen where it never deletes.
    """
    entry = round_.entry
    signs = [legend if operator in operators else "" for operator, legend in _SIGNS.items()]
    if offer:
        signs[0] = "[A]≡"
    if round_.claiming:
        _draw_claim(canvas, round_, miss_cost)
        widgets.slotted_legend(canvas, [*signs, widgets.CANCEL, widgets.OK])
    elif isinstance(entry, Typed):
        _draw_typed(canvas, round_, entry, offer)
        delete = widgets.PAUSE if entry.empty else widgets.DELETE_OR_PAUSE
        bracket = entry.bracket if brackets else entry.bracket.strip("(")
        widgets.slotted_legend(canvas, [*signs, leaves or delete, f"[#]{bracket or '✓'}"])
    else:
        draw_piles(canvas, round_)
        cards.name_the_places(canvas, len(round_.cards))
        _draw_at_the_right(canvas, f"= {round_.target}?")
        if not round_.surely_solvable:
            _draw_claim_key(canvas, round_.target)
        undo = widgets.PAUSE if entry.empty else widgets.UNDO_OR_PAUSE
        send = ""
        if entry.pile and round_.is_near(entry.pile.value):
            send = widgets.OK
            _draw_near_key(canvas, entry.pile.value)
        widgets.slotted_legend(canvas, [*signs, leaves or undo, send])


def draw_won_table(canvas: Canvas, round_: Round) -> None:
    """The table as the last key left it, with the whole sum under it."""
    if isinstance(round_.entry, Merging):
        draw_piles(canvas, round_, with_keys=False)
    else:
        cards.draw_hand(canvas, round_.cards)
    canvas.text(widgets.CENTRE, widgets.ENTRY_Y, _winning_sum(round_), "centre")


def fits_under_the_cards(canvas: Canvas, round_: Round) -> bool:
    return canvas.width_of(_winning_sum(round_)) <= WIDTH


def _winning_sum(round_: Round) -> str:
    return f"{typeset(round_.finds[0].answer.text)} = {round_.target}"


def draw_piles(canvas: Canvas, round_: Round, *, with_keys: bool = True) -> None:
    """The places of a round in the Merge style, each with its key."""
    entry, faces = round_.entry, []
    assert isinstance(entry, Merging)
    dealt, width = cards.faces_of(round_.cards, cards.SHORT), cards.width_for(len(round_.cards))
    for place, (face, pile) in enumerate(zip(dealt, entry.places, strict=True)):
        if pile is None:
            faces.append(cards.gap(cards.SHORT, width))
            continue
        shown = cards.value_face(pile.value, cards.SHORT, width) if pile.merged else face
        chosen = place == entry.selected
        faces.append(cards.selected(shown, cards.SHORT) if chosen else shown)
        sign = typeset(entry.operator) if chosen else ""
        if with_keys:
            left = cards.left_of(place, len(entry.places))
            canvas.text(left + (width - _KEY_WIDTH) // 2, _KEYS_Y, f"[{place + 1}]{sign}")
    cards.draw_faces(canvas, faces)


def _draw_near_key(canvas: Canvas, value: Fraction) -> None:
    """As for the claim, Chinese gets signs."""
    words = canvas.words(_("[#] Take {0}", value))
    words = f"[#]✓ {value}" if canvas.typeface.is_tall(words) else words
    canvas.button("key_#", 0, widgets.ENTRY_Y, words)


def _draw_claim_key(canvas: Canvas, target: int) -> None:
    """Under the places' keys there is no room for Chinese, so it gets a sign."""
    words = canvas.words(_("[0] No solution"))
    words = f"[0]≠{target}" if canvas.typeface.is_tall(words) else words
    canvas.button("key_0", 0, widgets.ENTRY_Y, words)


def _draw_claim(canvas: Canvas, round_: Round, cost: Phrase | None) -> None:
    """The cards and the signs stay, so that the question comes up at once."""
    question = _("No solution? Risk: {0}", cost) if cost else _("No solution?")
    if canvas.width_of(question) > WIDTH:
        question = _("No solution? Ends the hand")
    y = _entry_y(canvas, question)
    if isinstance(round_.entry, Merging):
        draw_piles(canvas, round_, with_keys=y == widgets.ENTRY_Y)
    else:
        cards.draw_hand(canvas, round_.cards)
    canvas.text(WIDTH, y, question, "right")


def _draw_at_the_right(canvas: Canvas, text: Text) -> int:
    return canvas.text(WIDTH, _entry_y(canvas, text), text, "right")


def _entry_y(canvas: Canvas, text: Text) -> int:
    """The entry line, or a row higher for Chinese, which would touch the legend."""
    return widgets.UNDER_CARDS if canvas.typeface.is_tall(canvas.words(text)) else widgets.ENTRY_Y


def _draw_typed(canvas: Canvas, round_: Round, entry: Typed, offer: Phrase | None) -> None:
    cards.draw_hand(canvas, round_.cards, entry.used(round_.hand))
    cards.name_the_places(canvas, len(round_.cards))
    aim: Text = f"= {round_.target}?"
    if offers_claim := entry.only_brackets and not round_.surely_solvable:
        aim = _("[0] No solution") if round_.target == TARGET else f"[0]≠{round_.target}   {aim}"
    taken = _draw_at_the_right(canvas, aim)
    if offers_claim:
        canvas.area("key_0", WIDTH - taken, widgets.UNDER_CARDS, taken, 10)
    line = typeset(entry.text) + "_"
    while canvas.width_of(line) > WIDTH - taken - 3:
        line = "…" + line[2:]
    canvas.text(0, widgets.ENTRY_Y, line)
    if offer:
        canvas.button("key_A", 20, widgets.UNDER_CARDS, offer)
