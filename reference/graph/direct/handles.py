"""Ops that make resources and ask about them. They touch no element, so they serve for HLO too.

A TensorArray's flow is a number that means nothing; its edges put the ops in order.
"""

import numpy as np

from reference.graph import checks
from reference.graph.graph import ANY_SHAPE, Node, PartialShape
from reference.graph.record import shared
from reference.graph.resources import STACK, TENSOR_ARRAY, VARIABLE, Resource
from reference.graph.walker import Walker, variable_name
from reference.ir.element_types import Array, ElementType


@shared("VarHandleOp", "-> resource:resource")
def variable(*, dtype: ElementType, node: Node, walker: Walker) -> Resource:
    checks.require(isinstance(dtype, ElementType), f"HLO has no type {dtype}")
    return walker.variables[variable_name(node)].used_as(VARIABLE, dtype)


shared("VarIsInitializedOp", "resource -> is_initialized:pred")(lambda handle: handle.used_as(VARIABLE).is_initialized)
shared("VariableShape", "resource -> output:out_type=s32")(
    lambda handle: np.array(handle.read(VARIABLE).shape, np.int64)
)
# No op changes a variable's array in place, so a read is a snapshot.
shared("ReadVariableOp", "resource -> value:dtype")(lambda handle, *, dtype: handle.read(VARIABLE, dtype))
shared("AssignVariableOp", "resource dtype ->")(lambda handle, value, *, dtype: handle.assign(value, dtype))


def _size(size: Array, element: object, role: str) -> int:
    checks.require(isinstance(element, ElementType), f"HLO has no type {element}")
    checks.rank(size, 0, role)
    checks.require(size >= 0, f"{role} is negative: {size}")
    return int(size)


@shared("TensorArrayV3", "s32! -> handle:resource flow:f32")
def tensor_array(
    size: Array,
    *,
    dtype: ElementType,
    node: Node,
    walker: Walker,
    element_shape: PartialShape = ANY_SHAPE,
    dynamic_size: bool = False,
) -> tuple[Resource, float]:
    checks.require(not dynamic_size, "a TensorArray with dynamic_size has no form in HLO")
    array = Resource(
        TENSOR_ARRAY, node.name, dtype, size=_size(size, dtype, "the TensorArray's size"), declared=element_shape
    )
    if element_shape.is_full:
        array.rows(TENSOR_ARRAY, dtype, element_shape.dims or (), walker.zeros)
    return array, 0.0


@shared("TensorArrayGradV3", "resource f32 -> grad_handle:resource flow_out:f32")
def gradient_array(array: Resource, flow: object, *, source: str, walker: Walker) -> tuple[Resource, object]:
    dims = array.read(TENSOR_ARRAY).shape
    if source not in array.gradients:
        array.gradients[source] = Resource(TENSOR_ARRAY, f"{array.name}@{source}", array.type, size=array.size)
    array.gradients[source].rows(TENSOR_ARRAY, array.type, dims[1:], walker.zeros)
    return array.gradients[source], flow


shared("TensorArraySizeV3", "resource f32 -> size:s32")(lambda array, flow: array.used_as(TENSOR_ARRAY).size)


@shared("StackV2", "s32! -> handle:resource")
def stack(size: Array, *, elem_type: ElementType, node: Node, walker: Walker) -> Resource:
    return Resource(
        STACK,
        node.name,
        elem_type,
        size=_size(size, elem_type, "the stack's max_size"),
        top=walker.constant(np.int32(0)),
    )


@shared("TensorArrayCloseV3 StackCloseV2", "resource ->")
def close(handle: Resource, *, node: Node) -> None:
    handle.used_as(STACK if node.op.startswith("Stack") else TENSOR_ARRAY)
