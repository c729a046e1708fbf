"""Why an answer is wrong, in few enough words for the console's screen."""

from pocket24.arithmetic.expression import AnswerError, Flaw, typeset
from pocket24.game.phrase import Phrase, _

_LONGEST_NUMBER = 5
_LONGEST_VALUE_BESIDE_TARGET = 7


def remark_on(error: AnswerError, target: int) -> Phrase:
    subject = typeset(error.subject).replace("÷", "/")
    number = subject if len(subject) <= _LONGEST_NUMBER else subject[:3] + "…"
    match error.flaw:
        case Flaw.VALUE if len(subject) > _LONGEST_VALUE_BESIDE_TARGET:
            return _("= {0}", subject)
        case Flaw.VALUE:
            return _("= {0}, not {1}", subject, target)
        case Flaw.UNUSED:
            return _("Also use {0}", subject.replace(" ", ", "))
        case Flaw.NOT_DEALT | Flaw.JOINED:
            return _("{0} is not a card", number)
        case Flaw.OVERUSED:
            return _("One {0} too many", number)
        case Flaw.NOT_WHOLE:
            return _("No step below 0") if error.subject[0] == "-" else _("Whole steps only")
        case Flaw.ZERO_DIVISOR:
            return _("Can't divide by 0")
        case Flaw.TOO_LONG:
            return _("The line is full")
        case Flaw.FOREIGN if "?" in subject:
            return _("Only cards and signs")
        case Flaw.OPERATOR_DUE:
            return _("A sign is missing")
        case Flaw.UNCLOSED | Flaw.UNOPENED:
            return _("A bracket is missing")
        case _:
            return _("A number is missing")
