"""Mixes a network's weights from before and after a run, which keeps some of what the run forgot."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..networks import NETWORKS
from .common import WEIGHTS_HELP, load_weights, new_checkpoint, positive, save_weights


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("before", type=Path, help=WEIGHTS_HELP)
    parser.add_argument("after", type=Path, help="the same, trained on from BEFORE")
    parser.add_argument("out", type=new_checkpoint, help="the .safetensors checkpoint to write")
    parser.add_argument("--share", type=positive, default=0.5, help="of AFTER, below 1")


def main(args: Namespace) -> None:
    (before, clip), (after, other_clip) = (load_weights(path, args.network) for path in (args.before, args.after))
    if before.options != after.options or clip != other_clip or args.share >= 1:
        raise ValueError("Give two sets of weights with the same options and preprocessing, and a share below 1.")
    for old, new in zip(before.state_dict().values(), after.state_dict().values(), strict=True):
        if new.is_floating_point():
            new.lerp_(old, 1 - args.share)
    save_weights(after, clip, args.out)
