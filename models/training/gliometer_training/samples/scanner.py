"""What clinical scanning does to a brain that the public data does not."""

import math
from dataclasses import replace
from random import choice, random, uniform

import torch
from torch import Tensor

from ..data.labels import HEALTHY, OUTSIDE, T1CE
from .anatomy import Brain
from .geometry import blur, middle, normal, resample, rotation, sampling_grid, smooth_noise, thick_slices


def standardise(image: Tensor, mask: Tensor) -> Tensor:
    """Each sequence is z-scored in the mask, and zero outside it."""
    count = mask.sum()
    centred = (image - (image * mask).sum((1, 2, 3), keepdim=True) / count) * mask
    return centred * torch.rsqrt(centred.square().sum((1, 2, 3), keepdim=True) / count + 1e-8)


def spoil_mask(image: Tensor, label: Tensor) -> tuple[Tensor, Tensor]:
    """An imperfect brain mask leaves in bone, fat and dura, or shaves off cortex."""
    true = label > OUTSIDE
    edge = blur(true.float(), 5) + 0.1 * smooth_noise(1, 10, label).clamp(-2, 2)
    mask = ((edge > uniform(0.21, 0.7)) | (label > HEALTHY)).float()
    rim = torch.sigmoid(2 * smooth_noise(1, 24, label) + 0.7 * smooth_noise(4, 12, label) - 1.5)
    return torch.where(true, image, rim), mask


def spoil_sequence(x: Tensor, thickness: float) -> Tensor:
    """Misregistration, sharpening or blur, another contrast, a bias field, noise and thick slices."""
    if random() < 0.08:
        x = resample(x, sampling_grid(x, x.shape[1:], rotation(0.5), middle(x) + 0.7 * normal(3)))
    if random() < 0.1:
        x = x + uniform(-1, 1) * (x - blur(x, 3))
    if random() < 0.4:
        x = x.clamp(min=0) ** math.exp(uniform(-0.45, 0.45))
    if random() < 0.35:
        x = (x + 0.1) * torch.exp(uniform(0.03, 0.15) * smooth_noise(1, 3, x))
    if random() < 0.5:
        x = x + uniform(0, 0.035) * torch.randn_like(x)
    return thick_slices(x, thickness, choice((0, 0, 0, 0, 1, 2))) if thickness > 1 else x


def slice_thicknesses() -> list[float]:
    """Some protocols acquire every sequence in thick slices, or all but the contrast T1."""
    if random() < 0.2:
        thickness, volumetric = uniform(4, 6.5), choice((T1CE, None))
        return [1 if c == volumetric else thickness for c in range(4)]
    return [uniform(1.5, 6) if random() < 0.08 else 1 for _ in range(4)]


def scan(brain: Brain, missing: list[int]) -> Brain:
    """The networks' input for this brain, from a random scanner."""
    image, mask = brain.image / 255, (brain.label > OUTSIDE).float()
    if random() < 0.3:
        image, mask = spoil_mask(image, brain.label)
    sequences = [spoil_sequence(x[None], mm) for x, mm in zip(image * mask, slice_thicknesses(), strict=True)]
    image = standardise(torch.cat(sequences), mask)
    for c in missing:
        image[c].zero_()
    return replace(brain, image=image)
