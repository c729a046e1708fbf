from pocket24.in_game.mode import Mode
from pocket24.modes.classic.flow import ClassicMatch
from pocket24.modes.classic.rules import Classic

MODE = Mode(Classic, flow=ClassicMatch)
