"""The words of a worksheet's template, by the names that `say` takes there."""

from pocket24.game.phrase import _

WORDS = {
    "version": _("Version {0} of {1}"),
    "seed": _("Seed {0}"),
    "code": _("Code {0}"),
    "name": _("Your name"),
    "date": _("Date"),
    "bluffs": _("If it can't be done, write “no solution”."),
    "homework_code": _("Homework code"),
    "key": _("Answer key"),
    "no_solution": _("No solution"),
}
