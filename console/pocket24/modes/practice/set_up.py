"""Choosing the difficulty, the cards and the target."""

from pocket24.game.notice import Notice
from pocket24.game.phrase import _
from pocket24.game.settings import SETTINGS
from pocket24.in_game.match import Match
from pocket24.modes.practice.rules import GRADE_TITLES, Practice
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import go_to
from pocket24.scenes.setting_items import number_item, stepping_item


def practice_menu(match: Match[Practice]) -> Scene:
    session = match.session

    def start() -> Move:
        game = match.new_game()
        if game.can_make_target:
            return match.begin(game)
        text = _("Cards up to {0} hardly ever make {1}. Change one.", game.highest, game.target)
        return go_to(Message(Notice(_("Out of reach"), text)))

    def items() -> list[Item]:
        grade = stepping_item(session, SETTINGS["practice_grade"], _("Difficulty"))
        target = number_item(session, SETTINGS["practice_target"], _("Target"))
        dealt = stepping_item(session, SETTINGS["practice_dealt_target"], _("Deal the target"))
        return [
            Item("start", _("Start"), start),
            grade._replace(value=GRADE_TITLES[session.settings.practice_grade]),
            number_item(session, SETTINGS["practice_highest"], _("Highest card")),
            # While the target is dealt, its item first brings the fixed one back.
            target._replace(action=dealt.action, value=_("Dealt"))
            if session.settings.practice_dealt_target
            else target,
            stepping_item(session, SETTINGS["practice_cards"], _("Cards in a hand")),
            dealt,
        ]

    return Menu(Practice.title, items, notes=lambda: [session.player_title])
