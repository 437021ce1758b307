"""Samples for the brain extractor: 2 mm heads in random contrasts, with tumours, poses and fields of view."""

import math
from itertools import cycle
from random import choice, gauss, randint, random, uniform

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..data.case import Case
from ..data.heads import Head
from ..networks import DISTANCE_UNIT_MM
from .geometry import (
    Batches,
    Shape,
    blur,
    middle,
    normal,
    resample,
    rotation,
    sampling_grid,
    smooth_noise,
    thick_slices,
)
from .windows import Windows

BRAIN_ABOVE_MIDDLE = np.array([8.0, 0, 0])
FAR_MM = 8


def random_curve(x: Tensor) -> Tensor:
    """Maps 0 to 1 through a random piecewise-linear curve, which turns one contrast into another."""
    knots = torch.rand(1, 1, randint(3, 7), device=x.device)
    return functional.interpolate(knots, 256, mode="linear", align_corners=True)[0, 0][(x * 255).long().clamp(0, 255)]


def contrast(head: Head, inside: Tensor) -> Tensor:
    if head.is_label_map:
        means = torch.rand(256, device=inside.device) ** uniform(1, 2)
        means[0] = 0
        x = means[head.volume.long()]
        return torch.lerp(x, blur(x, 3), uniform(0.1, 0.6)) * (1 + uniform(0, 0.12) * torch.randn_like(x))
    x = head.volume / 255
    if random() < 0.35:
        return x
    outside = random_curve(x) * (x * 8).clamp(max=1) if random() < 0.6 else x * uniform(0.4, 1.6)
    return torch.lerp(outside, random_curve(x) if random() < 0.7 else x, inside)


def with_tumour(x: Tensor, distance: Tensor, case: Case) -> Tensor:
    """A real brain with a tumour takes the place of the head's own."""
    sequence = choice([c for c in range(4) if c not in case.missing])
    donor = functional.avg_pool3d(torch.stack([case.volumes[sequence] / 255, case.volumes[4].clamp(max=1)]), 2)
    grid = sampling_grid(donor, x.shape[1:], np.eye(3) * uniform(0.86, 1), middle(donor) - BRAIN_ABOVE_MIDDLE)
    graft, mask = resample(donor, grid)
    return torch.lerp(x, graft * uniform(0.4, 1.3), (distance / 2 - uniform(-0.5, 1)).clamp(0, 1) * mask)


def head_sample(head: Head, case: Case, shape: Shape) -> tuple[Tensor, Tensor]:
    inside = (head.distance_mm / 2 + 0.5).clamp(0, 1)
    x = contrast(head, inside)
    if random() < 0.55:
        x = with_tumour(x, head.distance_mm, case)
    if random() < 0.08:
        x = x * inside

    scale = math.exp(gauss(0, 0.08)) * np.exp(0.05 * normal(3)) * [1, 1, choice((-1, 1))]
    centre = middle(x) + BRAIN_ABOVE_MIDDLE + 6 * normal(3)
    grid = sampling_grid(x, shape, rotation(choice((6, 15))) * scale, centre, uniform(0, 1.2))
    x, distance = resample(torch.cat([x, head.distance_mm + FAR_MM]), grid)[:, None]
    x = x.clamp(min=0) ** math.exp(gauss(0, 0.2)) * torch.exp(uniform(0, 0.35) * smooth_noise(1, 4, x))
    x = (x + uniform(0, 0.04) * torch.randn_like(x)).abs()
    if random() < 0.5:
        x = thick_slices(x, uniform(1.3, 3.5), choice((0, 0, 1, 2)))
    if random() < 0.4:  # Two-dimensional stacks stop short of the neck and the vertex.
        x[:, : randint(1, shape[0] // 4)] = 0
        x[:, -randint(1, shape[0] // 6) :] = 0
    top = x.flatten()[::37].quantile(uniform(0.985, 0.999))
    return (x / (top + 1e-6)).clamp(0, 1), ((distance[0] - FAR_MM) / DISTANCE_UNIT_MM).clamp(-1, 1)


def head_batches(heads: list[Head], cases: list[Case], plan: tuple[Windows, ...]) -> Batches:
    """Scans and label maps take turns."""
    kinds = cycle([group for kind in (True, False) if (group := [h for h in heads if h.is_label_map == kind])])
    for windows in cycle(plan):
        samples = [head_sample(choice(next(kinds)), choice(cases), windows.shape) for _ in range(windows.count)]
        images, distances = zip(*samples, strict=True)
        yield torch.stack(images), torch.stack(distances)
