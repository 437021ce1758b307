import pytest
import torch

from gliometer_training.forward import as_input
from gliometer_training.networks import build
from gliometer_training.prune import prune, refit


def test_refit_finds_the_channels_that_matter():
    torch.manual_seed(0)
    x = torch.randn(2000, 6, dtype=torch.float64) + 3
    x[:, 5] = 2 * x[:, 1] + 1
    weight = torch.tensor([[0, 1, 0, 0, -2, 1], [0, 0, 0, 0, 1, 3]], dtype=torch.float64)
    padded = torch.nn.functional.pad(x, (0, 1), value=1)
    kept, fitted, constant = refit(padded.T @ padded, weight, 2)
    assert kept in ([1, 4], [4, 5])
    assert torch.allclose(x[:, kept] @ fitted.T + constant, x @ weight.T, atol=0.02)


@pytest.mark.parametrize(
    ("name", "options", "width"),
    [
        ("iresunet3plus2d", {"width": 4, "last_width": 20}, 8),
        ("soresunet", {"widths": (4, 6, 6), "expansion": 16}, 4),
        ("resounet", {"widths": (4, 6), "expansion": 16}, 4),
    ],
)
def test_pruning_spare_channels_keeps_the_output(name, options, width):
    """Six channels have only 21 products, so 24 quadratic terms can stand in for any number."""
    torch.manual_seed(0)
    network = build(name, **options).eval()
    with torch.no_grad():
        network.head.weight[:, 3:15] = 0
        for key, parameter in network.named_parameters():
            parameter *= 4 if ".u1." in key or ".u2." in key else 1
    narrow = prune(network, width, torch.randn(4, 2, 4, 3, 32, 32))
    x = as_input(network, torch.randn(1, 4, 2, 32, 32))
    assert sum(p.numel() for p in narrow.parameters()) < sum(p.numel() for p in network.parameters())
    assert (narrow(x) - network(x)).std() < 0.02 * network(x).std((0, 2, 3)).mean()


@pytest.mark.parametrize(("name", "message"), [("unet", "no second-order"), ("sounet", "from 1 to 15")])
def test_refusals(name, message):
    with pytest.raises(ValueError, match=message):
        prune(build(name, widths=(4, 8)), 16, [])
