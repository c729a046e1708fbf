"""The last step of `make dist`, on small stand-ins for the SD images, the case and the site."""

import hashlib
import json
import lzma
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from pocket24.version import VERSION

SCRIPT = Path(__file__).parents[1] / ".ci/release.py"
NAME = f"pocket24-{VERSION}"
ARCHITECTURES = "arm64", "armv6"
PANELS = "0.96", "1.3", "1.54", "2.42"


def stand_ins(build):
    files = {"site/index.html": b"page", "site/licences/pyodide.txt": b"MPL"}
    for architecture in ARCHITECTURES:
        files[f"image/{NAME}-{architecture}.img.xz"] = lzma.compress(architecture.encode() * 100)
        files[f"image/{NAME}-{architecture}.packages.txt"] = b"GPL"
    for panel in PANELS:
        files |= {f"case/{panel}/{name}": panel.encode() for name in ("face.stl", "labels.pdf")}
    files |= {"image/pocket24-1.0.0-arm64.img.xz": b"stale", "dist/left-over": b"stale"}
    for name, content in files.items():
        (build / name).parent.mkdir(parents=True, exist_ok=True)
        (build / name).write_bytes(content)
    return build


def release(build, *flags):
    command = [sys.executable, SCRIPT, "--build", build, *flags]
    return subprocess.run(command, capture_output=True, text=True)


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def test_a_release_holds_every_download_with_its_checksum_and_licence(tmp_path):
    done = release(stand_ins(tmp_path), "--base-url", "https://example.org/v/", f"--tag=v{VERSION}")
    assert done.returncode == 0, done.stderr
    files = {path.name: path.read_bytes() for path in (tmp_path / "dist").iterdir()}
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: sha256(content) for name, content in files.items()}

    downloads = {f"{NAME}-site.zip", f"{NAME}-py3-none-any.whl", f"{NAME}.tar.gz"}
    downloads |= {f"{NAME}-case-{panel}.zip" for panel in PANELS}
    downloads |= {f"{NAME}-{architecture}.img.xz" for architecture in ARCHITECTURES}
    assert downloads <= set(files.pop("LICENCES.txt").decode().splitlines())
    package_lists = {f"{NAME}-{architecture}.packages.txt" for architecture in ARCHITECTURES}
    assert set(files) == downloads | package_lists | {"pocket24-imager.json"}
    with ZipFile(tmp_path / f"dist/{NAME}-case-1.3.zip") as case:
        assert case.namelist() == ["LICENSE.txt", "face.stl", "labels.pdf"]
        assert case.read("face.stl") == b"1.3"

    offered = json.loads(files["pocket24-imager.json"])["os_list"]
    for architecture, entry in zip(ARCHITECTURES, offered, strict=True):
        name = f"{NAME}-{architecture}.img.xz"
        assert entry["url"] == f"https://example.org/v/{name}"
        assert entry["image_download_sha256"] == sums[name]
        assert entry["extract_sha256"] == sha256(architecture.encode() * 100)
        assert entry["extract_size"] == 500


@pytest.mark.parametrize(
    ("missing", "advice"),
    [("image", "make image"), ("case/2.42", "make case"), ("site/licences", "no licence")],
)
def test_there_is_no_release_with_a_part_missing(tmp_path, missing, advice):
    shutil.rmtree(stand_ins(tmp_path) / missing)
    done = release(tmp_path)
    assert done.returncode == 1
    assert advice in done.stderr
    assert not (tmp_path / "dist").exists()


def test_the_tag_must_match_the_version(tmp_path):
    done = release(stand_ins(tmp_path), "--tag", "v0.1")
    assert done.returncode == 1
    assert f"v{VERSION}" in done.stderr
