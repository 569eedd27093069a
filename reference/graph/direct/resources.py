"""Ops on the elements of variables, TensorArrays and stacks.

TensorFlow's own kernels refuse an index out of range. As in XLA, these clamp it, but a variable's scatter skips it.
"""

from functools import partial
from typing import Any

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import GRAPH_OPS, direct
from reference.graph.resources import STACK, TENSOR_ARRAY, VARIABLE, Resource
from reference.graph.walker import Walker
from reference.ir.element_types import Array, ElementType, convert, type_of


def _combined(op: str, current: Array, update: Array) -> Array:
    define = GRAPH_OPS[op].define if op else None
    return convert(define(np.asarray(current), np.asarray(update)), type_of(update)) if define else update


def _update(op: str, variable: Resource, value: Array, *, dtype: ElementType) -> None:
    checks.shape(value, variable.read(VARIABLE, dtype).shape, "the update")
    variable.value = _combined(op, variable.value, value)


direct("AssignAddVariableOp", "resource dtype ->")(partial(_update, "AddV2"))
direct("AssignSubVariableOp", "resource dtype ->")(partial(_update, "Sub"))


@direct("ResourceGather", "resource Tindices -> output:dtype")
def gather(variable: Resource, indices: Array, *, dtype: ElementType, batch_dims: int = 0) -> Array:
    value = variable.read(VARIABLE, dtype)
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    checks.shape(indices, value.shape[:batch] + indices.shape[batch:], "the indices")
    result = np.empty(indices.shape + value.shape[batch + 1 :], value.dtype)
    for position in np.ndindex(indices.shape):
        result[position] = value[*position[:batch], np.clip(indices[position], 0, value.shape[batch] - 1)]
    return result


def _scatter(op: str, is_nd: bool, variable: Resource, indices: Array, updates: Array) -> None:
    """Repeated indices combine, in order."""
    result = np.array(variable.read(VARIABLE, type_of(updates)))
    checks.updates(result, indices, updates, is_nd)
    places = indices if is_nd else indices[..., None]
    for position in np.ndindex(places.shape[:-1]):
        place = tuple(places[position])
        if all(0 <= index < size for index, size in zip(place, result.shape, strict=False)):
            result[place] = _combined(op, result[place], updates[position] if updates.ndim else updates)
    variable.value = result


for _name, _op in {
    "Update": "",
    "Add": "AddV2",
    "Sub": "Sub",
    "Mul": "Mul",
    "Div": "Div",
    "Min": "Minimum",
    "Max": "Maximum",
}.items():
    direct(f"ResourceScatter{_name}", "resource Tindices dtype ->")(partial(_scatter, _op, False))
    if _name not in ("Mul", "Div"):
        direct(f"ResourceScatterNd{_name}", "resource Tindices T ->")(partial(_scatter, _op, True))


@direct("ResourceStridedSliceAssign", "resource Index! Index! Index! T ->")
def assign_slice(variable: Resource, begin: Array, end: Array, strides: Array, value: Array, *, node: Node) -> None:
    result = np.array(variable.read(VARIABLE, type_of(value)))
    index = checks.strided_index(begin, end, strides, node.attributes)
    checks.fits_slice(value, result, index)
    result[index] = value
    variable.value = result


def _row(array: Resource, index: Any) -> int:
    checks.require(
        np.ndim(index) == 0 and array.size, f"the index must be a scalar, and the {array.kind} must have an element"
    )
    return min(max(int(index), 0), array.size - 1)


# Every op that reads a TensorArray or a stack copies what it reads, so a write can work in place.
@direct("TensorArrayWriteV3", "resource s32 T f32 -> flow_out:f32")
def write(array: Resource, index: Array, value: Array, flow: Array, *, T: ElementType, walker: Walker) -> Array:
    array.rows(TENSOR_ARRAY, T, value.shape, walker.zeros)[_row(array, index)] += value
    return flow


@direct("TensorArrayScatterV3", "resource s32 T f32 -> flow_out:f32")
def scatter(array: Resource, indices: Array, value: Array, flow: Array, *, T: ElementType, walker: Walker) -> Array:
    checks.shape(indices, value.shape[:1] or (-1,), "the indices")
    rows = array.rows(TENSOR_ARRAY, T, value.shape[1:], walker.zeros)
    for index, element in zip(indices, value, strict=True):
        rows[_row(array, index)] += element
    return flow


@direct("TensorArraySplitV3", "resource T s64! f32 -> flow_out:f32")
def split(array: Resource, value: Array, lengths: Array, flow: Array, *, T: ElementType, walker: Walker) -> Array:
    dims = checks.split_element(value, lengths, array.used_as(TENSOR_ARRAY).size)
    rows = array.rows(TENSOR_ARRAY, T, dims, walker.zeros)
    rows += value.reshape(rows.shape)
    return flow


@direct("TensorArrayReadV3", "resource s32 f32 -> value:dtype")
def read(array: Resource, index: Array, flow: Array, *, dtype: ElementType) -> Array:
    return np.array(array.read(TENSOR_ARRAY, dtype)[_row(array, index)])


@direct("TensorArrayGatherV3", "resource s32 f32 -> value:dtype")
def gather_elements(array: Resource, indices: Array, flow: Array, *, dtype: ElementType) -> Array:
    checks.rank(indices, 1, "the indices")
    return array.read(TENSOR_ARRAY, dtype)[[_row(array, index) for index in indices]]


@direct("TensorArrayConcatV3", "resource f32 -> value:dtype lengths:s64")
def concatenate(array: Resource, flow: Array, *, dtype: ElementType) -> tuple[Array, Array]:
    rows = array.read(TENSOR_ARRAY, dtype)
    checks.require(rows.ndim > 1, "scalar elements cannot be concatenated")
    return np.array(rows).reshape(array.size * rows.shape[1], *rows.shape[2:]), np.full(array.size, rows.shape[1])


@direct("StackPushV2", "resource T -> output:T")
def push(stack: Resource, value: Array, *, T: ElementType, walker: Walker) -> Array:
    stack.rows(STACK, T, value.shape, walker.zeros)[_row(stack, stack.top)] = value
    stack.top = stack.top + 1
    return value


@direct("StackPopV2", "resource -> elem:elem_type")
def pop(stack: Resource, *, elem_type: ElementType) -> Array:
    rows = stack.read(STACK, elem_type)
    stack.top = stack.top - 1
    return np.array(rows[_row(stack, stack.top)])
