from pocket24.in_game.mode import Mode
from pocket24.modes.versus.flow import VersusMatch
from pocket24.modes.versus.record_pages import rival_pages
from pocket24.modes.versus.rules import Versus
from pocket24.modes.versus.set_up import seating_menu

MODE = Mode(Versus, set_up=seating_menu, flow=VersusMatch, record_pages=rival_pages)
