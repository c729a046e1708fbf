"""The screens name the keypad's keys. For someone at a keyboard, these name theirs instead."""

from pocket24.game.phrase import Text, _

_SENTENCES = {
    keypad.english: keyboard
    for keypad, keyboard in (
        (_("Oops! [*] takes it back"), _("Oops! Press Backspace")),
        (_("Hold [*] to pause"), _("[Esc] pauses")),
        (_("[#] brackets, then send"), _("( ) brackets; [Enter] sends")),
        (_("[*] delete; hold it to pause"), _("[Backspace] delete; [Esc] pause")),
        (_("[*] undo; hold it to pause"), _("[Backspace] undo; [Esc] pause")),
        (
            _("No way to make {0}?\nPress [0], then [#].\nHold [*] to pause for a hint."),
            _("No way to make {0}?\nPress [0], then [Enter].\n[Esc] pauses for a hint."),
        ),
    )
}
# In this order, as the first ones hold the later ones.
_KEYS = {
    "[*]←…‖": "[Backspace][Esc]‖",
    "[*]↩…‖": "[Backspace][Esc]‖",
    "[*]‖": "[Esc]‖",
    "[*]↩": "[Esc]↩",
    "[*]": "[Backspace]",
    "[#](": "(",
    "[#])": ")",
    "[#]": "[Enter]",
}


def keyboard_sentence(text: Text) -> Text:
    if isinstance(text, str) or text.english not in _SENTENCES:
        return text
    return _SENTENCES[text.english]._replace(details=text.details)


def with_keyboard_keys(words: str) -> str:
    for keypad, keyboard in _KEYS.items():
        words = words.replace(keypad, keyboard)
    return words
