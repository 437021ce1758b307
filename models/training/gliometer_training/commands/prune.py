"""Narrows a trained network's last fusion or its second-order modules, for speed on a CPU."""

from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path

from ..data.case import load_cases
from ..data.packed import find_packed
from ..data.splits import split
from ..forward import best_device
from ..networks import NETWORKS
from ..prune import prune
from ..samples.windows import Windows, window_batches
from ..train import seed_everything
from .common import WEIGHTS_HELP, add_split, count, load_weights, new_checkpoint, save_weights


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("weights", type=Path, help=WEIGHTS_HELP)
    parser.add_argument("cases", type=Path, help="a folder of packed cases")
    parser.add_argument("out", type=new_checkpoint, help="the .safetensors checkpoint to write")
    parser.add_argument("--width", type=count, required=True, help="the last fusion's channels, or the expansion")
    parser.add_argument("--batches", type=count, default=24, help="how many to fit on, each with a case of its own")
    add_split(parser, "keep out")


def main(args: Namespace) -> None:
    seed_everything(0)
    network, clip = load_weights(args.weights, args.network)
    network.to(best_device())
    paths, _ = split(find_packed(args.cases), args.set_aside, args.fold)
    cases = load_cases(paths[:: max(1, len(paths) // args.batches)], best_device())
    stack = network.dims == 2
    batches = window_batches(cases, (Windows(4, (3, 96, 96)) if stack else Windows(1, (64, 80, 64)),), stack)
    narrow = prune(network, args.width, (image for image, _ in islice(batches, args.batches)))
    save_weights(narrow, clip, args.out)
    before, after = (sum(p.numel() for p in n.parameters()) for n in (network, narrow))
    print(f"{network.title} went from {before:,} to {after:,} parameters. Train on from {args.out}.")
