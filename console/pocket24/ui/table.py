"""The card table during a round: the hand, the entry so far, and the keys."""

from pocket24.arithmetic.cards import TARGET
from pocket24.arithmetic.expression import typeset
from pocket24.game.entry import Merging, Typed
from pocket24.game.phrase import Text, _
from pocket24.game.round import Round
from pocket24.ui import cards, widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.sprite import WIDTH

_SIGNS = ("[A]+", "[B]−", "[C]×", "[D]÷")


def draw_table(canvas: Canvas, round_: Round) -> None:
    entry = round_.entry
    if round_.claiming:
        cards.draw_hand(canvas, round_.cards)
        _draw_at_the_right(canvas, _("No solution?"))
        widgets.slotted_legend(canvas, ["", "", "", "", widgets.CANCEL, widgets.OK])
    elif isinstance(entry, Typed):
        _draw_typed(canvas, round_, entry)
    else:
        _draw_merging(canvas, round_, entry)


def draw_key_of(canvas: Canvas, place: int, sign: str = "") -> None:
    canvas.text(cards.left_of(place) + 10, widgets.UNDER_CARDS, f"[{place + 1}]{sign}")


def _draw_at_the_right(canvas: Canvas, text: Text) -> int:
    """On the entry line, or a row higher in Chinese, which would touch the legend."""
    y = widgets.ENTRY_Y if canvas.words(text).isascii() else widgets.UNDER_CARDS
    return canvas.text(WIDTH, y, text, "right")


def _draw_typed(canvas: Canvas, round_: Round, entry: Typed) -> None:
    cards.draw_hand(canvas, round_.cards, entry.used(round_.hand))
    if entry.empty and not round_.surely_solvable:
        taken = _draw_at_the_right(canvas, _("[0] No solution"))
    else:
        taken = _draw_at_the_right(canvas, f"= {round_.target}?")
    line = typeset(entry.text) + "_"
    while canvas.width_of(line) > WIDTH - taken - 3:
        line = "…" + line[2:]
    canvas.text(0, widgets.ENTRY_Y, line)
    delete = widgets.PAUSE if entry.empty else widgets.DELETE
    widgets.slotted_legend(canvas, [*_SIGNS, delete, f"[#]{entry.bracket or '✓'}"])


def _draw_merging(canvas: Canvas, round_: Round, entry: Merging) -> None:
    for place, (card, pile) in enumerate(zip(round_.cards, entry.places, strict=True)):
        if pile is None:
            cards.draw_card(canvas, place, cards.GAP)
            continue
        selected = place == entry.selected
        face = cards.value_face(pile.value) if pile.merged else cards.card_face(card)
        cards.draw_card(canvas, place, face, selected=selected)
        draw_key_of(canvas, place, typeset(entry.operator) if selected else "")
    undo = widgets.PAUSE if entry.empty else widgets.BACK
    claim = f"[0]≠{TARGET}" if round_.target == TARGET else "[0]≠"
    widgets.slotted_legend(canvas, [*_SIGNS, undo, "" if round_.surely_solvable else claim])
