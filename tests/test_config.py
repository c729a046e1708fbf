import pytest

from pocket24.config import Config, ConfigError, load_config


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "pocket24.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(path)

    return load


def test_an_empty_file_gives_the_defaults(load):
    assert load("") == Config()


def test_a_file_saved_by_notepad_loads(load):
    config = load('\ufeff[Display]\r\n\r\nController = "SH1106"\r\naddress = 0x3D\r\n')
    assert (config.display.controller, config.display.address) == ("sh1106", 0x3D)


def test_full_width_letters_in_a_value_are_read_as_plain_ones(load):
    config = load(
        '[keypad]\npin_factory = "ｒｐｉｇｐｉｏ"\nlayout = ["１２３Ａ", "456B", "789C", "＊0＃D"]'
    )
    assert config.keypad == Config().keypad._replace(pin_factory="rpigpio")


def test_a_layout_may_have_spaces_and_small_letters(load):
    config = load('[keypad]\nlayout = ["7 8 9 d", "456c", "123b", "*0#a"]')
    assert config.keypad.layout == ("789D", "456C", "123B", "*0#A")


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("[keypad]\ncolums = [1]", "'keypad.colums'. Did you mean keypad.columns"),
        ("[keypad]\nrotation = 180", "Did you mean display.rotation"),
        ("rotation = 180", "Did you mean display.rotation"),
        ("[dispaly]", "section 'dispaly'. Did you mean display"),
        ("buzzer = 18", r"starts with \[buzzer\]"),
        ("[display]\nrotation = 90", "display.rotation must be 0 or 180, not 90"),
        ("[display]\nrotation = false", "display.rotation must be 0 or 180"),
        ("[display]\naddress = 0x78", "display.address must be 0x3C or 0x3D"),
        ("[display]\nbus = 1\nBUS = 3", "display.bus is set twice"),
        ('[idle]\ndim_seconds = "soon"', "idle.dim_seconds must be a whole number"),
        ("[keypad]\nrows = [5, 6, 13]", "keypad.rows must be a list of four"),
        ('[keypad]\nlayout = ["123A", "456B", "789C", "*0#C"]', "keypad.layout must be"),
        ("[keypad]\nrows = [5, 6, 13, 12]", "keypad.columns has GPIO 12.*keypad.rows"),
        ("[keypad]\nrows = [5, 6, 13, 3]", "keypad.rows has GPIO 3.*I2C"),
        ("[keypad]\nrows = [29, 31, 33, 35]", "keypad.rows has 29.*BCM"),
        ('[display]\ninterface = "spi"\n[buzzer]\npin = 10', "buzzer.pin has GPIO 10.*SPI"),
        ("[font]\npath = 3", "font.path must be a path"),
        ("[buzzer]\npin ＝ 18", "line 2.*'＝'"),
        ("[buzzer]\npin =\xa018", "line 2.*no-break space"),
        ("[buzzer]".encode("utf-16"), "not UTF-8"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="deep"),
        ("[display]\nheight = 32", "display.height is '32', but the game needs a 128x64 panel"),
        ("[display]\nsize = '128×32'", "needs a 128x64 panel"),
        ("[display]\nreadable = 0", "display.readable must be true or false"),
        pytest.param("a." * 30_000 + "a = 1", "line 1 has more than 100 dots", id="dotted"),
        pytest.param('"=".' * 15_000 + "a = 1", "more than 100 dots", id="dotted and quoted"),
        pytest.param("#" * 70_000, "at most 64 KiB", id="huge"),
    ],
)
def test_a_mistake_is_named_in_one_line(load, content, says):
    with pytest.raises(ConfigError, match=says) as caught:
        load(content)
    assert "pocket24.toml" in str(caught.value)
    assert "\n" not in str(caught.value)


def test_the_panels_own_size_may_be_stated(load):
    assert load("[display]\nwidth = 128\nheight = 64\nsize = [128, 64]") == Config()


def test_a_key_is_fixed_even_at_its_default(load):
    wiring = load("[Display]\nAddress = 0x3C").wiring
    assert wiring.is_fixed("display.address")
    assert not wiring.is_fixed("display.controller")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ConfigError, match=r"nowhere\.toml: No such file"):
        load_config(tmp_path / "nowhere.toml")
