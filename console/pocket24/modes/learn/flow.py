"""The order of Learn's screens: the map, a lesson's example, its hands and its stars."""

from dataclasses import replace
from functools import partial

from pocket24.arithmetic.solution import Solution
from pocket24.game.guide import with_a_slip
from pocket24.game.notice import Notice
from pocket24.game.open_hand import OpenHand
from pocket24.game.phrase import _
from pocket24.game.round import Round
from pocket24.game.saves import SavedGame
from pocket24.in_game.match import Match
from pocket24.in_game.pause import pause_menu
from pocket24.in_game.play import Play
from pocket24.in_game.reports import round_report
from pocket24.in_game.result import Escape
from pocket24.modes.learn import offers, progress, result
from pocket24.modes.learn.example import Example, idea_pages, in_reading_order, step_pages
from pocket24.modes.learn.hands import way_for
from pocket24.modes.learn.lessons import chapter_of
from pocket24.modes.learn.map import Map
from pocket24.modes.learn.play import LessonPlay
from pocket24.modes.learn.progress import Course
from pocket24.modes.learn.rules import Learn
from pocket24.modes.learn.stars import Finished, Passed
from pocket24.scenes.base import Move, Reporter, Scene
from pocket24.scenes.dialogs import CostlyQuestion, Message, Question
from pocket24.scenes.menu import Item
from pocket24.scenes.navigation import close_and, cut_in_with, go_to, start_over
from pocket24.ui import widgets
from pocket24.ui.cards import card_face


