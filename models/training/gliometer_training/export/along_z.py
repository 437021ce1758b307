"""3-D convolutions as 2-D ones on slices, between small matrix products along z."""

import numpy as np

from .graph import FLOAT, INTEGER, Value
from .maps import Grid, Map, Sum, Term

# Winograd's F(4, 3) at the points 0, 1, -1, 1/2, -2 and infinity: four slices from six 2-D convolutions, not twelve.
TILE, POINTS = 4, 6
_POWERS = np.array([0, 1, -1, 0.5, -2])[:, None] ** np.arange(POINTS)
_EVALUATE = np.vstack([_POWERS, np.eye(POINTS)[-1]])
_OF_SLICES = np.linalg.inv(_EVALUATE).T
_OF_KERNEL = np.vstack([_POWERS[:, :3], np.eye(3)[-1]])
_TO_SLICES = np.vstack([_POWERS[:, :TILE], np.eye(TILE)[-1]]).T
_AT_ONE = np.eye(POINTS)[1]
"""What is added at the point 1 reaches all four slices unchanged."""


def _positions(grid: Grid, tile: int) -> Value:
    """[tiles, tile + 2]: the z of the slices that each tile of slices reads."""
    starts = grid.image.graph.op("Range", 0, grid.depth, tile).cast(FLOAT)
    return starts.reshape(-1, 1) + np.arange(-1.0, tile + 1)


def _clamp(z: Value, grid: Grid) -> Value:
    return z.op("Clip", 0.0, grid.depth.cast(FLOAT) - 1.0)


def _inside(z: Value, grid: Grid) -> Value:
    return z.op("Equal", _clamp(z, grid)).cast(FLOAT)


def _sampling(source: Map, positions: Value, grid: Grid) -> Value:
    """For each position, the weights that make its slice from those of a coarser map."""
    z = positions.op("Unsqueeze", [2])
    centre = (z + 0.5) / float(source.factor)
    at = _clamp(centre - 0.5 if source.mode == "linear" else centre.op("Floor"), source.grid)
    distance = (at - z.graph.op("Range", 0, source.grid.depth, 1).cast(FLOAT)).op("Abs")
    return (_inside(z, grid) - distance).op("Relu")


def _at_points(source: Map, z: Value, grid: Grid) -> Value:
    """[tiles, points x channels, y, x]. A coarser map is enlarged last, when its slices have been mixed."""
    slices = source.value.reshape(0, -1)
    transform = slices.graph.constant(_OF_SLICES)
    if source.factor == 1:
        padded = transform * _inside(z, grid).op("Unsqueeze", [1])
        mixed = padded @ slices.op("Gather", _clamp(z, grid).cast(INTEGER))
    else:
        mixed = (transform @ _sampling(source, z, grid)) @ slices
    return source.enlarge_in_plane(source.grid.unflatten(mixed, POINTS * source.channels), POINTS * source.channels)


def _kernel_by_z(term: Term, matrix: np.ndarray) -> Value:
    """2-D kernels, one after another: each is the kernel's planes mixed by a row of the matrix."""
    planes = term.kernel.transpose(2, 0, 1, 3, 4).reshape(term.size, -1)
    mixed = planes.graph.constant(matrix if term.size == 3 else matrix[:, 1:2]) @ planes
    return mixed.reshape(-1, term.source.channels, term.size, term.size)


def _convolve_slab(total: Sum, z: Value) -> Value:
    grid, channels = total.grid, POINTS * total.channels
    parts: list[Value] = []
    for term in total.terms:
        bias = None if parts else (total.bias * _AT_ONE[:, None]).reshape(-1)
        x = _at_points(term.source, z, grid)
        parts.append(x.op("Conv", _kernel_by_z(term, _OF_KERNEL), bias, group=POINTS, pads=[term.size // 2] * 4))
    result = grid.accumulate(parts, "tiles", channels)
    return result.graph.constant(_TO_SLICES) @ result.reshape(0, POINTS, -1)


def convolve_by_tiles(total: Sum) -> Value:
    """Half the arithmetic of a direct convolution, slab by slab to save memory. Tiles must divide the depth."""
    count = total.grid.side_multiple // (TILE * total.grid.step)
    positions = _positions(total.grid, TILE).reshape(count, -1, POINTS)
    first, *others = (_convolve_slab(total, positions.op("Gather", n)) for n in range(count))
    return total.grid.unflatten(first.op("Concat", *others, axis=0) if others else first, total.channels)


def convolve_before_enlarging(total: Sum) -> Value:
    """For coarser maps: each of their few slices meets the kernel's three planes, and z is enlarged afterwards."""
    planes, weights = [], []
    for term in total.terms:
        x = term.source.enlarge_in_plane(term.source.value, term.source.channels)
        planes.append(x.op("Conv", _kernel_by_z(term, np.eye(3)), pads=[1] * 4).reshape(0, 3, -1))
        weights.append(_sampling(term.source, _positions(total.grid, 1), total.grid))
    graph = total.bias.graph
    matrix = graph.op("Concat", *weights, axis=2).transpose(0, 2, 1).reshape(0, -1)
    return total.grid.unflatten(matrix @ graph.op("Concat", *planes, axis=0).op("Flatten", axis=2), total.channels)
