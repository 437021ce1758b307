"""Carries out recorded convolutions, each by the cheapest exact route."""

from dataclasses import replace

from . import gpu
from .along_z import TILE, convolve_before_enlarging, convolve_by_tiles
from .graph import Value
from .maps import Map, Sum, Term, to_slices, to_volume

CHANNEL_BLOCK = 16
"""onnxruntime's fast kernels take channels in blocks of up to this many."""


def carry_out(total: Sum) -> Map:
    if total.grid.for_gpu:
        return gpu.carry_out(total)
    tiled, coarse, direct = _routes(total)
    parts = [convolve_by_tiles(replace(total, terms=tiled))] if tiled else []
    for term in direct:
        parts.append(_convolve(term, total, None if parts else total.bias))
    if coarse:
        x = convolve_before_enlarging(replace(total, terms=coarse))
        parts.append(x if parts else x + total.bias.reshape(-1, 1, 1))
    return Map(total.grid.accumulate(parts, "slices", total.channels), total.channels, total.grid)


def _routes(total: Sum) -> tuple[tuple[Term, ...], ...]:
    """Splits the terms into those to convolve by tiles, those to convolve before enlarging, and the rest."""
    grid = total.grid
    if grid.dims == 2:
        return (), (), total.terms
    fits = grid.side_multiple % (TILE * grid.step) == 0 and total.channels % CHANNEL_BLOCK == 0
    tiled = [t for t in total.terms if fits and t.stride == 1 and t.source.channels % CHANNEL_BLOCK == 0]
    tiled = [t for t in tiled if t.source.factor <= 2]
    if all(t.size == 1 for t in tiled):
        tiled = []
    rest = [t for t in total.terms if t not in tiled]
    coarse = [t for t in rest if t.source.factor > 1 and t.size == 3]
    return tuple(tiled), tuple(coarse), tuple(t for t in rest if t not in coarse)


def _convolve(term: Term, total: Sum, bias: Value | None) -> Value:
    source = term.source
    if total.grid.dims == 2:
        return term.apply(source.enlarge_in_plane(source.value, source.channels), bias)
    if term.size == 3 or term.stride > 1:
        return to_slices(term.apply(to_volume(source.value), bias))
    x = source.enlarge_in_plane(term.apply(source.value.op("Unsqueeze", [2]), bias).op("Squeeze", [2]), total.channels)
    if source.factor > 1:  # Only a map with repeated voxels meets a pointwise kernel.
        x = x.op("Gather", x.graph.op("Range", 0, total.grid.depth, 1) / source.factor)
    return x
