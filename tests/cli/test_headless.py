import json
import signal
import subprocess
import sys

import pytest
from PIL import Image

FIELDS = "scene hand entry score level lives remaining_ms verdict solution panel panel_on"


@pytest.fixture
def headless(tmp_path):
    def headless(script, *flags):
        command = [sys.executable, "-m", "pocket24", "sim", "--headless", "--seed", "5", *flags]
        command += ["--state-dir", str(tmp_path / "state")]
        run = subprocess.run(command, input=script.encode(), capture_output=True, check=True)
        return [json.loads(line) for line in run.stdout.splitlines()], run.stderr.decode()

    return headless


def test_it_answers_at_the_start_and_after_each_line(headless, tmp_path):
    picture = tmp_path / "a picture.png"
    script = f"tap 1A\ndown 5\nwait 1500\nup 5\npng {picture}\nunplug\nplug\nwait 2000\n"
    states, errors = headless(script, "--start", "classic")
    assert (len(states), errors) == (9, "")
    assert all({*FIELDS.split(), "bus_bytes", "shorts"} <= set(state) for state in states)
    assert [state["entry"] for state in states[:4]] == ["", "1+", "1+", "1+5"]
    assert [state["remaining_ms"] for state in states[:4]] == [20_000, 19_760, 19_760, 18_260]
    assert [state["panel_on"] for state in states[5:]] == [True, False, False, True]
    assert len(bytes.fromhex(states[0]["panel"])) == 1024
    assert Image.open(picture).size == (128, 64)


def test_the_battery_line_sets_the_gauge_that_the_config_names(headless, tmp_path):
    (config := tmp_path / "battery.toml").write_text('battery.gauge = "max17040"')
    states, _errors = headless("battery 61\nwait 2000\nbattery full\n", "--config", str(config))
    assert [state["battery"] for state in states[2:]] == [61, 61]
    assert "takes a percentage" in states[3]["error"]
    assert "battery.gauge" in headless("battery 61\n")[0][1]["error"]


def test_the_same_seed_gives_the_same_run(headless):
    script = "tap 1A2#\nwait 21000\ntap #\nwait 777\n"
    assert headless(script, "--start", "classic") == headless(script, "--start", "classic")


def test_lines_are_read_as_people_save_them(headless):
    clean, _ = headless("tap 1A2\nwait 100\n", "--start", "classic")
    messy, errors = headless("\ufeffTAP １a 2\r\n\r\n Wait\t100", "--start", "classic")
    assert (messy[-1], errors) == (clean[-1], "")


def test_a_bad_line_is_named_and_changes_nothing(headless):
    lines = [
        "jump",
        "choose hint",
        "choose",
        "tap 1X",
        "wait -1",
        "wait " + "9" * 5000,
        "png /nowhere/a.png",
        "png",
    ]
    lines.append("tap " + "1" * 300_000)
    (first, *rest), errors = headless("\n".join(lines), "--start", "classic")
    assert all(state.pop("error") and state == first for state in rest)
    assert len(rest) == errors.count("\n") == len(lines)


def test_choose_picks_by_name_and_names_what_is_on_offer(headless):
    script = "tap *\nchoose jump\nCHOOSE Skip\nchoose yes\n"
    (playing, paused, refused, asked, skipped), _ = headless(script, "--start", "classic")
    assert playing["items"] is None
    assert {"resume", "hint", "skip", "quit"} <= set(paused["items"])
    assert "Choose resume, hint, skip" in refused["error"]
    assert (asked["items"], skipped["lives"]) == (["yes", "no"], 2)


def test_the_player_flag_holds_for_one_run(headless):
    assert headless("tap *\n", "--start", "classic", "--player", "8")[0][-1]["player"] == 8
    (state,), _ = headless("", "--start", "resume")
    assert (state["player"], state["scene"]) == (1, "menu")


def test_lines_after_switching_off_find_a_dark_panel(headless):
    states, _ = headless("choose switch_off\nchoose yes\ntap 1\nchoose play\n", "--start", "resume")
    assert [(state["scene"], state["panel_on"]) for state in states[2:]] == [("off", False)] * 3


@pytest.mark.parametrize("command", [["run"], ["sim", "--headless"]])
def test_a_mistake_in_the_config_is_one_line_and_status_2(tmp_path, command):
    (config := tmp_path / "pocket24.toml").write_text("[display]\nadress = 0x3C\n")
    command = [sys.executable, "-m", "pocket24", *command, "--config", config]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "display.address" in run.stderr


def test_sigterm_is_a_clean_stop_that_keeps_the_open_hand(headless, tmp_path):
    command = [sys.executable, "-m", "pocket24", "sim", "--headless", "--start", "classic"]
    command += ["--state-dir", str(tmp_path / "state")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
        sim.stdin.write(b"tap 1A\n")
        sim.stdin.flush()
        _start, typed = sim.stdout.readline(), json.loads(sim.stdout.readline())
        sim.terminate()
        assert sim.wait() == 0
    [resumed], _errors = headless("", "--start", "resume")
    assert (resumed["entry"], resumed["remaining_ms"]) == ("1+", typed["remaining_ms"])


def test_it_types_and_touches(headless):
    script = "type (1 +\ntype {backspace}\ntouch 95 60\ntouch 5,20\ntouch 128 0\ntype {Tab}\n"
    states, _errors = headless(script, "--start", "practice")
    assert [state["entry"] for state in states[:3]] == ["", "(1+", "(1"]
    assert set(states[0]["areas"]) == {"card_1", "card_2", "card_3", "card_4"}
    assert (states[3]["scene"], list(states[3]["areas"])) == ("pause", states[3]["items"][:3])
    assert (states[4]["scene"], states[4]["entry"]) == ("play", "(1")
    assert ("X from 0 to 127" in states[5]["error"], "Enter" in states[6]["error"]) == (True, True)


def test_a_closed_terminal_saves_the_open_line(headless, tmp_path):
    command = [sys.executable, "-m", "pocket24", "sim", "--headless", "--start", "practice"]
    command += ["--state-dir", str(tmp_path / "state")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
        sim.stdin.write(b"tap 1A\n")
        sim.stdin.flush()
        assert [json.loads(sim.stdout.readline())["entry"] for _ in range(2)] == ["", "1+"]
        sim.send_signal(signal.SIGHUP)
        assert sim.wait() == 0
    assert headless("", "--start", "resume")[0][0]["entry"] == "1+"
