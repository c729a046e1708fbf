"""Helpers for the tests that drive a browser."""

import pytest
from playwright.sync_api import expect

SEED = 1


def shows(page, line):
    expect(page.locator("#caption").get_by_text(line, exact=True).first).to_be_attached()


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def wait_for(page, expression):
    """Playwright's own wait evaluates a string in the page, which the page's policy forbids."""
    wait_until(page, lambda: page.evaluate(expression), expression[:200])


def wait_until(page, is_true, claim):
    for _ in range(600):
        if is_true():
            return
        page.wait_for_timeout(50)
    pytest.fail(f"Never true: {claim}")
