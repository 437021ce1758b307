"""Turns a network into an ONNX model."""

import onnx
from onnx import helper
from torch import nn

from ..networks import DISTANCE_UNIT_MM, Network
from ..networks.blocks import ResidualBlock, ResidualStage, SecondOrder
from ..networks.catalogue import describe
from ..networks.full_scale import BOTTOM, LEVELS, FullScaleUNet
from ..networks.layers import FRN, FRN_EPSILON, TLU
from ..networks.unet import UNet
from .graph import Graph, Value


def _apply(module: nn.Module, x: Value, dims: int) -> Value:
    p = x.graph.parameter
    match module:
        case nn.Sequential():
            for layer in module:
                x = _apply(layer, x, dims)
            return x
        case nn.Conv2d() | nn.Conv3d():
            bias = [] if module.bias is None else [p(module.bias)]
            return x.op("Conv", p(module.weight), *bias, strides=module.stride, pads=module.padding * 2)
        case nn.BatchNorm2d() | nn.BatchNorm3d():
            statistics = (module.weight, module.bias, module.running_mean, module.running_var)
            return x.op("BatchNormalization", *map(p, statistics), epsilon=module.eps)
        case FRN():
            mean_square = (x * x).op("ReduceMean", list(range(2, dims + 2)))
            return x * (p(module.gamma) / (mean_square + FRN_EPSILON).op("Sqrt")) + p(module.beta)
        case TLU():
            return x.op("Max", p(module.tau))
        case nn.ReLU():
            return x.op("Relu")
        case SecondOrder():
            return x + _apply(module.mix, _apply(module.u1, x, dims) * _apply(module.u2, x, dims), dims)
        case ResidualBlock():
            return (_apply(module.body, x, dims) + _apply(module.shortcut, x, dims)).op("Relu")
        case ResidualStage():
            x = _apply(module.start, x, dims) + _apply(module.projection, x, dims)
            return _apply(module.close, _apply(module.end, x, dims) + x, dims)
    return x


def _halve(x: Value, dims: int) -> Value:
    return x.op("MaxPool", kernel_shape=[2] * dims, strides=[2] * dims)


def _unet(network: UNet, x: Value) -> Value:
    dims = network.dims
    x = _apply(network.stem, x, dims)
    skipped = []
    for skip, down in zip(network.skips, network.down, strict=True):
        skipped.append(_apply(skip, x, dims))
        x = _apply(down, x if network.options.residual else _halve(x, dims), dims)
    for level in reversed(range(len(skipped))):
        x = _apply(network.reduce[level], x, dims).op(
            "Resize", None, [1.0, 1.0] + [2.0] * dims, coordinate_transformation_mode="asymmetric", nearest_mode="floor"
        )
        x = _apply(network.up[level], x.op("Concat", skipped[level], axis=1), dims)
    return _apply(network.head, x, dims)


def _full_scale(network: FullScaleUNet, x: Value) -> Value:
    dims = network.dims
    encoded = [[_apply(network.encoder[0], x, dims)]]
    for level in range(1, LEVELS):
        pooled = [_halve(finer, dims) for finer in (encoded[-1] if level < BOTTOM else encoded[-1][-1:])]
        encoded.append([*pooled, _apply(network.encoder[level], pooled[-1], dims)])
    decoded = {BOTTOM: encoded[BOTTOM][-1]}
    for level in reversed(range(BOTTOM)):
        parts = [_apply(network.branch(level, source), finer, dims) for source, finer in enumerate(encoded[level])]
        for source in range(level + 1, LEVELS):
            branch, x, first = network.branch(level, source), decoded[source], network.options.enlarge_first
            x = x if first else _apply(branch, x, dims)
            x = x.op("Resize", None, [1.0, 1.0] + [2.0 ** (source - level)] * dims, mode="linear")
            parts.append(_apply(branch, x, dims) if first else x)
        decoded[level] = _apply(network.fusion[level], x.graph.op("Concat", *parts, axis=1), dims)
    return _apply(network.head, decoded[0], dims)


def _finish(x: Value, network: Network) -> Value:
    if network.output == "distance":
        return x * DISTANCE_UNIT_MM
    if network.output == "regions":
        return x.op("Sigmoid")
    nesting = x.graph.constant([[0.0, 1, 1, 1], [0, 1, 0, 1], [0, 0, 0, 1]])
    return x.op("Softmax", axis=1).op("Conv", nesting.reshape(3, 4, *[1] * network.dims))


def to_onnx(network: Network) -> onnx.ModelProto:
    graph = Graph(network)
    image = Value(graph, "image")
    assert isinstance(network, UNet | FullScaleUNet)
    x = _unet(network, image) if isinstance(network, UNet) else _full_scale(network, image)

    def port(name: str, channels: int) -> onnx.ValueInfoProto:
        shape: list[str | int] = [1, channels, "z", "y", "x"] if network.dims == 3 else ["batch", channels, "y", "x"]
        return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

    output = port("output", 1 if network.output == "distance" else 3)
    model = graph.model(port("image", network.channels_in), output, _finish(x, network))
    helper.set_model_props(model, describe(network))
    return model
