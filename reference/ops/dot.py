"""Dot products: plain, ragged and scaled.

Each sum is a left fold from zero. As in XLA, floats narrower than f32 are multiplied and summed in f32, and the
precision attributes, which only permit less, are not used.

StableHLO: https://openxla.org/stablehlo/spec#dot_general
XLA: https://openxla.org/xla/operation_semantics#dotgeneral, #raggeddot, #scaleddot
StableHLO has no ragged-dot or scaled-dot.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NotRequired, TypedDict, Unpack

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_DTYPE, F32, F64, Array, ElementType, Kind, convert, type_of, widen
from reference.ir.module import Instruction
from reference.ir.op import OpClass, SumForm, op
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.ir.syntax.attributes import INTEGERS, choice, list_of
from reference.ops import checks
from reference.ops.arithmetic import multiply

PRECISIONS = list_of(choice("default", "high", "highest", any_case=True)).optional(())
ALGORITHMS = (
    "dot_any_f8_any_f8_f32",
    "dot_any_f8_any_f8_f32_fast_accum",
    "dot_f16_f16_f16",
    "dot_f16_f16_f32",
    "dot_bf16_bf16_bf16",
    "dot_bf16_bf16_f32",
    "dot_bf16_bf16_f32_x3",
    "dot_bf16_bf16_f32_x6",
    "dot_bf16_bf16_f32_x9",
    "dot_tf32_tf32_f32",
    "dot_tf32_tf32_f32_x3",
    "dot_f32_f32_f32",
    "dot_f64_f64_f64",
)
_DIMENSION_NUMBERS = {
    f"{side}_{role}_dims": INTEGERS.optional(()) for side in ("lhs", "rhs") for role in ("batch", "contracting")
}
_ATTRIBUTES = {
    **_DIMENSION_NUMBERS,
    "operand_precision": PRECISIONS,
    "algorithm": choice("unset", *ALGORITHMS, any_case=True).optional("unset"),
}


class DotAttributes(TypedDict):
    lhs_batch_dims: Dims
    lhs_contracting_dims: Dims
    rhs_batch_dims: Dims
    rhs_contracting_dims: Dims
    operand_precision: NotRequired[tuple[str, ...]]
    algorithm: NotRequired[str]


def precisions_of(attributes: Mapping[str, Sequence[str]]) -> tuple[str, str]:
    """Of the two operands. An op that has no such attribute may not round them."""
    given = attributes.get("operand_precision", ("highest", "highest"))
    padded = [*given, "default", "default"]
    return padded[0], padded[1]


def product_type(lhs: ArrayShape, rhs: ArrayShape, declared: ArrayShape | None) -> ElementType:
    """The declared type; else the operands', or the wider of them."""

    def width(element: ElementType) -> tuple[bool, bool, float, int]:
        return element.is_complex, element.is_float, element.highest, element.bits

    wider = max(lhs.type, rhs.type, key=width)
    if declared and wider.is_complex and not declared.type.is_complex:
        raise Error(f"complex operands cannot give {declared}")
    return declared.type if declared else wider


def as_factors(result: ElementType, *operands: Array, algorithm: object = None) -> list[Array]:
    """In the NumPy type in which their products are summed."""
    if result.kind not in Kind.INEXACT:
        return [widen(convert(operand, result)) for operand in operands]
    inexact = [each.working for each in (result, *map(type_of, operands)) if each.kind in Kind.INEXACT]
    if algorithm == "dot_f64_f64_f64":  # It is the only one that demands more than f32 gives.
        inexact.append(F64.working)
    return [convert(operand, BY_DTYPE[np.result_type(*inexact)]) for operand in operands]


def sum_of_products(a: Array, b: Array) -> np.generic:
    terms = np.append(np.zeros(1, a.dtype), multiply(a.ravel(), b.ravel()))
    return np.add.accumulate(terms, dtype=a.dtype)[-1]


def _free_dims(operand: ArrayShape, used: Dims) -> Dims:
    checks.distinct_axes(used, operand)
    return tuple(operand.dims[axis] for axis in other_axes(operand.rank, used))


def dot_dims(lhs: ArrayShape, rhs: ArrayShape, numbers: DotAttributes, rhs_dropped: Dims = ()) -> Dims:
    """Batch dimensions, then the other dimensions of each side."""
    lhs_free = _free_dims(lhs, numbers["lhs_batch_dims"] + numbers["lhs_contracting_dims"])
    rhs_free = _free_dims(rhs, numbers["rhs_batch_dims"] + numbers["rhs_contracting_dims"] + rhs_dropped)
    checks.paired_axes(lhs, numbers["lhs_batch_dims"], rhs, numbers["rhs_batch_dims"], "batch")
    checks.paired_axes(lhs, numbers["lhs_contracting_dims"], rhs, numbers["rhs_contracting_dims"], "contracting")
    batch = tuple(lhs.dims[axis] for axis in numbers["lhs_batch_dims"])
    return batch + lhs_free + rhs_free


