import re
from datetime import date, timedelta
from pathlib import Path

import pytest

from pocket24.classroom.report import rating_chart, report_html
from pocket24.cli import main
from pocket24.modes.learn.progress import award

DAY = date(2026, 3, 14)


def play(player, days_later=None, **options):
    today = None if days_later is None else DAY + timedelta(days_later)
    player.switch_on("classic", today=lambda: today, **options).answer()


def records_of(player):
    return player.simulation.console.session.saves.records()


def words_in(html):
    return " ".join(re.sub("<.*?>", " ", html.partition("<body>")[2]).split())


def test_the_page_tells_stars_days_and_what_is_next(player):
    for days_later in 0, 1, 4:
        play(player, days_later)
    award(player.simulation.console.session.saves, 1, 2)
    assert main(["report", "--state-dir", str(player.state_dir)]) == 0
    words = words_in(Path("report-1.html").read_text(encoding="utf-8"))
    for part in "3 / 3 Right", "2 / 60 Stars", "3 Days played", "1. Plus ★★☆", "no. 2 · Minus":
        assert part in words
    chart = rating_chart(records_of(player))
    assert [share for share, _points in chart.points] == [0, 0.25, 1]
    assert chart.dates == ("2026-03-14", "2026-03-18")


def test_rounds_with_no_date_are_shown_in_the_order_of_play(player):
    for days_later in None, 0, 4:
        play(player, days_later)
    records = records_of(player)
    assert [points for _share, points in rating_chart(records).points] == [*records.rating.chart]
    assert "In the order of play" in report_html(records)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_a_chinese_report_has_no_english_even_before_any_play(player, language):
    player.open_menu()
    assert not re.findall("[A-Za-z]{2,}", words_in(report_html(records_of(player), language)))


def test_among_several_players_one_must_be_named(player, capsys):
    report = ["report", "--state-dir", str(player.state_dir)]
    assert main(report) == 2
    for number in 2, 5:
        player.switch_on("classic", player=number).answer()
    assert main(report) == main([*report, "--player", "1"]) == 2
    assert capsys.readouterr().err.count("--player with one of: 2, 5.") == 2
    assert main([*report, "--player", "5"]) == 0
    assert [path.name for path in Path().glob("*.html")] == ["report-5.html"]
