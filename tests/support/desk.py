"""Typing on a computer's keyboard, into a console on simulated time."""

from pocket24.sim.web.keyboard import Keyboard
from pocket24.sim.web.screen import screen_of
from pocket24.sim.web.strokes import Action, Stroke

NAMED = {
    "\n": Action.ENTER,
    "⌫": Action.DELETE,
    "↻": Action.REPEAT,
    "⎋": Action.ESCAPE,
    "←": Action.CURSOR,
    "⇧": Action.OTHER,
}


class Desk:
    """A player at a computer's keyboard. `pressed` is every key that has reached the console."""

    def __init__(self, player):
        self.player, self.pressed = player, ""
        self.keyboard = Keyboard(
            lambda: screen_of(player.simulation.loop.report()),
            lambda: player.simulation.loop.pause(),
            lambda: player.board.clock.now(),
        )

    def type(self, text):
        for character in text:
            named = NAMED.get(character)
            stroke = Stroke(named) if named else Stroke(Action.TEXT, character)
            for key in self.keyboard.keys_for(stroke):
                self.pressed += key
                self.player.tap(key) if key else self.player.wait(ms=1)
            self.player.wait(ms=1)

    @property
    def slip(self):
        held = self.keyboard.held_back
        return held and (held.slip, held.text)
