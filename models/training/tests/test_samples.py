from itertools import islice
from pathlib import Path

import numpy as np
import pytest
import torch
from phantoms import phantom

from gliometer_training.data.case import Case
from gliometer_training.data.labels import ENHANCING, FLAIR, HEALTHY, OEDEMA, T1CE, is_core
from gliometer_training.data.splits import FOLDS, split
from gliometer_training.networks import build
from gliometer_training.recipes import choose_recipe
from gliometer_training.samples.anatomy import Brain, fade, mirror, remove_enhancement, transplant
from gliometer_training.samples.geometry import blur
from gliometer_training.samples.papers import Blocks, block_batches, network_input
from gliometer_training.samples.windows import Windows, window_batches
from gliometer_training.train import seed_everything

CPU = torch.device("cpu")
CASE = Case(phantom(), CPU)


def test_mirroring_leaves_no_tumour():
    brain = mirror(Brain.of(CASE))
    assert brain.label.max() == HEALTHY
    assert not brain.lesions


def test_fading_lowers_the_contrast_and_keeps_the_label():
    seed_everything(0)
    before, after = Brain.of(CASE), fade(Brain.of(CASE), CASE)
    oedema = before.label[0] == OEDEMA
    assert 115 < after.image[FLAIR][oedema].mean() < before.image[FLAIR][oedema].mean() - 10
    assert torch.equal(after.label, before.label)


def test_a_core_without_enhancement_is_still_core():
    before, after = Brain.of(CASE), remove_enhancement(Brain.of(CASE), CASE)
    assert after.image[T1CE][before.label[0] == ENHANCING].mean() < 100
    assert not (after.label == ENHANCING).any()
    assert torch.equal(is_core(after.label), is_core(before.label))


@pytest.mark.parametrize("seed", range(6))
def test_a_transplant_shows_where_its_label_and_its_lesion_say(seed):
    seed_everything(seed)
    brain = transplant(mirror(Brain.of(CASE)), CASE, CASE)
    planted = brain.label[0] > HEALTHY
    assert brain.image[FLAIR][planted].mean() > 125
    assert np.abs(planted.nonzero().float().mean(0).numpy() - brain.lesions[0].centre).max() < 3


def test_blurring_is_a_mean_over_a_cube():
    x = torch.rand(2, 5, 7, 6)
    assert torch.allclose(blur(x, 5), torch.nn.functional.avg_pool3d(x, 5, 1, 2), atol=1e-6)


@pytest.mark.parametrize("stack", [False, True])
def test_windows_follow_the_seed_and_keep_image_and_label_together(stack):
    def draw(seed):
        seed_everything(seed)
        images, labels = zip(*islice(window_batches([CASE], (Windows(4, (4, 32, 32)),), stack), 20), strict=True)
        return torch.cat(images), torch.cat(labels)

    image, label = draw(1)
    assert torch.equal(image, draw(1)[0])
    assert not torch.equal(image, draw(2)[0])
    has_flair = image[:, FLAIR].flatten(1).any(1)
    assert 0.6 < has_flair.float().mean() < 0.95
    flair, label = image[has_flair, FLAIR], label[has_flair]
    assert flair[label == OEDEMA].mean() > flair[label == HEALTHY].mean() + 2


def test_a_missing_sequence_stays_zero():
    volumes = phantom()
    volumes[FLAIR] = 0
    batches = window_batches([Case(volumes, CPU), Case(volumes, CPU)], (Windows(2, (16, 16, 16)),), stack=False)
    assert not any(image[:, FLAIR].any() or image.isnan().any() for image, _ in islice(batches, 20))


def test_block_methods_a_and_b_cut_5_and_17_blocks():
    case = Case(np.pad(phantom(), ((0, 0), (64, 64), (0, 0), (0, 0))), CPU)
    network = build("iresunet3plus", width=2)
    assert [len(choose_recipe(f"iresunet3plus-{m}", network).samples.starts(case)) for m in "ab"] == [5, 17]


def test_an_epoch_of_blocks_visits_each_once():
    blocks = Blocks(batch_size=2, depth=8, side=48, step=8)
    labels = torch.cat([label for _, label in islice(block_batches([CASE], blocks, (1, 99)), 2)])
    assert blocks.batches_per_epoch([CASE]) == 2
    assert labels.sum() == CASE.volumes[4].sum()


def test_clipping_at_one_percent():
    values = network_input(CASE.volumes, (1, 99))[FLAIR][CASE.volumes[4] > 0]
    assert 0.01 <= (values == values.max()).float().mean() < 0.015
    assert (values.mean(), values.std()) == pytest.approx((0, 1), abs=1e-3)


def test_folds_hold_out_each_case_once_wherever_it_lies():
    paths = [Path(f"case-{n}.zip") for n in range(23)]
    folds = [split(paths, fold=fold) for fold in range(FOLDS)]
    assert sorted(path for _, held in folds for path in held) == sorted(paths)
    assert all(sorted(kept + held) == sorted(paths) and len(held) in (4, 5) for kept, held in folds)
    assert {p.name for p in split([Path("elsewhere") / p for p in paths], 7)[1]} == {p.name for p in split(paths, 7)[1]}
