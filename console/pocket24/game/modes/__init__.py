"""The modes in which the player solves. A new one is a file here and a name in this list."""

from pocket24.game.modes.base import Game
from pocket24.game.modes.classic import Classic
from pocket24.game.modes.duel import Duel
from pocket24.game.modes.findall import FindAll
from pocket24.game.modes.practice import Practice
from pocket24.game.modes.sprint import Sprint

_IN_MENU_ORDER: tuple[type[Game], ...] = Classic, Duel, Practice, Sprint, FindAll
MODES = {mode.name: mode for mode in _IN_MENU_ORDER}
