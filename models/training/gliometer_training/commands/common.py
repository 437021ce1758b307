"""Options and steps that several commands share."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from ..data.splits import FOLDS
from ..export import load_network
from ..export.folder import MANIFEST
from ..networks import Network, load_checkpoint, save_checkpoint
from ..samples.papers import PACKED_CLIP, Percentiles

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


def new_checkpoint(text: str) -> Path:
    path = Path(text)
    if path.suffix != ".safetensors" or path.exists() or record_of(path).exists():
        raise ArgumentTypeError("must end in .safetensors, and neither it nor a .json of its name may exist yet")
    return path


def record_of(checkpoint: Path) -> Path:
    """The file beside a checkpoint that says how it was made."""
    return checkpoint.with_suffix(".json")


def save_weights(network: Network, clip: Percentiles, checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    record_of(checkpoint).write_text(json.dumps({"clip": clip}))
    save_checkpoint(network, checkpoint)


def clip_of(checkpoint: Path) -> Percentiles:
    record = record_of(checkpoint)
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
