"""The whole course, its first chapters in the Merge style, and what happens when it goes badly."""

from pocket24.modes.learn.play import REMARK_MS
from pocket24.modes.learn.stars import STAR_MS
from support.player import new_game
from support.pupil import answer_wrongly, step, steps_until, study, to_own_hand
from support.tour import leaf, scroll


def screens_until(player, **wanted):
    """All but the later hands of each lesson, which look like its first."""
    for number, state in enumerate(steps_until(player, **wanted)):
        if state["scene"] == "stars":
            player.wait(ms=3 * STAR_MS)
        if state["scene"] not in ("play", "result") or not state["stars"] or state["lesson"] == 1:
            yield f"{state['lesson']}-{state['scene']}-{number}"


def learn_course(player):
    yield from screens_until(player.switch_on("learn"), scene="over")
    player.wait(ms=3 * STAR_MS)
    yield "over"
    player.open_menu().choose("records")
    yield from leaf(player, "records")


def learn_merging(player):
    yield from screens_until(player.switch_on("learn", entry="merge"), lesson=5)
    for number in 7, 18, 19:
        player.resume(new_game("learn", number=number))
        yield from screens_until(player, scene="result")


def learn_help(player):
    player.switch_on("learn").tap("#D")
    yield "nudge"
    to_own_hand(player)
    player.tap("#")
    yield "stray-bracket"
    answer_wrongly(player)
    yield "wrong"
    player.wait(ms=REMARK_MS)
    yield "how-to-mend"
    answer_wrongly(player)
    player.wait_for_keys_to_count()
    yield from scroll(player, "offer")
    player.choose("easier")
    yield "easier"
    player.choose("no", "hint")
    yield from leaf(player, "hint")
    for _miss in range(2):
        player.skip()
        yield "skipped"
        player.go_on()
    yield "offer-between-hands"
    player.resume(new_game("learn", number=9, stage="hands", seed=2))
    study(player, solutions=2)
    yield "two-ways"
    player.wait_for_keys_to_count()
    player.tap("B")
    yield "the-lessons-way"


def learn_map(player):
    study(player.switch_on("learn"), lesson=2, stars=1)
    player.pause()
    yield from scroll(player, "paused")
    player.choose("map")
    yield "map"
    player.choose("lesson_6")
    yield "test-offered"
    player.choose("yes")
    yield "leave-it"
    player.choose("yes")
    yield "test"
    player.tap("0")
    yield "claim"
    player.pause()
    yield "test-paused"
    player.choose("hint")
    yield "hint"
    player.choose("no", "skip")
    yield "skip"
    player.choose("yes")
    player.go_on()
    yield "failed"
    player.open_menu().choose("play", "learn", "lesson_5", "yes")
    player.answer()
    player.go_on()
    player.pause()
    player.choose("map", "lesson_1")
    yield "leave-the-test"
    player.choose("no")
    player.tap("**")
    study(player, scene="stars")
    yield "passed"
    player.tap("*")
    for chapter in range(5):
        yield f"chapter-{chapter}"
        player.tap("BBBB")


def learn_trying_the_keys(player):
    player.open_menu().choose("how_to")
    player.tap("##")
    yield "invitation"
    player.tap("1")
    while player.next_key:
        yield "key"
        step(player)
    yield "done"


WALKS = learn_course, learn_merging, learn_help, learn_map, learn_trying_the_keys
