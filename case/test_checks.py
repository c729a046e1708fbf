"""The checks fail when a size is wrong: `make test-case`, which needs OpenSCAD."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import trimesh

from case import checks, labels
from case.model import Model


def printing_faults(name, *sizes):
    model = Model(*sizes)
    return list(checks.printing_faults(name, model.on_the_bed(name, model.in_place([name])[name])))


def make_case(folder, *sizes):
    command = [sys.executable, "-m", "case", "--output", folder, *sizes]
    return subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("size", "piece", "fault"),
    [
        ("wall=1.1", "deck", "deck has a wall of 1.10 mm"),
        ("screw_pilot=3", "face", "face has a wall of 0.9"),
        ("usb_plug=[24,7]", "back", "back needs support"),
        ("panel_lit=[40,40]", "bezel", "bezel falls into 2 pieces|bezel has a wall"),
    ],
)
def test_a_piece_that_would_not_print_is_refused(size, piece, fault):
    assert re.search(fault, "\n".join(printing_faults(piece, size)))


@pytest.mark.parametrize(
    ("size", "first", "second"),
    [
        ("case_screw_length=12", "face", "screws"),
        ("key_pitch=[18,19]", "face", "keys"),
        ("ribbon=[20,110]", "ribbon", "panel"),
        ("buzzer=[12,30]", "deck", "buzzer"),
        ("cell=[53,30,9]", "back", "cell"),
        ("battery_bay=8.5", "back", "cell"),
        # Deep enough for a new cell, but not for one that has swollen.
        ("battery_bay=13", "back", "cell"),
        ("button_at=[10.5,5]", "plunger-travel", "cell"),
    ],
)
def test_parts_that_would_not_fit_are_named(size, first, second):
    meshes = Model("pisugar=true", size).in_place([first, second])
    (fault,) = checks.collisions(meshes)
    assert fault.startswith(f"{first} cuts {second} by")


def test_the_back_clears_the_makers_cell_swollen_by_a_quarter():
    meshes = Model("pisugar=true").in_place(["back", "pisugar"])
    (x, y, _), underside = meshes["pisugar"].bounds.mean(axis=0), meshes["pisugar"].bounds[0][2]
    # The cell is marked 903052, and hangs 3 mm below the board.
    stack = 3 + 9 * 1.25
    cell = trimesh.creation.box([53, 31, stack]).apply_translation([x, y, underside - stack / 2])
    assert not list(checks.collisions({"back": meshes["back"], "cell": cell}))


def test_a_mesh_with_a_hole_is_not_a_closed_solid():
    box = trimesh.creation.box([5, 5, 5])
    holed = trimesh.Trimesh(box.vertices, box.faces[1:])
    assert list(checks.printing_faults("box", holed)) == ["box is not a closed solid"]


def test_the_face_would_need_support_the_other_way_up():
    assert "needs support" in printing_faults("face", "FACE_DOWN=[]")[0]


def test_other_makers_parts_fit(tmp_path):
    sizes = "keypad=[69,76,0.8]", "panel_board=[25,27,1]", "panel_lit_offset=[0.5,1]", "play=0.3"
    done = make_case(tmp_path, *sizes)
    assert done.returncode == 0, done.stderr
    assert [folder.name for folder in tmp_path.iterdir()] == ["0.96"]
    assert len(list(tmp_path.glob("0.96/*.stl"))) == 7


def test_a_fault_leaves_nothing_to_print(tmp_path):
    (tmp_path / "1.3").mkdir()
    for stale in "back-pisugar.stl", "1.3/back.stl":
        (tmp_path / stale).touch()
    done = make_case(tmp_path, "--panel", "1.3", "wall=1")
    assert done.returncode == 1
    assert "Fault, 1.3-inch panel: deck has a wall of 1.00 mm" in done.stderr
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.parametrize("size", ["wal=2", "wall", "wall=thick", "wall=[", "panel=3"])
def test_a_mistyped_size_is_refused_without_a_traceback(tmp_path, size):
    done = make_case(tmp_path, size)
    assert done.returncode
    assert "Traceback" not in done.stderr


def test_the_labels_print_at_true_size(tmp_path):
    sheet = labels.key_sheet([70, 77], [16, 17.5])
    labels.write_page(sheet, page := tmp_path / "labels.pdf")
    points = float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", page.read_bytes())[1])
    dots = int(re.search(rb"/Width (\d+)", page.read_bytes())[1])
    millimetres_per_dot = points / 72 * 25.4 / dots
    assert [side * millimetres_per_dot for side in sheet.size] == pytest.approx([70, 77])
