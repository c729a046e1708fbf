"""Which of the set-up screens are shown, and in what order."""

from functools import partial

from pocket24.hardware_setup.attached import AttachedHardware
from pocket24.hardware_setup.keypad_check import KeypadCheck
from pocket24.hardware_setup.picture_choice import EdgesChoice, RotationChoice
from pocket24.scenes.navigation import Later, Move, go_to
from pocket24.scenes.session import Session

# The move that opens nothing: the screen below comes back into sight.
_RETURN: Later = Move


def first_questions(session: Session, parts: AttachedHardware, then: Later) -> Move:
    """Only what is not known yet, so a start that was cut short goes on where it stopped."""
    picture = partial(_picture_questions, parts, then, again=False)
    is_configured = parts.is_set_in_config("keypad.rows", "keypad.columns")
    if is_configured or parts.detected.fits_keypad(parts.config):
        return picture()
    return go_to(KeypadCheck(session, parts, picture, is_first=True))


def ask_again(session: Session, parts: AttachedHardware) -> Move:
    return go_to(KeypadCheck(session, parts, partial(choose_picture, parts), is_first=False))


def learn_keys(session: Session, parts: AttachedHardware) -> Move:
    return go_to(KeypadCheck(session, parts, _RETURN, is_first=False))


def choose_picture(parts: AttachedHardware) -> Move:
    return _picture_questions(parts, _RETURN, again=True)


def has_picture_choice(parts: AttachedHardware) -> bool:
    return _can_turn(parts) or _can_shift(parts)


def _picture_questions(parts: AttachedHardware, then: Later, *, again: bool) -> Move:
    def edges() -> Move:
        is_open = _can_shift(parts) and (again or parts.display.controller is None)
        return go_to(EdgesChoice(parts, then)) if is_open else then()

    is_open = _can_turn(parts) and (again or parts.detected.rotation is None)
    return go_to(RotationChoice(parts, edges)) if is_open else edges()


def _can_turn(parts: AttachedHardware) -> bool:
    return parts.has_panel and not parts.is_set_in_config("display.rotation")


def _can_shift(parts: AttachedHardware) -> bool:
    return parts.has_panel and not parts.is_set_in_config("display.controller")
