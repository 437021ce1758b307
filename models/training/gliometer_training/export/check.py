"""Compares an exported model in onnxruntime with its network in PyTorch."""

import onnx
import onnxruntime
import torch
from torch import Tensor

from ..networks import DISTANCE_UNIT_MM, Network


@torch.inference_mode()
def expected_output(network: Network, image: Tensor) -> Tensor:
    """What a graph gives: probabilities of whole tumour, core and enhancing tumour, or a distance in mm."""
    x: Tensor = network(image)
    if network.output == "distance":
        return x * DISTANCE_UNIT_MM
    if network.output == "regions":
        return x.sigmoid()
    p = x.softmax(1)
    return torch.stack([1 - p[:, 0], p[:, 1] + p[:, 3], p[:, 3]], 1)


def probes(network: Network) -> list[Tensor]:
    """Two sizes of noise with a bright corner, which a trained network takes for tumour or brain."""
    generator = torch.Generator().manual_seed(0)
    images = []
    for batch, multiples in ((1, (1, 2, 3)), (3, (3, 3, 2))):
        sides = [network.side_multiple * n for n in multiples[-network.dims :]]
        image = torch.rand(batch if network.dims == 2 else 1, network.channels_in, *sides, generator=generator)
        image[..., : sides[-2] // 2, : sides[-1] // 2] *= 4
        images.append(image / 4 if network.output == "distance" else image - 0.5)
    return images


def largest_difference(model: onnx.ModelProto, network: Network) -> float:
    onnxruntime.disable_telemetry_events()
    session = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    differences = []
    for image in probes(network):
        (output,) = session.run(None, {"image": image.numpy()})
        differences.append((torch.from_numpy(output) - expected_output(network, image)).abs().max())
    return torch.stack(differences).max().item()
