"""How a network is trained: our own recipes, and the papers' settings."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from torch import Tensor
from torch.optim import SGD, Adam, AdamW, Optimizer

from . import losses
from .networks import Network
from .samples.papers import PACKED_CLIP, Blocks, Percentiles
from .samples.windows import Windows

RECIPES = ("gliometer", "fine-tune", "iresunet3plus-a", "iresunet3plus-b", "soresunet")

TYPICAL, LARGE = Windows(4, (80, 96, 80)), Windows(2, (96, 128, 112))
SMALL, TINY, WHOLE_BRAIN = Windows(10, (48, 64, 64)), Windows(20, (32, 32, 32)), Windows(1, (144, 176, 144))
VOLUMES = (TYPICAL, SMALL, LARGE, TYPICAL, TINY, LARGE, TYPICAL, SMALL, WHOLE_BRAIN)
"""FRN takes its statistics from the window, so a 3-D network must meet windows of every size."""
STACKS = (Windows(14, (6, 128, 128)),) * 2 + (Windows(20, (10, 56, 48)),)
FEW_VOLUMES = (Windows(1, (80, 96, 80)),)
FEW_STACKS = (Windows(8, (3, 112, 112)),)
"""Batches small enough for a CPU."""


@dataclass(frozen=True)
class Recipe:
    samples: tuple[Windows, ...] | Blocks
    loss: Callable[[Tensor, Tensor], Tensor]
    optimiser: Callable[[list[Tensor]], Optimizer]
    rate: float
    clip: Percentiles = PACKED_CLIP
    epochs: int | None = None
    faded_share: float = 0.3
    annealed: bool = False
    """Warm-up and linear decay of the rate, clipped gradients, and a running average of the weights."""
    warm_up_steps: int = 100
    bfloat16: bool = False
    """On a CPU too."""
    settle_from: float = 1
    """From this share of the run on, batch normalisation uses its stored statistics, as it will in the workstation."""


def adamw(parameters: list[Tensor]) -> Optimizer:
    """Only convolution kernels decay."""
    kernels = [p for p in parameters if p.ndim > 1 and p.shape[0] > 1]
    others = [p for p in parameters if p.ndim == 1 or p.shape[0] == 1]
    groups = [{"params": kernels, "weight_decay": 0.05}, {"params": others, "weight_decay": 0.0}]
    return AdamW(groups, betas=(0.9, 0.99), fused=parameters[0].is_cuda)


def choose_recipe(name: str, network: Network) -> Recipe:
    if name == "gliometer" and network.output == "distance":
        return Recipe((Windows(4, (96, 112, 96)),), losses.distance_loss, adamw, 2e-3, annealed=True)
    loss = losses.region_loss if network.output == "regions" else losses.class_loss
    if name == "gliometer":
        return Recipe(VOLUMES if network.dims == 3 else STACKS, loss, adamw, 1.2e-3, annealed=True, settle_from=0.78)
    if name == "fine-tune" and network.output != "distance":
        few = FEW_VOLUMES if network.dims == 3 else FEW_STACKS
        return Recipe(few, loss, adamw, 1.5e-4, faded_share=0.55, annealed=True, warm_up_steps=15, settle_from=0)
    if name == "soresunet" and network.output == "classes" and network.dims == 2:
        optimiser = partial(SGD, momentum=0.95, weight_decay=5e-6)
        return Recipe(Blocks(10, 1, 128, 1), losses.soresunet_loss, optimiser, 0.085, clip=(1, 99), epochs=5)
    if name in ("iresunet3plus-a", "iresunet3plus-b") and network.output == "regions":
        blocks = Blocks(2, 32, 160, 32 if name.endswith("a") else 8) if network.dims == 3 else Blocks(2, 1, 160, 1)
        return Recipe(blocks, losses.iresunet3plus_loss, Adam, 0.03)
    raise ValueError(f"The recipe {name} is not for {network.title}. Use gliometer, or the recipe of its own paper.")
