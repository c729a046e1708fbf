"""Going through Learn as a program would, by the fields of the headless protocol alone."""

from support.answer_keys import lesson_keys

MOST_STEPS = 2000


def step(player):
    """Presses the key that is asked for, or answers the hand, or else goes on."""
    state = player.state
    if state["next_key"]:
        player.tap(state["next_key"])
    elif state["scene"] == "play":
        player.tap(lesson_keys(state))
    else:
        player.go_on()


def steps_until(player, **wanted):
    """Yields each state on the way to one with the wanted fields."""
    for _step in range(MOST_STEPS):
        state = player.state
        if all(state.get(field) == value for field, value in wanted.items()):
            return
        yield state
        step(player)
    raise AssertionError(f"Never reached {wanted}: {player.state}")


def study(player, **wanted):
    return list(steps_until(player, **wanted))


def to_own_hand(player):
    return study(player, scene="play", next_key=None)


def answer_wrongly(player):
    """Types a difference in the first lesson, which is never the sum that it asks for."""
    one, other = player.hand
    player.tap("*" * len(player.entry) + f"{one}B{other}#")
