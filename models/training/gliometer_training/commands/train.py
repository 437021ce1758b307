"""Trains a network, from nothing or on from other weights."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from ..data.case import Case, load_cases
from ..data.packed import find_packed
from ..data.splits import split
from ..forward import best_device
from ..networks import NETWORKS, Network, build
from ..recipes import RECIPES, Recipe, choose_recipe
from ..samples.geometry import Batches
from ..samples.papers import Blocks, block_batches
from ..samples.windows import window_batches
from ..train import STATE, Length, seed_everything, train
from ..trainer import Trainer
from .common import WEIGHTS_HELP, add_split, count, load_weights, positive, record_of


def option(text: str) -> tuple[str, object]:
    key, _, value = text.partition("=")
    try:
        return key, value if value.isalpha() and value not in ("true", "false") else json.loads(value)
    except ValueError:
        raise ArgumentTypeError("write it as expansion=4, enlarge_first=true or widths=[16,32,64]") from None


def add_run_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("cases", type=Path, help="a folder of packed cases")
    parser.add_argument("out", type=Path, help="a new folder for the weights and checkpoints")
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--start", type=Path, help=f"train on from {WEIGHTS_HELP}")
    origin.add_argument("--option", type=option, action="append", default=[], help="of a new network, as KEY=VALUE")
    parser.add_argument("--recipe", choices=RECIPES, default=RECIPES[0])
    parser.add_argument("--minutes", type=positive, help="stop after this long")
    parser.add_argument("--steps", type=count, help="stop after this many batches")
    parser.add_argument("--epochs", type=count, help="stop after this many passes, in a paper's recipe")
    parser.add_argument("--rate", type=positive, help="the highest learning rate, in place of the recipe's")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true", help="go on from the checkpoint in OUT, if there is one")
    parser.add_argument("--bfloat16", action="store_true", help="faster steps on a CPU that has this number format")
    parser.add_argument("--compile", action="store_true", help="faster steps on a GPU, after some minutes of compiling")


def add_arguments(parser: ArgumentParser) -> None:
    add_run_arguments(parser)
    add_split(parser, "keep out")
    parser.add_argument("--heads", type=Path, help="the brain extractor's folder of whole heads")


def first_network(args: Namespace) -> Network:
    if args.start:
        return load_weights(args.start, args.network)[0]
    if args.recipe == "fine-tune":
        raise ValueError("The recipe fine-tune needs trained weights. Name them with --start.")
    try:
        return build(args.network, **dict(args.option))
    except TypeError as error:
        raise ValueError("An --option has the wrong kind of value. README.md lists them.") from error


def length_of(args: Namespace, recipe: Recipe, cases: list[Case]) -> Length:
    steps = args.steps
    if isinstance(recipe.samples, Blocks):
        if not steps and (epochs := args.epochs or recipe.epochs):
            steps = epochs * recipe.samples.batches_per_epoch(cases)
    elif args.epochs:
        raise ValueError("This recipe draws its windows at random and has no epochs. Give --minutes or --steps.")
    if not (steps or args.minutes):
        raise ValueError("Say how long to train, with --minutes or --steps.")
    return Length(args.minutes or math.inf, steps or math.inf)


def batches_for(network: Network, recipe: Recipe, cases: list[Case], heads: Path | None) -> Batches:
    if isinstance(recipe.samples, Blocks):
        return block_batches(cases, recipe.samples, recipe.clip)
    if network.output != "distance":
        return window_batches(cases, recipe.samples, network.dims == 2, recipe.faded_share)
    if heads is None:
        raise ValueError("The brain extractor learns from whole heads. Name their folder with --heads.")
    from ..data.heads import load_heads  # Only this needs nibabel, which a GPU machine may lack.
    from ..samples.heads import head_batches

    return head_batches(load_heads(heads, best_device()), cases, recipe.samples)


def main(args: Namespace) -> None:
    state, record_path = args.out / STATE, record_of(args.out / f"{args.network}.safetensors")
    if state.exists() and not args.resume:
        raise ValueError(f"{args.out} already holds a run. Add --resume to go on with it, or name another folder.")
    seed_everything(args.seed)
    network = first_network(args)
    recipe = choose_recipe(args.recipe, network)
    recipe = replace(recipe, rate=args.rate or recipe.rate, bfloat16=args.bfloat16)
    paths, _ = split(find_packed(args.cases), args.set_aside, args.fold)
    made_from = {"network": repr(network.options), "recipe": args.recipe, "cases": [path.stem for path in paths]}
    recorded = json.loads(record_path.read_text()) if record_path.exists() else {}
    if state.exists() and not made_from.items() <= recorded.items():
        raise ValueError(f"The run in {args.out} has another network, recipe or set of cases. Repeat its own options.")

    trainer = Trainer(network, recipe, best_device(), args.compile)
    if state.exists():
        trainer.resume(state)
        seed_everything(args.seed + trainer.steps)
    cases = load_cases(paths, best_device())
    length, batches = length_of(args, recipe, cases), batches_for(network, recipe, cases, args.heads)
    args.out.mkdir(parents=True, exist_ok=True)
    record_path.write_text(json.dumps({**made_from, "seed": args.seed, "clip": recipe.clip}, indent=2))
    print(f"Training {network.title} on {len(cases)} cases, on {best_device()}, from step {trainer.steps}", flush=True)
    train(trainer, batches, length, args.out)
