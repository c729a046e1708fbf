"""What can be known of the case without printing it. Each check yields the faults that it finds."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold, Mesh

# Millimetres.
THINNEST_WALL = 1.2
LAYER = 0.2
LONGEST_BRIDGE = 14
LONGEST_LEDGE = 0.6
# An STL file's numbers are rounded, so surfaces that only touch may overlap by a trace.
TRACE = 0.01
PROBES_PER_SQUARE_MM = 4


def printing_faults(name: str, piece: trimesh.Trimesh) -> Iterator[str]:
    """Takes the piece as it lies on the printer's bed."""
    if not piece.is_volume:
        yield f"{name} is not a closed solid"
        return
    solid = _solid(piece)
    if (count := len(solid.decompose())) > 1:
        yield f"{name} falls into {count} pieces"
    thickness, place = thinnest_wall(piece)
    if thickness < THINNEST_WALL - TRACE:
        yield f"{name} has a wall of {thickness:.2f} mm at {_point(place)}"
    if overhang := _first_overhang(solid):
        yield f"{name} needs support at {_point(overhang)}"


def collisions(meshes: Mapping[str, trimesh.Trimesh]) -> Iterator[str]:
    """Takes the pieces and the envelopes where they are in the closed console."""
    solids = {}
    for name, mesh in meshes.items():
        if mesh.is_volume:
            solids[name] = _solid(mesh)
        else:
            yield f"{name} is not a closed solid"
    for first, second in combinations(solids, 2):
        for shared in (solids[first] ^ solids[second]).decompose():
            if shared.volume() > TRACE * shared.surface_area() / 2:
                middle = np.reshape(shared.bounding_box(), (2, 3)).mean(axis=0).tolist()
                yield f"{first} cuts {second} by {shared.volume():.1f} mm³ at {_point(middle)}"
                break


def thinnest_wall(piece: trimesh.Trimesh) -> tuple[float, list[float]]:
    """The shortest way straight in from the surface and out again, and where it starts."""
    solid = _solid(piece)
    count = round(piece.area * PROBES_PER_SQUARE_MM)
    scattered, faces = trimesh.sample.sample_surface(piece, count, seed=24)
    # Every triangle's middle too, so that no feature is too small to be probed.
    proper = piece.area_faces > TRACE**2
    points = np.vstack([scattered, piece.triangles_center[proper]])
    normals = np.vstack([piece.face_normals[faces], piece.face_normals[proper]])
    ray_length = 2 * THINNEST_WALL
    starts, ends = (points - normals * TRACE).tolist(), (points - normals * ray_length).tolist()
    return min(
        (float(np.linalg.norm(np.subtract(hits[0].position, start))) + TRACE, start)
        if (hits := solid.ray_cast(start, end))
        else (ray_length, start)
        for start, end in zip(starts, ends, strict=True)
    )


def _first_overhang(solid: Manifold) -> list[float] | None:
    below = solid.slice(LAYER / 2)
    for height in np.arange(1.5 * LAYER, solid.bounding_box()[5], LAYER):
        layer = solid.slice(height)
        # A layer may reach out by its own height, which is a slope of 45°.
        held = below.offset(LAYER + TRACE)
        for patch in (layer - held).decompose():
            if not _prints_in_the_air(patch, held):
                left, bottom, right, top = patch.bounds()
                return [(left + right) / 2, (bottom + top) / 2, height]
        below = layer
    return None


def _prints_in_the_air(patch: CrossSection, held: CrossSection) -> bool:
    """Whether it is all a narrow ledge, or a short bridge from one support to another."""
    supports = patch.offset(LAYER) ^ held
    bridged = supports.hull() ^ supports.offset(LONGEST_BRIDGE / 2)
    return bool((patch - bridged - supports.offset(LONGEST_LEDGE)).area() < TRACE)


def _solid(mesh: trimesh.Trimesh) -> Manifold:
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def _point(place: list[float]) -> str:
    return "({:.1f}, {:.1f}, {:.1f})".format(*place)
