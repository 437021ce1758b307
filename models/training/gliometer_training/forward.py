"""Runs a 2-D or a 3-D network on the same windows."""

import torch
from torch import Tensor
from torch.nn import functional

from .data.labels import regions_of_classes
from .networks import Network

SLICES_AT_ONCE = 16


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def layout(network: Network) -> torch.memory_format:
    return torch.channels_last if network.dims == 2 else torch.channels_last_3d


def as_input(network: Network, windows: Tensor) -> Tensor:
    """A 2-D network takes the slices of all windows as its batch."""
    x = windows.transpose(1, 2).flatten(0, 1) if network.dims == 2 else windows
    return x.contiguous(memory_format=layout(network))


def run(network: Network, x: Tensor, windows: int, bfloat16: bool = False) -> Tensor:
    """The output for `as_input`'s tensor, as float32 [window, channel, z, y, x]. A GPU always computes in bfloat16."""
    # On a CPU, PyTorch 2.10 gives wrong gradients in bfloat16 for a 3-D convolution of a map with a side of two.
    safe = network.dims == 2 or min(x.shape[2:]) > 2 * network.side_multiple
    with torch.autocast(x.device.type, torch.bfloat16, enabled=x.is_cuda or (bfloat16 and safe)):
        y: Tensor = network(x)
    y = y.float()
    return y.reshape(windows, -1, *y.shape[1:]).transpose(1, 2) if network.dims == 2 else y


@torch.no_grad()
def probabilities(network: Network, image: Tensor) -> Tensor:
    """Standardised sequences [4, z, y, x] of any size to the probabilities of the three regions."""
    d, h, w = image.shape[1:]
    multiple = network.side_multiple
    padded = functional.pad(image, (0, -w % multiple, 0, -h % multiple, 0, -d % multiple if network.dims == 3 else 0))
    parts = torch.split(padded[None], SLICES_AT_ONCE, 2) if network.dims == 2 else (padded[None],)
    logits = torch.cat([run(network, as_input(network, part), 1) for part in parts], 2)[..., :d, :h, :w]
    return (regions_of_classes(logits.softmax(1)) if network.output == "classes" else logits.sigmoid())[0]
