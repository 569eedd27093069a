"""Sort and top-k. Both are always stable here.

StableHLO: https://openxla.org/stablehlo/spec#sort
XLA: https://openxla.org/xla/operation_semantics#sort, #topk
StableHLO has no topk.
"""

from functools import cmp_to_key, partial

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME, PRED, Array, Kind, total_order, type_of, widen
from reference.ir.module import Computation
from reference.ir.op import EVERY_OPERAND, OpClass, Region, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, INTEGER, INTEGERS
from reference.ir.traits import Trait
from reference.ops import checks
from reference.ops.reduction import one_or_tuple, shape_or_tuple


def _sort_shape(*operands: ArrayShape, dimensions: Dims, is_stable: bool, to_apply: Computation) -> Shape:
    checks.some(operands)
    checks.same_dims(*operands)
    checks.one_axis(dimensions, operands[0])
    checks.takes(to_apply, [ArrayShape(operand.type) for operand in operands for _ in range(2)], "the comparator")
    checks.returns(to_apply, ArrayShape(PRED), "the comparator")
    return shape_or_tuple(operands)


@op(
    "sort",
    OpClass.DISCRETE,
    _sort_shape,
    passes_on=EVERY_OPERAND,
    attributes={"dimensions": INTEGERS, "is_stable": BOOLEAN.optional(False), "to_apply": COMPUTATION},
    traits=Trait.STORED | Trait.JUMPS,
)
def sort(*operands: Array, dimensions: Dims, is_stable: bool, to_apply: Region) -> Array | tuple[Array, ...]:
    rows = [np.moveaxis(operand, dimensions[0], -1) for operand in operands]
    order = literal_order(rows, to_apply)
    sorted_rows = [np.take_along_axis(row, order, -1) for row in rows]
    return one_or_tuple([np.moveaxis(row, -1, dimensions[0]) for row in sorted_rows])


def literal_order(rows: list[Array], comparator: Region) -> Array:
    """Along the last dimension. Two elements tie if the comparator says the same of them both ways round."""

    def precedes(position: Dims, i: int, j: int) -> bool:
        return bool(comparator(*(np.asarray(row[*position, k]) for row in rows for k in (i, j))))

    def compare(position: Dims, i: int, j: int) -> int:
        return precedes(position, j, i) - precedes(position, i, j)

    order = np.empty(rows[0].shape, np.intp)
    if not order.size:
        return order
    for position in np.ndindex(order.shape[:-1]):
        order[position] = sorted(range(rows[0].shape[-1]), key=cmp_to_key(partial(compare, position)))
    return order


def ordering_keys(values: Array) -> Array:
    """Integers that sort as the values do; floats are in total order."""
    return total_order(values) if type_of(values).is_float else widen(values)


_ORDERED = Kind.BITS | Kind.FLOAT


def _top_k_shape(operand: ArrayShape, k: int, largest: bool) -> Shape:
    checks.of_kind(operand, _ORDERED)
    if not operand.dims or not 0 <= k <= operand.dims[-1]:
        raise Error(f"k is {k}, but must be from 0 to the size of the last dimension of {operand}")
    dims = (*operand.dims[:-1], k)
    return TupleShape((ArrayShape(operand.type, dims), ArrayShape(BY_NAME["s32"], dims)))


@op(
    "topk",
    OpClass.DISCRETE,
    _top_k_shape,
    passes_on=EVERY_OPERAND,
    arity=1,
    attributes={"k": INTEGER, "largest": BOOLEAN.optional(True)},
    kinds=_ORDERED,
    traits=Trait.STORED,
)
def top_k(operand: Array, k: int, largest: bool) -> tuple[Array, Array]:
    """Of equal values, the earlier comes first."""
    keys = ordering_keys(operand)
    order = np.argsort(~keys if largest else keys, axis=-1, kind="stable")[..., :k]
    return np.take_along_axis(operand, order, -1), order.astype(np.int32)
