"""The simulator as a program and as a server."""

import json
import os
import re
import signal
import socket
import sys
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from pocket24.sheet.options import SheetOptions
from pocket24.sheet.page import sheet_html
from pocket24.sim.web.server import DEFAULT_PORT, LOOPBACK, MAX_BODY_BYTES
from support.simulator import running_simulator


@contextmanager
def request(simulator, method, path, body=None, **headers):
    with closing(HTTPConnection(LOOPBACK, simulator.port, timeout=30)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        with connection.getresponse() as response:
            yield response


def status(*arguments, **headers):
    with request(*arguments, **headers) as response:
        return response.status


def status_when_cut_short(simulator, path, body):
    with socket.create_connection((LOOPBACK, simulator.port), timeout=30) as connection:
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n"
        connection.sendall((head + body).encode())
        connection.shutdown(socket.SHUT_WR)
        return int(connection.recv(100).split()[1])


def news_in(events):
    return (json.loads(line.removeprefix(b"data:")) for line in events if line.strip())


def entry_line_after(simulator, key):
    """Keys keep their order, so once this one shows, every earlier one that was taken does too."""
    assert status(simulator, "POST", "/keys", key) == 200
    with request(simulator, "GET", "/events") as events:
        lines = (line for event in news_in(events) for line in event.get("text", "").splitlines())
        return next(line for line in lines if line.endswith(f"{key}_"))


@pytest.fixture
def simulator(launch):
    return launch("--start", "practice")


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    """Shared by the tests that leave its console as it is."""
    with running_simulator(tmp_path_factory.mktemp("untouched"), "--start", "practice") as shared:
        yield shared


def test_it_serves_the_page_on_loopback_and_no_other_file(untouched):
    assert untouched.url == f"http://127.0.0.1:{untouched.port}/"
    with request(untouched, "GET", "/?from=bookmark") as response:
        assert b"<canvas" in response.read()
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
    for path in ("/server.py", "/../server.py", "/%2e%2e/server.py", "/keys"):
        assert status(untouched, "GET", path) == 404


def test_the_battery_is_refused_where_there_is_no_gauge(untouched):
    assert status(untouched, "POST", "/battery", "40") == 400


def test_a_foreign_host_or_origin_can_neither_look_nor_press(simulator):
    port = simulator.port
    for headers in (
        {"Host": f"other.example:{port}"},
        {"Host": f"localhost.other.example:{port}"},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": "null"},
    ):
        assert status(simulator, "GET", "/", **headers) == 403
        assert status(simulator, "GET", "/events", **headers) == 403
        assert status(simulator, "POST", "/keys", "1", **headers) == 403
    own = f"localhost:{port}"
    assert status(simulator, "POST", "/keys", "2", Host=own, Origin=f"http://{own}") == 200
    assert entry_line_after(simulator, "9") == "29_"


def test_a_bad_request_presses_nothing_and_prints_nothing(simulator):
    assert status(simulator, "POST", "/keys", "1" * (MAX_BODY_BYTES + 1)) == 413
    assert status(simulator, "POST", "/keys", Content_Length=str(10**12)) == 413
    for length in ("-1", "many", "²"):
        assert status(simulator, "POST", "/keys", Content_Length=length) == 411
    assert status(simulator, "POST", "/keys", b"1\xff") == 400
    assert status(simulator, "POST", "/elsewhere", "1") == 404
    assert status(simulator, "PUT", "/keys", "1") == 501
    for path, body in {"/keys": "12", "/strokes": '[["tap", "1"]]'}.items():
        assert status_when_cut_short(simulator, path, body) == 400
    for bad in ('["tap", "E"]', '["text", "12"]', '["text", 1]', '["touch", "5"]', "7", '["lift"]'):
        assert status(simulator, "POST", "/strokes", f'[["text", "1"], {bad}]') == 400
    for body in (b"", b"\xff", b"null"):
        assert status(simulator, "POST", "/strokes", body) == 400
    assert status(simulator, "POST", "/strokes", '[["text", "k"], ["text", "*"]]') == 200
    assert entry_line_after(simulator, "9") == "13×9_"
    assert simulator.stop() == (0, "")


def test_a_program_may_stop_reading_the_events_but_may_not_flood_the_keys(simulator):
    assert [entry_line_after(simulator, key) for key in "123"] == ["1_", "12_", "123_"]
    assert 429 in [status(simulator, "POST", "/keys", "1" * MAX_BODY_BYTES) for _ in range(5)]


def test_a_worksheet_gets_its_seed_into_its_address(untouched):
    with request(untouched, "GET", "/sheet?hands=3&level=&title=%3Cb%3E&seed=") as response:
        address = response.headers["Location"]
    with request(untouched, "GET", address) as response:
        html = response.read().decode()
    seed = int(re.search(r"seed=(\d+)", address)[1])
    assert html == sheet_html(SheetOptions(seed, hands=3, title="<b>"))


def test_a_worksheet_that_cannot_be_made_names_the_cause(untouched):
    for query, cause in {
        "hands=201": "1 to 200",
        "versions=many": "whole number",
        "versions=many&page_language=zh-Hans": "请填整数",
        "level=0": "1 to 4",
        "language=xx": "zh-Hans",
        f"title={'x' * 101}": "100 characters",
    }.items():
        with request(untouched, "GET", f"/sheet?seed=1&{query}") as response:
            assert response.status == 400
            assert cause in response.read().decode()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_a_signal_stops_it_cleanly_and_keeps_the_line(simulator, player, number):
    assert entry_line_after(simulator, "9") == "9_"
    with request(simulator, "GET", "/events") as events:
        events.readline()
        assert simulator.stop(number) == (0, "")
    assert player.switch_on("resume").entry == "9"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's threads")
def test_a_signal_that_does_not_wake_the_main_thread_still_stops_it(simulator):
    assert entry_line_after(simulator, "9") == "9_"
    with request(simulator, "GET", "/events") as events:
        assert {} in news_in(events)  # Nothing has changed for a second.
    main = simulator.process.pid
    threads = {int(each.name) for each in Path(f"/proc/{main}/task").iterdir()}
    os.kill(min(threads - {main}), signal.SIGTERM)
    simulator.process.wait(30)  # After a minute, the screen's dimming would wake it anyway.
    assert simulator.outcome() == (0, "")


def test_a_busy_port_is_named_in_one_line(launch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        exit_status, errors = launch(port=port).outcome()
    assert exit_status == 2
    assert f"Port {port} is in use" in errors
    assert errors.count("\n") == 1


def test_a_busy_default_port_gives_way_to_a_free_one(launch):
    with socket.socket() as taken:
        taken.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with suppress(OSError):  # Busy already, which is as good.
            taken.bind((LOOPBACK, DEFAULT_PORT))
            taken.listen()
        simulator = launch(port=None)
    assert simulator.port != DEFAULT_PORT
    assert status(simulator, "GET", "/") == 200


def test_it_opens_the_browser_at_its_url(launch, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    simulator = launch(open_browser=True)
    assert simulator.process.stdout.readline() == f"opened {simulator.url}\n"
