"""Scores one network on packed cases, as they are or as a poorer study would show them."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import ndimage
from torch import Tensor

from .data.case import Case
from .data.labels import OUTSIDE, SEQUENCES, regions
from .forward import probabilities
from .networks import Network
from .samples.anatomy import Brain, mirror
from .samples.geometry import thick_slices
from .samples.papers import PACKED_CLIP, Percentiles, network_input
from .samples.windows import MARGIN_MM

Mask = NDArray[np.bool_]
SMALLEST_ISLAND_VOXELS = 100


@dataclass(frozen=True)
class Conditions:
    sequences: tuple[str, ...] = SEQUENCES
    thickness_mm: float = 1
    mirrored: bool = False
    """The healthier hemisphere takes the place of the other."""
    box: bool = False
    """The network sees only the true tumour's box and a margin, and not the whole brain."""


def present(case: Case, conditions: Conditions, clip: Percentiles = PACKED_CLIP) -> tuple[Tensor, Tensor]:
    """The network's input and the label, cut to the brain's or the tumour's box."""
    brain = mirror(Brain.of(case)) if conditions.mirrored else Brain.of(case)
    image = thick_slices(brain.image, conditions.thickness_mm, 0) if conditions.thickness_mm > 1 else brain.image
    image = network_input(torch.cat([image, brain.label]), clip)
    image[[c for c, name in enumerate(SEQUENCES) if name not in conditions.sequences]] = 0
    tumour = regions(brain.label)[0, 0]
    boxed = conditions.box and bool(tumour.any())
    points, margin = (tumour.nonzero(), MARGIN_MM) if boxed else ((brain.label[0] > OUTSIDE).nonzero(), 0)
    low, high = (points.amin(0) - margin).clamp(min=0).tolist(), (points.amax(0) + 1 + margin).tolist()
    box = (slice(None), *(slice(a, b) for a, b in zip(low, high, strict=True)))
    return image[box], brain.label[box]


def marked_regions(p: NDArray[np.float32]) -> Mask:
    """Nested masks. An island under 0.1 mL is dropped unless it enhances."""
    islands, count = ndimage.label(p[0] > 0.5, np.ones((3, 3, 3)))
    keep = np.bincount(islands[islands > 0], minlength=count + 1) >= SMALLEST_ISLAND_VOXELS
    keep[islands[(p > 0.5).all(0)]] = True
    return np.logical_and.accumulate([keep[islands], p[1] > 0.5, p[2] > 0.5])


def hausdorff95(a: Mask, b: Mask) -> float:
    """The 95th percentile of the distances in mm from each surface to the other."""
    if not (a.any() and b.any()):
        return np.nan if a.any() or b.any() else 0.0
    (box,) = ndimage.find_objects((a | b).astype(np.uint8))
    first, second = (mask[box] & ~ndimage.binary_erosion(mask[box]) for mask in (a, b))
    distances = [ndimage.distance_transform_edt(~to)[start] for start, to in ((first, second), (second, first))]
    return float(np.percentile(np.concatenate(distances), 95))


def score(marked: Mask, truth: Mask) -> dict[str, list[float]]:
    """A region that is absent and predicted absent has a Dice of 1. What has no value is NaN."""
    shared, found, true = (np.count_nonzero(m, axis=(1, 2, 3)).tolist() for m in (marked & truth, marked, truth))
    return {
        "dice": [2 * s / (f + t) if f + t else 1.0 for s, f, t in zip(shared, found, true, strict=True)],
        "sensitivity": [s / t if t else np.nan for s, t in zip(shared, true, strict=True)],
        "hd95_mm": [hausdorff95(m, t) for m, t in zip(marked, truth, strict=True)],
        "false_ml": [(f - s) / 1000 for s, f in zip(shared, found, strict=True)],
    }


def evaluate(network: Network, case: Case, conditions: Conditions, clip: Percentiles) -> dict[str, list[float]]:
    image, label = present(case, conditions, clip)
    return score(marked_regions(probabilities(network, image).cpu().numpy()), regions(label)[0].cpu().numpy())
