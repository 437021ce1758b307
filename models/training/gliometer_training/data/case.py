"""A case in memory, with the places that training aims at.

The places stay on the host, so that choosing a window never waits for the GPU.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import ndimage
from torch import Tensor

from .labels import ENHANCING, FLAIR, HEALTHY, NECROSIS, OUTSIDE, T1CE, T2
from .packed import Volumes, read_packed

Points = NDArray[np.float64]
"""Voxel coordinates, z first: one point, or one in each row."""

SMALLEST_LESION_VOXELS = 50


@dataclass(frozen=True)
class Lesion:
    points: Points

    @cached_property
    def extent(self) -> Points:
        return np.ptp(self.points, axis=0) + 1

    @cached_property
    def centre(self) -> Points:
        return np.asarray(self.points.min(0) + (self.extent - 1) / 2)


def some_points(mask: NDArray[np.bool_], count: int = 300) -> Points:
    found = np.flatnonzero(mask)
    chosen = np.random.default_rng(0).choice(found, min(count, len(found)), replace=False)
    return np.stack(np.unravel_index(chosen, mask.shape), 1).astype(float)


def find_lesions(label: Volumes) -> list[Lesion]:
    """The parts of the tumour, largest first. Parts so close that they would share a box count as one."""
    tumour = label > HEALTHY
    parts = ndimage.label(ndimage.maximum_filter(tumour, 9))[0] * tumour
    masks = [(parts[box] == n, [side.start for side in box]) for n, box in enumerate(ndimage.find_objects(parts), 1)]
    masks.sort(key=lambda found: -found[0].sum())
    return [Lesion(some_points(mask) + corner) for mask, corner in masks if mask.sum() >= SMALLEST_LESION_VOXELS]


class Case:
    def __init__(self, volumes: Volumes, device: torch.device) -> None:
        label = volumes[4]
        self.volumes = torch.from_numpy(volumes).to(device)
        self.missing = [c for c in range(4) if not volumes[c].any()]
        self.lesions = find_lesions(label)
        self.voxels = int(np.count_nonzero(label > HEALTHY))
        self.enhancing_voxels = int(np.count_nonzero(label == ENHANCING))
        self.core_voxels = self.enhancing_voxels + int(np.count_nonzero(label == NECROSIS))

        coarse = volumes[:, ::2, ::2, ::2]
        healthy = coarse[4] == HEALTHY
        values = coarse[:4, healthy]
        self.tissue: Tensor = torch.tensor(np.median(values, 1) + 10).float().view(4, 1, 1, 1).to(device)
        """Each sequence's level in healthy tissue, measured from 10 below zero."""
        deep = ndimage.minimum_filter(coarse[4], 5) > OUTSIDE
        self.sites = 2 * some_points(healthy & deep & (coarse[T2] <= np.percentile(values[T2], 70)))
        """Where a tumour could grow: inside the brain and not in fluid."""
        bright = [healthy & (coarse[c] >= np.percentile(values[c], p)) for c, p in ((FLAIR, 99), (T1CE, 99), (T2, 95))]
        bright += [mask & deep for mask in bright[::2]]
        self.decoys = 2 * np.concatenate([some_points(mask, 100) for mask in (healthy, *bright)])
        """Where a false candidate could arise: white-matter disease, vessels, ventricles, or anywhere."""


def load_cases(paths: list[Path], device: torch.device) -> list[Case]:
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda path: Case(read_packed(path), device), paths))
