from pocket24.in_game.mode import Mode
from pocket24.modes.homework.flow import HomeworkMatch
from pocket24.modes.homework.rules import Homework

MODE = Mode(Homework, flow=HomeworkMatch)
