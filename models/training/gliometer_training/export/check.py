"""Compares an exported model in onnxruntime with its network in PyTorch."""

import onnxruntime
import torch
from torch import Tensor

from ..networks import DISTANCE_UNIT_MM, Network

# Each sequence's value in four rings, from the centre outwards.
_TUMOUR = [[-2.0, -0.5, -0.7, 0.3], [-1.0, 4.0, -0.3, 0.0], [3.0, 1.0, 1.5, -0.5], [1.0, 2.0, 3.0, -0.2]]
_HEAD = [[0.7, 0.6, 0.4, 0.1]]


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
    """Two sizes of a noisy ball, which a trained network takes for a tumour or a brain. Silence would prove nothing."""
    generator = torch.Generator().manual_seed(0)
    images = []
    for batch, multiples in ((1, (1, 2, 3)), (3, (3, 5, 2))):
        axes = [torch.linspace(-1, 1, network.side_multiple * n) for n in multiples[-network.dims :]]
        radius = torch.stack(torch.meshgrid(axes, indexing="ij"), -1).square().sum(-1).sqrt()
        rings = torch.bucketize(radius, torch.tensor([0.3, 0.5, 0.75]))
        ball = torch.tensor(_HEAD if network.output == "distance" else _TUMOUR)[:, rings]
        noise = torch.randn(batch if network.dims == 2 else 1, *ball.shape, generator=generator)
        images.append(ball + 0.1 * ball.std() * noise)
    return images


def largest_difference(files: dict[str, bytes], network: Network) -> float:
    """Over the ONNX files, by name, which may read their weights from one another."""
    onnxruntime.disable_telemetry_events()
    options, contents = onnxruntime.SessionOptions(), list(files.values())
    options.add_external_initializers_from_files_in_memory(list(files), contents, [len(c) for c in contents])
    sessions = [onnxruntime.InferenceSession(c, options, providers=["CPUExecutionProvider"]) for c in contents]
    differences = []
    for image in probes(network):
        expected = expected_output(network, image)
        for session in sessions:
            (output,) = session.run(None, {"image": image.numpy()})
            differences.append((torch.from_numpy(output) - expected).abs().max())
    return torch.stack(differences).max().item()
