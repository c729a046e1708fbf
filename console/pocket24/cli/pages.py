"""Writing the pages that `sheet`, `mark` and `report` make."""

from pathlib import Path

from pocket24.cli.errors import CommandError

_OTHER_FORMATS = "csv doc docx gif jpeg jpg json jsonl odt pdf png ppt pptx ps rtf svg xls xlsx"


def write_page(path: Path, html: str) -> str:
    """Returns what to tell the user."""
    if path.suffix.lower().lstrip(".") in _OTHER_FORMATS.split():
        raise CommandError(
            f"The page is HTML, and not {path.suffix}. Name it {path.stem}.html. "
            "For a PDF, open that in a browser, and print it with 'Save as PDF'."
        )
    # A title from a terminal in another encoding holds characters that UTF-8 can't write.
    path.write_text(html, encoding="utf-8", errors="replace")
    return f"Wrote {path}. Open it in a browser, and print it from there."
