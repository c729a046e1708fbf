"""Compiles the modules that the site uses, and no others, into packs that the worker unpacks.

It runs inside Pyodide, started by pack.js, because bytecode fits only the Python that made it.
A pack holds the length of an index, the index as JSON [[path, size], ...], and the files. Packs and
Pyodide's WebAssembly are compressed here with Zstandard: it is a fifth smaller than a host's gzip,
and some hosts compress nothing.
"""

import ast
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.resources.abc import Traversable
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from typing import NamedTuple

# What each pack must be able to import. A name with a dot at its end stands for a whole package.
# The first pack is the console. The others add to it, and are unpacked when they are first used.
PACKS = {
    "console": [
        *("pocket24.browser.handheld", "pocket24.browser.copies"),
        *("pocket24.home.", "pocket24.modes."),
    ],
    "paper": [
        *("pocket24.browser.", "pocket24.sheet.", "pocket24.classroom."),
        "encodings.unicode_escape",
    ],
    "tables": ["pocket24.tables.", "encodings.gb18030", "encodings.big5", "encodings.cp1252"],
}
# The codecs that Python itself looks up by name.
CODECS = ["ascii", "latin_1", "cp437", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be"]
# A pack leaves out what it imports only inside a function, if that is listed here for it or for
# every pack. These serve debugging, networks, terminals and archives, or are in a later pack.
LEFT_TO_LATER_PACKS = {
    "console": {"jinja2", "shutil", "tempfile", "zipfile"},
    "paper": {"pocket24.tables.workbook", "zipfile"},
}
NEVER_CALLED = {
    *("argparse", "getopt", "doctest", "unittest", "pdb", "pydoc", "tracemalloc", "difflib"),
    *("_pyrepl", "rlcompleter", "code", "codeop", "_colorize", "webbrowser", "platformdirs"),
    *("email", "http", "ftplib", "mimetypes", "netrc", "getpass", "ipaddress", "multiprocessing"),
    *("tarfile", "bz2", "lzma", "compression.zstd", "py_compile", "importlib.metadata"),
    *("_pydecimal", "_pydatetime", "_pyio", "_osx_support", "_aix_support", "plistlib", "ctypes"),
    *("pyodide.console", "pyodide.http", "pyodide._nodesock_transport", "xmlrpc"),
    *("pickle", "pprint", "subprocess", "socket", "logging", "importlib.resources", "zipimport"),
    *("importlib.readers", "ssl"),
}
# These are imported as Python or segno starts, for an event loop, packages and a network that the
# site never uses. With all that they import, they are a third of the library and of its start.
STAND_INS = {
    "asyncio": "",
    "urllib.request": "",
    "pyodide.webloop": "def _initialize_event_loop(): pass",
    "pyodide._package_loader": (
        "from pathlib import Path\n"
        "SITE_PACKAGES = DSO_DIR = Path('/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}
# Pyodide's own start imports these, from C or JavaScript.
PYODIDE = ["pyodide.code", "pyodide.ffi", "_pyodide.jsbind", "_pyodide._future_helper"]
PYODIDE += ["_pyodide.docstring", "encodings.utf_8", "traceback", "json", *STAND_INS]
_NOT_DATA = (".py", ".po", ".typed")
_LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)


class Module(NamedTuple):
    path: str
    tree: ast.Module


class Library:
    """The standard library, and the packages under `folder`."""

    def __init__(self, folder: Path) -> None:
        self._roots: list[Traversable] = [folder, zipfile.Path(_LIBRARY)]
        self._found: dict[str, Module | None] = {}
        self._folder = folder

    def find(self, name: str) -> Module | None:
        """None for a module that is built in, or is not there, or is no module."""
        if name not in self._found:
            self._found[name] = next(self._candidates(name), None)
        return self._found[name]

    def needed_by(self, wanted: Iterable[str], left_out: set[str]) -> set[str]:
        waiting = [name for each in wanted for name in self._expanded(each)]
        needed: set[str] = set()
        while waiting:
            if (name := waiting.pop()) in needed or not (module := self.find(name)):
                continue
            needed.add(name)
            package = name if module.path.endswith("__init__.py") else name.rpartition(".")[0]
            waiting += [name.rpartition(".")[0]] * ("." in name)
            for imported, is_certain in _imports(module.tree, package):
                if is_certain or not any(f"{imported}.".startswith(f"{n}.") for n in left_out):
                    waiting.append(imported)
        return needed

    def files_of(self, name: str) -> Iterator[tuple[str, bytes]]:
        module = self.find(name)
        assert module
        if not FrozenImporter.find_spec(name):
            yield f"{module.path}c", _bytecode(module)
        if name.startswith("pocket24") and module.path.endswith("__init__.py"):
            for file in _data_in((self._folder / module.path).parent):
                yield str(file.relative_to(self._folder)), file.read_bytes()

    def _candidates(self, name: str) -> Iterator[Module]:
        stem = name.replace(".", "/")
        for root in self._roots:
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if (file := root / path).is_file():
                    yield Module(path, ast.parse(STAND_INS.get(name, file.read_bytes())))

    def _expanded(self, name: str) -> list[str]:
        if not name.endswith("."):
            return [name]
        files = (self._folder / name.replace(".", "/")).rglob("*.py")
        stems = (str(file.relative_to(self._folder).with_suffix("")) for file in files)
        return [stem.removesuffix("/__init__").replace("/", ".") for stem in stems]


def _imports(node: ast.AST, package: str, is_certain: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name that may be imported, and whether importing the module is sure to import it."""
    match node:
        case ast.Import():
            yield from ((alias.name, is_certain) for alias in node.names)
        case ast.ImportFrom():
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{base}.{alias.name}", is_certain) for alias in node.names)
            yield base, is_certain
        case ast.If() if _is_never_true(ast.unparse(node.test)):
            for child in node.orelse:
                yield from _imports(child, package, is_certain)
        case ast.stmt() | ast.Module() | ast.ExceptHandler() | ast.match_case():
            is_certain &= isinstance(node, ast.Module | ast.ClassDef | ast.If)
            for part in ast.iter_child_nodes(node):
                yield from _imports(part, package, is_certain)


def _bytecode(module: Module) -> bytes:
    """Without what only people and debuggers read: docstrings, and the types of arguments."""
    for node in ast.walk(module.tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    code = compile(module.tree, module.path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _is_never_true(test: str) -> bool:
    return test.endswith("TYPE_CHECKING") or test == "__name__ == '__main__'"


def _data_in(folder: Path) -> Iterator[Path]:
    """A package's own files that are not code. A package inside it has its own."""
    for path in sorted(folder.iterdir()):
        if path.is_dir() and not (path / "__init__.py").exists():
            yield from _data_in(path)
        elif path.is_file() and path.suffix not in _NOT_DATA:
            yield path


def pack(files: dict[str, bytes]) -> bytes:
    index = json.dumps([[path, len(data)] for path, data in files.items()]).encode()
    return compressed(len(index).to_bytes(4, "little") + index + b"".join(files.values()))


def compressed(contents: bytes) -> bytes:
    # Pyodide's Python has this module. The one that checks our types may not.
    return bytes(import_module("compression.zstd").compress(contents, 19))


def write_packs(workshop: Path) -> None:
    """From its `packages/` and its WebAssembly, into its `out/`."""
    out, wasm = workshop / "out", workshop / "pyodide.asm.wasm"
    (out / f"{wasm.name}.pack").write_bytes(compressed(wasm.read_bytes()))
    library = Library(workshop / "packages")
    wanted, packed = [*PYODIDE, *(f"encodings.{codec}" for codec in CODECS)], set[str]()
    for name, modules in PACKS.items():
        wanted += modules
        needed = library.needed_by(wanted, NEVER_CALLED | LEFT_TO_LATER_PACKS.get(name, set()))
        files = dict(
            file for module in sorted(needed - packed) for file in library.files_of(module)
        )
        (out / f"{name}.pack").write_bytes(pack(files))
        packed |= needed
