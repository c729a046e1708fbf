"""Who sits where, who has a head start, and how long everyone has."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pocket24.game.phrase import Phrase, _, whole_seconds_text
from pocket24.game.rating import Rating
from pocket24.game.settings import PLAYERS, SETTINGS
from pocket24.in_game.match import Match
from pocket24.modes.versus.head_start import suggested_waits
from pocket24.modes.versus.limits import with_limits_for
from pocket24.modes.versus.rules import BUZZERS, GUEST, Seat, Versus
from pocket24.scenes.base import Move, Scene
from pocket24.scenes.dialogs import Digits, Question
from pocket24.scenes.menu import Item, Menu
from pocket24.scenes.navigation import BACK, go_to
from pocket24.scenes.setting_items import stepping_item


def seating_menu(match: Match[Versus]) -> Scene:
    seating = _Seating(match)
    return Menu(Versus.title, seating.items)


class _Seating:
    def __init__(self, match: Match[Versus]) -> None:
        self._match, self._session, self._saves = match, match.session, match.saves
        self._game = match.new_game()
        self._in_use = {self._session.settings.profile, *self._saves.players_in_use()}

    def items(self) -> list[Item]:
        game = self._game
        return [
            Item("start", _("Start"), self._start),
            Item("seats", _("How many play"), self._step_count, str(len(game.seats))),
            *(
                Item(
                    f"seat_{seat + 1}",
                    _("Buzzer [{0}]", BUZZERS[seat]),
                    partial(self._choose_who, seat),
                    game.title_of(seat),
                )
                for seat in range(len(game.seats))
            ),
            Item(
                "head_start",
                _("Head start"),
                self._edit_waits,
                _("On") if self._any_waits else _("Off"),
            ),
            stepping_item(self._session, SETTINGS["versus_start"], _("Time to begin")),
            stepping_item(self._session, SETTINGS["versus_finish"], _("Time to finish")),
            stepping_item(self._session, SETTINGS["versus_open"], _("Time to buzz")),
        ]

    @property
    def _any_waits(self) -> bool:
        return any(seat.wait for seat in self._game.seats)

    def _start(self) -> Move:
        """If the limits are too short for the slowest seat, longer ones are offered first."""
        # A new game, as the limits may have changed in this menu.
        game = replace(self._match.new_game(), seats=self._game.seats)
        ratings = [
            self._saves.progress(Rating, player=seat.player) if seat.player else Rating()
            for seat in game.seats
        ]
        slowest = max(ratings, key=lambda rating: rating.pace)
        longer = with_limits_for(slowest, game)
        if longer == game:
            return self._offer_head_start(game, ratings)
        text = _(
            "Allow {0} s to buzz,\nthen {1} s to begin\nand {2} s to finish?",
            longer.open_seconds,
            longer.start_seconds,
            longer.finish_seconds,
        )
        question = Question(
            _("More time?"),
            text,
            player=game.title_of(ratings.index(slowest)),
            yes=partial(self._offer_head_start, longer, ratings),
            no=partial(self._offer_head_start, game, ratings),
        )
        return go_to(question)

    def _offer_head_start(self, game: Versus, ratings: Sequence[Rating]) -> Move:
        """If the ratings differ, and no wait was set by hand."""
        waits = suggested_waits(ratings, game.longest_wait)
        if self._any_waits or not any(waits):
            return self._begin(game, [seat.wait for seat in game.seats])
        waiting = [game.title_of(seat) for seat, wait in enumerate(waits) if wait]
        offer = _("{0} waits", *waiting) if len(waiting) == 1 else _("Quick ones wait")
        items = [
            Item("no", _("No, all start together"), partial(self._match.begin, game)),
            Item("yes", offer, partial(self._begin, game, waits), whole_seconds_text(max(waits))),
        ]
        return go_to(Menu(_("Give a head start?"), items, cursor="yes"))

    def _begin(self, game: Versus, waits: Sequence[int]) -> Move:
        seats = (
            seat._replace(wait=min(wait, game.longest_wait))
            for seat, wait in zip(game.seats, waits, strict=True)
        )
        return self._match.begin(replace(game, seats=tuple(seats)))

    def _step_count(self) -> None:
        count = SETTINGS["seats"].following(len(self._game.seats))
        seated = {seat.player for seat in self._game.seats}
        newcomer = self._seat_for(min(self._in_use - seated, default=GUEST))
        self._game = replace(self._game, seats=(*self._game.seats, newcomer)[:count])

    def _choose_who(self, seat: int) -> Move:
        def item(player: int) -> Item:
            sit = partial(self._sit, seat, player)
            if player == GUEST:
                return Item("guest", _("Guest"), sit)
            note = "" if player in self._in_use else _("new")
            return Item(f"player_{player}", self._session.title_of(player), sit, note)

        title, now = _("Who has [{0}]?", BUZZERS[seat]), self._game.seats[seat].player
        return go_to(
            Menu(title, [*map(item, (GUEST, *PLAYERS))], first_number=0, cursor=f"player_{now}")
        )

    def _sit(self, seat: int, player: int) -> Move:
        """A player who has a seat already changes places."""
        seats = list(self._game.seats)
        taken = [index for index, other in enumerate(seats) if player and other.player == player]
        if taken:
            seats[seat], seats[taken[0]] = seats[taken[0]], seats[seat]
        else:
            seats[seat] = self._seat_for(player)
        self._game = replace(self._game, seats=tuple(seats))
        return BACK

    def _seat_for(self, player: int) -> Seat:
        return Seat(player, self._saves.settings_of(player).name) if player else Seat()

    def _edit_waits(self) -> Move:
        def items() -> list[Item]:
            return [
                Item(
                    f"wait_{i + 1}",
                    self._game.title_of(i),
                    partial(self._ask_wait, i),
                    whole_seconds_text(seat.wait),
                )
                for i, seat in enumerate(self._game.seats)
            ]

        return go_to(Menu(_("Who waits to buzz?"), items))

    def _ask_wait(self, seat: int) -> Move:
        def accept(digits: str) -> Move | Phrase:
            if int(digits) > (longest := self._match.new_game().longest_wait):
                return _("Only {0} to {1}", 0, longest)
            self._set_wait(seat, int(digits))
            return Move()

        title, offered = self._game.title_of(seat), str(self._game.seats[seat].wait)
        return go_to(Digits(title, _("Seconds to wait"), offered=offered, length=4, accept=accept))

    def _set_wait(self, seat: int, wait: int) -> None:
        seats = list(self._game.seats)
        seats[seat] = seats[seat]._replace(wait=wait)
        self._game = replace(self._game, seats=tuple(seats))
