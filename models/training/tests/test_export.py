import hashlib
import json
from pathlib import Path

import onnx
import onnxruntime
import pytest
import torch

from gliometer_training.export import export_checkpoint, export_network, load_network
from gliometer_training.export.check import expected_output, probes
from gliometer_training.networks import NETWORKS, build, save_checkpoint

SHIPPED = Path(__file__).parents[2]
VARIANTS = [
    ("iresunet3plus", {"last_width": 16}),
    ("iresunet3plus", {"enlarge_first": True}),
    ("iresunet3plus", {"width": 4, "last_width": 6, "norm": "batch"}),
    ("iresunet3plus2d", {"enlarge_first": True}),
    ("soresunet", {"expansion": 1}),
    ("resounet", {"dims": 3, "widths": (16, 20, 32), "expansion": 4}),
    ("sounet", {"dims": 3, "widths": (16, 32, 32, 16), "expansion": 1}),
]


def scrambled(name, **options):
    """A network in which no scale, shift or threshold has its neutral value, with weights that float16 can hold."""
    torch.manual_seed(0)
    network = build(name, **options)
    with torch.no_grad():
        for key, p in network.named_parameters():
            is_kernel = key.endswith("weight") and p.ndim > 1
            p.copy_((p if is_kernel else p + 0.3 * torch.randn_like(p)).half())
        network(probes(network)[1])
    return network.eval()


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text())


def assert_same_output(folder, network):
    """Both graphs, opened from the disk."""
    sessions = [onnxruntime.InferenceSession(folder / f"{network.name}{ending}") for ending in (".onnx", ".gpu.onnx")]
    for image in probes(network):
        expected = expected_output(network, image)
        for session in sessions:
            (output,) = session.run(["output"], {"image": image.numpy()})
            torch.testing.assert_close(torch.from_numpy(output), expected, atol=2e-4, rtol=0)
    assert output.std(-1).max() > 1e-3, "a flat answer would agree whatever the graph did"


@pytest.mark.parametrize(("name", "options"), [(name, {}) for name in NETWORKS] + VARIANTS)
def test_onnxruntime_agrees_with_pytorch_at_two_sizes(name, options, tmp_path):
    network = scrambled(name, **options)
    export_network(network, tmp_path)
    assert_same_output(tmp_path, network)
    main = onnx.load(tmp_path / f"{name}.onnx").graph
    gpu = onnx.load(tmp_path / f"{name}.gpu.onnx", load_external_data=False).graph
    assert {node.domain for node in [*main.node, *gpu.node]} == {""}
    assert (gpu.input, gpu.output) == (main.input, main.output)
    kernels = [p for key, p in network.named_parameters() if key.endswith("weight") and p.ndim > 1]
    assert sum(node.op_type == "Conv" for node in gpu.node) == sum(kernel.shape[-1] == 3 for kernel in kernels)
    assert sum(not tensor.raw_data for tensor in gpu.initializer) == len(kernels)


@pytest.mark.parametrize("name", ["iresunet3plus2d", "resounet"])
def test_a_network_comes_back_from_its_model_folder(name, tmp_path):
    network = scrambled(name, **({"expansion": 1} if name == "resounet" else {"last_width": 16}))
    export_network(network, tmp_path)
    restored = load_network(tmp_path, name)
    assert restored.options == network.options
    torch.testing.assert_close(dict(restored.named_parameters()), dict(network.named_parameters()), atol=0, rtol=0)
    image = probes(network)[0]
    assert torch.equal(restored(image), network(image))
    before = manifest(tmp_path)
    export_network(restored, tmp_path)
    assert manifest(tmp_path) == before, "exporting it again writes the same bytes"


def test_an_export_adds_or_replaces_only_its_own_entry(tmp_path):
    export_network(scrambled("unet", widths=(8, 16)), tmp_path)
    export_network(scrambled("brain", widths=(8, 16)), tmp_path)
    save_checkpoint(scrambled("unet", widths=(8, 16, 16)), tmp_path / "run.safetensors")
    export_checkpoint(tmp_path / "run.safetensors", tmp_path, clip_percentiles=(1, 99))
    assert list(manifest(tmp_path)["networks"]) == ["unet", "brain"]
    assert manifest(tmp_path)["networks"]["unet"] == {
        "title": "U-Net",
        "task": "tumour",
        "file": "unet.onnx",
        "sha256": hashlib.sha256((tmp_path / "unet.onnx").read_bytes()).hexdigest(),
        "gpu": {
            "file": "unet.gpu.onnx",
            "sha256": hashlib.sha256((tmp_path / "unet.gpu.onnx").read_bytes()).hexdigest(),
        },
        "dimensions": 2,
        "spacingMm": 1,
        "sideMultiple": 4,
        "inputs": ["t1", "t1c", "t2", "flair"],
        "clipPercentiles": [1, 99],
        "labels": ["whole", "core", "enhancing"],
    }


def test_a_diverged_network_is_refused_and_nothing_is_written(tmp_path):
    network = scrambled("unet", widths=(8, 16))
    torch.nn.init.constant_(network.head.weight, torch.nan)
    with pytest.raises(ValueError, match="U-Net was not exported"):
        export_network(network, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_loading_names_a_missing_or_altered_model(tmp_path):
    export_network(scrambled("unet", widths=(8, 16)), tmp_path)
    with pytest.raises(ValueError, match="holds no network called brain"):
        load_network(tmp_path, "brain")
    (tmp_path / "unet.onnx").write_bytes(b"cut short")
    with pytest.raises(ValueError, match="does not match the manifest"):
        load_network(tmp_path, "unet")


@pytest.mark.parametrize("name", ["iresunet3plus", "soresunet", "brain"])
def test_a_shipped_model_computes_the_network_that_it_holds(name):
    assert_same_output(SHIPPED, load_network(SHIPPED, name))
    gpu = manifest(SHIPPED)["networks"][name]["gpu"]
    assert hashlib.sha256((SHIPPED / gpu["file"]).read_bytes()).hexdigest() == gpu["sha256"]
