"""How a command fails, and how it says so."""

import sys

ERROR_STATUS = 2


class CommandError(Exception):
    """The command can't go on. The message is one line that names the cause."""


def report(message: str) -> None:
    """One line on standard error."""
    print("pocket24:", *message.splitlines(), file=sys.stderr)
