"""Writes the static site: `make site`. docs/site.md describes the folder."""

import gzip
import json
import shutil
import subprocess
from argparse import ArgumentParser
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from pocket24.browser import desk_words, glyphs, words
from pocket24.sim.web.template import PAGE, page_html
from site_art import chinese_glyphs, write_icon, write_page_font
from site_licences import write_licences

HERE = Path(__file__).resolve().parent
NODE_MODULES = HERE.parent / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
# Each is pure Python, or works without its compiled part.
LIBRARIES = ("jinja2", "markupsafe", "segno", "openpyxl", "et_xmlfile")
QR_DECODER = HERE.parent / "node_modules/qr"
# By its name in the site, each page's template in page/, and its words.
PAGES = {
    "index.html": ("game.html", words.WORDS),
    "desk.html": ("desk.html", desk_words.WORDS),
    "paper.html": ("paper.html", {}),
}
# Only the simulator's page uses these.
NOT_SHIPPED = {"main.js", "link.js", "battery.js"}
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)
ICON_SIZES = 180, 192, 512
_EMPTY_RELEASE = '{ name: "", files: {} }'


def build(out: Path) -> None:
    """`out` is replaced only once all is made."""
    with TemporaryDirectory() as scratch:
        site, release = Path(scratch, "site"), Path(scratch, "site/release")
        release.mkdir(parents=True)
        for file in (*PAGE.iterdir(), *(HERE / "page").iterdir()):
            if file.suffix != ".html" and file.name not in NOT_SHIPPED:
                shutil.copy(file, release)
        shutil.copyfile(QR_DECODER / "decode.js", release / "qr-decode.js")
        shutil.copy(QR_DECODER / "index.js", release)  # The decoder imports it by this name.
        write_packs(release, Path(scratch, "packing"))
        write_page_font(release / "chinese.woff")
        write_runtime(site, release)
        write_licences(site / "licences", LIBRARIES)
        write_manifest(site)
        publish(site, release)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out)


def write_packs(release: Path, workshop: Path) -> None:
    for name in ("pocket24", *LIBRARIES):
        source, copy = import_module(name).__path__[0], workshop / "packages" / name
        shutil.copytree(source, copy, ignore=shutil.ignore_patterns("__pycache__"))
    (workshop / "packages/pocket24/browser" / glyphs.FILE.name).write_text(chinese_glyphs())
    shutil.copy(HERE / "packing.py", workshop)
    shutil.copy(PYODIDE / "pyodide.asm.wasm", workshop)
    (workshop / "out").mkdir()
    subprocess.run(["node", HERE / "pack.js"], cwd=workshop, check=True)
    for pack in (workshop / "out").iterdir():
        shutil.copyfile(pack, release / pack.name)


def write_runtime(site: Path, release: Path) -> None:
    """Pyodide has a folder of its own, so that a new release need not fetch it again."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    runtime = f"../pyodide-{version}/"
    (release / runtime).mkdir()
    shutil.move(release / "pyodide.asm.wasm.pack", release / runtime)
    shutil.copyfile(NODE_MODULES / "fzstd/esm/index.mjs", release / "fzstd.js")
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        # Not every host knows that .mjs is JavaScript.
        shutil.copyfile(PYODIDE / name, release / runtime / name.replace(".mjs", ".js"))
    large = (f"{runtime}pyodide.asm.wasm.pack", f"{runtime}pyodide.asm.js", "console.pack")
    contents = {path: (release / path).read_bytes() for path in large}
    lock_file = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    values = {
        "RUNTIME": runtime,
        "DOWNLOADS": {
            path: {"size": len(data), "gzipped": len(gzip.compress(data, 1))}
            for path, data in contents.items()
        },
        "LOCK_FILE": lock_file | {"packages": {}},
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    (release / "release.js").write_text("".join(lines))


def write_manifest(site: Path) -> None:
    for size in ICON_SIZES:
        write_icon(site / f"icon-{size}.png", size)
    manifest = {
        "name": "pocket24",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": "#f4ecd9",
        "theme_color": "#f4ecd9",
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            | {"type": "image/png"}
            for size in ICON_SIZES
        ],
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest, indent=2))


def publish(site: Path, release: Path) -> None:
    """The release's folder is named after its contents, so no cache can mix two releases."""
    folder = f"release-{_name_of(_digests(release))}"
    release.rename(site / folder)
    for name, (template, phrases) in PAGES.items():
        values = {"folder": f"{folder}/", "policy": POLICY, "words": words.page_words(phrases)}
        html = page_html(HERE / "page" / template, **values)
        (site / name).write_text(html, encoding="utf-8")
    (site / "sw.js").unlink(missing_ok=True)
    files = _digests(site)
    listing = json.dumps({"name": _name_of(files), "files": files}, indent=2)
    worker = (HERE / "sw.js").read_text(encoding="utf-8")
    assert _EMPTY_RELEASE in worker
    (site / "sw.js").write_text(worker.replace(_EMPTY_RELEASE, listing), encoding="utf-8")


def _digests(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {f.relative_to(folder).as_posix(): sha256(f.read_bytes()).hexdigest() for f in files}


def _name_of(digests: dict[str, str]) -> str:
    return sha256(json.dumps(digests).encode()).hexdigest()[:12]


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write, in place of any that is there")
    build(out := parser.parse_args().out)
    print(f"The site is in {out}. To try it: python3 -m http.server -b 127.0.0.1 -d {out}")
