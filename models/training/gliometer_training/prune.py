"""Narrows the layers that cost a CPU most, keeping the channels that best predict what the next layer computes."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass

import torch
from torch import Tensor, nn

from .forward import as_input
from .networks import FullScaleOptions, Network, build

VOXELS_PER_BATCH = 20_000


@dataclass(frozen=True)
class Cut:
    producers: tuple[str, ...]
    """Modules that lose output channels."""
    consumer: str
    """The pointwise convolution that reads them, and is refitted."""
    offset: str
    sign: int
    """The tensor to which the fit's constant is added, with this sign."""


def plan(network: Network, width: int) -> tuple[dict[str, int], list[Cut]]:
    """The option that changes, and where."""
    options = network.options
    if isinstance(options, FullScaleOptions):
        change, present = {"last_width": width}, options.last_width
        cuts = [Cut(("fusion.0",), "head", "head.bias", 1)]
    elif options.second_order == "none":
        raise ValueError(f"{network.title} has no second-order modules or full-scale fusion to prune.")
    else:
        change, present = {"expansion": width}, options.expansion
        modules = [name.removesuffix(".u1") for name, _ in network.named_modules() if name.endswith(".u1")]
        cuts = [Cut((f"{m}.u1", f"{m}.u2"), f"{m}.mix.0", f"{m}.mix.1.running_mean", -1) for m in modules]
    if not 0 < width < present:
        raise ValueError(f"Choose a width from 1 to {present - 1}: {network.title} now has {present}.")
    return change, cuts


@torch.no_grad()
def second_moments(network: Network, layers: list[str], images: Iterable[Tensor]) -> dict[str, Tensor]:
    """For each layer, the sum of x x' over a sample of its input's voxels, where x ends in a constant 1."""
    moments: dict[str, Tensor] = {}

    def recorder(layer: str) -> Callable[[nn.Module, tuple[Tensor]], None]:
        def record(_: nn.Module, inputs: tuple[Tensor]) -> None:
            voxels = inputs[0].movedim(1, -1).flatten(0, -2)
            x = nn.functional.pad(voxels[torch.randperm(len(voxels))[:VOXELS_PER_BATCH]], (0, 1), value=1)
            moments[layer] = (x.T @ x).double() + moments.get(layer, 0)

        return record

    hooks = [network.get_submodule(layer).register_forward_pre_hook(recorder(layer)) for layer in layers]
    for image in images:
        network(as_input(network, image))
    for hook in hooks:
        hook.remove()
    return moments


def select(covariance: Tensor, weight: Tensor, count: int) -> list[int]:
    """Greedily takes the channel that explains most of what is still unexplained in the layer's output."""
    covariance, cross = covariance.clone(), weight @ covariance
    chosen: list[int] = []
    for _ in range(count):
        gain = cross.square().sum(0) / covariance.diagonal()
        gain[chosen] = -1
        chosen.append(best := int(gain.argmax()))
        direction = covariance[best] / covariance[best, best]
        cross -= torch.outer(cross[:, best], direction)
        covariance -= torch.outer(covariance[:, best], direction)
    return sorted(chosen)


def refit(moments: Tensor, weight: Tensor, count: int) -> tuple[list[int], Tensor, Tensor]:
    """The channels to keep, and the least-squares weights and constant that stand in for `weight` on them."""
    mean = moments[-1, :-1] / moments[-1, -1]
    covariance = moments[:-1, :-1] / moments[-1, -1] - torch.outer(mean, mean)
    covariance += 1e-4 * covariance.diagonal().mean() * torch.eye(len(mean), device=mean.device)
    kept = select(covariance, weight, count)
    fitted = torch.linalg.solve(covariance[kept][:, kept], covariance[kept] @ weight.T).T
    return kept, fitted, weight @ mean - fitted @ mean[kept]


def prune(network: Network, width: int, images: Iterable[Tensor]) -> Network:
    """`width` is the last fusion's channels, or the second-order expansion. Train on afterwards."""
    change, cuts = plan(network, width)
    narrow = build(network.name, **asdict(network.options) | change)
    shapes = {key: value.shape for key, value in narrow.state_dict().items()}
    moments = second_moments(network.eval(), [cut.consumer for cut in cuts], images)
    state = dict(network.state_dict())
    for cut in cuts:
        key = f"{cut.consumer}.weight"
        kept, fitted, constant = refit(moments[cut.consumer], state[key].flatten(1).double(), shapes[key][1])
        state[key] = fitted.reshape(shapes[key])
        state[cut.offset] = state[cut.offset] + cut.sign * constant
        for key, value in list(state.items()):
            if key.startswith(tuple(f"{name}." for name in cut.producers)) and value.ndim:
                state[key] = value[kept] if len(value) > 1 else value[:, kept]
    narrow.load_state_dict(state)
    return narrow.eval()
