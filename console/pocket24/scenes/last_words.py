"""What a console says before it goes off: how the saves stand, and how to cut its power."""

from pocket24.game.phrase import Phrase, _
from pocket24.game.saves import Unsaved
from pocket24.scenes.session import Session


def last_words(session: Session) -> Phrase:
    unsaved = session.saves.unsaved()
    saves = _loss(unsaved) if unsaved else _("Your game is saved.")
    if session.battery.cuts_its_power:
        words = _("{0}\nI switch myself off.", saves)
        return _("I can't save.\n{0}", words) if unsaved else words
    if session.battery.gauge:  # A halted Pi still draws current.
        return _("{0}\nWhen dark, count to 20, then\nswitch the battery off.", saves)
    if session.has_power_plug:
        return _("{0}\nWhen dark, count to 20,\nthen unplug me.", saves)
    return _("I can't save.\n{0}", saves) if unsaved else saves


def _loss(unsaved: Unsaved) -> Phrase:
    if unsaved.rounds > 1:
        return _("{0} hands will be lost.", unsaved.rounds)
    return _("1 hand will be lost.") if unsaved.rounds else _("Changes will be lost.")
