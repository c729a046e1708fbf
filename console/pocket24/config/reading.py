"""From the config's file to its TOML tables."""

import re
import tomllib
from pathlib import Path
from typing import Any

from pocket24.config.mistakes import ConfigError
from pocket24.game.phrase import _

MAX_BYTES = 64 * 1024
# tomllib's memory grows with the square of the number of parts in a dotted key.
_MOST_DOTS = 100


def read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(_("the file can't be read."), in_full=f"{error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ConfigError(_("the file is not UTF-8 text. Save it as UTF-8.")) from error
    if len(text) > MAX_BYTES:
        raise ConfigError(_("a config file can be at most {0} KiB.", MAX_BYTES // 1024))
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise ConfigError(
                _("line {0} has more than {1} dots. A key has one.", number, _MOST_DOTS)
            )
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise _syntax_error(text, str(error)) from error


def _syntax_error(text: str, complaint: str) -> ConfigError:
    """tomllib gives its line only within its English `complaint`, and not at the file's end."""
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", complaint)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    odd = next((char for char in lines[number - 1].partition("#")[0] if not char.isascii()), None)
    if odd is None:
        in_full = f"not valid TOML: {complaint}."
        return ConfigError(_("line {0} is not valid TOML.", number), in_full=in_full)
    if odd.isspace():
        return ConfigError(_("line {0} has a wide or no-break space. Type a plain one.", number))
    return ConfigError(_("line {0} has {1}. Type it in its plain ASCII form.", number, repr(odd)))
