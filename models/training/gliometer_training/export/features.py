"""What passes from layer to layer: a map, convolutions yet to be carried out, or maps yet to be concatenated."""

from dataclasses import replace
from itertools import accumulate, pairwise

from .convolve import carry_out
from .graph import Value
from .maps import Map, Sum

Features = Map | Sum | list[Map]


def parts_of(x: Features) -> list[Map]:
    return x if isinstance(x, list) else [carry_out(x) if isinstance(x, Sum) else x]


def settle(x: Features) -> Map:
    """As one map."""
    first, *others = parts = parts_of(x)
    value = first.value.op("Concat", *(part.value for part in others), axis=1) if others else first.value
    return replace(first, value=value, channels=sum(part.channels for part in parts))


def shares_of(parameter: Value, parts: list[Map]) -> list[Value]:
    """Cuts a parameter whose second axis runs over the channels of all the parts."""
    if len(parts) == 1:
        return [parameter]
    edges = accumulate((part.channels for part in parts), initial=0)
    return [parameter.slice(1, start, stop) for start, stop in pairwise(edges)]
