"""Compare the hardest and the easiest of a worksheet's versions, by people's real times.

    python benchmarks/sheet_fairness.py TIMES.tsv

The sheets are drawn only from the hands that the file has, so that every hand has a time. The file
is fit_difficulty.py's.
"""

from collections.abc import Mapping
from itertools import combinations
from statistics import fmean, geometric_mean, median

from people import times_from_arguments
from pocket24.arithmetic.cards import Hand, sorted_hand, values_of
from pocket24.assignment.choices import LEVELS, Assignment
from pocket24.assignment.pools import Pool, pool_for
from pocket24.assignment.versions import deal_versions

SEEDS = 300
HANDS, VERSIONS = 20, 30


def class_set(pool: Pool, seed: int) -> list[set[Hand]]:
    versions = deal_versions(Assignment(seed, HANDS, VERSIONS), pool)
    return [{sorted_hand(values_of(problem.cards)) for problem in each} for each in versions]


def hardest_over_easiest(versions: list[set[Hand]], times: Mapping[Hand, float]) -> float:
    means = [geometric_mean(times[hand] for hand in version) for version in versions]
    return max(means) / min(means)


def main() -> None:
    times = times_from_arguments("Compare a worksheet's versions by people's real times.")
    print(f"{SEEDS} seeds, {VERSIONS} versions of {HANDS} hands; hardest version / easiest")
    print("level  median  worst  limit  over it  hands that two versions share")
    for level in *range(1, LEVELS + 1), None:
        pool = [each for each in pool_for(Assignment(0, level=level)) if each.puzzle.hand in times]
        sets = [class_set(pool, seed) for seed in range(SEEDS)]
        ratios = [hardest_over_easiest(versions, times) for versions in sets]
        shared = fmean(len(a & b) for versions in sets for a, b in combinations(versions, 2))
        limit = 1.5 if level == LEVELS else 1.25
        print(
            f"{level or 'all':>5} {median(ratios):7.2f} {max(ratios):6.2f} {limit:6.2f} "
            f"{sum(ratio > limit for ratio in ratios):8} {shared:5.1f}"
        )


if __name__ == "__main__":
    main()
