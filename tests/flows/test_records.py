from pocket24.config import Config, Idle
from support.player import new_game


def records(player):
    player.open_menu().choose("records")
    return player.read_pages()


def test_records_are_kept_apart_when_the_rules_differ_and_name_them_in_words(player):
    for entry in "type", "merge":
        player.switch_on("classic", entry=entry).answer()
    pages = " ".join(records(player))
    assert pages.count("Best 10") == 2
    assert "Type entry, 20 s a hand" in pages
    assert "Merge entry, 20 s a hand" in pages
    assert pages.count("Solved 1 of 1") == 2


def test_missed_hands_are_paged_with_the_latest_first(player):
    player.switch_on("findall")
    missed = []
    for _ in range(7):
        missed.insert(0, ", ".join(map(str, sorted(player.hand))))
        player.skip()
        player.go_on()
    pages = " ".join(page for page in records(player) if "Missed hands" in page)
    places = [pages.index(f" {hand} ✗") for hand in missed]
    assert places == sorted(places)


def test_the_time_until_the_screen_sleeps_counts_and_the_dark_does_not(player):
    player.config = Config(idle=Idle(0, 100))
    player.switch_on("sprint").wait(3)
    player.tap("1*")
    player.wait(500)
    player.tap("#")
    player.answer()
    assert 103_000 < player.total_ms < 106_000


def test_help_names_the_target_in_play(player):
    player.resume(new_game("practice", target=100))
    player.pause()
    player.choose("help")
    pages = " ".join(player.read_pages())
    assert ("Make 100" in pages, "24" in pages) == (True, False)


def test_help_names_the_target_between_hands_too(player):
    player.resume(new_game("practice", target=100))
    player.answer()
    player.wait(1)
    player.tap("*")
    player.choose("help")
    assert player.shows("Make 100")
