"""Resampling and smoothing of volumes [channel, z, y, x]."""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional

from ..data.case import Points

Shape = tuple[int, int, int]
Batches = Iterator[tuple[Tensor, Tensor]]
CONTROL_POINTS = np.stack(np.meshgrid(*[np.linspace(-0.5, 0.5, 6)] * 3, indexing="ij"), -1)


def normal(*shape: int) -> Points:
    """Drawn by PyTorch, so that its seed governs."""
    return torch.randn(shape, dtype=torch.float64).numpy()


def middle(x: Tensor) -> Points:
    return (np.array(x.shape[-3:], float) - 1) / 2


def rotation(degrees: float) -> Points:
    return np.asarray(Rotation.from_rotvec(degrees * normal(3), degrees=True).as_matrix())


def sampling_grid(source: Tensor, shape: Sequence[int], matrix: Points, centre: Points, warp: float = 0) -> Tensor:
    """Output voxel v, counted from the window's middle, reads `matrix @ v + centre`, bent by about `warp` voxels."""
    points = (CONTROL_POINTS * (np.array(shape) - 1)) @ matrix.T + centre + warp * normal(*CONTROL_POINTS.shape)
    xyz = np.moveaxis((points / middle(source) - 1)[..., ::-1], -1, 0)
    coarse = torch.from_numpy(xyz.astype(np.float32, order="C"))[None].to(source.device, non_blocking=True)
    return functional.interpolate(coarse, tuple(shape), mode="trilinear", align_corners=True).permute(0, 2, 3, 4, 1)


def resample(x: Tensor, grid: Tensor, mode: str = "bilinear") -> Tensor:
    return functional.grid_sample(x[None], grid, mode=mode, align_corners=True)[0]


def smooth_noise(channels: int, cells: int, like: Tensor) -> Tensor:
    coarse = torch.randn(1, channels, cells, cells, cells, device=like.device)
    return functional.interpolate(coarse, like.shape[-3:], mode="trilinear", align_corners=True)[0]


def blur(x: Tensor, size: int) -> Tensor:
    """The mean over a cube, with zeros beyond the edge. Sums of shifted copies are faster than pooling on a CPU."""
    total = functional.pad(x, (size // 2,) * 6)
    for axis in (1, 2, 3):
        total = reduce(torch.add, (total.narrow(axis, shift, x.shape[axis]) for shift in range(size)))
    return total / size**3


def thick_slices(x: Tensor, thickness: float, axis: int) -> Tensor:
    """Averages over slices `thickness` voxels thick, and interpolates back to the same grid."""
    d, h, w = (max(1, round(side / thickness)) if n == axis else side for n, side in enumerate(x.shape[1:]))
    return functional.interpolate(functional.adaptive_avg_pool3d(x[None], (d, h, w)), x.shape[1:], mode="trilinear")[0]
