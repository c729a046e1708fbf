"""A tab with the site in it, for tests that read like a player's story."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect

from pocket24.core.stray_keys import UNSEEN_MS
from support.answer_keys import right_keys
from support.browser import wait_for, wait_until


class Tab:
    """The fields of the headless protocol are attributes: `scene`, `hand` and so on."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def __getattr__(self, field: str) -> Any:
        return self.state[field]

    @property
    def state(self) -> dict[str, Any]:
        state: dict[str, Any] = self.page.evaluate("window.pocket24?.state ?? {}")
        return state

    def open(self, url: str) -> "Tab":
        self.page.goto(url)
        return self.becomes("on")

    def becomes(self, state: str) -> "Tab":
        expect(self.page.locator("body")).to_have_attribute("data-state", state)
        return self

    def reaches(self, **fields: object) -> None:
        wait_until(self.page, lambda: fields.items() <= self.state.items(), str(fields))

    def look(self) -> None:
        """A screen that was not asked for takes no key until it can have been seen."""
        self.page.wait_for_timeout(UNSEEN_MS + 50)

    def tap(self, keys: str) -> None:
        """As a screen reader does, which is the quickest way to press the page's own keys."""
        self.page.evaluate(
            "keys => [...keys].forEach(k => document.querySelector(`[data-key='${k}']`).click())",
            keys,
        )

    def touch(self, name: str) -> None:
        self.page.touchscreen.tap(*self.middle_of(name))

    def middle_of(self, name: str) -> tuple[float, float]:
        state, box = self.state, self.page.locator("#panel").bounding_box()
        assert box
        x, y, width, height = (state["areas"] | state["key_areas"])[name]
        pixel = box["width"] / 128
        return box["x"] + (x + width / 2) * pixel, box["y"] + (y + height / 2) * pixel

    def win(self) -> None:
        """From a hand, or the result before it, to the next result."""
        self.look()
        if self.scene == "result":
            self.tap("#")
            self.reaches(scene="play")
            self.look()
        self.tap(right_keys(self.state))
        self.reaches(scene="result", verdict="correct")

    def quit(self) -> None:
        self.look()
        self.page.keyboard.press("Escape")
        self.reaches(scene="pause")
        self.look()
        self.page.keyboard.press(str(self.items.index("quit") + 1))

    def is_kept_for_offline(self) -> None:
        wait_for(self.page, "navigator.serviceWorker.controller !== null")

    def save_a_copy(self) -> Path:
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Save a copy").click()
        return download.value.path()

    def open_a_copy(self, file: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Open a copy").click()
        chooser.value.set_files(file)

    def rounds_saved(self) -> int:
        with closing(sqlite3.connect(self.save_a_copy())) as saves:
            assert saves.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            count: int = saves.execute("SELECT count(*) FROM rounds").fetchone()[0]
        return count
