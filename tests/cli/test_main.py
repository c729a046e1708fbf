import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from pocket24.cli import main
from pocket24.cli.arguments import parse_arguments
from pocket24.cli.run import paths_of_a_service
from pocket24.version import VERSION

COMMAND = [sys.executable, "-m", "pocket24"]


def test_no_subcommand_prints_the_help(capsys):
    assert main([]) == 0
    words = capsys.readouterr().out.split()
    assert {"run", "sim", "solve", "check", "doctor", "stats"} <= set(words)


def test_it_shows_its_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"pocket24 {VERSION}\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play", "'play'"),
        ("--fast", "--fast"),
        ("run now", "now"),
        ("run --config", "--config"),
        ("sim --port 65536", "0 to 65535"),
        ("sim --port -1", "0 to 65535"),
        ("sim --seed x", "--seed"),
        ("sim --language klingon", "zh-Hant"),
        ("solve 1 2 3 4 --every", "--every"),
        ("solve --batch no/such.txt", "no/such.txt: No such file"),
        ("solve --batch .", "directory"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(capsys, line, cause):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    [message] = err.splitlines()
    assert cause in message
    assert not out


def test_choices_get_their_canonical_spelling():
    line = "sim --language ZH-hans --entry Merge --start FindAll --state-dir saves --port 0"
    args = parse_arguments(line.split())
    assert (args.language, args.entry, args.start) == ("zh-Hans", "merge", "findall")
    assert (args.state_dir, args.port, args.config) == (Path("saves"), 0, None)


def test_the_services_line_is_read_as_argparse_would_and_any_other_is_left_to_it():
    line = ["run", "--config", "/a", "--card", "/b", "--state-dir", "/c", "--config", "/d"]
    args = parse_arguments(line)
    paths = {"config_file": args.config, "card": args.card, "state_dir": args.state_dir}
    assert paths_of_a_service(line) == paths
    for other in "", "run --config", "run --config --help", "run --cnofig /a", "sim --config /a":
        assert not paths_of_a_service(other.split())


def test_parsing_loads_neither_the_solver_nor_the_drivers():
    script = (
        "import sys; from pocket24.cli.arguments import parse_arguments;"
        "parse_arguments(['run']); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "argparse" in loaded
    assert not loaded & {"fractions", "json", "importlib.metadata", "pocket24_drivers"}


def test_an_ascii_terminal_gets_ascii_signs():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    solved = subprocess.run([*COMMAND, "solve", "3,3,8,8"], env=environment, capture_output=True)
    assert b"3-8/3 = 1/3" in solved.stdout
    judged = subprocess.run(
        [*COMMAND, "check", "3,3,8,8", "八"], env=environment, capture_output=True
    )
    assert (judged.returncode, judged.stderr) == (1, b"")
    assert b"not allowed" in judged.stdout


@pytest.fixture
def waiting_batch():
    """A batch that has answered one line, and waits for the next."""
    with subprocess.Popen(
        [*COMMAND, "solve", "--batch", "-", "--json"],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        bufsize=0,
    ) as process:
        process.stdin.write(b"3 3 8 8\n")
        assert b"8/(3-8/3)" in process.stdout.readline()
        assert b"Took the hand" in process.stderr.readline()
        yield process


def test_ctrl_c_ends_quietly(waiting_batch):
    waiting_batch.send_signal(signal.SIGINT)
    assert (waiting_batch.wait(), waiting_batch.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_quietly(waiting_batch):
    waiting_batch.stdout.close()
    waiting_batch.stdin.write(b"1 2 3 4\n")
    assert (waiting_batch.wait(), waiting_batch.stderr.read()) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "solve", "1,2,3,4"], stdout=full, stderr=PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "pocket24: No space left on device\n")
