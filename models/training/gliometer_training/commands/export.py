"""Writes a checkpoint into a model folder that the workstation can run."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..export import export_network
from ..networks import load_checkpoint
from .common import clip_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("checkpoint", type=Path, help="a .safetensors checkpoint")
    parser.add_argument("folder", type=Path, help="a model folder; a network of the same name in it is replaced")


def main(args: Namespace) -> None:
    network = load_checkpoint(args.checkpoint)
    difference = export_network(
        network, args.folder, None if network.output == "distance" else clip_of(args.checkpoint)
    )
    print(f"Exported {network.title} to {args.folder}. onnxruntime differs from PyTorch by at most {difference:.1g}.")
