"""Trains five times, each time without one fold, and scores every case with the weights that did not see it."""

from argparse import ArgumentParser, Namespace

from ..data.packed import find_packed
from ..data.splits import FOLDS, split
from ..evaluate import Conditions
from . import train
from .evaluate import Scores, print_table, score_cases


def add_arguments(parser: ArgumentParser) -> None:
    train.add_run_arguments(parser)


def main(args: Namespace) -> None:
    if args.network == "brain":
        raise ValueError("Cross-validation scores tumour labels. Choose a tumour network.")
    held_out = [split(find_packed(args.cases), fold=fold)[1] for fold in range(FOLDS)]
    scores: Scores = {}
    for fold, paths in enumerate(held_out):
        out = args.out / f"fold-{fold}"
        train.main(Namespace(**vars(args) | {"out": out, "fold": fold, "set_aside": 0, "heads": None}))
        scores |= score_cases(out / f"{args.network}.safetensors", args.network, paths, Conditions())
    print_table(dict(sorted(scores.items())))
