import math

import numpy as np
import pytest
import torch
from phantoms import phantom

from gliometer_training import losses
from gliometer_training.data.labels import HEALTHY, regions
from gliometer_training.evaluate import marked_regions, score

LABEL = torch.from_numpy(phantom()[4:]).float()


@pytest.mark.parametrize(
    ("loss", "target"),
    [
        (losses.region_loss, regions(LABEL).float()),
        (losses.iresunet3plus_loss, regions(LABEL).float()),
        (losses.class_loss, losses.one_hot(LABEL)),
        (losses.soresunet_loss, losses.one_hot(LABEL)),
    ],
)
def test_each_loss_is_near_zero_only_when_right(loss, target):
    right = 24 * target - 12
    assert loss(right, LABEL) < 0.02
    assert loss(right.flip(-1), LABEL) > 0.7
    assert loss(right, torch.full_like(LABEL, HEALTHY)).isfinite()


def test_an_empty_window_does_not_reward_total_silence():
    healthy = torch.full_like(LABEL, HEALTHY)
    quiet, silent = (
        losses.region_loss(torch.full((1, 3, *LABEL.shape[1:]), logit), healthy) for logit in (-7.0, -20.0)
    )
    assert quiet < silent


def test_scores_of_a_shifted_cube_an_absent_region_and_a_missed_one():
    truth, marked = np.zeros((2, 3, 20, 20, 20), bool)
    truth[0, :10, :10, :10] = marked[0, 2:12, :10, :10] = truth[2, 5, 5, 5] = True
    scores = score(marked, truth)
    assert scores["dice"] == [0.8, 1, 0]
    assert scores["false_ml"] == [0.2, 0, 0]
    assert scores["sensitivity"] == pytest.approx([0.8, math.nan, 0], nan_ok=True)
    assert scores["hd95_mm"] == pytest.approx([2, 0, math.nan], nan_ok=True)


def test_a_small_island_is_kept_only_if_it_enhances():
    p = np.zeros((3, 20, 20, 20), np.float32)
    p[:, :3, :3, :3] = p[0, 10:13, 10:13, 10:13] = p[2, 18, 18, 18] = 1
    assert marked_regions(p).sum((1, 2, 3)).tolist() == [27, 27, 27]
