from pocket24.in_game.mode import Mode
from pocket24.modes.practice.flow import PracticeMatch
from pocket24.modes.practice.rules import Practice
from pocket24.modes.practice.set_up import practice_menu

MODE = Mode(Practice, set_up=practice_menu, flow=PracticeMatch)
