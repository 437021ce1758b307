"""The papers' preprocessing: fixed blocks or slices of each standardised case, shuffled, with no augmentation."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import batched
from random import sample

import torch
from torch import Tensor

from ..data.case import Case
from ..data.labels import OUTSIDE
from .geometry import Batches
from .scanner import standardise

Percentiles = tuple[float, float]
PACKED_CLIP: Percentiles = (0.1, 99.9)


def network_input(volumes: Tensor, clip: Percentiles) -> Tensor:
    """A packed case's sequences, clipped to these percentiles in the brain and z-scored there."""
    image, mask = volumes[:4].float(), volumes[4:] > OUTSIDE
    if clip != PACKED_CLIP:
        limits = image[:, mask[0]].quantile(image.new_tensor(clip) / 100, dim=1)
        image = image.clamp(*limits.view(2, 4, 1, 1, 1))
    return standardise(image, mask.float())


@dataclass(frozen=True)
class Blocks:
    """The middle `side` x `side` voxels of `depth` axial slices, taken every `step` slices."""

    batch_size: int
    depth: int
    side: int
    step: int

    def starts(self, case: Case) -> range:
        return range(0, case.volumes.shape[1] - self.depth + 1, self.step)

    def batches_per_epoch(self, cases: list[Case]) -> int:
        return -(-sum(len(self.starts(case)) for case in cases) // self.batch_size)


def block_batches(cases: list[Case], blocks: Blocks, clip: Percentiles) -> Batches:
    """Each epoch visits every block once, shuffling among eight cases at a time."""

    def blocks_of(case: Case) -> list[tuple[Tensor, Tensor]]:
        y, x = (slice(max(0, n - blocks.side) // 2, (n + blocks.side) // 2) for n in case.volumes.shape[2:])
        image, label = network_input(case.volumes, clip)[..., y, x], case.volumes[4, :, y, x].float()
        return [(image[:, z : z + blocks.depth], label[z : z + blocks.depth]) for z in blocks.starts(case)]

    def epochs() -> Iterator[tuple[Tensor, Tensor]]:
        while True:
            for group in batched(sample(cases, len(cases)), 8):
                found = [block for case in group for block in blocks_of(case)]
                yield from sample(found, len(found))

    for batch in batched(epochs(), blocks.batch_size):
        images, labels = zip(*batch, strict=True)
        yield torch.stack(images), torch.stack(labels)
