"""The screens outside a game."""

from pocket24.game.settings import SETTINGS
from support.tour import leaf, scroll


def menus(player):
    player.switch_on()
    yield "title"
    player.tap("#")
    yield from scroll(player, "main")
    player.choose("records")
    yield "no-records"
    player.tap("#")
    player.choose("how_to")
    yield from leaf(player, "help")
    player.choose("switch_off")
    yield "switch-off"
    player.tap("#")
    yield "switch-off-reminder"
    player.choose("no", "play")
    yield from scroll(player, "modes")
    player.switch_on("switch_off", has_power_plug=False)
    yield "switch-off-in-a-browser"
    player.switch_on(language=None)
    yield "first-title"


def settings(player):
    player.switch_on("classic").quit()
    player.choose("settings")
    yield from scroll(player, "all")
    player.choose("language")
    yield "language"
    player.tap("*")
    for name, setting in SETTINGS.items():
        for number, _choice in enumerate(setting.choices if setting.label else ()):
            player.choose(name)
            yield f"{name}-{number}"
    player.choose("erase")
    yield "erase"
    player.choose("no", "solvable_only")
    player.switch_on("classic").answer()
    player.switch_on("records")
    yield from leaf(player, "records")


def players(player):
    player.switch_on("classic").answer()
    player.quit()
    player.choose("players")
    yield from scroll(player, "list")
    player.choose("player_2")
    yield "ways-to-name"
    player.choose("icon")
    yield from scroll(player, "icons")
    player.choose("smile", "players", "player_3", "icon", "smile")
    yield "taken"
    player.tap("*")
    player.choose("letters")
    yield "no-name"
    for _letter in range(6):
        player.tap("6")
        player.wait(1)
    yield "widest-name"
    player.tap("#")
    player.begin("classic")
    player.answer()
    player.switch_on().tap("#")
    yield from scroll(player, "who")
    player.choose("player_3")
    yield "offer-to-resume"
    player.choose("no")
    yield "main-with-resume"
    player.choose("play", "classic")
    yield "replace-the-game"


def ask(player):
    player.switch_on("ask")
    yield "empty"
    player.tap("12#101#")
    yield "out-of-range"
    player.switch_on("ask")
    hands = {"solved": (2, 4, 10, 12), "wide": (96, 98, 49, 48), "none": (1, 1, 1, 99)}
    for name, hand in hands.items():
        player.pose(*hand)
        yield name
        player.go_on()
    player.tap("AA100#75#50#25#6#")
    yield "six"
    player.tap("3#")
    yield "target"
    player.tap("952#")
    yield "six-solved"
    player.go_on()
    player.tap("7#5#2")
    yield "three"
    player.tap("C999#")
    yield "three-none"
    player.tap("B")
    yield "nearest"
    player.go_on()
    player.type("97 89 83 79 73 100")
    yield "keyboard"
    player.type("=/")
    yield "every-card"
    player.type("997\n")
    player.tap("B")
    yield "wide-six"


WALKS = menus, settings, players, ask
