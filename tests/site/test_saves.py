"""Nothing that was shown is lost."""

import os
import signal
from random import Random
from time import monotonic

import pytest
from playwright.sync_api import expect

from pocket24.store.files import FILE_NAME
from support.answer_keys import right_keys
from support.browser import SET_HIDDEN, shows
from support.site_tab import Tab

PRACTICE = "#start=practice"
NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"


@pytest.mark.parametrize("seed", range(5))
def test_a_browser_killed_around_a_save_loses_no_result_that_it_showed(
    browsers, host, tmp_path, seed
):
    rng, possible = Random(seed), {0}
    for kills_left in range(5, -1, -1):
        browser = browsers.with_profile("chromium", tmp_path / "profile", service_workers="block")
        tab = Tab(browser.pages[0]).open(host.url + PRACTICE)
        stored = tab.rounds_saved()
        assert stored in possible
        if not kills_left:
            browser.close()
            break
        processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        leader = next(each["id"] for each in processes["processInfo"] if each["type"] == "browser")
        tab.page.keyboard.press("Escape")
        tab.reaches(scene="play")
        *first, last = right_keys(tab.state)
        tab.look()
        tab.tap("".join(first))
        # The last kill comes as soon as the result shows, however slow the machine is.
        kill_at = monotonic() + (0.15 * rng.random() ** 2 if kills_left > 1 else 60)
        tab.tap(last)
        while not (is_shown := tab.scene == "result") and monotonic() < kill_at:
            pass
        os.killpg(leader, signal.SIGKILL)
        with browser.expect_event("close"):
            pass
        possible = {stored + 1} if is_shown else {stored, stored + 1}
    assert stored >= 1


def test_a_closed_tab_keeps_the_results_and_the_open_line(visit, host):
    tab = visit(PRACTICE)
    tab.win()
    tab.look()
    tab.tap("#")
    tab.reaches(scene="play")
    tab.look()
    tab.page.keyboard.type("(7+")
    shows(tab.page, "(7+_")
    window, hand = tab.page.context, tab.hand
    tab.page.close()
    again = Tab(window.new_page()).open(host.url + PRACTICE)
    assert (again.hand, again.entry, again.rounds_saved()) == (hand, "(7+", 1)


def test_a_reload_keeps_the_open_line_and_is_no_power_cut(visit):
    tab = visit("#start=sprint")
    tab.look()
    tab.page.keyboard.type("(7+")
    shows(tab.page, "(7+_")
    tab.page.reload()
    assert tab.becomes("on").entry == "(7+"
    assert "Power cut" not in tab.text


def test_a_second_tab_waits_its_turn_and_then_plays_on_from_the_first(visit, host):
    first = visit(PRACTICE)
    second = Tab(first.page.context.new_page())
    second.page.goto(host.url + PRACTICE)
    expect(second.page.locator(".table").get_by_role("alert")).to_contain_text(
        "open in another tab"
    )
    first.win()
    first.page.evaluate(SET_HIDDEN, True)
    second.becomes("on").win()
    first.page.evaluate(SET_HIDDEN, False)
    first.page.get_by_role("button", name="Play here").click()
    second.becomes("elsewhere")
    first.becomes("on").win()
    assert first.rounds_saved() == 3


def test_with_no_locks_as_on_plain_http_a_tab_still_overwrites_nothing(visit, host):
    plain = "delete Navigator.prototype.locks; delete Navigator.prototype.serviceWorker;"
    first = visit(PRACTICE, script=plain)
    second = Tab(first.page.context.new_page()).open(host.url + PRACTICE)
    second.win()
    first.tap(right_keys(first.state))
    assert first.becomes("elsewhere").scene == "play"
    first.page.get_by_role("button", name="Play here").click()
    assert first.becomes("on").rounds_saved() == 1


def test_a_full_quota_is_named_and_storing_goes_on_when_there_is_room(window, host):
    tab = Tab(window(service_workers="block").new_page())
    storage = tab.page.context.new_cdp_session(tab.page)
    quota = {"origin": host.url.partition("/games")[0]}
    storage.send("Storage.overrideQuotaForOrigin", quota | {"quotaSize": 1})
    tab.open(host.url + PRACTICE).win()
    expect(tab.page.locator(".table").get_by_role("alert")).to_contain_text("Storage is full")
    assert tab.rounds_saved() == 1
    storage.send("Storage.overrideQuotaForOrigin", quota)
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator(".table").get_by_role("alert")).to_be_hidden()
    tab.page.reload()
    assert tab.becomes("on").rounds_saved() == 1


def test_a_window_that_can_store_nothing_says_so_and_plays(window, host, built):
    tab = Tab(window(service_workers="block").new_page())
    script = next(built.glob("release-*/shelf.js")).read_text()
    tab.page.context.route(
        "**/shelf.js",
        lambda route: route.fulfill(body=NO_STORAGE + script, content_type="text/javascript"),
    )
    tab.open(host.url + PRACTICE).win()
    expect(tab.page.locator(".table").get_by_role("alert")).to_contain_text(
        "can't store your games"
    )
    assert tab.rounds_saved() == 1


def test_a_copy_moves_between_a_laptop_and_the_page_but_never_unasked(visit, player, tmp_path):
    player.deal(1, 2, 3, 4)
    for _round in range(2):
        player.answer()
        player.go_on()
    player.switch_off()
    laptops = player.state_dir / FILE_NAME
    tab = visit(PRACTICE)
    tab.win()
    dialog = tab.page.get_by_role("dialog")
    for contents, refusal in (b"a,b", "not a copy"), (laptops.read_bytes()[:9000], "damaged"):
        (tmp_path / "bad").write_bytes(contents)
        tab.open_a_copy(tmp_path / "bad")
        expect(dialog).to_contain_text(refusal)
        expect(dialog.get_by_role("button")).to_have_text(["Close"])
        dialog.get_by_role("button").click()
    tab.open_a_copy(laptops)
    expect(dialog).to_contain_text("Rounds: 2")
    tab.page.keyboard.press("Enter")
    assert tab.rounds_saved() == 1
    tab.open_a_copy(laptops)
    dialog.get_by_role("button", name="Replace").click()
    tab.reaches(scene="title")
    tab.page.reload()
    tab.becomes("on").win()
    laptops.write_bytes(tab.save_a_copy().read_bytes())
    assert player.open_menu().simulation.console.session.saves.records().rounds == 3
