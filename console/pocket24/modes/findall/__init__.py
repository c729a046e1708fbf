from pocket24.in_game.mode import Mode
from pocket24.modes.findall.rules import FindAll

MODE = Mode(FindAll)
