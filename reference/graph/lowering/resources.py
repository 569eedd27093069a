"""Ops on the elements of resources. Each replaces the resource's value with a new HLO value."""

from functools import partial

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import GRAPH_OPS, lowering
from reference.graph.resources import STACK, TENSOR_ARRAY, VARIABLE, Resource
from reference.graph.selections import overwrite, put, take
from reference.graph.walker import Walker
from reference.ir.element_types import PRED, Array, ElementType
from reference.transforms.formulas import maximum, minimum
from reference.transforms.tensors import Tensor, elementwise, hlo, like


def _update(opcode: str, variable: Resource, value: Tensor) -> None:
    checks.shape(value, variable.read(VARIABLE, value.type).shape, "the update")
    variable.value = elementwise(opcode, variable.value, value)


lowering("AssignAddVariableOp")(partial(_update, "add"))
lowering("AssignSubVariableOp")(partial(_update, "subtract"))


@lowering("ResourceGather")
def gather(variable: Resource, indices: Tensor, *, dtype: ElementType, batch_dims: int = 0) -> Tensor:
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    return take(variable.read(VARIABLE, dtype), indices, batch, batch)


def _scatter(opcode: str, is_nd: bool, variable: Resource, indices: Tensor, updates: Tensor) -> None:
    checks.updates(variable.read(VARIABLE, updates.type), indices, updates, is_nd)
    variable.value = put(variable.value, indices if is_nd else indices[..., None], updates, opcode)


_COMBINERS = {
    "Update": "replace",
    "Add": "add",
    "Sub": "subtract",
    "Mul": "multiply",
    "Div": "divide",
    "Min": "minimum",
    "Max": "maximum",
}
for _name, _opcode in _COMBINERS.items():
    lowering(f"ResourceScatter{_name}")(partial(_scatter, _opcode, False))
    if f"ResourceScatterNd{_name}" in GRAPH_OPS:
        lowering(f"ResourceScatterNd{_name}")(partial(_scatter, _opcode, True))


@lowering("ResourceStridedSliceAssign")
def assign_slice(variable: Resource, begin: Array, end: Array, strides: Array, value: Tensor, *, node: Node) -> None:
    old = variable.read(VARIABLE, value.type)
    index = checks.strided_index(begin, end, strides, node.attributes)
    variable.value = overwrite(old, index, value)


def _added(old: Tensor, new: Tensor) -> Tensor:
    return old | new if old.type is PRED else old + new


def _starts(array: Resource, index: Tensor) -> list[Tensor]:
    checks.require(
        index.ndim == 0 and array.size, f"the index must be a scalar, and the {array.kind} must have an element"
    )
    return [index, *[like(0, index)] * (array.value.ndim - 1)]


def _row(array: Resource, index: Tensor) -> Tensor:
    dims = array.value.shape[1:]
    return hlo("dynamic-slice", array.value, *_starts(array, index), dynamic_slice_sizes=(1, *dims)).reshape(*dims)


def _replace_row(array: Resource, index: Tensor, value: Tensor) -> None:
    array.value = hlo("dynamic-update-slice", array.value, value.reshape(1, *value.shape), *_starts(array, index))


@lowering("TensorArrayWriteV3")
def write(array: Resource, index: Tensor, value: Tensor, flow: Tensor, *, walker: Walker) -> Tensor:
    array.rows(TENSOR_ARRAY, value.type, value.shape, walker.zeros)
    _replace_row(array, index, _added(_row(array, index), value))
    return flow


@lowering("TensorArrayScatterV3")
def scatter(array: Resource, indices: Tensor, value: Tensor, flow: Tensor, *, walker: Walker) -> Tensor:
    checks.shape(indices, value.shape[:1] or (-1,), "the indices")
    rows = array.rows(TENSOR_ARRAY, value.type, value.shape[1:], walker.zeros)
    checks.require(array.size or not indices.size, "the TensorArray must have an element")
    clamped = minimum(maximum(indices, 0), array.size - 1)
    array.value = put(rows, clamped[:, None], value, "or" if value.type is PRED else "add")
    return flow


@lowering("TensorArraySplitV3")
def split(array: Resource, value: Tensor, lengths: Array, flow: Tensor, *, walker: Walker) -> Tensor:
    dims = checks.split_element(value, lengths, array.used_as(TENSOR_ARRAY).size)
    array.value = _added(array.rows(TENSOR_ARRAY, value.type, dims, walker.zeros), value.reshape(array.size, *dims))
    return flow


@lowering("TensorArrayReadV3")
def read(array: Resource, index: Tensor, flow: Tensor, *, dtype: ElementType) -> Tensor:
    array.read(TENSOR_ARRAY, dtype)
    return _row(array, index)


@lowering("TensorArrayGatherV3")
def gather_elements(array: Resource, indices: Tensor, flow: Tensor, *, dtype: ElementType) -> Tensor:
    checks.rank(indices, 1, "the indices")
    rows = array.read(TENSOR_ARRAY, dtype)
    checks.require(array.size or not indices.size, "the TensorArray must have an element")
    return take(rows, indices)


@lowering("TensorArrayConcatV3")
def concatenate(array: Resource, flow: Tensor, *, dtype: ElementType) -> tuple[Tensor, Array]:
    rows = array.read(TENSOR_ARRAY, dtype)
    checks.require(rows.ndim > 1, "scalar elements cannot be concatenated")
    return rows.reshape(array.size * rows.shape[1], *rows.shape[2:]), np.full(array.size, rows.shape[1])


@lowering("StackPushV2")
def push(stack: Resource, value: Tensor, *, walker: Walker) -> Tensor:
    stack.rows(STACK, value.type, value.shape, walker.zeros)
    _replace_row(stack, stack.top, value)
    stack.top = stack.top + 1
    return value


@lowering("StackPopV2")
def pop(stack: Resource, *, elem_type: ElementType) -> Tensor:
    stack.read(STACK, elem_type)
    stack.top = stack.top - 1
    return _row(stack, stack.top)
