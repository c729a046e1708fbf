"""The hardware test offers a gauge that the config knows nothing of."""

import pytest

from pocket24.config import Config
from support.miswiring import open_the_hardware_test


@pytest.mark.parametrize(("gauge", "name"), [("pisugar3", "PiSugar 3"), ("max17040", "MAX17040")])
def test_a_gauge_that_is_taken_up_counts_at_once_and_after_a_restart(player, gauge, name):
    open_the_hardware_test(player, gauge)
    assert (player.items, player.shows(name)) == (["yes", "no"], True)
    player.choose("yes")
    assert player.battery == 100
    open_the_hardware_test(player, gauge)
    assert (player.scene, player.battery) == ("menu", 100)
    player.choose("forget_battery")
    assert player.battery is None
    player.open_menu().wait(3)
    assert player.battery is None


def test_no_is_taken_for_an_answer(player):
    open_the_hardware_test(player, "pisugar3")
    player.choose("no")
    player.wait(5)
    assert (player.scene, player.battery) == ("menu", None)


def test_nothing_is_offered_where_nothing_answers(player):
    open_the_hardware_test(player, "none")
    assert player.scene == "menu"
    assert "forget_battery" not in player.items


def test_the_config_wins(player):
    open_the_hardware_test(player, "pisugar3")
    player.choose("yes")
    player.config = Config(given=frozenset({"battery.gauge"}))
    open_the_hardware_test(player, "pisugar3")
    assert (player.scene, player.battery) == ("menu", None)
