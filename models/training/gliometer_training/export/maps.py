"""Feature maps as the graphs hold them: [slice, channel, y, x], where the slices of a volume stand in for a batch.

onnxruntime's fastest CPU kernels are for 2-D convolutions alone; graphs for GPUs keep PyTorch's layout instead.
Enlargements and convolutions are first recorded, and carried out only when their result is needed, so that they can be
merged with what follows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from .graph import Value

Interpolation = Literal["linear", "nearest"]


@dataclass(frozen=True)
class Grid:
    """The voxels of the network's input, taken `step` at a time along each axis."""

    image: Value
    dims: int
    side_multiple: int
    for_gpu: bool
    step: int = 1

    @property
    def is_sliced(self) -> bool:
        """Whether maps are volumes held as a batch of slices."""
        return self.dims == 3 and not self.for_gpu

    @property
    def spatial_axes(self) -> int:
        """How many axes follow the channels in a map."""
        return 2 if self.is_sliced else self.dims

    def coarser(self, factor: float) -> "Grid":
        return replace(self, step=int(self.step * factor))

    @property
    def sides(self) -> Value:
        return self.image.op("Shape", start=2) / self.step

    @property
    def depth(self) -> Value:
        return self.sides.op("Gather", 0)

    def label(self, x: Value, slices: str, channels: int) -> Value:
        return x.declare(
            slices if self.dims == 2 else f"{slices}_{self.step}", channels, f"y_{self.step}", f"x_{self.step}"
        )

    def accumulate(self, parts: Sequence[Value], slices: str, channels: int) -> Value:
        """Adds convolutions up. Their shapes being stated, onnxruntime merges each addition into a convolution."""
        labelled = (self.label(part, slices, channels) for part in parts)
        return reduce(lambda total, part: self.label(total + part, slices, channels), labelled)

    def unflatten(self, x: Value, channels: int) -> Value:
        """Reads `x` as [slice, channel, y, x]."""
        return x.op("Reshape", x.graph.op("Concat", [-1, channels], self.sides.slice(0, 1, 3), axis=0))


@dataclass(frozen=True)
class Map:
    """`value` lies on `grid`, and is yet to be enlarged by `factor`."""

    value: Value
    channels: int
    grid: Grid
    factor: int = 1
    mode: Interpolation = "nearest"

    def enlarge_in_plane(self, x: Value, channels: int) -> Value:
        """Applies this map's enlargement to y and x of `x`."""
        if self.factor == 1:
            return x
        if self.grid.dims == 3:
            # Pooling single pixels changes nothing, but puts onnxruntime in the layout of its fast interpolation.
            x = x.declare(None, channels, None, None).op("MaxPool", kernel_shape=[1, 1])
        return self.resize(x)

    def resize(self, x: Value) -> Value:
        """Applies this map's enlargement to each axis of `x` after the channels."""
        scales = [1.0, 1.0, *[self.factor] * self.grid.spatial_axes]
        if self.mode == "linear":
            return x.op("Resize", None, scales, mode="linear")
        return x.op("Resize", None, scales, coordinate_transformation_mode="asymmetric", nearest_mode="floor")


@dataclass(frozen=True)
class Term:
    """A convolution with a kernel of `size` along each axis, padded with zeros."""

    source: Map
    kernel: Value
    size: int
    stride: int

    def apply(self, x: Value, bias: Value | None) -> Value:
        """One Conv node, on `x` in PyTorch's layout."""
        dims = self.source.grid.dims
        return x.op("Conv", self.kernel, bias, strides=[self.stride] * dims, pads=[self.size // 2] * 2 * dims)


@dataclass(frozen=True)
class Sum:
    """Convolutions yet to be carried out, added together and given a bias."""

    terms: tuple[Term, ...]
    bias: Value
    channels: int
    grid: Grid

    def split(self, count: int) -> Iterator["Sum"]:
        """The same sum, `count` output channels at a time."""
        for start in range(0, self.channels, count):
            stop = min(start + count, self.channels)
            terms = tuple(replace(term, kernel=term.kernel.slice(0, start, stop)) for term in self.terms)
            yield Sum(terms, self.bias.slice(0, start, stop), stop - start, self.grid)


def to_slices(volume: Value) -> Value:
    """[1, channel, z, y, x] as [z, channel, y, x]."""
    return volume.op("Squeeze", [0]).transpose(1, 0, 2, 3)


def to_volume(slices: Value) -> Value:
    return slices.transpose(1, 0, 2, 3).op("Unsqueeze", [0])
