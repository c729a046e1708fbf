"""The docs and the files that the installer ships agree with the code."""

import re
import runpy
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory

import pocket24_drivers
from pocket24.config import Config, load_config
from pocket24_drivers.wiring import BuzzerWiring

PROJECT = Path(__file__).parents[1]
DOCS = PROJECT / "docs"
DEFAULTS = {
    f"{name}.{key}": value
    for name, section in Config().sections.items()
    for key, value in section._asdict().items()
}


def read(path):
    return path.read_text(encoding="utf-8")


def examples(page, language):
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", read(DOCS / page), re.DOTALL))


@pytest.fixture(scope="module")
def wiring():
    return runpy.run_path(str(DOCS / "wiring.py"))


@pytest.fixture
def reuse():
    names = {}
    exec(examples("reuse.md", "python"), names)
    return names


def test_the_reuse_example_passes_its_own_test_with_public_names_only(reuse):
    reuse["test_the_right_code_opens_the_lock"]()
    reuse["test_a_circle_reaches_the_panel"]()
    imports = re.findall(r"from (pocket24\S*) import (.*)", examples("reuse.md", "python"))
    assert {module for module, _ in imports} == {"pocket24_drivers"}
    used = {name for _, names in imports for name in names.split(", ")}
    assert used <= set(pocket24_drivers.__all__)


def test_the_reuse_example_for_a_pi_runs_on_the_virtual_board(reuse, capsys):
    class Typist:
        """Stands in for the time module, and presses a key at each sleep."""

        def __init__(self):
            self.keys = iter("24#")

        def board(self, wiring):
            self.keypad = (board := pocket24_drivers.VirtualBoard(wiring)).keypad
            return board

        def sleep(self, seconds):
            for key in self.keypad.held:
                self.keypad.release(key)
            self.keypad.press(next(self.keys))

    typist = Typist()
    reuse.update(time=typist, PiBoard=typist.board)
    reuse["main"]()
    assert capsys.readouterr().out == "Open\n"


def test_the_wiring_picture_is_current(wiring):
    assert read(wiring["PICTURE"]) == wiring["draw"](Config()), "Run: python docs/wiring.py"


@pytest.fixture(scope="module")
def header():
    pins = MockFactory(revision="a02082").board_info.headers["J8"].pins
    return {number: pin.name for number, pin in pins.items()}


def test_the_pictures_header_is_gpiozeros(wiring, header):
    names = [use if isinstance(use, str) else f"GPIO{use}" for use in wiring["HEADER"]]
    assert dict(enumerate(names, 1)) == header


@pytest.mark.parametrize("page", ["build.md", "build.zh.md", "config.md"])
def test_the_wiring_tables_pair_each_pin_with_its_name(page, header):
    rows = re.findall(r"\| (\d+) \| (GPIO \d+|GND|3V3) \|", read(DOCS / page))
    assert rows
    assert [header[int(pin)] for pin, _ in rows] == [name.replace(" ", "") for _, name in rows]


@pytest.mark.parametrize("page", ["build.md", "build.zh.md"])
def test_the_build_guide_wires_the_keypad_as_the_defaults_do(page):
    pins = re.findall(r" [RC]\d \| \d+ \| GPIO (\d+)", read(DOCS / page))
    assert tuple(map(int, pins)) == DEFAULTS["keypad.rows"] + DEFAULTS["keypad.columns"]


def test_the_shipped_config_shows_every_key_at_its_default(tmp_path):
    shipped = PROJECT / "systemd/pocket24.toml"
    assert load_config(shipped) == Config()
    uncommented = tmp_path / "pocket24.toml"
    uncommented.write_text(re.sub(r"(?m)^#(?=\w)", "", read(shipped)))
    tables = tomllib.loads(read(uncommented))
    assert {f"{name}.{key}" for name in tables for key in tables[name]} == set(DEFAULTS)
    # TOML can't say "none", so the buzzer's line is an example.
    assert load_config(uncommented).sections == Config(buzzer=BuzzerWiring(pin=18)).sections


def test_the_config_reference_gives_every_key_with_its_default():
    rows = re.findall(r"(?m)^\| `(\w+\.\w+)` \| (?:`(.*?)`|none) \|", read(DOCS / "config.md"))
    values = {key: tomllib.loads(f"x = {text}")["x"] if text else None for key, text in rows}
    assert {k: tuple(v) if isinstance(v, list) else v for k, v in values.items()} == DEFAULTS


def test_the_config_references_example_loads(tmp_path):
    (path := tmp_path / "pocket24.toml").write_text(examples("config.md", "toml"))
    assert load_config(path).display.controller == "sh1106"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_service_is_well_sandboxed():
    command = ["systemd-analyze", "security", "--offline=true", "systemd/pocket24.service"]
    report = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=True)
    assert float(re.search(r"Overall exposure level .*: (\d+\.\d)", report.stdout)[1]) <= 1.5


@pytest.mark.parametrize("name", ["playing", "controls", "players", "learn", "modes"])
def test_a_players_page_and_its_chinese_twin_have_the_same_parts(name):
    def parts(text):
        return re.findall(r"(?m)^(#+|\||\d\. |!)", text)

    english, chinese = read(DOCS / f"{name}.md"), read(DOCS / f"{name}.zh.md")
    assert parts(english) == parts(chinese)
    assert f"({name}.zh.md)" in english
    assert f"({name}.md)" in chinese


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", read(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [*sorted(PROJECT.glob("*.md")), *sorted(DOCS.rglob("*.md"))], ids=lambda page: page.name
)
def test_relative_links_resolve(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", read(page))
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor
