from pathlib import Path

import pytest
import torch
from safetensors.torch import save_file

from gliometer_training.networks import NETWORKS, build, load_checkpoint, save_checkpoint
from gliometer_training.networks.blocks import SecondOrder


def millions(network):
    return round(sum(p.numel() for p in network.parameters()) / 1e6, 1)


@pytest.mark.parametrize("name", NETWORKS)
def test_answers_on_the_grid_of_its_input_and_uses_every_parameter(name):
    network = build(name)
    sides = [network.side_multiple] * (network.dims - 1) + [2 * network.side_multiple]
    output = network(torch.randn(2, network.channels_in, *sides))
    assert list(output.shape) == [2, network.channels_out, *sides]
    output.sum().backward()
    assert [key for key, p in network.named_parameters() if p.grad is None] == []


def test_default_sizes_are_those_of_the_model_card():
    assert [millions(build(name)) for name in ("iresunet3plus", "soresunet", "brain")] == [6.6, 2.9, 1.4]


@pytest.mark.parametrize(
    ("name", "count"), [("soresunet", 3), ("sounet", 3), ("resounet", 7), ("resunet", 0), ("unet", 0)]
)
@pytest.mark.parametrize("expansion", [1, 4, 8, 16])
def test_second_order_modules_have_the_chosen_width(name, count, expansion):
    modules = [m for m in build(name, expansion=expansion).modules() if isinstance(m, SecondOrder)]
    assert [m.u1.out_channels // m.u1.in_channels for m in modules] == [expansion] * count


@pytest.mark.parametrize(("enlarge_first", "side"), [(False, 2), (True, 32)])
def test_the_papers_order_convolves_after_enlarging(enlarge_first, side):
    network, sides = build("iresunet3plus2d", enlarge_first=enlarge_first), []
    network.branch(0, 4).register_forward_pre_hook(lambda _, inputs: sides.append(inputs[0].shape[-1]))
    network(torch.randn(1, 4, 32, 32))
    assert sides == [side]


def test_a_checkpoint_restores_the_name_options_and_weights(tmp_path: Path):
    network = build("sounet", expansion=4, widths=(8, 16))
    network(torch.randn(2, 4, 8, 8))
    save_checkpoint(network, tmp_path / "any-name.safetensors")
    restored = load_checkpoint(tmp_path / "any-name.safetensors")
    assert (restored.name, restored.options) == ("sounet", network.options)
    image = torch.randn(1, 4, 8, 8)
    assert torch.equal(restored(image), network.eval()(image))


def test_bare_weights_load_by_their_file_name(tmp_path: Path):
    save_file(build("unet").state_dict(), tmp_path / "unet.safetensors")
    assert load_checkpoint(tmp_path / "unet.safetensors").title == "U-Net"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("vnet", {}, "no network called vnet. Choose one of iresunet3plus"),
        ("unet", {"last_width": 16}, "unet has no option last_width"),
        ("unet", {"second_order": "blocks"}, "inside residual blocks only"),
    ],
)
def test_a_wrong_choice_is_explained(name, options, message):
    with pytest.raises(ValueError, match=message):
        build(name, **options)
