"""Turns a network into an ONNX model, by following its own forward pass."""

import operator
from collections.abc import Callable

import onnx
import torch
from onnx import helper
from torch import fx, nn

from ..networks import DISTANCE_UNIT_MM, Network, layers
from ..networks.catalogue import describe
from . import operations
from .features import settle
from .graph import FLOAT, Graph, Value
from .maps import Grid, Map, to_slices, to_volume

_LAYERS: dict[type[nn.Module], Callable[..., object]] = {
    nn.Conv2d: operations.convolve,
    nn.Conv3d: operations.convolve,
    nn.BatchNorm2d: operations.fold_batch_norm,
    nn.BatchNorm3d: operations.fold_batch_norm,
    nn.ReLU: lambda _, x: operations.rectify(x),
    nn.Identity: lambda _, x: x,
    layers.FRN: operations.normalise,
    layers.TLU: operations.threshold,
}
_FUNCTIONS: dict[object, Callable[..., object]] = {
    operator.add: operations.add,
    operator.mul: operations.multiply,
    torch.cat: operations.concatenate,
    torch.relu: operations.rectify,
    layers.halve: operations.halve,
    layers.double: operations.double,
    layers.enlarge: operations.enlarge,
}


class _Tracer(fx.Tracer):
    def is_leaf_module(self, m: nn.Module, module_qualified_name: str) -> bool:
        return type(m) in _LAYERS


class _Writer(fx.Interpreter):
    def call_module(self, target: fx.node.Target, args: tuple[object, ...], kwargs: dict[str, object]) -> object:
        layer = self.module.get_submodule(str(target))
        return _LAYERS[type(layer)](layer, *args)

    def call_function(self, target: fx.node.Target, args: tuple[object, ...], kwargs: dict[str, object]) -> object:
        return _FUNCTIONS[target](*args)


def _finish(x: Value, network: Network) -> Value:
    """From the head's output to millimetres, or to probabilities of whole tumour, core and enhancing tumour."""
    if network.output == "distance":
        return x * DISTANCE_UNIT_MM
    if network.output == "regions":
        return x.op("Sigmoid")
    odds = (x - x.op("ReduceMax", [1])).op("Exp")
    background, necrosis, oedema, enhancing = (odds.slice(1, n, n + 1) for n in range(4))
    core = necrosis + enhancing
    whole = core + oedema
    return whole.op("Concat", core, enhancing, axis=1) / (whole + background)


def to_onnx(network: Network, *, for_gpu: bool) -> onnx.ModelProto:
    """Either graph has the same input, output and parameters."""
    graph = Graph(network)
    image, is_volume = Value(graph, "image"), network.dims == 3
    grid = Grid(image, network.dims, network.side_multiple, for_gpu)
    forward = _Tracer(autowrap_functions=(layers.halve, layers.double, layers.enlarge)).trace(network)
    start = Map(to_slices(image) if grid.is_sliced else image, network.channels_in, grid)
    head = _Writer(network, graph=forward).run(start)
    result = _finish(settle(head).value, network)

    def port(name: str, channels: int) -> onnx.ValueInfoProto:
        shape: list[str | int] = [1, channels, "z", "y", "x"] if is_volume else ["slices", channels, "y", "x"]
        return helper.make_tensor_value_info(name, FLOAT, shape)

    output = port("output", 1 if network.output == "distance" else 3)
    model = graph.model(port("image", network.channels_in), output, to_volume(result) if grid.is_sliced else result)
    helper.set_model_props(model, describe(network))
    onnx.checker.check_model(model, full_check=True)
    return model