def _dot_shape(
    lhs: ArrayShape, rhs: ArrayShape, shape: ArrayShape | None, **numbers: Unpack[DotAttributes]
) -> ArrayShape:
    return ArrayShape(product_type(lhs, rhs, shape), dot_dims(lhs, rhs, numbers))


def _contracted_size(instruction: Instruction) -> int:
    dims = leaves(instruction.operands[0].shape)[0].dims
    return math.prod(dims[axis] for axis in instruction.attributes["lhs_contracting_dims"])


@op(
    "dot",
    OpClass.ACCUMULATING,
    _dot_shape,
    arity=2,
    attributes=_ATTRIBUTES,
    sum=SumForm(_contracted_size),
    needs_shape=True,
    infers_type=True,
)
def dot(
    lhs: Array,
    rhs: Array,
    lhs_batch_dims: Dims,
    lhs_contracting_dims: Dims,
    rhs_batch_dims: Dims,
    rhs_contracting_dims: Dims,
    shape: ArrayShape,
    algorithm: str = "unset",
    **_: object,
) -> Array:
    def arranged(operand: Array, batch: Dims, contracting: Dims) -> Array:
        return operand.transpose(*batch, *other_axes(operand.ndim, batch, contracting), *contracting)

    lhs, rhs = as_factors(shape.type, lhs, rhs, algorithm=algorithm)
    left = arranged(lhs, lhs_batch_dims, lhs_contracting_dims)
    right = arranged(rhs, rhs_batch_dims, rhs_contracting_dims)
    batch_rank = len(lhs_batch_dims)
    summed_rank = len(lhs_contracting_dims)
    left_rank = left.ndim - summed_rank
    right_dims = right.shape[batch_rank : right.ndim - summed_rank]
    result = np.empty(left.shape[:left_rank] + right_dims, left.dtype)
    for index in np.ndindex(result.shape):
        row = left[*index[:left_rank], ...]
        column = right[*index[:batch_rank], *index[left_rank:], ...]
        result[index] = sum_of_products(row, column)
    return convert(result, shape.type)


def ragged_prefix(rank: int, ragged: int, batch: Dims, contracting: Dims) -> Dims:
    """The dimensions of the lhs along which the group sizes may vary: those that come before the ragged one."""
    peers = contracting if ragged in contracting else other_axes(rank, batch, contracting)
    order = batch + peers
    return order[: order.index(ragged)]


def _ragged_dot_shape(
    lhs: ArrayShape,
    rhs: ArrayShape,
    sizes: ArrayShape,
    shape: ArrayShape | None,
    lhs_ragged_dims: Dims,
    rhs_group_dims: Dims,
    **numbers: Unpack[DotAttributes],
) -> ArrayShape:
    if len(lhs_ragged_dims) != 1:
        raise Error("lhs_ragged_dims must name exactly one dimension")
    checks.distinct_axes(lhs_ragged_dims, lhs)
    checks.integers(sizes, "the array of group sizes")
    dims = dot_dims(lhs, rhs, numbers, rhs_group_dims)
    (ragged,) = lhs_ragged_dims
    batch = numbers["lhs_batch_dims"]
    contracting = numbers["lhs_contracting_dims"]
    prefix = tuple(lhs.dims[axis] for axis in ragged_prefix(lhs.rank, ragged, batch, contracting))
    if not sizes.dims or sizes.dims[:-1] not in ((), prefix):
        raise Error(f"the group sizes are {sizes}, but must be a vector, or one for each position in {list(prefix)}")
    group_count = sizes.dims[-1]
    if ragged in batch + contracting:
        if rhs_group_dims:
            raise Error("with a ragged batch or contracting dimension, rhs_group_dims must be empty")
    elif [rhs.dims[axis] for axis in rhs_group_dims] != [group_count]:
        raise Error(f"rhs_group_dims must name one dimension of {rhs}, of size {group_count}")
    if ragged in contracting:
        dims = (group_count, *dims)
    return ArrayShape(product_type(lhs, rhs, shape), dims)


def _group_masks(sizes: Array, length: int) -> Iterator[Array]:
    """For each group, which places along the ragged dimension belong to it. That dimension comes last."""
    ends = np.cumsum(widen(sizes), axis=-1, dtype=np.int64)
    starts = ends - widen(sizes).astype(np.int64)
    places = np.arange(length)
    for group in range(sizes.shape[-1]):
        yield (starts[..., group, None] <= places) & (places < ends[..., group, None])


