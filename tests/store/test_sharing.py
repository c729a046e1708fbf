"""Several consoles on one directory."""

from contextlib import closing
from multiprocessing import get_context

import pytest

from pocket24.store.files import FILE_NAME
from pocket24.store.saves import Store
from support.player import new_game
from support.store_rounds import Disk, Stars, fill, miss_of, one_more, overwrite, round_of

CONSOLES, ROUNDS = 4, 12


def play_at_once(directory):
    processes = get_context("fork")
    all_ready = processes.Barrier(CONSOLES)

    def play():
        all_ready.wait()
        with closing(Store(directory, print)) as store:
            for _ in range(ROUNDS):
                with store.one_write():
                    store.update_progress(Stars, one_more)
                    store.progress(Stars)
                    store.save(new_game("classic"), miss_of())

    consoles = [processes.Process(target=play) for _ in range(CONSOLES)]
    for console in consoles:
        console.start()
    for console in consoles:
        console.join()


@pytest.mark.parametrize("damaged", [False, True])
def test_consoles_that_start_and_play_at_once_lose_no_count(tmp_path, damaged):
    if damaged:
        Store(tmp_path, print).close()
        overwrite(tmp_path / FILE_NAME, 0, b"?")
    play_at_once(tmp_path)
    disk = Disk(tmp_path)
    with closing(disk.store) as store:
        counts = store.progress(Stars).count, store.tallies()[0].rounds, disk.rows("misses")[0][7]
    assert {len(disk.rows("rounds")), *counts} == {CONSOLES * ROUNDS}
    assert len(disk.set_aside) == damaged


def test_records_that_one_console_erased_do_not_come_back_from_another(disk):
    fill(disk.store)
    with closing(Store(disk.directory, print)) as other:
        other.erase_player()
    disk.store.save(new_game("classic"), round_of())
    assert [(tally.rounds, tally.best) for tally in disk.restart().tallies()] == [(1, None)]
