"""With no network, and from one release to the next."""

import shutil
from importlib import import_module

import pytest
from playwright.sync_api import expect

from support.browser import SET_HIDDEN, wait_for
from support.site_tab import Tab
from support.static_host import Host

PRACTICE = "#start=practice"
LOOK_FOR_A_RELEASE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const found = registration.installing;
    while (found?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    return registration.waiting !== null;
}"""
RELEASE = "document.querySelector('script[type=module]').src"


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_after_one_visit_and_a_restart_it_plays_with_no_network(browsers, built, tmp_path, name):
    with Host(built) as host, browsers.with_profile(name, tmp_path / "profile") as browser:
        tab = Tab(browser.new_page()).open(host.url + PRACTICE)
        tab.win()
        tab.is_kept_for_offline()
    assert sum(".wasm" in file.suffixes for file in host.served) == 1
    with browsers.with_profile(name, tmp_path / "profile") as browser:
        tab = Tab(browser.new_page()).open(f"{host.url}?from=chat{PRACTICE}")
        assert "✓1" in tab.text
        tab.win()
        tab.page.get_by_text("Print a worksheet").click()
        tab.page.get_by_role("button", name="Open it to print").click()
        expect(tab.page.locator("#worksheet a")).to_have_attribute(
            "href", f"{host.url}paper.html#1"
        )


@pytest.fixture
def next_release(built, tmp_path, site_script):
    site = shutil.copytree(built, tmp_path / "next")
    release = next(site.glob("release-*"))
    with (release / "site.css").open("a") as styles:
        styles.write("/* The next release. */\n")
    import_module("build_site").publish(site, release)
    return site


def test_a_whole_release_is_taken_up_between_games_and_half_of_one_never(visit, host, next_release):
    tab = visit(PRACTICE)
    tab.is_kept_for_offline()
    page, old = tab.page, tab.page.evaluate(RELEASE)
    pack = next(next_release.glob("release-*/console.pack"))
    whole = pack.read_bytes()
    pack.write_bytes(whole[: len(whole) // 2])
    host.folder = next_release
    assert not page.evaluate(LOOK_FOR_A_RELEASE)
    page.reload()
    tab.becomes("on").win()

    pack.write_bytes(whole)
    page.evaluate(SET_HIDDEN, False)
    wait_for(page, LOOK_FOR_A_RELEASE)
    tab.win()
    assert page.evaluate(RELEASE) == old
    with page.expect_event("load"):
        tab.quit()
    tab.becomes("on").reaches(scene="title")
    assert page.evaluate(RELEASE) != old
    assert tab.rounds_saved() == 2
    assert len(page.evaluate("caches.keys()")) == 1
    assert sum(".wasm" in file.suffixes for file in host.served) == 1