def _where_along(mask: Array, axes: Dims, inside: Array, outside: Array) -> Array:
    """`np.where`, with the mask's dimensions lying along these axes."""
    full_rank = mask.reshape(mask.shape + (1,) * (inside.ndim - mask.ndim))
    return np.where(np.moveaxis(full_rank, range(mask.ndim), axes), inside, outside)


@op(
    "ragged-dot",
    OpClass.ACCUMULATING,
    _ragged_dot_shape,
    arity=3,
    attributes={
        **_DIMENSION_NUMBERS,
        "lhs_ragged_dims": INTEGERS.optional(()),
        "rhs_group_dims": INTEGERS.optional(()),
        "operand_precision": PRECISIONS,
    },
    sum=SumForm(_contracted_size),
    needs_shape=True,
    infers_type=True,
)
def ragged_dot(
    lhs: Array,
    rhs: Array,
    sizes: Array,
    shape: ArrayShape,
    lhs_ragged_dims: Dims,
    rhs_group_dims: Dims,
    dot: Callable[..., Array] = dot,
    **numbers: Unpack[DotAttributes],
) -> Array:
    """The ragged dimension is cut into consecutive groups. What lies past the last group adds nothing."""
    (ragged,) = lhs_ragged_dims
    batch = numbers["lhs_batch_dims"]
    contracting = numbers["lhs_contracting_dims"]
    if ragged in batch:  # Batches are independent already.
        return dot(lhs, rhs, shape=shape, **numbers)
    prefix = ragged_prefix(lhs.ndim, ragged, batch, contracting)
    lhs_axes = (*prefix[: sizes.ndim - 1], ragged)
    masks = _group_masks(sizes, lhs.shape[ragged])
    result = np.zeros(shape.dims, shape.type.dtype)

    if ragged in contracting:  # Each group gives a layer of the result.
        rhs_paired = numbers["rhs_batch_dims"] + numbers["rhs_contracting_dims"]
        partner = dict(zip(batch + contracting, rhs_paired, strict=True))
        rhs_axes = tuple(partner[axis] for axis in lhs_axes)
        for group, mask in enumerate(masks):
            left = _where_along(mask, lhs_axes, lhs, np.zeros((), lhs.dtype))
            right = _where_along(mask, rhs_axes, rhs, np.zeros((), rhs.dtype))
            result[group] = dot(left, right, shape=shape, **numbers)
        return result

    # Each group's rows meet a layer of the rhs.
    (group_axis,) = rhs_group_dims
    kept = batch + other_axes(lhs.ndim, batch, contracting)
    result_axes = tuple(kept.index(axis) for axis in lhs_axes)
    for group, mask in enumerate(masks):
        layer = rhs.take([group], group_axis)
        product = dot(lhs, layer, shape=shape, **numbers).reshape(shape.dims)
        result = _where_along(mask, result_axes, product, result)
    return result


def _is_scale_for(scale: ArrayShape, operand: ArrayShape) -> bool:
    if not scale.dims:
        return True
    if scale.rank != operand.rank:
        return False
    return all(blocks and size % blocks == 0 for size, blocks in zip(operand.dims, scale.dims, strict=True))


def _scaled_dot_shape(*operands: ArrayShape, shape: ArrayShape | None, **numbers: Unpack[DotAttributes]) -> ArrayShape:
    for operand, scale in zip(operands[:2], operands[2:], strict=True):
        checks.of_kind(operand, Kind.FLOAT)
        checks.of_kind(scale, Kind.FLOAT)
        if not _is_scale_for(scale, operand):
            raise Error(f"the scale {scale} must be a scalar, or each of its dimensions must divide that of {operand}")
    return _dot_shape(operands[0], operands[1], shape=shape, **numbers)


def scaling_type(*elements: ElementType) -> ElementType:
    return F64 if any(element.bits == 64 for element in elements) else F32


@op(
    "scaled-dot",
    OpClass.ACCUMULATING,
    _scaled_dot_shape,
    arity=4,
    attributes=_ATTRIBUTES,
    kinds=Kind.FLOAT,
    sum=SumForm(_contracted_size, scales=(2, 3)),
    needs_shape=True,
    infers_type=True,
)
def scaled_dot(*operands: Array, dot: Callable[..., Array] = dot, **attributes: object) -> Array:
    """The operands are lhs, rhs and a scale for each. Each element of a scale multiplies one block."""
    element = scaling_type(*map(type_of, operands))
    wide = [convert(operand, element) for operand in operands]
    scaled = []
    for operand, scale in zip(wide[:2], wide[2:], strict=True):
        for axis, blocks in enumerate(scale.shape):
            scale = np.repeat(scale, operand.shape[axis] // blocks, axis)
        scaled.append(np.asarray(operand * scale))
    return dot(*scaled, **attributes)
