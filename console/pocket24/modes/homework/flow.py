"""The order of Homework's screens: the code, the version, the name, the hands and the receipt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pocket24.assignment.code import SHORTEST_CODE, code_of, read_code, spaced
from pocket24.assignment.receipt import Receipt
from pocket24.game.notice import Notice
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import Phrase, _
from pocket24.game.round import Round
from pocket24.in_game.match import Match
from pocket24.in_game.pause import pause_menu
from pocket24.in_game.reports import round_report
from pocket24.in_game.result import headline
from pocket24.modes.homework import opening
from pocket24.modes.homework.contest import ContestPlay
from pocket24.modes.homework.progress import SetPlayed, latest_receipts, receipt_in, remember
from pocket24.modes.homework.receipt_screen import ReceiptScreen
from pocket24.modes.homework.rules import Homework
from pocket24.modes.learn.example import Example
from pocket24.modes.learn.hands import way_for
from pocket24.modes.learn.result import LessonResult, ways_to_show
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import Message
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import go_to, start_over
from pocket24.ui.cards import card_face

_RECEIPTS_LISTED = 8


class HomeworkMatch(Match[Homework]):
    def offer_new(self) -> Move:
        """Nothing is replaced until a code is known, as it may be that of the set in hand."""
        return self.teach()

    def set_up(self) -> Move:
        items = [
            Item(f"receipt_{place}", _("Receipt"), partial(self._show, each), _short_code(each))
            for place, each in enumerate(latest_receipts(self.saves, _RECEIPTS_LISTED), 1)
        ]
        if not items:
            return self._ask_for_code()
        items.insert(0, Item("code", _("Type a code"), self._ask_for_code))
        return go_to(Menu(_("Homework"), items, notes=lambda: [self.session.player_title]))

    def start(self) -> Move:
        return self._launch(self._new_set)

    def open_link(self) -> Move:
        return self._launch(self._open) if self.session.launch.code else super().open_link()

    def next_scene(self, game: Homework, kept: OpenHand | None) -> Scene:
        play = partial(self._contest if game.assignment.minutes else super().next_scene, game, kept)
        if game.rounds or kept or not (pages := opening.opening_pages(game)):
            return play()
        target, escape = self.deal(game).target, self.pausing(game)
        return Example(game, target, pages, then=lambda: start_over(play()), escape=escape)

    def record(self, after: Homework, round_: Round) -> None:
        if after.rounds <= self.saves.progress(SetPlayed, after.code).hands_seen:
            round_ = round_.from_memory()
        # The set's time may run out a moment after a hand is dealt.
        if after.tells_speed and round_.ending != "timeout":
            super().record(after, round_)
        else:
            self.saves.save(after, round_)
        remember(self.saves, after)

    def result(self, before: Homework, after: Homework, round_: Round) -> Scene:
        if not (learn := before.as_learn):
            return super().result(before, after, round_)
        return LessonResult(
            [headline(before, after, round_), *after.badges()],
            ways_to_show(learn, round_, way_for(learn.lesson, round_.hand, round_.target)),
            faces=[card_face(card) for card in round_.cards],
            target=round_.target,
            then=lambda: self.go_on(after),
            escape=self.pausing(after),
            facts=round_report(after, round_, 0),
        )

    def over(self, game: Homework) -> Scene:
        return self._receipt_screen(game.receipt)

    def _contest(self, game: Homework, kept: OpenHand | None) -> Scene:
        title = _("Clock runs on")
        return ContestPlay(
            self.session,
            game,
            kept.as_round() if kept else self.deal(game),
            pause=lambda play: go_to(pause_menu(game, play.report, play, title=title)),
            finish=partial(self.finish, game),
            kept=kept,
        )

    def _launch(self, then: Callable[[str, int | None], Move]) -> Move:
        text, version = self.session.launch
        if text is None:
            return self.set_up()
        code = opening.checked_code(text)
        if isinstance(code, Phrase):
            notice = Notice(code, _("This link's code\ncan't be opened here."))
            return go_to(Message(notice, self._ask_for_code))
        return then(code, version)

    def _ask_for_code(self) -> Move:
        return go_to(opening.ask_for_code(self.session, partial(self._open, version=None)))

    def _open(self, code: str, version: int | None) -> Move:
        game, kept = self.saves.saved_game(Homework) or (None, None)
        done = receipt_in(self.saves.progress(SetPlayed, code))
        if isinstance(game, Homework) and game.code == code:
            # Before the first hand has ended, a mistaken version can still be put right.
            may_change = not game.rounds and game.assignment.versions > 1
            if version == game.version or (version is None and not may_change):
                return self.go_on(game, kept)
        elif done and version in (None, done.version):
            return self._show(done)
        return self.ask_first(partial(self._new_set, code, version))

    def _new_set(self, code: str, version: int | None) -> Move:
        versions = read_code(code).versions
        if versions > 1 and not 1 <= (version or 0) <= versions:
            ask = opening.ask_for_version(self.session, versions, partial(self._new_set, code))
            return go_to(ask)
        game = replace(
            self.new_game(),
            code=code,
            version=version if version and versions > 1 else 1,
            replayed=self.saves.progress(SetPlayed, code).hands_seen > 0,
        )
        return opening.with_a_name(self.session, lambda name: self.begin(replace(game, pupil=name)))

    def _show(self, receipt: Receipt) -> Move:
        return start_over(self._receipt_screen(receipt))

    def _receipt_screen(self, receipt: Receipt) -> Scene:
        again = partial(self._new_set, code_of(receipt.assignment), None)
        return ReceiptScreen(receipt, partial(self.ask_first, again))


def _short_code(receipt: Receipt) -> str:
    code = code_of(receipt.assignment)
    return spaced(code) if len(code) == SHORTEST_CODE else f"…{spaced(code[-6:])}"
