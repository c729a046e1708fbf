"""The battery and the forgotten console, through the gauges' drivers on the virtual board."""

import threading

import pytest

from pocket24.config import Config, Idle
from pocket24.sim.battery import set_battery
from pocket24_drivers.wiring import BatteryWiring
from support.monkey import Monkey

ADVICE = {"pisugar3": "I switch myself off", "max17040": "switch the battery off"}


@pytest.fixture(params=["pisugar3", "max17040"])
def handheld(player, request):
    player.config = Config(battery=BatteryWiring(request.param))
    return player


@pytest.fixture
def sleepy(player):
    """Asleep after a second."""
    player.config = Config(idle=Idle(sleep_seconds=1), battery=BatteryWiring("pisugar3"))
    player.open_menu().wait(2)
    return player


def battery(player, setting, seconds):
    set_battery(player.board, setting)
    player.wait(seconds)


def banners_in(player, seconds):
    """How many times the warning appears."""
    seen = []
    for _second in range(seconds):
        player.wait(1)
        seen.append(player.notice == "Battery low")
    return sum(now and not before for before, now in zip([False, *seen], seen, strict=False))


def test_with_no_gauge_nothing_is_shown(player):
    player.open_menu().wait(5)
    assert player.battery is None
    assert not player.shows("%")


def test_menus_show_the_charge_and_a_round_only_when_it_is_low(handheld):
    battery(handheld.open_menu(), "64", 3)
    assert (handheld.battery, handheld.shows("64%")) == (64, True)
    handheld.begin("classic")
    assert (handheld.scene, handheld.battery, handheld.shows("%")) == ("play", None, False)
    battery(handheld, "15", 3)
    assert (handheld.battery, handheld.shows("15%")) == (15, True)
    assert handheld.picture_is_right


def test_the_warning_comes_once_and_takes_no_key(handheld):
    handheld.deal(1, 2, 3, 4)
    battery(handheld, "14", 18.5)
    assert handheld.notice == "Battery low"
    handheld.tap("1A2")
    assert handheld.entry == "1+2"
    handheld.wait(5)
    assert banners_in(handheld, 20) == 0


def test_a_sleeping_console_keeps_the_warning_until_it_is_woken(sleepy):
    battery(sleepy, "10", 60)
    assert sleepy.asleep
    sleepy.tap("1")
    assert sleepy.notice == "Battery low"


def test_an_empty_battery_saves_the_hand_says_why_and_switches_off(handheld):
    handheld.switch_on("practice").tap("1A")
    hand, entry = handheld.hand, handheld.entry
    battery(handheld, "5", 28)
    assert handheld.scene == "play"
    handheld.wait(5)
    handheld.tap("#*#1")
    assert handheld.shows("Battery empty")
    assert handheld.shows(ADVICE[handheld.config.battery.gauge])
    handheld.pull_the_plug()
    battery(handheld.switch_on("resume"), "3", 0)
    assert (handheld.hand, handheld.entry) == (hand, entry)
    handheld.wait(45)
    assert (handheld.scene, handheld.panel_on) == ("off", False)


def test_an_empty_battery_wakes_the_screen_to_say_so(sleepy):
    battery(sleepy, "2", 35)
    assert (sleepy.panel_on, sleepy.shows("Battery empty")) == (True, True)


def test_a_charger_at_the_last_moment_leaves_the_round_paused(handheld):
    battery(handheld.switch_on("practice"), "4", 33)
    assert handheld.shows("Battery empty")
    battery(handheld, "4 charging", 30)
    assert handheld.scene == "pause"


@pytest.mark.parametrize(
    "story",
    [
        pytest.param([("2", 20), ("50", 4)] * 2, id="sags"),
        pytest.param([("2", 20), ("silent", 50)], id="silent"),
        pytest.param([("0 charging", 50)], id="charging"),
        pytest.param([("3 charging", 1)] * 45, id="charging, said again and again"),
    ],
)
def test_what_never_switches_it_off(handheld, story):
    handheld.open_menu()
    for setting, seconds in story:
        battery(handheld, setting, seconds)
        assert handheld.scene == "menu"


def test_a_silent_gauge_shows_no_charge_and_is_logged_once(handheld, capsys):
    battery(handheld.open_menu(), "50", 3)
    battery(handheld, "silent", 40)
    assert handheld.battery is None
    assert capsys.readouterr().err.count("battery gauge answers") == 1
    battery(handheld, "49", 3)
    assert handheld.battery == 49


def test_only_the_bus_thread_reads_the_gauge(handheld):
    threads = set()
    handheld.open_menu().board.i2c.on_transfer = lambda _: threads.add(threading.get_ident())
    handheld.tap("B")
    battery(handheld, "50", 5)
    assert handheld.battery == 50
    assert len(threads - {threading.get_ident()}) == len(threads) == 1


def test_switching_off_by_hand_says_who_cuts_the_power(handheld):
    battery(handheld.open_menu(), "50", 3)
    handheld.choose("switch_off")
    assert handheld.shows(ADVICE[handheld.config.battery.gauge])


def test_a_pisugar_that_does_not_answer_is_to_be_switched_off_by_hand(handheld):
    battery(handheld.open_menu(), "silent", 13)
    handheld.choose("switch_off")
    assert handheld.shows("switch the battery off")


@pytest.mark.parametrize("setting", ["9", "100 charging"])
def test_the_sign_touches_nothing_that_the_monkey_finds(player, setting):
    player.config = Config(battery=BatteryWiring("pisugar3"))
    monkey = Monkey(player.switch_on(), seed=17)
    for _round in range(6):
        set_battery(player.board, setting)
        monkey.play(10)


def test_by_default_a_forgotten_console_stays_on(player):
    player.config = Config(idle=Idle(sleep_seconds=1), battery=BatteryWiring("pisugar3"))
    player.open_menu().wait(901)
    assert player.scene == "menu"


@pytest.mark.parametrize("sleep_seconds", [0, 30, 500])
def test_a_forgotten_console_switches_off_with_its_hand_saved(player, sleep_seconds):
    player.config = Config(idle=Idle(sleep_seconds=sleep_seconds, off_seconds=100))
    player.switch_on("practice").wait(20)
    player.tap("1A")
    hand, entry = player.hand, player.entry
    player.wait(99)
    assert player.scene == "play"
    player.wait(2)
    assert player.scene == "off"
    player.switch_on("resume")
    assert (player.hand, player.entry) == (hand, entry)


@pytest.mark.parametrize("words", ["40 charging", " ４０％ Charging ", "40.0%charging"])
def test_a_setting_is_read_as_people_type_it(handheld, words):
    battery(handheld.open_menu(), words, 3)
    assert (handheld.battery, handheld.board.battery.charging) == (40, True)


@pytest.mark.parametrize("words", ["", "-1", "121", "nan", "40 draining"])
def test_a_bad_setting_changes_nothing(handheld, words):
    with pytest.raises(ValueError, match="takes a percentage"):
        set_battery(handheld.open_menu().board, words)
    assert handheld.board.battery.percent == 100
