"""Prints a network's Dice, sensitivity, 95% Hausdorff distance and falsely marked volume on packed cases."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import mean, median

import numpy as np

from ..data.case import Case
from ..data.labels import REGIONS, SEQUENCES
from ..data.packed import find_packed, read_packed
from ..data.splits import split
from ..evaluate import Conditions, evaluate
from ..forward import best_device
from ..networks import NETWORKS
from .common import WEIGHTS_HELP, add_split, load_weights, positive

Scores = dict[str, dict[str, list[float]]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("network", choices=[name for name in NETWORKS if name != "brain"])
    parser.add_argument("weights", type=Path, help=WEIGHTS_HELP)
    parser.add_argument("cases", type=Path, help="a folder of packed cases")
    add_split(parser, "score only")
    parser.add_argument("--sequences", nargs="+", choices=SEQUENCES, default=SEQUENCES, help="use only these")
    parser.add_argument("--thickness", type=positive, default=1, metavar="MM", help="simulate thick axial slices")
    parser.add_argument("--mirrored", action="store_true", help="mirror the healthier hemisphere")
    parser.add_argument("--box", action="store_true", help="show the network only the true tumour's box")


def score_cases(weights: Path, name: str, paths: list[Path], conditions: Conditions) -> Scores:
    network, clip = load_weights(weights, name)
    network.to(best_device())
    return {path.stem: evaluate(network, Case(read_packed(path), best_device()), conditions, clip) for path in paths}


def print_table(scores: Scores) -> None:
    """Tab-separated. The mean and the median leave out the cases in which a measure has no value."""
    measures = next(iter(scores.values()))
    rows = {case: [value for values in row.values() for value in values] for case, row in scores.items()}
    columns = [[value for value in column if not np.isnan(value)] for column in zip(*rows.values(), strict=True)]
    summaries = [(f.__name__, [f(column) if column else np.nan for column in columns]) for f in (mean, median)]
    print("case", *(f"{measure}_{region}" for measure in measures for region in REGIONS), sep="\t")
    for title, values in (*rows.items(), *summaries):
        print(title, *(f"{value:.3f}" for value in values), sep="\t")


def main(args: Namespace) -> None:
    paths = find_packed(args.cases)
    if args.set_aside or args.fold is not None:
        _, paths = split(paths, args.set_aside, args.fold)
    conditions = Conditions(tuple(args.sequences), args.thickness, args.mirrored, args.box)
    print_table(score_cases(args.weights, args.network, paths, conditions))
