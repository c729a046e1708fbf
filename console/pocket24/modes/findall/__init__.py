from pocket24.modes.findall.rules import FindAll
from pocket24.scenes.mode import Mode

MODE = Mode(FindAll)
