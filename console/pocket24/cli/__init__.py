"""The `pocket24` command: one module a subcommand, imported only when it is called."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pocket24.cli import errors, run
from pocket24.cli.errors import ERROR_STATUS, CommandError

# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED_STATUS = 130
CLOSED_PIPE_STATUS = 141

# For output in a narrow encoding, which is what Windows gives a pipe or a file.
_ASCII_SIGNS = str.maketrans("×÷−²★☆▁▂▃▄▅▆▇█", "*/-2*._.-=+*#@") | {ord("…"): "..."}


def main(argv: Sequence[str] | None = None) -> int:
    _survive_narrow_encodings()
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)
    except KeyboardInterrupt:
        status = INTERRUPTED_STATUS
    except BrokenPipeError:
        status = CLOSED_PIPE_STATUS
    except _expected_errors() as error:
        # Here the bare name `report` is the module of that command, once it has been imported.
        errors.report(_cause(error))
        status = ERROR_STATUS
    _drop_unwritable_output()
    return status


def _dispatch(argv: Sequence[str]) -> int:
    if paths := run.paths_of_a_service(argv):
        return run.play(**paths)

    from pocket24.cli.arguments import parse_arguments

    try:
        args = parse_arguments(argv)
    except SystemExit:  # The help or the version has been printed.
        return 0
    status: int = import_module(f"{__name__}.{args.command}").main(args)
    return status


def _expected_errors() -> tuple[type[Exception], ...]:
    """An `except` clause calls this only once there is an error, so start-up never pays for it."""
    from pocket24.arithmetic.cards import HandError
    from pocket24.config import ConfigError
    from pocket24_drivers.ports import HardwareError

    return CommandError, ConfigError, HandError, HardwareError, OSError


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error) or type(error).__name__


def _survive_narrow_encodings() -> None:
    codecs.register_error(__name__, _in_ascii)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=__name__)


def _in_ascii(error: UnicodeError) -> tuple[bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end].translate(_ASCII_SIGNS)
    return text.encode("ascii", "backslashreplace"), error.end


def _drop_unwritable_output() -> None:
    """Or else Python tries to write it again as it exits, and complains."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
