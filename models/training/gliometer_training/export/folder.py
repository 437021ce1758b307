"""A model folder: each network's ONNX file, its graph for GPUs, and a manifest that says how to run them."""

import hashlib
import json
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper

from ..networks import Network, load_checkpoint
from ..networks.catalogue import build_described
from .check import largest_difference
from .convert import to_onnx
from .share_kernels import share_kernels

MANIFEST = "manifest.json"
TOLERANCE = 1e-3
"""The most that onnxruntime may differ from PyTorch, in probability or in mm."""

_BRAIN = {"task": "brain", "spacingMm": 2, "inputs": ["head"], "clipPercentiles": [0, 99.5], "labels": ["distanceMm"]}
_TUMOUR = {
    "task": "tumour",
    "spacingMm": 1,
    "inputs": ["t1", "t1c", "t2", "flair"],
    "clipPercentiles": [0.1, 99.9],
    "labels": ["whole", "core", "enhancing"],
}


def export_network(network: Network, folder: Path, clip_percentiles: tuple[float, float] | None = None) -> float:
    """Adds the network to the folder, or replaces it there, and returns the largest difference from PyTorch.

    `clip_percentiles` are those that the network trained with, where they are not the usual ones.
    """
    file, gpu_file = f"{network.name}.onnx", f"{network.name}.gpu.onnx"
    model, gpu_model = to_onnx(network, for_gpu=False), to_onnx(network, for_gpu=True)
    content = model.SerializeToString()
    share_kernels(gpu_model, file, content)
    files = {file: content, gpu_file: gpu_model.SerializeToString()}
    difference = largest_difference(files, _from_onnx(model))
    if not difference <= TOLERANCE:
        raise ValueError(f"{network.title} was not exported: onnxruntime differs from PyTorch by {difference:.2g}.")
    entry = {
        "title": network.title,
        "file": file,
        "sha256": hashlib.sha256(content).hexdigest(),
        "gpu": {"file": gpu_file, "sha256": hashlib.sha256(files[gpu_file]).hexdigest()},
        "dimensions": network.dims,
        "sideMultiple": network.side_multiple,
        **(_BRAIN if network.output == "distance" else _TUMOUR),
        **({"clipPercentiles": clip_percentiles} if clip_percentiles else {}),
    }
    manifest = {"format": 1, "networks": {**_entries(folder), network.name: entry}}
    _write_together(folder, {**files, MANIFEST: f"{json.dumps(manifest, indent=2)}\n".encode()})
    return difference


def export_checkpoint(checkpoint: Path, folder: Path, clip_percentiles: tuple[float, float] | None = None) -> float:
    return export_network(load_checkpoint(checkpoint), folder, clip_percentiles)


def load_network(folder: Path, name: str) -> Network:
    """The PyTorch network behind one of the folder's models, in evaluation mode, to train on from."""
    entries = _entries(folder)
    if name not in entries:
        raise ValueError(f"{folder} holds no network called {name}. It holds: {', '.join(entries) or 'none'}.")
    content = (folder / str(entries[name]["file"])).read_bytes()
    if hashlib.sha256(content).hexdigest() != entries[name]["sha256"]:
        raise ValueError(f"The file of {name} in {folder} does not match the manifest. Copy or export it again.")
    return _from_onnx(onnx.load_from_string(content))


def _from_onnx(model: onnx.ModelProto) -> Network:
    network = build_described({item.key: item.value for item in model.metadata_props})
    network.load_state_dict({item.name: torch.tensor(numpy_helper.to_array(item)) for item in model.graph.initializer})
    return network


def _entries(folder: Path) -> dict[str, dict[str, object]]:
    path = folder / MANIFEST
    return dict(json.loads(path.read_text())["networks"]) if path.exists() else {}


def _write_together(folder: Path, files: dict[str, bytes]) -> None:
    """Writes every file before it renames any, so that a full disk leaves the folder as it was."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / f"{name}.partial").write_bytes(content)
    for name in files:
        (folder / f"{name}.partial").replace(folder / name)
