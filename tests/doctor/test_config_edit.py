import pytest

from pocket24.config import ConfigError, load_config
from pocket24.doctor.config_edit import save_pins
from pocket24_drivers import KeypadWiring

LEARNED = KeypadWiring((21, 20, 16, 12), (19, 13, 6, 5))
ROWS, COLUMNS = "rows = [21, 20, 16, 12]", "columns = [19, 13, 6, 5]"


def test_the_shipped_config_gains_two_lines_in_its_keypad_section(pi):
    before = pi.config.read_text()
    backup = save_pins(pi.config, LEARNED)
    assert backup.read_text() == before
    assert pi.config.read_text() == before.replace(
        "\n\n[display]", f"\n{ROWS}\n{COLUMNS}\n\n[display]"
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"[keypad]\n{ROWS}\n{COLUMNS}\n"),
        ("buzzer.pin = 18", f"buzzer.pin = 18\n[keypad]\n{ROWS}\n{COLUMNS}\n"),
        ("[keypad]", f"[keypad]\n{ROWS}\n{COLUMNS}\n"),
        (
            "\ufeff[Keypad] # 键盘\r\n[idle]\r\n#rows = 1\r\n",
            f"\ufeff[Keypad] # 键盘\r\n{ROWS}\r\n{COLUMNS}\r\n[idle]\r\n#rows = 1\r\n",
        ),
        (
            "[keypad]\nROWS = [\n  5, # [red] 1\n  6, 0xD, 19,\n] # it's mine\n",
            f"[keypad]\nROWS = [\n  21, # [red] 1\n  20, 16, 12,\n] # it's mine\n{COLUMNS}\n",
        ),
        (
            "keypad.rows=[5,6,13,19]\nkeypad.'columns'=[12,16,20,21]",
            "keypad.rows=[21,20,16,12]\nkeypad.'columns'=[19,13,6,5]",
        ),
        (
            'keypad = {layout = ["123A", "456B", "789C", "*0#D"], '
            "rows = [5, 6, 13, 19], columns = [12, 16, 20, 21]}",
            f'keypad = {{layout = ["123A", "456B", "789C", "*0#D"], {ROWS}, {COLUMNS}}}',
        ),
    ],
)
def test_only_the_pins_change(pi, before, after):
    pi.config.write_bytes(before.encode())
    save_pins(pi.config, LEARNED)
    assert pi.config.read_bytes().decode() == after
    assert load_config(pi.config).keypad == LEARNED


@pytest.mark.parametrize(
    "before",
    [
        "keypad = {pin_factory = 'rpigpio'}",
        "keypad.pin_factory = 'rpigpio'\nbuzzer.pin = 18\nkeypad.rows = [5, 6, 13, 19]",
        "[keypad]\npin_factory = 'rpigpio'\n[KEYPAD]\nrows = [5, 6, 13, 19]",
    ],
)
def test_other_ways_to_write_the_section(pi, before):
    pi.config.write_text(before)
    save_pins(pi.config, LEARNED)
    assert load_config(pi.config).keypad == LEARNED._replace(pin_factory="rpigpio")


def test_an_edit_that_would_not_load_is_not_made(pi):
    pi.config.write_text(before := "buzzer.pin = 18")
    with pytest.raises(ConfigError, match="can't be edited safely"):
        save_pins(pi.config, LEARNED._replace(rows=(18, 20, 16, 12)))
    assert pi.config.read_text() == before
    assert [*pi.config.parent.glob("pocket24*")] == [pi.config]


def test_a_link_a_mode_and_earlier_backups_survive(pi):
    original = pi.config.read_text()
    pi.config.chmod(0o640)
    (link := pi.root / "link.toml").symlink_to(pi.config)
    first, second = save_pins(link, LEARNED), save_pins(link, KeypadWiring())
    assert link.is_symlink()
    assert pi.config.stat().st_mode & 0o777 == 0o640
    assert (first.read_text(), load_config(second).keypad) == (original, LEARNED)


def test_only_an_ordinary_file_is_replaced(tmp_path):
    with pytest.raises(ConfigError, match="not an ordinary file"):
        save_pins(tmp_path, LEARNED)
