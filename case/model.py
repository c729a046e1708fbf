"""Asks OpenSCAD for the model's solids and measurements."""

import json
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import trimesh

SOURCE = Path(__file__).with_name("pocket24.scad")
PANELS = "0.96", "1.3", "1.54", "2.42"


class ModelError(Exception):
    """OpenSCAD could not make sense of the model with these sizes."""


class Model:
    """The model with some sizes changed, each written as in OpenSCAD: "wall=2.4"."""

    def __init__(self, *sizes: str) -> None:
        self._sizes = sizes
        echoed = self._export("echo", 'show="facts"').decode()
        if not echoed.startswith("ECHO: facts = "):
            raise ModelError(echoed.strip())
        # The list at the foot of pocket24.scad says which facts there are.
        self.facts = SimpleNamespace(**dict(json.loads(echoed.partition("=")[2])))

    def in_place(self, names: Sequence[str]) -> dict[str, trimesh.Trimesh]:
        """These pieces or envelopes, where they are in the closed console."""
        with ThreadPoolExecutor(cpu_count()) as pool:
            return dict(zip(names, pool.map(self._mesh, names), strict=True))

    def on_the_bed(self, name: str, piece: trimesh.Trimesh) -> trimesh.Trimesh:
        """A piece turned over and moved to lie as it is printed."""
        laid = piece.copy()
        if name in self.facts.face_down:
            laid.apply_scale([-1, 1, -1])
        return laid.apply_translation(-laid.bounds[0])

    def _mesh(self, name: str) -> trimesh.Trimesh:
        stl = self._export("binstl", 'show="in-place"', f'name="{name}"')
        return trimesh.load_mesh(trimesh.util.wrap_as_stream(stl), "stl")

    def _export(self, kind: str, *settings: str) -> bytes:
        definitions = [f"-D{setting}" for setting in (*self._sizes, *settings)]
        with TemporaryDirectory() as scratch:
            output = Path(scratch, "output")
            command = ["openscad", "--hardwarnings", "--export-format", kind, "-o", str(output)]
            done = subprocess.run([*command, *definitions, SOURCE], capture_output=True, text=True)
            if done.returncode:
                echoed = output.read_text() if kind == "echo" and output.exists() else ""
                raise ModelError(f"{echoed}{done.stderr}".strip())
            return output.read_bytes()
