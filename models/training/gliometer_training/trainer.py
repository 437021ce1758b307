"""One step of training, and the state that a run needs to go on after an interruption."""

import copy
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from .forward import as_input, layout, run
from .networks import Network
from .recipes import Recipe

DECAY_SHARE = 0.75
AVERAGE_STEPS = 1000


class Trainer:
    def __init__(self, network: Network, recipe: Recipe, device: torch.device, compiled: bool = False) -> None:
        self.network = network.to(device, memory_format=layout(network)).train()  # type: ignore[call-overload]
        self.recipe = recipe
        self.optimiser = recipe.optimiser(list(network.parameters()))
        self.result = copy.deepcopy(network).eval() if recipe.annealed else network
        """The weights to keep."""
        self.steps, self.seconds = 0, 0.0
        self._norms = [m for m in network.modules() if isinstance(m, nn.BatchNorm2d | nn.BatchNorm3d)]
        self._averages, self._weights = (
            [t for t in n.state_dict().values() if t.is_floating_point()] for n in (self.result, network)
        )
        self._loss_of: Callable[[Tensor, Tensor], Tensor] = self._loss
        if compiled:  # In PyTorch 2.11 the fusion of reductions in mixed order fails to compile FRN.
            self._loss_of = torch.compile(self._loss, dynamic=False, options={"triton.mix_order_reduction": False})

    def _loss(self, x: Tensor, target: Tensor) -> Tensor:
        return self.recipe.loss(run(self.network, x, len(target), self.recipe.bfloat16), target)

    def step(self, image: Tensor, target: Tensor, progress: float) -> Tensor:
        """Learns from one batch, at `progress` from 0 to 1 through the run, and returns its loss."""
        self.steps += 1
        share = min(1, self.steps / self.recipe.warm_up_steps, (1 - progress) / DECAY_SHARE)
        for group in self.optimiser.param_groups:
            group["lr"] = self.recipe.rate * (share if self.recipe.annealed else 1)
        for norm in self._norms:
            norm.training = progress < self.recipe.settle_from
        loss = self._loss_of(as_input(self.network, image), target)
        torch.autograd.backward(loss)
        if self.recipe.annealed:
            nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimiser.step()
        self.optimiser.zero_grad()
        if self.recipe.annealed:
            torch._foreach_lerp_(self._averages, self._weights, max(1 / AVERAGE_STEPS, 10 / (self.steps + 9)))
        return loss.detach()

    def save(self, path: Path) -> None:
        state = {name: getattr(self, name).state_dict() for name in ("network", "result", "optimiser")}
        partial = path.with_suffix(".partial")
        torch.save({**state, "steps": self.steps, "seconds": self.seconds}, partial)
        partial.replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path, "cpu", weights_only=True)
        for name in ("network", "result", "optimiser"):
            getattr(self, name).load_state_dict(state[name])
        self.steps, self.seconds = state["steps"], state["seconds"]
