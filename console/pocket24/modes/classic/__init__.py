from pocket24.modes.classic.rules import Classic
from pocket24.scenes.mode import Mode

MODE = Mode(Classic)
