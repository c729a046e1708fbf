"""contents.py TREE LIST...: prints the image's packages and licences, then each licence's text.

A LIST has a line for each Debian package: its name and its version.
"""

import re
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path
from typing import NamedTuple

OWN_LICENCE = Path(__file__).parents[1] / "LICENSE"
HEAD = """\
What this card image holds, beside pocket24 itself (MIT). The licences' texts follow the table.
The source of each package, at its version, is at https://snapshot.debian.org or https://pypi.org.
"""


class Package(NamedTuple):
    name: str
    version: str
    origin: str
    licences: str
    text: str


def from_debian(tree: Path, listing: Path) -> Iterator[Package]:
    for line in listing.read_text().splitlines():
        name, version = line.split()
        name = name.partition(":")[0]
        text = (tree / "usr/share/doc" / name / "copyright").read_text(errors="replace")
        # Older copyright files are prose, and name at most the common licences that they cite.
        names = re.findall(r"^License: *(\S.*)", text, re.MULTILINE)
        names = names or re.findall(r"common-licenses/([\w.-]*\w)", text)
        yield Package(name, version, "Debian", ", ".join(dict.fromkeys(names)), text)


def from_pypi(tree: Path) -> Iterator[Package]:
    for folder in sorted(tree.glob("usr/lib/python3/dist-packages/*.dist-info")):
        about = Distribution.at(folder).metadata
        licence = about.get_all("License-Expression") or about.get_all("License") or [""]
        text = "\n".join(file.read_text() for file in sorted(folder.rglob("LICEN[CS]E*")))
        yield Package(about["Name"], about["Version"], "PyPI", licence[0].split("\n")[0], text)


def main(tree: Path, *listings: Path) -> None:
    debian = (package for listing in listings for package in from_debian(tree, listing))
    packages = [*sorted(debian), *from_pypi(tree)]
    print(HEAD)
    for name, version, origin, licences, _ in packages:
        print(f"{name:30} {version:28} {origin:7} {licences or 'see its text'}")
    texts = {OWN_LICENCE.read_text(): ["pocket24"]}
    for package in packages:
        texts.setdefault(package.text, []).append(package.name)
    for common in sorted(tree.glob("usr/share/common-licenses/*")):
        texts.setdefault(common.read_text(), []).append(f"common-licenses/{common.name}")
    for text, names in texts.items():
        print(f"\n======== {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
