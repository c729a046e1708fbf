"""A tab with the teacher's desk in it, receipts to give it, and a camera to show them to."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import Locator, Page, expect

from pocket24.assignment.code import read_code
from pocket24.assignment.receipt import HandResult, Receipt
from support.browser import wait_until

_FRAME = 640, 480


class Desk:
    def __init__(self, page: Page, site: str, fragment: str = "") -> None:
        self.page = page
        self.outcome = page.locator("#outcome")
        self.pupils = page.locator("#pupils button")
        page.goto(f"{site}desk.html{fragment}")
        expect(page.locator("body")).to_have_attribute("data-state", "on")

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def make_set(self, source: str = "level=1", **fields: object) -> str:
        """Gives its code."""
        self.page.locator("[name=source]").select_option(source)
        for name, value in fields.items():
            self.page.locator(f"#new-set [name={name}]").fill(str(value))
        self.page.locator("#new-set button").click()
        return self.code

    @property
    def code(self) -> str:
        expect(self.page.locator("#hand-out")).to_be_visible()
        return self.page.locator("#hand-out .code").inner_text().replace(" ", "")

    def paste(self, text: str) -> None:
        self.page.locator("#pasting textarea").fill(text)
        self.page.locator("#pasting button").click()

    def pick(self, button: str, file: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(file)

    def download(self, button: str) -> Path:
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def exported_rows(self) -> list[dict[str, str]]:
        text = self.download("Export as CSV").read_text(encoding="utf-8-sig")
        return list(csv.DictReader(text.splitlines()))


def paper_from(button: Locator) -> Page:
    """The tab that the button opens, or that its link does if the browser found that too late."""
    page, before = button.page, len(button.page.context.pages)
    late = page.locator("a[rel=opener]:visible")
    button.click()
    wait_until(page, lambda: late.count() or len(page.context.pages) > before, "a page is made")
    if len(page.context.pages) == before:
        with page.expect_popup():
            late.click()
    paper = page.context.pages[-1]
    expect(paper.locator("h1").first).to_be_visible()
    return paper


def receipt(code: str, name: str, right: Sequence[bool], seconds: int = 9, ticket: int = 0) -> str:
    hands = tuple(HandResult("correct" if each else "wrong", seconds) for each in right)
    return Receipt(read_code(code), 1, name, ticket, False, hands).text


def picture_of(element: Locator) -> Image.Image:
    return Image.open(BytesIO(element.screenshot()))


def text_in(picture: Image.Image) -> str:
    """As an independent reader finds it in a QR code."""
    (code,) = zxingcpp.read_barcodes(picture)
    return str(code.text)


def camera_flags(film: Path) -> list[str]:
    """For Chromium. The film need not be there until the camera is switched on."""
    return ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]


def write_film(film: Path, screens: Iterable[Image.Image]) -> None:
    """Each screen is held up for half a second, askew and a little out of focus."""
    width, height = _FRAME
    with film.open("wb") as file:
        file.write(f"YUV4MPEG2 W{width} H{height} F2:1 Ip A1:1 C420jpeg\n".encode())
        for number, screen in enumerate(screens):
            scale = 400 / max(screen.size)
            size = round(screen.width * scale), round(screen.height * scale)
            held = screen.convert("L").resize(size, Image.Resampling.BOX)
            frame = Image.new("L", _FRAME, 60)
            frame.paste(held, ((width - held.width) // 2, (height - held.height) // 2))
            frame = frame.rotate(7 * (-1) ** number, Image.Resampling.BILINEAR, fillcolor=60)
            grey = bytes([128]) * (width * height // 2)
            file.write(b"FRAME\n" + frame.filter(ImageFilter.BoxBlur(1)).tobytes() + grey)


def paper_sizes(pdf: bytes) -> list[tuple[int, int]]:
    """Each page's, in points."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(width)), round(float(height))) for width, height in boxes]
