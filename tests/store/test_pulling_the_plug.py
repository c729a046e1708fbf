"""The process is killed at seeded moments around the write that ends a round."""

import json
import subprocess
import sys
import time
from random import Random

import pytest

from pocket24.store.files import FILE_NAME
from pocket24.store.summary import summarise
from support.answer_keys import right_keys


class Headless(subprocess.Popen):
    def __init__(self, state_dir, start):
        command = [sys.executable, "-m", "pocket24", "sim", "--headless", "--seed", "1"]
        command += ["--state-dir", str(state_dir), "--start", start]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.state = json.loads(self.stdout.readline())

    def send(self, line):
        print(line, file=self.stdin, flush=True)

    def do(self, line):
        self.send(line)
        self.state = json.loads(self.stdout.readline())

    def type_all_but_the_last_key(self):
        self.do("tap " + right_keys(self.state)[:-1])


@pytest.mark.parametrize("seed", range(2))
def test_a_round_that_was_shown_as_finished_is_never_lost(tmp_path, seed):
    rng, shown = Random(seed), 0
    for boot in range(10):
        with Headless(tmp_path, "resume" if boot else "classic") as player:
            score = player.state["score"]
            assert score in (shown, shown + 10)
            assert (player.state["lives"], player.state["notice"]) == (3, None)
            assert player.state["level"] == min(1 + score // 30, 4)
            assert summarise(tmp_path / FILE_NAME).rounds == score // 10
            player.type_all_but_the_last_key()
            player.send("tap #")
            time.sleep(rng.uniform(0, 0.1) ** 2)
            player.kill()
            last_words = player.stdout.readline()
            shown = json.loads(last_words)["score"] if last_words.endswith("\n") else score
    assert not list(tmp_path.glob("*damaged*"))
