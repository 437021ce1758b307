"""The labels of a packed case, and the nested regions that are scored."""

import torch
from torch import Tensor

OUTSIDE, HEALTHY, NECROSIS, OEDEMA, ENHANCING = range(5)
SEQUENCES = ("t1", "t1ce", "t2", "flair")
T1, T1CE, T2, FLAIR = range(4)
REGIONS = ("whole", "core", "enhancing")


def is_core(label: Tensor) -> Tensor:
    return (label == NECROSIS) | (label == ENHANCING)


def regions(label: Tensor) -> Tensor:
    """[window, z, y, x] to masks [window, region, z, y, x]."""
    return torch.stack([label > HEALTHY, is_core(label), label == ENHANCING], 1)


def regions_of_classes(p: Tensor) -> Tensor:
    """Probabilities of background, necrosis, oedema and enhancing tumour to those of the regions."""
    return torch.stack([1 - p[:, 0], p[:, 1] + p[:, 3], p[:, 3]], 1)
