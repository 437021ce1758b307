"""Windows as the workstation cuts them: tight around a lesion, around a false candidate, or one tile of many."""

import math
from collections import deque
from dataclasses import dataclass
from itertools import cycle
from random import choice, choices, gauss, random

import numpy as np
import torch
from torch import Tensor

from ..data.case import Case, Lesion, Points
from ..data.labels import FLAIR, T1, T1CE, T2
from .anatomy import Brain, vary_anatomy
from .geometry import Batches, Shape, middle, normal, resample, rotation, sampling_grid
from .scanner import scan

POOL_ON_GPU, POOL_ON_CPU = 48, 10
MARGIN_MM = 8
SCOUT_GAP_MM = 9
LEFT_OUT: dict[tuple[int, ...], float] = {
    (): 68,
    (T1, FLAIR): 9,
    (FLAIR,): 7,
    (T1,): 4,
    (T2,): 3,
    (T1CE,): 3,
    (T1, T2): 3,
    (T2, FLAIR): 1,
    (T1, T2, FLAIR): 1,
    (T1, T1CE): 0.5,
    (T1, T1CE, T2): 0.5,
}
"""The sequences that a study lacks, and the percentage of windows that lack them."""


@dataclass(frozen=True)
class Windows:
    """One batch. For a 2-D network a window is a stack of slices, spread out over its lesion."""

    count: int
    shape: Shape


def choose_aims(pool: deque[Brain], windows: Windows, stack: bool) -> list[tuple[Brain, Lesion | None]]:
    """Mostly lesions, above all those whose box nearly fills the window; otherwise a brain, often a healthy one."""
    found = [(brain, lesion) for brain in pool for lesion in brain.lesions]
    boxes = np.maximum([lesion.extent + 2 * MARGIN_MM for _, lesion in found], 32).reshape(-1, 3)
    misfit = np.log(boxes / windows.shape)[:, int(stack) :].mean(1) + 0.1
    weights = (np.exp(-0.5 * (misfit / 0.25) ** 2) + 0.01).tolist()
    healthy = [brain for brain in pool if not brain.lesions] or pool
    return [
        choices(found, weights)[0] if found and random() < 0.72 else (choice(choice((pool, healthy))), None)
        for _ in range(windows.count)
    ]


def pose(axes: Points) -> tuple[Points, float]:
    """A matrix and a warp. A quarter of the windows are only flipped, which keeps them as sharp as an aligned case."""
    axes = axes * [choice((-1, 1)) for _ in range(3)]
    if random() < 0.25:
        return axes, 0
    zoom = math.exp(gauss(0, 0.11)) * np.exp(0.05 * normal(3))
    return rotation(choice((4, 12, 22))) @ (axes * zoom), choice((0, 0.01, 0.02))


def cut(brain: Brain, lesion: Lesion | None, shape: Shape, stack: bool) -> tuple[Tensor, Tensor]:
    """A window on the lesion, or else on a decoy."""
    plane = choice([(0, 1, 2)] * 4 + [(1, 0, 2), (2, 0, 1)]) if stack else (0, 1, 2)
    spread = SCOUT_GAP_MM if lesion is None else round((lesion.extent[plane[0]] + MARGIN_MM) / shape[0])
    axes = np.eye(3)[:, plane] * [max(1, spread) if stack else 1, 1, 1]
    extent = axes @ shape
    if lesion is None:
        wish = choice(brain.decoys) + 3 * normal(3)
    elif random() < 0.8:
        wish = lesion.centre + (2 + 0.04 * extent) * normal(3)
    else:
        wish = choice(lesion.points) + 0.25 * extent * normal(3)
    slack = np.maximum(middle(brain.label) - extent / 2, 0) + 6
    centre = np.clip(wish, middle(brain.label) - slack, middle(brain.label) + slack)
    centre = centre.round() + (axes @ (np.array(shape) - 1) / 2) % 1

    matrix, warp = pose(axes)
    grid = sampling_grid(brain.label, shape, matrix, centre, warp * min(shape[-1], 100))
    image = resample(brain.image, grid)
    for c in choices(list(LEFT_OUT), list(LEFT_OUT.values()))[0]:
        image[c].zero_()
    return image, resample(brain.label, grid, "nearest")[0]


def window_batches(cases: list[Case], plan: tuple[Windows, ...], stack: bool, faded_share: float = 0.3) -> Batches:
    """Cycles through `plan`, cutting from a pool of brains in which one is made anew for each batch."""
    donors = [case for case in cases if case.lesions and not case.missing]

    def new_brain() -> Brain:
        case = choice(cases)
        return scan(vary_anatomy(case, donors, faded_share), case.missing)

    pool: deque[Brain] = deque(maxlen=min(POOL_ON_GPU if cases[0].volumes.is_cuda else POOL_ON_CPU, 2 * len(cases)))
    for windows in cycle(plan):
        pool.append(new_brain())
        pairs = [cut(brain, lesion, windows.shape, stack) for brain, lesion in choose_aims(pool, windows, stack)]
        image, label = (torch.stack(part) for part in zip(*pairs, strict=True))
        gain, shift = 0.08 * torch.randn(2, windows.count, 4, 1, 1, 1, device=image.device)
        yield image * (1 + gain) + shift * (image.abs() > 1e-3), label
