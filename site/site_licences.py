"""The licences of all that the site ships, and a page that lists them."""

import shutil
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from site_art import FONT_PACKAGE

_PROJECT = Path(__file__).resolve().parents[1]
_PYODIDE = """Pyodide, by its contributors, is under the Mozilla Public License 2.0, which follows.
Its source is at https://github.com/pyodide/pyodide, which also gives the licences of the libraries
that are compiled into it. This site leaves out its event loop and its package loader.

"""


def write_licences(folder: Path, libraries: Iterable[str]) -> None:
    folder.mkdir()
    shutil.copyfile(_PROJECT / "LICENSE", folder / "pocket24.txt")
    shutil.copyfile(FONT_PACKAGE / "LICENSE", folder / "fusion-pixel-font.txt")
    shutil.copyfile(_PROJECT / "node_modules/fzstd/LICENSE", folder / "fzstd.txt")
    shutil.copyfile(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), folder / "python.txt")
    # Pyodide's package has no copy of its licence. This one is under the same.
    mozilla = (_PROJECT / "node_modules/axe-core/LICENSE").read_bytes()
    (folder / "pyodide.txt").write_bytes(_PYODIDE.encode() + mozilla)
    shutil.copyfile(_PROJECT / "node_modules/qr/LICENSE-MIT", folder / "qr.txt")
    for name in libraries:
        files = [file for file in metadata.files(name) or () if file.name.startswith("LICEN")]
        (folder / f"{name}.txt").write_bytes(b"\n".join(file.read_binary() for file in files))
    links = (f'<li><a href="{f.name}">{f.stem}</a></li>' for f in sorted(folder.iterdir()))
    (folder / "index.html").write_text(
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
        f"<title>Licences</title><h1>Licences</h1><ul>{''.join(links)}</ul></html>\n"
    )
