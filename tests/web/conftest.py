from contextlib import ExitStack

import pytest

from support.browser import LAPTOP, browsers, watched  # noqa: F401
from support.simulator import running_simulator


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as running:
        yield lambda *flags, **how: running.enter_context(
            running_simulator(tmp_path / "state", *flags, **how)
        )


@pytest.fixture
def visit(browsers):  # noqa: F811
    with ExitStack() as windows:

        def visit(simulator, browser="chromium", script=";", **settings):
            window = browsers.shared(browser).new_context(**LAPTOP | settings)
            page = windows.enter_context(watched(window, simulator.url)).new_page()
            page.add_init_script(script)
            page.goto(simulator.url)
            page.wait_for_selector("body:not([data-state=starting])")
            return page

        yield visit
