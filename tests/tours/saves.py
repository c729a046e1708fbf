"""The records of all modes, and what a console says when it can't save."""

from contextlib import closing
from datetime import date

from pocket24.config import Config
from pocket24.store.saves import Store
from pocket24_drivers.wiring import BatteryWiring
from support.player import new_game
from support.store_rounds import miss_of, round_of
from support.tour import leaf


def saves_records(player):
    game = new_game("classic")
    with closing(Store(player.state_dir, print, today=lambda: date(2026, 3, 9))) as store:
        store.save(game, round_of())
        for hand in (3, 8), (3, 6, 25, 50, 75, 100), (100,) * 6:
            store.save(game, miss_of(*hand)._replace(target=952))
    yield from leaf(player.switch_on("records"), "page")


def saves_failing(player):
    player.state_dir.parent.mkdir(parents=True, exist_ok=True)
    player.state_dir.touch()  # No directory can be made under this name.

    def switch_off_after(hands):
        for _hand in range(hands):
            player.answer()
            player.go_on()
        player.quit()
        player.choose("switch_off")

    player.switch_on("classic", has_power_plug=False)
    switch_off_after(0)
    yield "changes"
    player.switch_on("classic", has_power_plug=True)
    switch_off_after(1)
    yield "one-hand"
    player.config = Config(battery=BatteryWiring("max17040"))
    player.switch_on("classic")
    switch_off_after(2)
    yield "on-a-battery"
    player.board.battery.set(1)
    for _reading in range(60):
        if player.scene != "notice":
            player.wait(2)
    assert player.scene == "notice"
    yield "battery-empty"


WALKS = saves_records, saves_failing
