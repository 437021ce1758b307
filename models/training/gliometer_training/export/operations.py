"""Each operation of the networks, on feature maps of a graph."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from torch import Tensor, nn

from ..networks.layers import FRN, FRN_EPSILON, TLU
from . import gpu
from .convolve import CHANNEL_BLOCK, carry_out
from .features import Features, parts_of, settle, shares_of
from .graph import Value
from .maps import Interpolation, Map, Sum, Term


def convolve(layer: nn.Conv2d | nn.Conv3d, x: Features) -> Sum:
    """Each part of a concatenation meets its own share of the kernel."""
    parts = parts_of(x)
    graph, size, stride = parts[0].value.graph, layer.kernel_size[0], layer.stride[0]
    kernels = shares_of(graph.parameter(layer.weight), parts)
    terms = [Term(part, kernel, size, stride) for part, kernel in zip(parts, kernels, strict=True)]
    bias = graph.constant(np.zeros(layer.out_channels)) if layer.bias is None else graph.parameter(layer.bias)
    return Sum(tuple(terms), bias, layer.out_channels, parts[0].grid.coarser(stride / parts[0].factor))


def fold_batch_norm(layer: nn.BatchNorm2d | nn.BatchNorm3d, x: Map | Sum) -> Features:
    parameter = x.grid.image.graph.parameter
    scale = parameter(layer.weight) / (parameter(layer.running_var) + layer.eps).op("Sqrt")
    shift = parameter(layer.bias) - parameter(layer.running_mean) * scale
    if isinstance(x, Map):
        shape = -1, *[1] * x.grid.spatial_axes
        return replace(x, value=x.value * scale.reshape(*shape) + shift.reshape(*shape))
    by_output = scale.reshape(-1, 1, *[1] * x.grid.dims)
    terms = tuple(replace(term, kernel=term.kernel * by_output) for term in x.terms)
    return replace(x, terms=terms, bias=x.bias * scale + shift)


def _by_channel(x: Features, step: Callable[..., Value], *parameters: Tensor) -> list[Map]:
    """Applies `step` to each part of `x`, with its share of the parameters. A volume's widest map is never whole."""
    if isinstance(x, Sum) and x.grid.is_sliced and x.grid.step == 1 and len(x.terms) > 1:
        x = [carry_out(block) for block in x.split(CHANNEL_BLOCK)]
    parts = parts_of(x)
    shape = 1, -1, *[1] * parts[0].grid.spatial_axes
    shares = [shares_of(parts[0].value.graph.parameter(p).reshape(*shape), parts) for p in parameters]
    return [replace(part, value=step(part, *share)) for part, *share in zip(parts, *shares, strict=True)]


def normalise(layer: FRN, features: Features) -> list[Map]:
    def step(x: Map, gamma: Value, beta: Value) -> Value:
        mean_square = (x.value * x.value).op("ReduceMean", [x.grid.spatial_axes, x.grid.spatial_axes + 1])
        if x.grid.dims == 3:
            mean_square = mean_square.op("ReduceMean", [0 if x.grid.is_sliced else 2])
        return x.value * (gamma / (mean_square + FRN_EPSILON).op("Sqrt")) + beta

    return _by_channel(features, step, layer.gamma, layer.beta)


def threshold(layer: TLU, features: Features) -> list[Map]:
    return _by_channel(features, lambda x, tau: x.value.op("Max", tau), layer.tau)


def rectify(features: Features) -> Map:
    x = settle(features)
    return replace(x, value=x.value.op("Relu"))


def add(a: Features, b: Features) -> Features:
    if isinstance(a, Sum) and isinstance(b, Sum):
        return replace(a, terms=a.terms + b.terms, bias=a.bias + b.bias)
    x = settle(a)
    return replace(x, value=x.value + settle(b).value)


def multiply(a: Sum, b: Sum) -> list[Map]:
    """The second-order product, in parts as wide as the module's input, so that the wide maps never exist whole."""
    count = a.terms[0].source.channels
    pairs = zip(map(carry_out, a.split(count)), map(carry_out, b.split(count)), strict=True)
    return [replace(x, value=x.value * y.value) for x, y in pairs]


def halve(features: Features) -> Map:
    x = settle(features)
    grid, window = x.grid.coarser(2), [2] * x.grid.dims
    if not grid.is_sliced:
        return Map(x.value.op("MaxPool", kernel_shape=window, strides=window), x.channels, grid)
    shape = x.value.graph.op("Concat", grid.sides.slice(0, 0, 1), [1, 2, -1], x.grid.sides.slice(0, 2, 3), axis=0)
    pooled = x.value.op("Reshape", shape).op("MaxPool", kernel_shape=window, strides=window)
    return Map(grid.unflatten(pooled, x.channels), x.channels, grid)


def enlarge(features: Features, factor: int, mode: Interpolation = "linear") -> Map:
    x = replace(settle(features), factor=factor, mode=mode)
    return gpu.enlarge_now(x) if x.grid.for_gpu else x


def double(x: Features) -> Map:
    return enlarge(x, 2, "nearest")


def concatenate(parts: Sequence[Features], _axis: int) -> list[Map]:
    """Joins only the neighbours that are to be enlarged alike."""
    return [settle(list(alike)) for _, alike in groupby(map(settle, parts), key=lambda part: part.factor)]
