"""Screens that say or ask one thing."""

from collections.abc import Callable

from pocket24.game.phrase import Phrase, Text, _
from pocket24.game.records import Notice
from pocket24.scenes.base import CHOOSE, RETURN, Next, Report, Reporter, Scene
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.logo import logo


class Title(Scene):
    name = "title"

    def __init__(self, then: Next) -> None:
        self._then = then

    def press(self, key: str, now: int) -> Scene:
        return self._then()

    def draw(self, canvas: Canvas, now: int) -> None:
        canvas.stamp(0, 0, logo())
        canvas.text(widgets.CENTRE, 52, _("Press any key"), "centre")


class Message(Scene):
    name = "notice"

    def __init__(self, notice: Notice, then: Next) -> None:
        self._notice, self._then = notice, then

    def press(self, key: str, now: int) -> Scene:
        return self._then() if key in (CHOOSE, RETURN) else self

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, self._notice.title)
        widgets.paragraph(canvas, self._notice.text)
        widgets.legend(canvas, [], [widgets.OK])


class Confirm(Scene):
    name = "confirm"

    def __init__(
        self, title: Text, text: Text, *, yes: Next, no: Next, reporter: Reporter = lambda now: {}
    ) -> None:
        self._title, self._text, self._reporter = title, text, reporter
        self._answers = {CHOOSE: yes, RETURN: no}

    def press(self, key: str, now: int) -> Scene:
        return self._answers[key]() if key in self._answers else self

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, self._title)
        widgets.paragraph(canvas, self._text, above_words=True)
        widgets.worded_legend(canvas, _("[*] No"), _("[#] Yes"))

    def report(self, now: int) -> Report:
        return self._reporter(now)


class Digits(Scene):
    """Asks for a number. `accept` returns the next scene, or what is wrong with the number."""

    name = "number"

    def __init__(
        self,
        title: Text,
        prompt: Text,
        *,
        offered: str,
        length: int,
        accept: Callable[[str], Scene | Phrase],
        back: Next,
        shown_as: Callable[[str], str] = str,
    ) -> None:
        self._title, self._prompt, self._length = title, prompt, length
        self._accept, self._back, self._shown_as = accept, back, shown_as
        self._offered, self._typed = offered, ""
        self._objection: Phrase | None = None

    def press(self, key: str, now: int) -> Scene:
        self._objection = None
        if key == RETURN and not self._typed:
            return self._back()
        if key == RETURN:
            self._typed = self._typed[:-1]
        elif key.isdigit():
            self._typed = (self._typed + key)[: self._length]
        elif key == CHOOSE:
            answer = self._accept(self._typed or self._offered)
            if isinstance(answer, Scene):
                return answer
            self._objection = answer
        return self

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, self._title)
        cursor = "_" if 0 < len(self._typed) < self._length else ""
        widgets.figure(canvas, 22, self._shown_as(self._typed or self._offered) + cursor)
        canvas.text(widgets.CENTRE, 41, self._prompt, "centre")
        widgets.legend(canvas, [widgets.DELETE if self._typed else widgets.BACK], [widgets.OK])
        if self._objection:
            widgets.banner(canvas, self._objection)

    def report(self, now: int) -> Report:
        return {"entry": self._typed or self._offered}
