"""Losses of a network's output [window, channel, z, y, x] against labels [window, z, y, x]."""

import torch
from torch import Tensor
from torch.nn import functional

from .data.labels import HEALTHY, regions, regions_of_classes

BATCH, WINDOW = (0, 2, 3, 4), (2, 3, 4)
PRESENT_VOXELS = 20
LABEL_SMOOTHING = 0.001
QUIET = 0.15


def one_hot(label: Tensor) -> Tensor:
    classes = torch.arange(4, device=label.device).view(1, 4, 1, 1, 1)
    return ((label[:, None] - HEALTHY).clamp(min=0) == classes).float()


def dice(p: Tensor, target: Tensor, axes: tuple[int, ...], smoothing: float) -> Tensor:
    return (2 * (p * target).sum(axes) + smoothing) / ((p + target).sum(axes) + smoothing)


def present_dice_loss(p: Tensor, target: Tensor, axes: tuple[int, ...]) -> Tensor:
    """Counts only the regions that are there. Dice on an absent one rewards total silence, and so missed tumours."""
    present = (target.sum(axes) > PRESENT_VOXELS).float()
    return ((1 - dice(p, target, axes, PRESENT_VOXELS)) * present).sum() / present.sum().clamp(min=1)


def false_mark_loss(p: Tensor, target: Tensor) -> Tensor:
    """Grows with the volume marked where a region is absent from its window, and is zero once that is quiet."""
    marked = (p - QUIET).relu().sum(WINDOW)
    return (torch.log1p(marked / 500) * (target.sum(WINDOW) == 0)).mean()


def overlap_loss(p: Tensor, target: Tensor) -> Tensor:
    """Dice over the batch, Dice for each window, which gives small tumours their say, and false marks."""
    overlap = 0.5 * present_dice_loss(p, target, BATCH) + 0.4 * present_dice_loss(p, target, WINDOW)
    return overlap + 0.06 * false_mark_loss(p, target)


def generalised_dice_loss(p: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    return 1 - 2 * (weight * (p * target).sum(BATCH)).sum() / (weight * (p + target).sum(BATCH)).sum()


def region_loss(logits: Tensor, label: Tensor) -> Tensor:
    target = regions(label).float()
    entropy = functional.binary_cross_entropy_with_logits(logits, target * (1 - LABEL_SMOOTHING) + LABEL_SMOOTHING / 2)
    return entropy + overlap_loss(logits.sigmoid(), target)


def class_loss(logits: Tensor, label: Tensor) -> Tensor:
    """Weighted cross-entropy and generalised Dice over the classes, and the overlap of the regions."""
    log_p, target = logits.log_softmax(1), one_hot(label)
    p, entropy = log_p.exp(), -(log_p * target).mean(BATCH)
    generalised = generalised_dice_loss(p, target, 1 / (target.sum(BATCH) + 1000))
    overlap = 0.3 * generalised + 0.8 * overlap_loss(regions_of_classes(p), regions(label).float())
    return entropy[0] + 2 * entropy[1] + 1.5 * entropy[2] + 2 * entropy[3] + overlap


def iresunet3plus_loss(logits: Tensor, label: Tensor) -> Tensor:
    """The paper's 0.5 binary cross-entropy + Dice, here with Dice for each block over its three regions together."""
    target = regions(label).float()
    overlap = dice(logits.sigmoid(), target, (1, *WINDOW), 1e-5).mean()
    return 0.5 * functional.binary_cross_entropy_with_logits(logits, target) + 1 - overlap


def soresunet_loss(logits: Tensor, label: Tensor) -> Tensor:
    """The paper's generalised Dice + weighted cross-entropy.

    It gives no weights. Dice takes Sudre's inverse squared volumes, and cross-entropy the share of the other classes.
    """
    log_p, target = logits.log_softmax(1), one_hot(label)
    volume = target.sum(BATCH)
    entropy = -((1 - volume / volume.sum()) * (log_p * target).mean(BATCH)).sum()
    return generalised_dice_loss(log_p.exp(), target, (volume > 0) / volume.clamp(min=1).square()) + entropy


def distance_loss(output: Tensor, distance: Tensor) -> Tensor:
    return functional.smooth_l1_loss(output[:, 0], distance, beta=0.1)
