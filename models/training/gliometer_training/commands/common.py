"""Options and steps that several commands share."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from ..data.splits import FOLDS
from ..export import load_network
from ..export.folder import MANIFEST
from ..networks import Network, load_checkpoint
from ..samples.papers import PACKED_CLIP, Percentiles

RECORD = "run.json"
"""Beside a run's weights: how they were made."""
WEIGHTS_HELP = "a model folder, or a .safetensors checkpoint"


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ArgumentTypeError("must be a number above 0")
    return float(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be a whole number above 0")
    return int(text)


def add_split(parser: ArgumentParser, verb: str) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--set-aside", type=count, default=0, metavar="N", help=f"{verb} N cases, chosen by their names")
    group.add_argument("--fold", type=int, choices=range(FOLDS), help=f"{verb} this fold")


def clip_of(checkpoint: Path) -> Percentiles:
    record = checkpoint.with_name(RECORD)
    low, high = json.loads(record.read_text())["clip"] if record.exists() else PACKED_CLIP
    return low, high


def load_weights(path: Path, name: str) -> tuple[Network, Percentiles]:
    """The network, and the percentiles at which its input is clipped."""
    if path.is_dir():
        network = load_network(path, name)
        low, high = json.loads((path / MANIFEST).read_text())["networks"][name]["clipPercentiles"]
        return network, (low, high)
    network = load_checkpoint(path)
    if network.name != name:
        raise ValueError(f"{path} holds {network.name}, not {name}.")
    return network, clip_of(path)
