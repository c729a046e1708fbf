from pocket24.in_game.mode import Mode
from pocket24.modes.target.flow import TargetMatch
from pocket24.modes.target.rules import Target

MODE = Mode(Target, flow=TargetMatch)
