"""Where a graph for GPUs differs: volumes stay whole, and there are as few Conv nodes as there can be.

On CUDA, onnxruntime plans every Conv node again at each change of input shape, which takes far longer than running it.
"""

import sys
from functools import reduce
from operator import add

from .graph import Value
from .maps import Map, Sum, Term


def carry_out(total: Sum) -> Map:
    """The bias goes into the first Conv node, if there is one."""
    wide = [term for term in total.terms if term.size > 1]
    parts = [term.apply(term.source.value, None if n else total.bias) for n, term in enumerate(wide)]
    parts += [_multiply_by_kernel(term) for term in total.terms if term.size == 1]
    if not wide:
        parts.append(total.bias.reshape(-1, *[1] * total.grid.dims))
    return Map(reduce(add, parts), total.channels, total.grid)


def _multiply_by_kernel(term: Term) -> Value:
    """A pointwise convolution as a matrix product, which needs no plan."""
    x, dims = term.source.value, term.source.grid.dims
    if term.stride > 1:
        x = x.op("Slice", [0] * dims, [sys.maxsize] * dims, range(2, 2 + dims), [term.stride] * dims)
    product = term.kernel.reshape(0, -1) @ x.reshape(0, 0, -1)
    return product.op("Reshape", x.graph.op("Concat", [0, 0], x.op("Shape", start=2), axis=0))


def enlarge_now(x: Map) -> Map:
    """Enlarged maps can be concatenated, and then one Conv node takes them all."""
    return Map(x.resize(x.value), x.channels, x.grid.coarser(1 / x.factor))
