"""Each operation of the networks, on feature maps of a graph."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from torch import nn

from ..networks.layers import FRN, FRN_EPSILON, TLU
from .convolve import carry_out
from .maps import Map, Sum, Term

Features = Map | Sum


def settle(x: Features) -> Map:
    return carry_out(x) if isinstance(x, Sum) else x


def convolve(layer: nn.Conv2d | nn.Conv3d, x: Features | list[Map]) -> Sum:
    """Each part of a concatenation meets its own share of the kernel."""
    parts = x if isinstance(x, list) else [settle(x)]
    graph, stride = parts[0].value.graph, layer.stride[0]
    kernel, terms, start = graph.parameter(layer.weight), [], 0
    for part in parts:
        share = kernel.slice(1, start, start + part.channels) if len(parts) > 1 else kernel
        terms.append(Term(part, share, layer.kernel_size[0], stride))
        start += part.channels
    bias = graph.constant(np.zeros(layer.out_channels)) if layer.bias is None else graph.parameter(layer.bias)
    return Sum(tuple(terms), bias, layer.out_channels, parts[0].grid.coarser(stride / parts[0].factor))


def fold_batch_norm(layer: nn.BatchNorm2d | nn.BatchNorm3d, x: Features) -> Features:
    parameter = x.grid.image.graph.parameter
    scale = parameter(layer.weight) / (parameter(layer.running_var) + layer.eps).op("Sqrt")
    shift = parameter(layer.bias) - parameter(layer.running_mean) * scale
    if isinstance(x, Map):
        return replace(x, value=x.value * scale.reshape(-1, 1, 1) + shift.reshape(-1, 1, 1))
    by_output = scale.reshape(-1, 1, *[1] * x.grid.dims)
    terms = tuple(replace(term, kernel=term.kernel * by_output) for term in x.terms)
    return replace(x, terms=terms, bias=x.bias * scale + shift)


def normalise(layer: FRN, features: Features) -> Map:
    x = settle(features)
    gamma, beta = (x.value.graph.parameter(p).reshape(-1, 1, 1) for p in (layer.gamma, layer.beta))
    mean_square = (x.value * x.value).op("ReduceMean", [2, 3])
    if x.grid.dims == 3:
        mean_square = mean_square.op("ReduceMean", [0])
    return replace(x, value=x.value * (gamma / (mean_square + FRN_EPSILON).op("Sqrt")) + beta)


def threshold(layer: TLU, features: Features) -> Map:
    x = settle(features)
    return replace(x, value=x.value.op("Max", x.value.graph.parameter(layer.tau).reshape(-1, 1, 1)))


def rectify(features: Features) -> Map:
    x = settle(features)
    return replace(x, value=x.value.op("Relu"))


def add(a: Features, b: Features) -> Features:
    if isinstance(a, Sum) and isinstance(b, Sum):
        return replace(a, terms=a.terms + b.terms, bias=a.bias + b.bias)
    x = settle(a)
    return replace(x, value=x.value + settle(b).value)


def multiply(a: Features, b: Features) -> Map:
    x = settle(a)
    return replace(x, value=x.value * settle(b).value)


def halve(features: Features) -> Map:
    x = settle(features)
    grid, window = x.grid.coarser(2), [2] * x.grid.dims
    if grid.dims == 2:
        return Map(x.value.op("MaxPool", kernel_shape=window, strides=window), x.channels, grid)
    shape = x.value.graph.op("Concat", grid.sides.slice(0, 0, 1), [1, 2, -1], x.grid.sides.slice(0, 2, 3), axis=0)
    pooled = x.value.op("Reshape", shape).op("MaxPool", kernel_shape=window, strides=window)
    return Map(grid.unflatten(pooled, x.channels), x.channels, grid)


def enlarge(x: Features, factor: int) -> Map:
    return replace(settle(x), factor=factor, mode="linear")


def double(x: Features) -> Map:
    return replace(settle(x), factor=2, mode="nearest")


def concatenate(parts: Sequence[Features], _axis: int) -> list[Map]:
    """Joins only the neighbours that are to be enlarged alike."""
    joined = []
    for _, alike in groupby(map(settle, parts), key=lambda part: part.factor):
        first, *others = alike
        value = first.value.op("Concat", *(part.value for part in others), axis=1) if others else first.value
        joined.append(replace(first, value=value, channels=first.channels + sum(part.channels for part in others)))
    return joined
