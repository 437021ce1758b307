"""A training run: it reports its progress, keeps checkpoints, and stops after some minutes or steps."""

import math
import random
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from .networks import save_checkpoint
from .samples.geometry import Batches
from .trainer import Trainer

STATE = "state.pt"
CHECKPOINT_SECONDS = 30


@dataclass(frozen=True)
class Length:
    """A run ends at whichever comes first."""

    minutes: float = math.inf
    steps: float = math.inf

    def progress(self, trainer: Trainer) -> float:
        return max(trainer.seconds / (60 * self.minutes), trainer.steps / self.steps)


def seed_everything(seed: int) -> None:
    random.seed(seed)
    torch.manual_seed(seed)


def keep_checkpoint(trainer: Trainer, losses: list[Tensor], length: Length, folder: Path) -> None:
    loss = torch.stack(losses).mean().item()
    if not math.isfinite(loss):
        raise ValueError(
            "The loss is no longer finite. Go on from the last checkpoint with --resume and a lower --rate."
        )
    trainer.save(folder / STATE)
    save_checkpoint(trainer.result, folder / f"{trainer.network.name}.safetensors")
    done = min(1, length.progress(trainer))
    print(f"{done:4.0%}  {trainer.seconds:6.0f} s  step {trainer.steps:6}  loss {loss:.4f}", flush=True)


def train(trainer: Trainer, batches: Batches, length: Length, folder: Path) -> None:
    """Leaves the weights in `folder` as NAME.safetensors, beside the state from which a run can resume."""
    torch.backends.cudnn.benchmark = True
    began, kept = time.monotonic() - trainer.seconds, trainer.seconds
    losses: list[Tensor] = []
    while (progress := length.progress(trainer)) < 1:
        losses.append(trainer.step(*next(batches), progress))
        trainer.seconds = time.monotonic() - began
        if trainer.seconds - kept > CHECKPOINT_SECONDS or length.progress(trainer) >= 1:
            keep_checkpoint(trainer, losses, length, folder)
            losses, kept = [], trainer.seconds
