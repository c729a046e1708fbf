"""A process that saves round after round is killed at seeded moments."""

import os
import signal
import time
from contextlib import closing
from multiprocessing import get_context
from random import Random

from pocket24.store.files import FILE_NAME
from pocket24.store.saves import Store
from support.player import new_game
from support.store_rounds import Stars, execute, one_more, round_of

KILLS = 30


def play_until_killed(directory, screen):
    store = Store(directory, print)
    while True:
        with store.one_write():
            store.update_progress(Stars, one_more)
            count = store.progress(Stars).count
            store.save(new_game("classic", score=count), round_of())
        os.write(screen, b".")


def rounds_shown_before_a_kill(directory, seconds):
    seen, screen = os.pipe()
    console = get_context("fork").Process(target=play_until_killed, args=(directory, screen))
    console.start()
    os.close(screen)
    with os.fdopen(seen, "rb") as shown:
        first = shown.read(1)
        time.sleep(seconds)
        os.kill(console.pid, signal.SIGKILL)
        console.join()
        return len(first + shown.read())


def test_a_round_that_was_shown_is_never_lost_and_none_is_half_saved(tmp_path):
    """That a round is saved before its result shows is in test_saving.py."""
    rng, saved = Random(0), 0
    for _kill in range(KILLS):
        shown = saved + rounds_shown_before_a_kill(tmp_path, rng.uniform(0, 0.01))
        with closing(Store(tmp_path, print)) as store:
            saved = store.progress(Stars).count
            assert saved in (shown, shown + 1)
            assert store.saved_games()[0].game.score == store.tallies()[0].rounds == saved
            assert execute(tmp_path / FILE_NAME, "SELECT count(*) FROM rounds") == [(saved,)]
            assert store.take_notice() is None
