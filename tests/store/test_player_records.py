"""The one value that Records, stats and the parent's report draw on."""

import sqlite3
from datetime import date

from pocket24.arithmetic.solvable_hands import hands_making
from pocket24.game.rating import Knack, Rating
from pocket24.game.records import SOLVABLE_HANDS, Day, Rival, SprintCode
from pocket24.modes.learn.progress import award
from pocket24.modes.sprint.ranking import CodeBest
from pocket24.modes.sprint.rules import code_for
from pocket24.modes.versus.meetings import Meetings
from pocket24.store.player_records import records_of
from pocket24.store.reading import Reader
from pocket24.store.summary import summarise
from support.player import new_game
from support.store_rounds import fill, miss_of, round_of

GAME = new_game("classic")


def test_days_hold_their_totals_and_the_rating_and_undated_rounds_are_counted_apart(disk):
    store = disk.store
    for disk.today, log_pace in (date(2026, 1, 10), 0.0), (None, 2.0), (date(2025, 12, 31), None):
        store.save(GAME, round_of(wrong_tries=2))
        store.save(GAME, miss_of())
        if log_pace is not None:
            rating = Rating(rounds=1, log_pace=log_pace, history=(0,))
            store.update_progress(Rating, lambda _, rating=rating: rating)
    records = store.records()
    assert records.days == [
        Day("2025-12-31", 2, 1, 2, 2000),
        Day("2026-01-10", 2, 1, 2, 2000, 1000),
    ]
    assert (records.rounds, records.right, records.undated_rounds) == (6, 3, 2)


def test_a_hand_counts_as_solved_once_and_only_in_the_card_game_with_no_hint(disk):
    for round_ in (
        *(round_of(1, 2, 3, 4), round_of(4, 3, 2, 1), round_of(1, 1, 12, 13, whole=True)),
        *(round_of(1, 1, 1, 8, helped=True), round_of(1, 1, 1, 1, ending="no_solution")),
        *(round_of(1, 1, 1, 24), round_of(1, 3, 8), round_of(1, 1, 1, 7, target=10)),
        *(round_of(4, 6, 11, 13, subset=True), miss_of(3, 3, 8, 8)),
    ):
        disk.store.save(GAME, round_)
    assert disk.store.records().hands_solved == 2
    assert len(hands_making(24, 13)) == SOLVABLE_HANDS


def test_lessons_have_their_stars_and_their_rounds(disk):
    store = disk.store
    for round_ in round_of(wrong_tries=1), round_of(helped=True, wrong_tries=2), miss_of():
        store.save(GAME, round_._replace(lesson=2))
    award(store, 1, 3)
    award(store, 2, 1)
    records = store.records()
    assert [lesson[2:] for lesson in records.lessons[:3]] == [(3, 0, 0, 0), (1, 3, 1, 3), (0,) * 4]
    assert (records.stars, records.next_lesson) == (4, 3)


def test_rivals_have_names_codes_have_places_and_techniques_are_ranked(disk):
    store, first, second = disk.store, code_for(1), code_for(2)
    knacks = Knack("fraction", 3, 0.5), Knack("make_one", 2, -1.0), Knack("factor_pair", 4, -0.2)
    store.change("name", "BO", player=2)
    store.update_progress(Rating, lambda _: Rating(knacks=knacks))
    store.update_progress(Meetings, lambda _: Meetings(2, 1), "2")
    store.update_progress(CodeBest, lambda _: CodeBest(90_000, 1), first)
    store.update_progress(CodeBest, lambda _: CodeBest(95_000, 2), second)
    store.update_progress(CodeBest, lambda _: CodeBest(80_000, 1), first, player=2)
    records = store.records()
    assert records.rivals == [Rival(2, "BO", 2, 1)]
    assert records.codes == [
        SprintCode(second, 95_000, 1, 1, 2),
        SprintCode(first, 90_000, 2, 2, 1),
    ]
    assert [knack.technique for knack in records.techniques] == ["factor_pair", "fraction"]


def test_stats_gets_the_same_value_as_the_console(disk):
    fill(disk.store)
    assert summarise(disk.path).players == [disk.store.records()]


def test_a_long_history_adds_no_work(disk):
    def steps():
        taken = []
        database.set_progress_handler(lambda: taken.append(1), 1)
        records_of(Reader(database, print), 1)
        return len(taken)

    fill(disk.store)
    database = sqlite3.connect(disk.path, isolation_level=None)
    few = steps()
    columns = ", ".join(column[1] for column in database.execute("PRAGMA table_info(rounds)"))
    for _doubling in range(10):
        database.execute(f"INSERT INTO rounds SELECT NULL{columns.removeprefix('id')} FROM rounds")
    assert steps() <= few
    database.close()
