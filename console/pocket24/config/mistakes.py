"""A mistake in the config, in words for the player."""

from pathlib import Path

from pocket24.game.phrase import Text, _


class ConfigError(ValueError):
    """`mistake` names its key, and is for the player. The message is one line in English.

    `in_full` replaces the mistake in that line, where the system has more to say.
    """

    def __init__(self, mistake: Text, path: Path | None = None, in_full: str = "") -> None:
        self.mistake, self.path = mistake, path
        self.in_full = in_full or _in_english(mistake)
        super().__init__(f"{path}: {self.in_full}" if path else self.in_full)


def _in_english(mistake: Text) -> str:
    from pocket24.ui.language import translate  # The logo waits for this module's imports.

    return translate(mistake, "en")


def unknown_key(name: str, known: list[str]) -> ConfigError:
    return ConfigError(_("unknown key {0}. Did you mean {1}?", *likeliest(name, known)))


def likeliest(name: str, known: list[str]) -> tuple[str, str]:
    """The name as it is quoted in a message, and the known one that was probably meant."""
    from difflib import SequenceMatcher

    def likeness(other: str) -> tuple[float, float]:
        # The last part counts first: a right key in the wrong section is the commonest slip.
        ends = name.lower().rpartition(".")[2], other.rpartition(".")[2]
        whole = SequenceMatcher(None, name.lower(), other).ratio()
        return SequenceMatcher(None, *ends).ratio() + whole / 2, whole

    name = name[:60]
    return repr(name), max(known, key=likeness)
