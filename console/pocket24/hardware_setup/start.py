"""The hardware's screens before the title. Each is imported only if it is to be shown."""

from pathlib import Path

from pocket24.game.notice import Notice
from pocket24.game.phrase import _
from pocket24.hardware_setup import overlay
from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.runtime.journal import log
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.navigation import Later, go_to
from pocket24.scenes.session import Session


def set_up_if_new(session: Session, attached: AttachedHardware, then: Later) -> Move:
    """A console that has been played works already, unless its wiring is in doubt."""
    is_in_doubt = attached.has_lost_its_wiring or attached.is_unchecked
    if not attached.can_learn or (session.saves.has_been_played and not is_in_doubt):
        return then()
    from pocket24.hardware_setup.questions import first_questions

    return first_questions(session, attached, then)


def warn_of_the_overlay(state_dir: Path, root: Path, then: Later) -> Move:
    if not overlay.saves_vanish(state_dir, root):
        return then()
    log(f"{overlay.WARNING} Run: {overlay.CURE}")
    text = _("The overlay file system is on. Turn it off in raspi-config.")
    return go_to(Message(Notice(_("Saves will not last"), text), then))


def hardware_test(session: Session, attached: AttachedHardware) -> Scene:
    from pocket24.hardware_setup.hardware_test import hardware_menu

    return hardware_menu(session, attached)


def rerun_setup(session: Session, attached: AttachedHardware) -> Move:
    """The way back for a console whose keys are too scrambled to reach Settings."""
    from pocket24.hardware_setup.questions import ask_again

    return ask_again(session, attached)
