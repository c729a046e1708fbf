"""The page's frames are the headless console's, byte for byte."""

from importlib import import_module
from random import Random

import pytest

from pocket24 import modes
from pocket24.app import Options
from pocket24.config import KEYS, Config, Font
from pocket24.core.events import KeyScan, Stroke, Touch
from pocket24.game.languages import LANGUAGES
from pocket24.sim.simulation import Simulation
from support.answer_keys import right_keys
from support.browser import PANEL
from support.player import DAY, NEEDED_TO_START

STEPS = 30
# Play is random only from the first of these scenes, so that each mode is sure to get there.
WITH_CARDS = {"play", "pose", "ask"}
# The worker's clock stands still, but for the time that comes with each request.
STOP_THE_CLOCK = """(day) => {
    let clock = 0;
    Date.now = () => Date.parse(`${day}T12:00`);
    const answer = self.onmessage;
    performance.now = () => clock;
    self.onmessage = (event) => {
        clock = event.data.clock ?? clock;
        answer(event);
    };
}"""
CATCH_THE_WORKER = """window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.worker = this; }
};"""
REPLAY = """async ([fragment, script]) => {
    const ask = (clock, name, ...args) => new Promise((resolve) => {
        worker.addEventListener("message", function heard({ data }) {
            if (data.id !== "test") return;
            worker.removeEventListener("message", heard);
            resolve();
        });
        worker.postMessage({ id: "test", clock, name, args });
    });
    const launch = { fragment, language: "en", byTouch: false };
    await ask(script[0][0], "replaceSaves", undefined, launch);
    const seen = [];
    for (const [clock, strokes] of script) {
        await ask(clock, "strokes", strokes);
        if (!strokes.length) seen.push([pocket24.state.text, (PANEL)()]);
    }
    return seen;
}""".replace("PANEL", PANEL)


class Recording:
    """Plays the headless console at random, and notes when each key reached it."""

    def __init__(self, twin, rng):
        self.twin, self.rng, self.script, self.seen = twin, rng, [], []
        self.scenes = set()
        self.handle, twin.console.handle = twin.console.handle, self.note
        for _step in range(STEPS):
            if "settings" in ((state := self.look())["items"] or ()):
                break  # Past the main menu, only the headless console has hardware to offer.
            self.act(state)

    def note(self, event):
        match event:
            case KeyScan(changes=[(key, down)]):
                self.script.append([event.at, [["press" if down else "lift", key]]])
            case Stroke():
                self.script.append([event.at, [["down" if event.down else "up", event.key]]])
            case Touch():
                self.script.append([event.at, [["touch", f"{event.x} {event.y}"]]])
            case _:
                self.script.append([event.at, [["lift", "9"]]])
        self.handle(event)

    def look(self):
        state = self.twin.state()
        self.script.append([self.twin.now(), []])
        self.seen.append([state["text"], state["panel"]])
        self.scenes.add(state["scene"])
        return state

    def act(self, state):
        twin, rng = self.twin, self.rng
        luck = rng.random() if self.scenes & WITH_CARDS else 1
        if luck < 0.2:
            twin.wait(rng.choice([450, 1200, 4000]))
        elif luck < 0.3:
            twin.touch(rng.randrange(128), rng.randrange(64))
        elif luck < 0.4:
            twin.type(rng.choices([*"123+*()jq", "Backspace", "Enter"]))
        elif luck < 0.5:
            twin.tap(rng.choice(KEYS))
        elif state["scene"] == "play" and state["hand"] and len(state["hand"]) <= 4:
            twin.tap("*" if state["entry"] else right_keys(state))
        else:
            twin.tap(state["next_key"] or ("6#" if state["scene"] == "pose" else "#"))


@pytest.mark.usefixtures("site_script")
@pytest.mark.parametrize("language", LANGUAGES)
def test_seeded_play_in_every_mode_draws_the_same_frames(visit, tmp_path, language):
    config = Config(font=Font(str(import_module("site_art").FONT)))
    page = visit(script=CATCH_THE_WORKER, service_workers="block").page
    page.workers[0].evaluate(STOP_THE_CLOCK, str(DAY))
    frames = set()
    for mode in (*modes.NAMES, "ask"):
        rng = Random(f"{mode} {language}")
        asked = {"seed": rng.randrange(999), "entry": rng.choice(["type", "merge"])}
        asked |= {"start": mode, "language": language}
        if mode == "homework":
            asked |= NEEDED_TO_START[mode]
        options = Options(state_dir=tmp_path / mode, today=lambda: DAY, has_hardware=False, **asked)
        with Simulation(config, options) as twin:
            recorded = Recording(twin, rng)
        fragment = "&".join(f"{name}={value}" for name, value in asked.items())
        assert page.evaluate(REPLAY, [fragment, recorded.script]) == recorded.seen, mode
        assert recorded.scenes & WITH_CARDS, (mode, recorded.scenes)
        frames |= {panel for _text, panel in recorded.seen}
    assert len(frames) > 8 * len(modes.NAMES)


def test_a_sprint_code_deals_the_same_hands(visit, player):
    tab = visit("#start=sprint&seed=5")
    player.switch_on("sprint", seed=5)
    assert tab.code == player.code
    for _hand in range(3):
        tab.reaches(scene="play", hand=player.hand)
        tab.look()
        tab.tap(right_keys(player.state))
        player.wait(1)
        player.answer()
        if player.scene == "result":
            tab.reaches(scene="result")
            tab.look()
            tab.tap("#")
            player.go_on()
