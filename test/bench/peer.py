"""Times the peer, MONAI's BraTS network, on one case of 240 x 240 x 160 voxels, and prints one JSON object.

Untrained weights take as long as trained ones. On the CPU it is one bare forward pass on every core. On CUDA it is
the median of warm runs, both of the forward pass and from a NumPy array to an array of labels.
"""

import argparse
import json
import resource
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import numpy.typing as npt
import torch
from monai.networks.nets.segresnet import SegResNet

SHAPE = (1, 4, 240, 240, 160)
WARM_UPS = 3
RUNS = 7
MEGABYTE = 1e6


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def warm_seconds_on_cuda(work: Callable[[], object]) -> float:
    def synchronised() -> None:
        work()
        torch.cuda.synchronize()

    return statistics.median([seconds_of(synchronised) for _ in range(WARM_UPS + RUNS)][WARM_UPS:])


def label_on_cuda(network: SegResNet, image: npt.NDArray[np.float32]) -> npt.NDArray[np.uint8]:
    whole, core, enhancing = (network(torch.from_numpy(image).cuda())[0] > 0).to(torch.uint8)
    labels: npt.NDArray[np.uint8] = (whole * (2 - core + 2 * core * enhancing)).cpu().numpy()
    return labels


@torch.inference_mode()
def measure(device: str) -> dict[str, object]:
    network = SegResNet(blocks_down=(1, 2, 2, 4), blocks_up=(1, 1, 1), init_filters=16, in_channels=4, out_channels=3)
    network.eval().to(device)
    image = np.random.default_rng(0).standard_normal(SHAPE, np.float32)
    tensor = torch.from_numpy(image).to(device)
    if device == "cpu":
        return {"seconds": seconds_of(lambda: network(tensor)), "threads": torch.get_num_threads()}
    return {
        "seconds": warm_seconds_on_cuda(lambda: network(tensor)),
        "arrayToLabelsSeconds": warm_seconds_on_cuda(lambda: label_on_cuda(network, image)),
        "peakDeviceMemoryMb": torch.cuda.max_memory_allocated() / MEGABYTE,
        "gpu": torch.cuda.get_device_name(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    device = parser.parse_args().device
    if device == "cuda" and not torch.cuda.is_available():
        parser.error("this PyTorch finds no CUDA device")
    figures = measure(device)
    peak_bytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"device": device, **figures, "peakMemoryMb": peak_bytes / MEGABYTE, "torch": torch.__version__}))


if __name__ == "__main__":
    main()
