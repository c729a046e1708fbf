from pocket24.in_game.mode import Mode
from pocket24.modes.sprint.boards import code_pages
from pocket24.modes.sprint.flow import SprintMatch
from pocket24.modes.sprint.rules import Sprint
from pocket24.modes.sprint.set_up import ask_for_code

MODE = Mode(Sprint, set_up=ask_for_code, flow=SprintMatch, record_pages=code_pages)
