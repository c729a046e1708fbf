"""The page's own words, by the names that its HTML and its scripts use."""

from pocket24.game.languages import LANGUAGES
from pocket24.game.phrase import Phrase, _
from pocket24.modes.learn.lessons import LESSONS
from pocket24.ui.language import translate

_HANDHELD = {
    "sound": _("Sound"),
    "pause": _("Pause the game"),
    "keypad": _("Keypad"),
    "keyA": _("plus, or up"),
    "keyB": _("minus, or down"),
    "keyC": _("times"),
    "keyD": _("divided by"),
    "key*": _("delete, or back"),
    "key#": _("bracket, or OK"),
    "hint*": _("del · back"),
    "hint#": _("( ) · OK"),
    "buzzer": _("Buzzer"),
    "more": _("More"),
    "close": _("Close"),
    "keyboard": _("On a keyboard"),
    "touch": _("Touch the cards and the menus on the screen, or use the keys."),
    "unsupported": _("This browser can't run the game. Update it, or try another one."),
}
_PASSING_ON = {
    "showReceipt": _("Show the receipt"),
    "shareResult": _("Share the result"),
    "receipt": _("Your receipt"),
    "aboutReceipt": _("Show this to your teacher, or copy the line and send it."),
    "result": _("Today's result"),
    "aboutResult": _("It gives none of the hands away."),
    "handInText": _("The text to copy"),
    "copy": _("Copy"),
    "share": _("Share"),
    "copied": _("Copied."),
    "copyByHand": _("The text is selected. Copy it with the browser's own menu."),
    "report": _("Report for a parent"),
}
_SIMULATOR = {
    "battery": _("Battery charge"),
    "charging": _("On charge"),
    "switchOn": _("Switch on"),
    "asleep": _("Asleep. Press any key."),
    "lost": _("Connection lost"),
    "retrying": _("Trying again… Is pocket24 sim still running?"),
}
_WORKSHEET = {
    "worksheet": _("Print a worksheet"),
    "hands": _("Number of hands"),
    "versions": _("Different versions"),
    "level": _("Level of the hands"),
    "allLevels": _("All levels"),
    "easiest": _("1, the easiest"),
    "hardest": _("4, the hardest"),
    "lesson": _("Or a lesson of Learn"),
    "noLesson": _("No lesson"),
    "language": _("Language"),
    "title": _("Title (optional)"),
    "seed": _("Seed, to repeat one"),
    "openSheet": _("Open it to print"),
    "ready": _("It is ready. Open it here."),
    "unfinished": _("That did not work. Check the connection, and try again."),
}
_SITE = {
    "loading": _("Loading the game…"),
    "failed": _("The game has stopped. Check the connection, and load it again."),
    "reload": _("Load again"),
    "elsewhere": _("The game is open in another tab."),
    "playHere": _("Play here"),
    "saveCopy": _("Save a copy"),
    "openCopy": _("Open a copy"),
    "replace": _("Replace"),
    "cancel": _("Cancel"),
    "unkept": _("This window can't store your games. Save a copy before you close it."),
    "full": _("Storage is full, so new games are not stored. Make room, or save a copy."),
    "fragile": _(
        "The browser may erase your games. Save a copy, or install this page on your home screen."
    ),
    "moving": _(
        "Added to your home screen, the game may start with no saves. "
        "To bring them along, save a copy here and open it there."
    ),
    "install": _("Install"),
    "later": _("Later"),
    "desk": _("Teacher's desk"),
    "licences": _("Licences"),
}
WORDS: dict[str, Phrase] = _HANDHELD | _PASSING_ON | _SIMULATOR | _WORKSHEET | _SITE


def page_words(words: dict[str, Phrase] = WORDS) -> dict[str, dict[str, str]]:
    """By each language's tag. A lesson's title is named `lesson1` onwards."""
    lessons = {f"lesson{number}": lesson.title for number, lesson in enumerate(LESSONS, 1)}
    return {
        tag: {name: translate(phrase, tag) for name, phrase in (words | lessons).items()}
        for tag in LANGUAGES
    }
