"""Brains that the public data lacks: without a tumour, or with a faint, small or non-enhancing one."""

import math
from dataclasses import dataclass, replace
from random import choice, random, uniform

import numpy as np
import torch
from torch import Tensor

from ..data.case import Case, Lesion, Points
from ..data.labels import ENHANCING, HEALTHY, NECROSIS, OUTSIDE, T1, T1CE, is_core
from .geometry import blur, resample, rotation, sampling_grid


@dataclass(frozen=True)
class Brain:
    image: Tensor
    label: Tensor
    lesions: list[Lesion]
    sites: Points
    decoys: Points

    @staticmethod
    def of(case: Case) -> "Brain":
        return Brain(case.volumes[:4].float(), case.volumes[4:].float(), case.lesions, case.sites, case.decoys)


def feathered(mask: Tensor) -> Tensor:
    return (2 * blur(mask.float(), 3)).clamp(max=1)


def mirror(brain: Brain) -> Brain:
    """Both hemispheres become the one that holds less of the largest lesion."""
    half = brain.label.shape[-1] // 2
    keep_low = bool(brain.lesions) and brain.lesions[0].points[:, 2].mean() > half

    def volume(v: Tensor) -> Tensor:
        side = v[..., :half] if keep_low else v[..., half:].flip(-1)
        return torch.cat([side, side.flip(-1)], -1)

    def points(p: Points) -> Points:
        side = p[(p[:, 2] < half) == keep_low]
        return np.concatenate([side, side * [1, 1, -1] + [0, 0, 2 * half - 1]])

    lesions = [Lesion(kept) for lesion in brain.lesions if len(kept := points(lesion.points))]
    return Brain(volume(brain.image), volume(brain.label), lesions, points(brain.sites), points(brain.decoys))


def fade(brain: Brain, case: Case) -> Brain:
    """Blends the tumour towards the other hemisphere's tissue, by a different amount in each sequence."""
    other = torch.where(brain.label.flip(-1) == HEALTHY, brain.image.flip(-1), case.tissue - 10)
    amount = uniform(0.2, 0.55) * (0.6 + 0.7 * torch.rand_like(case.tissue))
    return replace(brain, image=torch.lerp(brain.image, other, feathered(brain.label > HEALTHY) * amount))


def remove_enhancement(brain: Brain, case: Case) -> Brain:
    """The contrast T1 shows the core as the plain T1 does, as in a low-grade tumour."""
    plain = (brain.image[T1] + 10) * (case.tissue[T1CE] / case.tissue[T1]) - 10
    weight = (4 * blur(is_core(brain.label).float(), 5)).clamp(max=1)[0]
    image = brain.image.clone()
    image[T1CE] = torch.lerp(image[T1CE], plain.clamp(0, 255), weight)
    return replace(brain, image=image, label=brain.label.masked_fill(brain.label == ENHANCING, NECROSIS))


def transplant(brain: Brain, host: Case, donor: Case) -> Brain:
    """Blends in the donor's tumour, turned and shrunk. Only one that enhances is made smaller than 1 mL."""
    small = donor.enhancing_voxels > 0.3 * donor.core_voxels and random() < 0.6
    core_only = small and random() < 0.5
    voxels = math.exp(uniform(math.log(100), math.log(1000)) if small else uniform(math.log(1000), math.log(30_000)))
    scale = min(1.0, (voxels / (donor.core_voxels if core_only else donor.voxels)) ** (1 / 3))
    source, site = donor.lesions[0], choice(brain.sites)
    reach = int(0.65 * scale * source.extent.max()) + 3
    low, high = np.maximum(site - reach, 0), np.minimum(site + reach, brain.label.shape[1:])
    box = (slice(None), *(slice(int(a), int(b)) for a, b in zip(low, high, strict=True)))

    matrix = rotation(60) / scale
    centre = source.centre + matrix @ ((low + high - 1) / 2 - site)
    grid = sampling_grid(donor.volumes, brain.label[box].shape[1:], matrix, centre)
    graft = resample(donor.volumes[:4].float(), grid)
    graft = torch.lerp(graft, blur(graft, 3), 0.6 * (1 - scale))  # A scanner would show partial volume.
    graft = ((graft + 10) * (host.tissue / donor.tissue) - 10).clamp(0, 255)
    graft_label = resample(donor.volumes[4:].float(), grid, "nearest")
    free = (brain.label[box] == HEALTHY) & (graft_label > OUTSIDE)
    mask = is_core(graft_label) if core_only else graft_label > HEALTHY
    weight = (blur(mask.float(), 3) + mask) / 2 if small else feathered(mask) * choice((1, uniform(0.55, 1)))

    image, label = brain.image.clone(), brain.label.clone()
    image[box] = torch.lerp(image[box], graft, (1.2 * weight if small else weight).clamp(max=1) * free)
    label[box] = torch.where(free & mask, graft_label, label[box])
    lesion = Lesion((source.points - source.centre) @ np.linalg.inv(matrix).T + site)
    return replace(brain, image=image, label=label, lesions=[*brain.lesions, lesion])


def vary_anatomy(case: Case, donors: list[Case], faded_share: float) -> Brain:
    brain = Brain.of(case)
    one_sided = len({x < brain.label.shape[-1] // 2 for lesion in case.lesions for x in lesion.points[:, 2]}) < 2
    if mirrored := random() < (0.36 if one_sided else 0.05):
        brain = mirror(brain)
    else:
        if random() < 0.07 and not case.missing:
            brain = remove_enhancement(brain, case)
        if random() < faded_share:
            brain = fade(brain, case)
    if donors and len(brain.sites) and random() < (0.45 if mirrored else 0.22):
        for _ in range(choice((1, 1, 2, 3))):
            brain = transplant(brain, case, choice(donors))
    return brain
