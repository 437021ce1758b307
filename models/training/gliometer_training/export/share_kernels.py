"""Lets a second graph read its kernels out of a model's file, so that the weights are stored once."""

import onnx
from onnx.external_data_helper import set_external_data


def share_kernels(model: onnx.ModelProto, file: str, content: bytes) -> None:
    """Turns each of the model's kernels into ONNX external data: the place where its bytes lie in `content`."""
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT16:
            set_external_data(tensor, file, content.index(tensor.raw_data), len(tensor.raw_data))
            tensor.ClearField("raw_data")
