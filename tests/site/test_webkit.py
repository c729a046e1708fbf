"""WebKit, the engine of Safari, as Debian builds it. Playwright can't drive that build."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from pocket24 import solve
from pocket24.core.stray_keys import UNSEEN_MS
from support.browser import PANEL, PATIENCE_MS

PAGE_AND_STATE = "return [document.body.dataset.state, window.pocket24?.state]"


@pytest.fixture
def webkit():
    driver, screen = map(shutil.which, ("WebKitWebDriver", "Xvfb"))
    if not driver or not screen:
        pytest.skip("Needs WebKit. Run: sudo apt install webkit2gtk-driver xvfb")
    with ExitStack() as running:
        command = [screen, "-displayfd", "1", "-nolisten", "tcp"]
        display = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        running.callback(display.terminate)
        environment = os.environ | {"DISPLAY": f":{int(display.stdout.readline())}"}
        service = webdriver.WebKitGTKService(driver, env=environment)
        yield running.enter_context(webdriver.WebKitGTK(service=service))


def test_a_round_is_won_drawn_and_stored(webkit, host, player):
    def state_in(scene):
        def is_reached(browser):
            page, state = browser.execute_script(PAGE_AND_STATE)
            assert page in ("starting", "on")
            return state and state["scene"] == scene and state

        return WebDriverWait(webkit, 2 * PATIENCE_MS / 1000, 0.1).until(is_reached)

    webkit.get(f"{host.url}#start=practice&seed=1")
    hand = state_in("play")["hand"]
    assert webkit.execute_script(f"return ({PANEL})()") == player.switch_on("practice").panel
    typing = webdriver.ActionChains(webkit).pause(2 * UNSEEN_MS / 1000)
    typing.send_keys(solve(hand)[0].text + webdriver.Keys.ENTER).perform()
    result = state_in("result")
    assert result["verdict"] == "correct"
    webkit.refresh()
    assert "✓1" in state_in("play")["text"]
