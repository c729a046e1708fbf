"""Gathers all that a user downloads into build/dist: the last step of `make dist`."""

import argparse
import hashlib
import json
import lzma
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from pocket24.version import VERSION

PROJECT = Path(__file__).resolve().parents[1]
LICENCE = PROJECT / "LICENSE"
NAME = f"pocket24-{VERSION}"
PANELS = "0.96", "1.3", "1.54", "2.42"


class SdImage(NamedTuple):
    architecture: str
    boards: str
    imager_tags: list[str]

    @property
    def file(self) -> str:
        return f"{NAME}-{self.architecture}.img.xz"

    @property
    def packages(self) -> str:
        return f"{NAME}-{self.architecture}.packages.txt"


SD_IMAGES = (
    SdImage("arm64", "Raspberry Pi Zero 2 W, 3 and 4", ["pi3-64bit", "pi4-64bit"]),
    SdImage("armv6", "Raspberry Pi Zero, Zero W, 1 A+ and 1 B+", ["pi1-32bit"]),
)


class ReleaseError(Exception):
    """Something that the release needs is missing."""


def gather(build: Path, dist: Path, base_url: str) -> None:
    # Each file's name, and the licences of what it carries beside our own work.
    notices = {}
    for image in SD_IMAGES:
        for name in image.file, image.packages:
            shutil.copy(_made_by(f"image ARCH={image.architecture}", build / "image" / name), dist)
        notices[image.file] = f"Debian and PyPI packages. Their licences are in {image.packages}."
    for panel in PANELS:
        # `make case` writes the labels last, and only if every check passed.
        folder = _made_by("case", build / "case" / panel / "labels.pdf").parent
        notices[_zip(folder, dist / f"{NAME}-case-{panel}.zip")] = "Nothing else."
    site = _made_by("site", build / "site/index.html").parent
    site_notice = f"The libraries and fonts whose licences it holds: {_licence_files(site)}."
    notices[_zip(site, dist / f"{NAME}-site.zip")] = site_notice
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-d", dist], cwd=PROJECT, check=True
    )
    notices[f"{NAME}-py3-none-any.whl"] = "Nothing else. pip fetches its libraries separately."
    notices[f"{NAME}.tar.gz"] = (
        "tests/board/kernel/bias.h, which is under the GPL, version 2 or later."
    )

    _write(dist / "LICENCES.txt", _licences(notices))
    _write(dist / "pocket24-imager.json", json.dumps(_imager_list(dist, base_url), indent=2))
    sums = [f"{_sha256(file)}  {file.name}" for file in sorted(dist.iterdir())]
    _write(dist / "SHA256SUMS", "\n".join(sums))


def _made_by(target: str, path: Path) -> Path:
    if not path.is_file():
        raise ReleaseError(f"{path} is missing. Run: make {target}")
    return path


def _files(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def _licence_files(folder: Path) -> str:
    if names := [name for name in _files(folder) if "licen" in name.lower()]:
        return ", ".join(names)
    raise ReleaseError(f"{folder} holds no licence for the libraries that it carries.")


def _zip(folder: Path, path: Path) -> str:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        sources = {"LICENSE.txt": LICENCE} | {name: folder / name for name in _files(folder)}
        for name, source in sources.items():
            archive.write(source, name)
    return path.name


def _licences(notices: dict[str, str]) -> str:
    head = "pocket24's own work is under the MIT licence, below. Beside it, each file carries:"
    entries = [f"{name}\n    {notice}" for name, notice in notices.items()]
    return "\n\n".join([head, *entries, LICENCE.read_text(encoding="utf-8").strip()])


def _imager_list(dist: Path, base_url: str) -> dict[str, object]:
    """Raspberry Pi Imager first offers the devices, and then the images that share their tags."""
    devices = [
        {
            "name": image.boards,
            "description": f"Takes the {image.architecture} image",
            "tags": image.imager_tags,
            "matching_type": "exclusive",
        }
        for image in SD_IMAGES
    ]
    systems = [_imager_entry(image, dist / image.file, base_url) for image in SD_IMAGES]
    return {"imager": {"devices": devices}, "os_list": systems}


def _imager_entry(image: SdImage, path: Path, base_url: str) -> dict[str, object]:
    with lzma.open(path) as unpacked:
        digest, size = hashlib.file_digest(unpacked, "sha256").hexdigest(), unpacked.tell()
    return {
        "name": f"pocket24 {VERSION} ({image.architecture})",
        "description": f"The 24 game, for {image.boards}",
        "icon": "",
        "url": f"{base_url.rstrip('/')}/{path.name}",
        "release_date": date.today().isoformat(),
        "image_download_size": path.stat().st_size,
        "image_download_sha256": _sha256(path),
        "extract_size": size,
        "extract_sha256": digest,
        "devices": image.imager_tags,
        # The image has no user or network for Imager to customise.
        "init_format": "none",
    }


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _write(path: Path, text: str) -> None:
    path.write_text(f"{text}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=PROJECT / "build", metavar="FOLDER")
    parser.add_argument("--base-url", help="where the files will be (default: where they are)")
    parser.add_argument("--tag", help="the git tag, which must match the version")
    arguments = parser.parse_args()
    if arguments.tag and arguments.tag != f"v{VERSION}":
        sys.exit(f"The tag is {arguments.tag}, but version.py calls for v{VERSION}.")
    dist = arguments.build.resolve() / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    dist.mkdir(parents=True)
    try:
        gather(arguments.build, dist, arguments.base_url or dist.as_uri())
    except ReleaseError as error:
        shutil.rmtree(dist)
        sys.exit(str(error))
    print(f"The release is in {dist}")


if __name__ == "__main__":
    main()
