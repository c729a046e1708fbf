from pocket24.in_game.mode import Mode
from pocket24.modes.today.flow import TodayMatch
from pocket24.modes.today.rules import Today

MODE = Mode(Today, flow=TodayMatch, needs_date=True)
