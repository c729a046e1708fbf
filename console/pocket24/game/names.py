"""What a player is called: a few letters, an icon, or else their number."""

from pocket24.game.phrase import Text, _

LONGEST_NAME = 6
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
ICONS = "★♥♠♦♣☺☾♪"


def is_name(text: str) -> bool:
    """The empty name is that of a player who has picked none."""
    if len(text) == 1 and text in ICONS:
        return True
    return len(text) <= LONGEST_NAME and all(letter in LETTERS for letter in text)


def player_title(number: int, name: str) -> Text:
    return name if name and name not in ICONS else _("Player {0}", name or number)