class LearnMatch(Match[Learn]):
    def offer_new(self) -> Move:
        """Someone with no star and no other records goes straight to the first lesson."""
        is_new = not Course.of(self.saves).total and not self._has_other_records()
        return self.start() if is_new else self.show_map()

    def start(self) -> Move:
        """On with the lesson in hand if anything of it would be lost, or else the next one."""
        saved = self._unfinished()
        if saved and _has_progress(saved):
            return self._resume(saved)
        return self._open_lesson(Course.of(self.saves).next_lesson)

    def show_map(self) -> Move:
        course, saved = Course.of(self.saves), self._unfinished()
        cursor = _game_of(saved).number if saved else course.next_lesson
        player = self.session.player_title
        return go_to(
            Map(course, player, cursor, open_lesson=self._open_lesson, open_test=self._offer_test)
        )

    def go_on(self, game: Learn, kept: OpenHand | None = None) -> Move:
        """A course is long, so it takes up a change of entry style at the next empty line."""
        style = self.session.settings.entry
        if kept and kept.style != style and not kept.has_progress:
            kept = kept._replace(style=style, line="")
        return super().go_on(replace(game, entry=kept.style if kept else style), kept)

    def next_scene(self, game: Learn, kept: OpenHand | None) -> Scene:
        if game.stage == "passed":
            following = game.at_lesson(game.number + 1)
            to_the_map = partial(close_and, self.show_map)
            return Passed(game, then=partial(self.begin, following), back=to_the_map)
        if game.stage == "failed":
            notice = Notice(_("Not yet"), _("Good try! The lessons\nwill show you how."))
            return Message(notice, self.start, note=self.session.player_title)
        if game.needs_help and not kept:
            return offers.between_hands(game, self.begin, self.session.player_title)
        round_ = kept.as_round() if kept else self.deal(game)
        if game.stage == "example" and not kept:
            return self._example(game, round_)
        return self._play(game, round_, kept)

    def finish(self, game: Learn, round_: Round) -> Move:
        after = game.after(round_)
        with self.saves.one_write():
            if game.stage == "example":  # The player was led, so it is no round of theirs.
                self.saves.save(after)
            else:
                self.record(after, round_._replace(lesson=game.lesson_number))
            if round_.right:
                progress.add_skills(self.saves, _skills(game, round_, _answer_of(round_)))
        self.session.play("right" if round_.right else "wrong")
        return start_over(self.result(game, after, round_))

    def record(self, after: Learn, round_: Round) -> None:
        super().record(after, round_)
        if after.stage == "passed":
            for number in chapter_of(after.number) if after.testing else [after.number]:
                progress.award(self.saves, number, after.stars)

    def result(self, before: Learn, after: Learn, round_: Round) -> Scene:
        return result.LessonResult(
            result.heading(before, after, round_),
            result.ways_to_show(before, round_, _way(before, round_)),
            faces=[card_face(card) for card in round_.cards],
            target=round_.target,
            then=lambda: self.go_on(after),
            escape=self.pausing(after),
            facts=round_report(before, round_, 0) | {"stars": after.stars},
        )

    def pausing(self, game: Learn) -> Escape:
        def pause(scene: Scene) -> Move:
            return self.go_on(game) if game.over else self._pause(game, scene.report)

        return Escape(widgets.PAUSE, pause)

    def over(self, game: Learn) -> Scene:
        return Finished(game, Course.of(self.saves).total, self.session.player_title)

    def _example(self, game: Learn, round_: Round) -> Scene:
        """The player is led through the keys if the example needs one that is new to them."""
        way, known = _way(game, round_), progress.known_skills(self.saves)
        round_ = in_reading_order(round_, way)
        is_led = not _skills(game, round_, way) <= known
        is_one_step = len(round_.cards) == 2

        def then() -> Move:
            if is_led:
                slips = game.lesson.drill == "delete"
                return start_over(self._play(game, with_a_slip(round_, way) if slips else round_))
            if way and game.lesson.shows_merge and "merge" not in known:
                return offers.merge(self.session, game, round_, way, on_to_the_hands)
            return on_to_the_hands()

        def on_to_the_hands() -> Move:
            return self.begin(game.with_hand_seen(round_))

        steps = [] if is_led and is_one_step else step_pages(round_, way)
        pages = [*idea_pages(game, round_, way), *steps]
        return Example(game, round_.target, pages, then=then, escape=self.pausing(game))

    def _play(self, game: Learn, round_: Round, kept: OpenHand | None = None) -> Scene:
        return LessonPlay(
            self.session,
            game,
            round_,
            _way(game, round_),
            pause=lambda play: self._pause(game, play.report, play),
            finish=lambda ended: self.finish(game, ended),
            offer_help=lambda play: cut_in_with(offers.in_a_hand(play, self.begin)),
            kept=kept,
        )

    def _pause(self, game: Learn, reporter: Reporter, play: Play | None = None) -> Move:
        lessons = Item("map", _("All lessons"), self.show_map)
        return go_to(pause_menu(game, reporter, play, [lessons]))

    def _open_lesson(self, number: int) -> Move:
        saved = self._unfinished()
        if saved and _game_of(saved).number == number and not _game_of(saved).testing:
            return self._resume(saved)
        return self._begin_instead(self.new_game().at_lesson(number))

    def _offer_test(self, number: int) -> Move:
        text = _("Solve 4 hands by yourself\nto skip this chapter.")
        test, player = self.new_game().at_test(number), self.session.player_title
        yes = partial(self._begin_instead, test)
        return go_to(Question(_("Take the test?"), text, player=player, yes=yes))

    def _begin_instead(self, game: Learn) -> Move:
        saved = self._unfinished()
        if not saved or not _has_progress(saved):
            return self.begin(game)
        text = _("You will have to begin\nlesson {0} again.", _game_of(saved).number)
        if _game_of(saved).testing:
            text = _("You will have to begin\nthe test again.")
        player, yes = self.session.player_title, partial(self.begin, game)
        return go_to(CostlyQuestion(_("Leave it?"), text, player=player, yes=yes))

    def _unfinished(self) -> SavedGame | None:
        saved = self.saves.saved_game(Learn)
        return saved if saved and _game_of(saved).stage in ("example", "hands") else None

    def _resume(self, saved: SavedGame) -> Move:
        return self.go_on(_game_of(saved), saved.open_hand)

    def _has_other_records(self) -> bool:
        return any(tally.mode != Learn.name for tally in self.saves.tallies())


def _game_of(saved: SavedGame) -> Learn:
    assert isinstance(saved.game, Learn)
    return saved.game


def _has_progress(saved: SavedGame) -> bool:
    game, hand = _game_of(saved), saved.open_hand
    return game.has_progress or bool(game.stage == "hands" and hand and hand.has_progress)


def _way(game: Learn, round_: Round) -> Solution | None:
    return way_for(game.lesson, round_.hand, round_.target)


def _answer_of(round_: Round) -> Solution | None:
    return round_.finds[0].answer if round_.finds else None


def _skills(game: Learn, round_: Round, answer: Solution | None) -> set[str]:
    """Those of the answer, and in an example, the lesson's use of *."""
    drill = game.lesson.drill
    skills = progress.skills_in(answer, round_.style)
    return skills | {drill} if drill and game.stage == "example" else skills
