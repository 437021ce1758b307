"""Every network, made narrow, learns a phantom."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
import torch
from phantoms import LPS, phantom

from gliometer_training.data.case import Case
from gliometer_training.data.heads import load_heads
from gliometer_training.data.labels import OUTSIDE, regions
from gliometer_training.evaluate import marked_regions, score
from gliometer_training.export import load_network
from gliometer_training.forward import as_input, probabilities, run
from gliometer_training.losses import region_loss
from gliometer_training.networks import NETWORKS, FullScaleOptions, build
from gliometer_training.recipes import choose_recipe
from gliometer_training.samples.heads import head_batches
from gliometer_training.samples.papers import PACKED_CLIP, network_input
from gliometer_training.samples.windows import Windows
from gliometer_training.train import seed_everything
from gliometer_training.trainer import Trainer

CPU = torch.device("cpu")
STEPS = 80


def narrow(name):
    seed_everything(0)
    if isinstance(NETWORKS[name].options, FullScaleOptions):
        return build(name, width=4, last_width=16)
    return build(name, widths=(8, 16), expansion=1)


def fit(network, recipe, image, target):
    trainer = Trainer(network, recipe, CPU)
    for step in range(STEPS):
        trainer.step(image, target, step / STEPS)
    return trainer.result.eval()


@pytest.mark.parametrize(
    ("name", "recipe_name"),
    [
        *((name, "gliometer") for name in NETWORKS if name != "brain"),
        ("iresunet3plus2d", "iresunet3plus-a"),
        ("soresunet", "soresunet"),
    ],
)
def test_learns_one_phantom_and_segments_another(name, recipe_name):
    network = narrow(name)
    recipe = choose_recipe(recipe_name, network)
    recipe = replace(recipe, rate=0.04, warm_up_steps=10) if recipe.annealed else recipe
    box = np.s_[:, 10:26, 4:36, :32] if network.dims == 3 else np.s_[:, 9:25:3, 4:36, :32]
    seen, unseen = (torch.from_numpy(phantom(seed)) for seed in (0, 2))
    trained = fit(network, recipe, network_input(seen, recipe.clip)[box][None], seen[4:][box].float())
    marked = marked_regions(probabilities(trained, network_input(unseen, recipe.clip)[box]).numpy())
    assert min(score(marked, regions(unseen[4:][box])[0].numpy())["dice"]) > 0.8


@pytest.mark.parametrize("depth", [32, 48])
def test_bfloat16_gives_the_gradients_of_float32(depth):
    network = load_network(Path(__file__).parents[2], "iresunet3plus")
    volumes = torch.from_numpy(np.pad(phantom(), ((0, 0), (0, depth - 32), (0, 0), (4, 4))))
    x = as_input(network, network_input(volumes, PACKED_CLIP)[None])
    kernels = [p for p in network.parameters() if p.shape[-1] == 3]
    losses = [region_loss(run(network, x, 1, half), volumes[4:]) for half in (False, True)]
    exact, quick = (torch.autograd.grad(loss, kernels) for loss in losses)
    assert max((a - b).norm() / a.norm() for a, b in zip(exact, quick, strict=True)) < 0.6


def test_the_brain_extractor_learns_a_head(tmp_path):
    volumes = phantom()
    brain = volumes[4] > OUTSIDE
    for folder, values in (("scans", np.where(brain, volumes[0], 30)), ("masks", brain), ("label-maps", 2 * brain)):
        (tmp_path / folder).mkdir()
        nib.save(nib.Nifti1Image(values.T.astype(np.int16), LPS @ np.diag([3, 3, 3, 1])), tmp_path / folder / "a.nii")
    heads = load_heads(tmp_path, CPU)
    for head in heads:
        assert (head.distance_mm > 0).sum() * 8 == pytest.approx(brain.sum() * 27, rel=0.25)

    network = narrow("brain")
    for image, distance in islice(head_batches(heads, [Case(volumes, CPU)], (Windows(2, (64, 64, 64)),)), 3):
        assert (image.shape, distance.shape) == ((2, 1, 64, 64, 64), (2, 64, 64, 64))
        assert 0 <= image.min() < image.max() <= 1
        assert (distance.min(), distance.max()) == (-1, 1)
    image, distance = heads[0].volume[None, :, ::4, ::4, ::4] / 255, heads[0].distance_mm[:, ::4, ::4, ::4] / 8
    trained = fit(network, replace(choose_recipe("gliometer", network), rate=0.04, warm_up_steps=10), image, distance)
    found, true = trained(image)[:, 0] > 0, distance > 0
    assert 2 * (found & true).sum() / (found.sum() + true.sum()) > 0.9
