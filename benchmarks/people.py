"""People's real solving times, for the scripts that play as people would."""

import argparse
from pathlib import Path

from fit_difficulty import read_times
from pocket24.arithmetic.cards import Hand


def times_from_arguments(description: str) -> dict[Hand, float]:
    """Each hand's median seconds, from the file that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("times", type=Path, help="a TSV file with `hand` and `median_seconds`")
    path = parser.parse_args().times
    try:
        times = read_times(path)
    except KeyError as column:
        parser.error(f"{path} has no column {column}")
    except (OSError, TypeError, ValueError) as error:
        parser.error(f"can't use {path}: {error}")
    if not times:
        parser.error(f"{path} has no hands")
    return times
