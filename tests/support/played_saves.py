"""A file of saves with something of every kind in it."""

from contextlib import closing
from itertools import cycle

from pocket24 import modes
from pocket24.game.rating import Knack, Rating
from pocket24.game.settings import PLAYERS
from pocket24.modes.duel.rules import Posed
from pocket24.modes.homework.progress import SetPlayed
from pocket24.modes.learn.progress import add_skills, award
from pocket24.modes.sprint.ranking import CodeBest
from pocket24.modes.sprint.rules import CodeSeen, code_for
from pocket24.modes.today.progress import DayPlayed
from pocket24.modes.versus.meetings import Meetings
from pocket24.store.files import FILE_NAME
from pocket24.store.saves import Store
from support.answer_keys import right_keys
from support.player import Player


def played_file(directory):
    """Each player is in the middle of a mode, with a record and a line begun.

    The first two also have each kind of progress that takes longer to earn.
    """
    with closing(Store(directory, print)) as store:
        for number, other in (2, 1), (1, 2):
            store.play_as(number)
            add_progress(store, other)
    with Player(directory) as player:
        for number, mode in zip(cycle(PLAYERS), modes.NAMES):
            player.switch_on(mode, player=number)
            play_a_little(player)
            player.tap("1A")
    return (directory / FILE_NAME).read_bytes()


def play_a_little(player):
    """A miss and a right answer, with whatever the mode puts between them."""
    for answer in lambda: "0#", lambda: right_keys(player.state), lambda: "":
        for _step in range(6):
            if player.scene == "pose":
                player.pose(3, 3, 8, 8)
            elif player.scene == "play" and player.hand and not player.next_key:
                player.tap("*" * len(player.entry or "") + answer())
                break
            player.wait_for_keys_to_count()
            player.tap(player.next_key or "#")


def add_progress(store, rival):
    knacks = Knack("factor_pair", 4, -0.2), Knack("fraction", 3, 0.5)
    rating = Rating(rounds=8, log_pace=rival - 1.0, knacks=knacks, history=(900,) * 8)
    store.update_progress(Rating, lambda _: rating)
    store.update_progress(Meetings, lambda _: Meetings(2, 1), str(rival))
    store.update_progress(Posed, lambda posed: posed.with_hand((1, 5, 5, 5)))
    store.update_progress(CodeBest, lambda _: CodeBest(90_000 + rival, 1), code_for(1234))
    store.update_progress(CodeSeen, lambda _: CodeSeen(3), code_for(1234))
    store.update_progress(DayPlayed, lambda _: DayPlayed(("right",) * 5, 9000, 2), "2026-03-13")
    receipt = "P24-270256561059-P1-023AT0000H7D7"
    store.update_progress(SetPlayed, lambda _: SetPlayed(2, receipt, 1), "270256561059")
    award(store, 1, 2)
    add_skills(store, {"type", "type+"})
