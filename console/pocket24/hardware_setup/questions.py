"""Which of the set-up screens are shown, and in what order."""

from functools import partial

from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.keypad_check import KeypadCheck
from pocket24.hardware_setup.picture_choice import ControllerChoice, RotationChoice
from pocket24.scenes.base import Move
from pocket24.scenes.navigation import Later, go_to
from pocket24.scenes.session import Session

# The move that opens nothing: the screen below comes back into sight.
_BACK_TO_THE_MENU: Later = Move


def first_questions(session: Session, attached: AttachedHardware, then: Later) -> Move:
    """Only what is not known yet, so a start that was cut short goes on where it stopped."""
    picture = partial(_picture_questions, attached, then, again=False)
    is_configured = attached.is_set_in_config("keypad.rows", "keypad.columns")
    if is_configured and attached.is_unchecked:
        attached.learn_keys(attached.keypad_wiring)
    is_learnt = attached.detected.fits_keypad(attached.config) and not attached.is_unchecked
    if is_configured or is_learnt:
        return picture()
    return go_to(KeypadCheck(session, attached, picture, is_first=True))


def ask_again(session: Session, attached: AttachedHardware) -> Move:
    return go_to(KeypadCheck(session, attached, partial(choose_picture, attached), is_first=False))


def learn_keys(session: Session, attached: AttachedHardware) -> Move:
    return go_to(KeypadCheck(session, attached, _BACK_TO_THE_MENU, is_first=False))


def choose_picture(attached: AttachedHardware) -> Move:
    return _picture_questions(attached, _BACK_TO_THE_MENU, again=True)


def has_picture_choice(attached: AttachedHardware) -> bool:
    return _can_choose_rotation(attached) or _can_choose_controller(attached)


def _picture_questions(attached: AttachedHardware, then: Later, *, again: bool) -> Move:
    def ask_controller() -> Move:
        must_ask = _can_choose_controller(attached) and (
            again or attached.display.controller is None
        )
        return go_to(ControllerChoice(attached, then)) if must_ask else then()

    must_ask = _can_choose_rotation(attached) and (again or attached.detected.rotation is None)
    return go_to(RotationChoice(attached, ask_controller)) if must_ask else ask_controller()


def _can_choose_rotation(attached: AttachedHardware) -> bool:
    return attached.has_panel and not attached.is_set_in_config("display.rotation")


def _can_choose_controller(attached: AttachedHardware) -> bool:
    return attached.has_panel and not attached.is_set_in_config("display.controller")
