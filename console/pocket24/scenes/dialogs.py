"""Screens that say or ask one thing. Each closes itself before the move that follows it."""

from collections.abc import Callable, Container, Sequence

from pocket24.game.notice import Notice
from pocket24.game.phrase import Phrase, Text, _
from pocket24.inputs.meanings import YES, Kind, Meaning
from pocket24.scenes.base import Move, Report, Reporter, Scene, no_report
from pocket24.scenes.navigation import BACK, STAY, Action, close_and
from pocket24.ui import widgets
from pocket24.ui.canvas import Canvas
from pocket24.ui.logo import logo
from pocket24.version import VERSION


class Title(Scene):
    name = "title"
    kinds = ("key",)
    shows_charge = True

    def __init__(self, prompts: list[Text], then: Action) -> None:
        self._prompts, self._then = prompts, then

    def act(self, meaning: Meaning, now: int) -> Move:
        return close_and(self._then)

    def draw(self, canvas: Canvas, now: int) -> None:
        canvas.stamp(0, 0, logo())
        canvas.text(9, 16, VERSION)
        canvas.text(widgets.CENTRE, 52, "   ".join(map(canvas.words, self._prompts)), "centre")


class Message(Scene):
    name = "notice"

    def __init__(self, notice: Notice, then: Action | None = None, *, note: Text = "") -> None:
        self._notice, self._then, self._note = notice, then, note

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return close_and(self._then) if self._then else BACK

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, self._notice.title, self._note)
        widgets.paragraph(canvas, self._notice.text)
        widgets.legend(canvas, [], [widgets.OK])


class Question(Scene):
    """A harmless question, put to the `player`. "No" goes back, unless it leads on too."""

    name = "confirm"
    _yes_legend = _("[#] Yes")

    def __init__(
        self,
        title: Text,
        text: Text,
        *,
        player: Text,
        yes: Action,
        no: Action = STAY,
        reporter: Reporter = no_report,
    ) -> None:
        self._title, self._text, self._player = title, text, player
        self._yes, self._no, self._reporter = yes, no, reporter

    def act(self, meaning: Meaning, now: int) -> Move | None:
        return close_and(self._yes if meaning.kind == "submit" or meaning == YES else self._no)

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, self._title, self._player)
        widgets.paragraph(canvas, self._text, above_words=True)
        widgets.worded_legend(canvas, _("[*] No"), self._yes_legend)
        widgets.name_the_answers(canvas, "no", "yes")

    def item_names(self) -> Sequence[str]:
        return "yes", "no"

    def report(self, now: int) -> Report:
        return self._reporter(now)


class CostlyQuestion(Question):
    """On the keypad, yes is a key held down, so neither typing on nor a doubled key can give it."""

    _yes_legend = _("Hold [D] for yes")
    kinds: Container[Kind] = ("back", "key")
    unasked = True
    _reminding = False

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "key":
            self._reminding = True
            return None
        return super().act(meaning, now)

    def draw(self, canvas: Canvas, now: int) -> None:
        super().draw(canvas, now)
        if self._reminding:
            widgets.highlight_worded_legend(canvas, self._yes_legend)


class Digits(Scene):
    """Asks for a number. `accept` returns the next move, or what is wrong with the number."""

    name = "number"
    kinds = ("digit", "delete", "submit", "back")

    def __init__(
        self,
        title: Text,
        prompt: Text,
        *,
        offered: str,
        length: int,
        accept: Callable[[str], Move | Phrase],
        shown_as: Callable[[str], str] = str,
        note: Text = "",
    ) -> None:
        self._title, self._prompt, self._length = title, prompt, length
        self._accept, self._shown_as, self._note = accept, shown_as, note
        self._offered, self._typed = offered, ""
        self._objection: Phrase | None = None

    def takes(self, meaning: Meaning) -> bool:
        return bool(self._typed) if meaning.kind == "delete" else super().takes(meaning)

    def act(self, meaning: Meaning, now: int) -> Move | None:
        if meaning.kind == "back":
            return BACK
        if meaning.kind == "submit":
            answer = self._accept(self._typed or self._offered)
            if isinstance(answer, Move):
                return close_and(answer)
            self._objection = answer
            return None
        if meaning.kind == "delete":
            self._typed = self._typed[:-1]
        else:
            self._typed = ("" if self._objection else self._typed) + meaning.value
        self._typed, self._objection = self._typed[: self._length], None
        return None

    def draw(self, canvas: Canvas, now: int) -> None:
        widgets.header(canvas, self._title, self._note)
        cursor = "_" if 0 < len(self._typed) < self._length and not self._objection else ""
        self.draw_digits(canvas, self._shown_as(self._typed or self._offered) + cursor)
        canvas.text(widgets.CENTRE, 41, self._prompt, "centre")
        widgets.legend(canvas, [widgets.DELETE if self._typed else widgets.BACK], [widgets.OK])
        if self._objection:
            widgets.banner(canvas, self._objection)

    def draw_digits(self, canvas: Canvas, shown: str) -> None:
        widgets.figure(canvas, 22, shown)

    def report(self, now: int) -> Report:
        return {"entry": self._typed or self._offered}
