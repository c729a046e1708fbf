"""A teacher sets lesson 7, a class does it, and the desk's marks are the script's own count."""

from random import Random

from playwright.sync_api import expect

from pocket24_drivers.frames import as_image
from support.answer_keys import right_keys
from support.browser import LAPTOP, wait_until, watched
from support.desk_tab import Desk, camera_flags, picture_of, text_in, write_film
from support.player import Player
from support.site_tab import Tab

HANDS = 3
# Two pupils share a name.
NAMES = ["ANN", "ANN", *(f"KID{number}" for number in range(3, 31))]
BY_CAMERA = 4
# In the worker, so that the test need not wait while a pupil reads a result.
A_SECOND_PASSES = """() => {
    self.trueNow ??= performance.now.bind(performance);
    self.skipped = (self.skipped ?? 0) + 1000;
    performance.now = () => trueNow() + skipped;
}"""


def do_homework(tab, link, name, verdicts):
    """Gives the receipt that the page shows."""
    tab.page.goto(link)
    tab.reaches(scene="name")
    tab.page.keyboard.type(f"{name}\n")
    tab.reaches(scene="lesson")
    while (state := tab.state)["scene"] == "lesson":
        tab.tap("#")
        wait_until(tab.page, lambda: tab.text != state["text"], "the page turns")
    for place, verdict in enumerate(verdicts, 1):
        if verdict == "correct":
            tab.tap(right_keys(tab.state))
        else:
            tab.page.keyboard.press("Escape")
            tab.reaches(scene="pause")
            tab.page.keyboard.press(str(tab.items.index("skip") + 1))
            tab.reaches(scene="confirm")
            tab.page.keyboard.press("y")
        tab.reaches(scene="result")
        tab.page.workers[0].evaluate(A_SECOND_PASSES)
        tab.tap("#")
        tab.reaches(scene="play" if place < HANDS else "over")
    return tab.page.get_by_role("dialog").get_by_role("textbox").input_value()


def on_the_handheld(state_dir, code):
    """Skips the second hand, and gives a picture of the panel with its receipt."""
    with Player(state_dir, on_board=True) as player:
        player.switch_on("homework", code=code)
        player.type("pi\n")
        for place in range(HANDS):
            while player.scene != "play":
                player.go_on()
            player.skip() if place == 1 else player.answer()
        player.go_on()
        return as_image(player.board.seen)


def test_every_mark_of_thirty_one_pupils_equals_the_scripts_own_count(
    browsers, host, window, tmp_path
):
    film, dice = tmp_path / "camera.y4m", Random(7)
    settings = LAPTOP | {"args": camera_flags(film), "permissions": ["camera"]}
    laptop = browsers.with_profile("chromium", tmp_path / "teacher", **settings)
    with watched(laptop, host.url):
        desk = Desk(laptop.new_page(), host.url)
        code = desk.make_set("lesson=7", hands=HANDS)
        link = text_in(picture_of(desk.page.locator("#hand-out .qr")))
        assert link == f"{host.url}#code={code}"

        # One tab serves them all. Each pupil begins with saves that are new.
        tab = Tab(window().new_page()).open(host.url)
        new_saves = tab.save_a_copy()
        expected, receipts, screens = [("PI", "correct", "unanswered", "correct")], [], []
        for name in NAMES:
            verdicts = dice.choices(["correct", "unanswered"], [2, 1], k=HANDS)
            expected.append((name, *verdicts))
            receipts.append(do_homework(tab, link, name, verdicts))
            if len(screens) < BY_CAMERA:
                screens.append(picture_of(tab.page.get_by_role("dialog")))
            tab.page.keyboard.press("Escape")
            tab.open_a_copy(new_saves)
            tab.page.get_by_role("button", name="Replace").click()
            tab.reaches(scene="title")
            tab.page.evaluate("location.hash = ''")
        write_film(film, [*screens, on_the_handheld(tmp_path / "handheld", code)])

        desk.press("Show on a projector")
        desk.page.locator("#projector").get_by_role("button", name="Scan with the camera").click()
        expect(desk.page.locator(".board")).to_contain_text(f"Pupils: {BY_CAMERA + 1}")
        desk.press("Stop the camera")
        desk.press("Back to the desk")
        chat = (
            f"[16:02] A parent: Here it is, {text}. Thanks!" for text in receipts[BY_CAMERA - 1 :]
        )
        desk.paste("\n".join(chat))
        expect(desk.outcome).to_contain_text(f"New pupils: {30 - BY_CAMERA} · Already counted: 1")

        rows = desk.exported_rows()
        marked = [(row["name"], *list(row.values())[-HANDS:]) for row in rows]
        assert sorted(marked) == sorted(expected)
        scores = [f"{verdicts.count('correct')}/{HANDS}" for _name, *verdicts in marked]
        expect(desk.page.locator("#marks .grid b")).to_have_text(scores)
