from pocket24.modes.versus.flow import VersusMatch
from pocket24.modes.versus.meetings import Meetings, meeting_pages
from pocket24.modes.versus.rules import Versus
from pocket24.modes.versus.set_up import seating_menu
from pocket24.scenes.mode import Mode

MODE = Mode(
    Versus, set_up=seating_menu, flow=VersusMatch, record_pages=meeting_pages, keyed_record=Meetings
)
