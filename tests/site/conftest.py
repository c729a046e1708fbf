"""These tests drive the built site, so they run by `make test-site`, which builds it first."""

from contextlib import ExitStack

import pytest

from support.browser import LAPTOP, browsers, watched  # noqa: F401
from support.site_tab import Tab
from support.static_host import Host


@pytest.fixture
def built(pytestconfig):
    folder = pytestconfig.rootpath / "build/site"
    return folder if folder.exists() else pytest.skip("Needs npm. Run: make test-site")


@pytest.fixture
def host(built):
    with Host(built) as serving:
        yield serving


@pytest.fixture
def window(browsers, host):  # noqa: F811
    """Opens a window with empty storage."""
    with ExitStack() as windows:

        def window(browser="chromium", script=";", **settings):
            context = browsers.shared(browser).new_context(**LAPTOP | settings)
            context.add_init_script(script)
            return windows.enter_context(watched(context, host.url))

        yield window


@pytest.fixture
def visit(window, host):
    """Opens the site in a new window, and waits until it can be played."""
    return lambda fragment="", **how: Tab(window(**how).new_page()).open(host.url + fragment)


@pytest.fixture
def site_script(monkeypatch, pytestconfig):
    """Lets a test import the build's scripts."""
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "site")
