"""Installed away from the checkout, the console still has its fonts, words and page."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PIP = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"
OFFLINE = "--no-deps", "--no-index", "--no-build-isolation"


def wheel(directory):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", directory, PROJECT], check=True)
    (built,) = directory.glob("*.whl")
    return built


def git_url(_directory):
    if not (shutil.which("git") and (PROJECT / ".git").exists()):
        pytest.skip("needs git and a clone")
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_when_installed(tmp_path, source):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, source(tmp_path)], check=True)
    played = subprocess.run(
        [site / "bin/pocket24", "sim", "--headless", "--start", "ask", "--state-dir", "state"],
        input=b"tap 3#3#8#8#\n",
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        stdout=subprocess.PIPE,
        check=True,
    )
    assert json.loads(played.stdout.splitlines()[-1])["solution"] == "8/(3-8/3)"
    for resource in "ui/locales/zh_Hant/LC_MESSAGES/pocket24.mo", "sim/web/page/index.html":
        assert (site / "pocket24" / resource).is_file()
