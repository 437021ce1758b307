"""Writes an ONNX graph as Python expressions."""

from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
import onnx
from onnx import helper, numpy_helper
from torch import Tensor, nn

OPSET = 18
FLOAT, INTEGER = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64


@dataclass(frozen=True)
class Value:
    """A tensor in a graph."""

    graph: "Graph"
    name: str

    def op(self, kind: str, *others: "Operand", **attributes: object) -> "Value":
        """An operator whose first input is this tensor."""
        return self.graph.op(kind, self, *others, **attributes)

    def __add__(self, other: "Operand") -> "Value":
        return self.op("Add", other)

    def __sub__(self, other: "Operand") -> "Value":
        return self.op("Sub", other)

    def __mul__(self, other: "Operand") -> "Value":
        return self.op("Mul", other)

    def __truediv__(self, other: "Operand") -> "Value":
        return self.op("Div", other)

    def __matmul__(self, other: "Operand") -> "Value":
        return self.op("MatMul", other)

    def reshape(self, *shape: int) -> "Value":
        """As in ONNX, 0 keeps a side and -1 takes what is left."""
        return self.op("Reshape", shape)

    def transpose(self, *order: int) -> "Value":
        return self.op("Transpose", perm=order)

    def slice(self, axis: int, start: int, stop: int) -> "Value":
        return self.op("Slice", [start], [stop], [axis])

    def cast(self, element: int) -> "Value":
        return self.op("Cast", to=element)

    def declare(self, *shape: int | str | None) -> "Value":
        """States the shape, with names for the sides that vary. A runtime fuses only what it knows to be alike."""
        self.graph.shapes[self.name] = helper.make_tensor_value_info(self.name, FLOAT, shape)
        return self


Operand = Value | npt.ArrayLike | None
"""Numbers become float32 or int64 constants; None leaves an optional input out."""


class Graph:
    """Holds a network's own parameters, under their own names, and the nodes that use them.

    Whatever is worked out from the parameters is worked out by nodes, which a runtime folds as it loads the file.
    """

    def __init__(self, network: nn.Module) -> None:
        self.shapes: dict[str, onnx.ValueInfoProto] = {}
        self._nodes: list[onnx.NodeProto] = []
        self._outputs: dict[bytes, Value] = {}
        self._names = {id(tensor): name for name, tensor in network.state_dict(keep_vars=True).items()}
        self._initialisers: dict[str, onnx.TensorProto] = {}

    def parameter(self, tensor: Tensor | None) -> Value:
        """Convolution kernels are stored as float16, and everything else as float32."""
        if tensor is None:
            raise ValueError("A layer lacks a parameter that the export needs.")
        name = self._names[id(tensor)]
        array = tensor.detach().cpu().numpy()
        is_kernel = name.endswith("weight") and array.ndim > 1
        self._initialisers[name] = numpy_helper.from_array(array.astype(np.float16) if is_kernel else array, name)
        return Value(self, name).cast(FLOAT) if is_kernel else Value(self, name)

    def op(self, kind: str, *inputs: Operand, **attributes: object) -> Value:
        """Adds a node, unless the same one is there already."""
        given = inputs[:-1] if inputs and inputs[-1] is None else inputs
        node = helper.make_node(kind, [self._input(operand) for operand in given], [])
        node.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        key = node.SerializeToString()
        if key not in self._outputs:
            self._outputs[key] = Value(self, f"{kind}{len(self._nodes)}")
            node.output.append(self._outputs[key].name)
            self._nodes.append(node)
        return self._outputs[key]

    def constant(self, numbers: npt.ArrayLike) -> Value:
        array = np.asarray(numbers)
        return self.op(
            "Constant", value=numpy_helper.from_array(array.astype("f4" if array.dtype.kind == "f" else "i8"))
        )

    def _input(self, operand: Operand) -> str:
        if operand is None:
            return ""
        return (operand if isinstance(operand, Value) else self.constant(operand)).name

    def model(self, image: onnx.ValueInfoProto, output: onnx.ValueInfoProto, result: Value) -> onnx.ModelProto:
        nodes = [*self._nodes, helper.make_node("Identity", [result.name], [output.name])]
        graph = helper.make_graph(nodes, "network", [image], [output], list(self._initialisers.values()))
        graph.value_info.extend(self.shapes.values())
        return helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", OPSET)])
