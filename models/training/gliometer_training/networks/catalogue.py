"""Builds a network from its name, and keeps that name and its options beside its weights."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file, save_file

from .full_scale import FullScaleUNet
from .network import Network
from .options import NETWORKS, FullScaleOptions
from .unet import UNet


def build(name: str, **changes: object) -> Network:
    """An untrained network. `changes` replace fields of its default options, as in `build("sounet", expansion=4)`."""
    if name not in NETWORKS:
        raise ValueError(f"There is no network called {name}. Choose one of {', '.join(NETWORKS)}.")
    defaults = NETWORKS[name].options
    if unknown := changes.keys() - asdict(defaults).keys():
        raise ValueError(f"{name} has no option {min(unknown)}. Its options are {', '.join(asdict(defaults))}.")
    fields = {key: tuple(value) if isinstance(value, list) else value for key, value in changes.items()}
    options = replace(defaults, **fields)  # type: ignore[arg-type]
    return FullScaleUNet(name, options) if isinstance(options, FullScaleOptions) else UNet(name, options)


def describe(network: Network) -> dict[str, str]:
    """The metadata from which `build_described` builds the same network."""
    return {"network": network.name, "options": json.dumps(asdict(network.options))}


def build_described(metadata: Mapping[str, str]) -> Network:
    """The network that `describe` described, untrained and in evaluation mode."""
    return build(metadata["network"], **json.loads(metadata.get("options", "{}"))).eval()


def save_checkpoint(network: Network, path: Path) -> None:
    """Writes a safetensors file, whole or not at all."""
    weights = {key: value.cpu().contiguous() for key, value in network.state_dict().items()}
    partial = path.with_name(f"{path.name}.partial")
    save_file(weights, partial, describe(network))
    partial.replace(path)


def load_checkpoint(path: Path) -> Network:
    """Bare weights, without metadata, are taken for the network that the file is named after."""
    with safe_open(path, "pt") as file:
        network = build_described({"network": path.stem, **(file.metadata() or {})})
    network.load_state_dict(load_file(path))
    return network
