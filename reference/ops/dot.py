"""Dot products: plain, ragged and scaled.

Each sum is a left fold from zero. As in XLA, floats narrower than f32 are multiplied and summed in f32, and the
precision attributes, which only permit less, are not used.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_DTYPE, Array, ElementType, Kind, convert, type_of, widen
from reference.ir.module import Instruction
from reference.ir.op import OpClass, SumForm, op
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.ir.syntax.attributes import INTEGERS, choice, list_of
from reference.ops import checks
from reference.ops.arithmetic import multiply

PRECISIONS = list_of(choice("default", "high", "highest", any_case=True)).optional(())
# For each algorithm: the mantissa bits that it keeps of the operands, and the type that it sums in.
ALGORITHMS = {
    "dot_any_f8_any_f8_f32": (2, "f32"),
    "dot_any_f8_any_f8_f32_fast_accum": (2, "f16"),
    "dot_f16_f16_f16": (10, "f16"),
    "dot_f16_f16_f32": (10, "f32"),
    "dot_bf16_bf16_bf16": (7, "bf16"),
    "dot_bf16_bf16_f32": (7, "f32"),
    "dot_bf16_bf16_f32_x3": (13, "f32"),
    "dot_bf16_bf16_f32_x6": (20, "f32"),
    "dot_bf16_bf16_f32_x9": (21, "f32"),
    "dot_tf32_tf32_f32": (10, "f32"),
    "dot_tf32_tf32_f32_x3": (19, "f32"),
    "dot_f32_f32_f32": (23, "f32"),
    "dot_f64_f64_f64": (52, "f64"),
}
_DIMENSION_NUMBERS = {
    f"{side}_{role}_dims": INTEGERS.optional(()) for side in ("lhs", "rhs") for role in ("batch", "contracting")
}
_ATTRIBUTES = {
    **_DIMENSION_NUMBERS,
    "operand_precision": PRECISIONS,
    "algorithm": choice("unset", *ALGORITHMS, any_case=True).optional("unset"),
}
PRODUCT: dict[str, Any] = {"needs_shape": True, "infers_type": True}


def precisions_of(attributes: Mapping[str, Any]) -> tuple[str, str]:
    """Of the two operands. An op that has no such attribute may not round them."""
    given = attributes.get("operand_precision", ("highest", "highest"))
    padded = [*given, "default", "default"]
    return padded[0], padded[1]


def product_type(lhs: ArrayShape, rhs: ArrayShape, declared: ArrayShape | None) -> ElementType:
    """The declared type; else the operands', or the wider of them."""
    wider = max(lhs.type, rhs.type, key=lambda each: (each.is_complex, each.is_float, each.highest, each.bits))
    if declared and wider.is_complex and not declared.type.is_complex:
        raise Error(f"complex operands cannot give {declared}")
    return declared.type if declared else wider


def as_factors(result: ElementType, *operands: Array) -> list[Array]:
    """In the NumPy type in which their products are summed."""
    if result.kind not in Kind.INEXACT:
        return [widen(convert(operand, result)) for operand in operands]
    inexact = [each.working for each in (result, *map(type_of, operands)) if each.kind in Kind.INEXACT]
    return [convert(operand, BY_DTYPE[np.result_type(*inexact)]) for operand in operands]


def sum_of_products(a: Array, b: Array) -> Any:
    terms = np.append(np.zeros(1, a.dtype), multiply(a.ravel(), b.ravel()))
    return np.add.accumulate(terms, dtype=a.dtype)[-1]


def dot_dims(lhs: ArrayShape, rhs: ArrayShape, numbers: dict[str, Any], rhs_dropped: Dims = ()) -> Dims:
    """Batch dimensions, then the other dimensions of each side."""
    sides = []
    for side, operand, dropped in (("lhs", lhs, ()), ("rhs", rhs, rhs_dropped)):
        used = numbers[f"{side}_batch_dims"] + numbers[f"{side}_contracting_dims"] + dropped
        checks.distinct_axes(used, operand)
        sides += [operand.dims[axis] for axis in other_axes(operand.rank, used)]
    for role in ("batch", "contracting"):
        checks.paired_axes(lhs, numbers[f"lhs_{role}_dims"], rhs, numbers[f"rhs_{role}_dims"], role)
    return (*(lhs.dims[axis] for axis in numbers["lhs_batch_dims"]), *sides)


def _dot_shape(lhs: ArrayShape, rhs: ArrayShape, shape: ArrayShape | None, **numbers: Any) -> ArrayShape:
    return ArrayShape(product_type(lhs, rhs, shape), dot_dims(lhs, rhs, numbers))


def _contracted_size(instruction: Instruction) -> int:
    dims = leaves(instruction.operands[0].shape)[0].dims
    return math.prod(dims[axis] for axis in instruction.attributes["lhs_contracting_dims"])


@op("dot", OpClass.ACCUMULATING, _dot_shape, arity=2, attributes=_ATTRIBUTES, sum=SumForm(_contracted_size), **PRODUCT)
def dot(
    lhs: Array,
    rhs: Array,
    lhs_batch_dims: Dims,
    lhs_contracting_dims: Dims,
    rhs_batch_dims: Dims,
    rhs_contracting_dims: Dims,
    shape: ArrayShape,
    **_: Any,
) -> Array:
    def arranged(operand: Array, batch: Dims, contracting: Dims) -> Array:
        return operand.transpose(*batch, *other_axes(operand.ndim, batch, contracting), *contracting)

    lhs, rhs = as_factors(shape.type, lhs, rhs)
    a = arranged(lhs, lhs_batch_dims, lhs_contracting_dims)
    b = arranged(rhs, rhs_batch_dims, rhs_contracting_dims)
    batch = len(lhs_batch_dims)
    summed = len(lhs_contracting_dims)
    rows = a.ndim - summed
    result = np.empty(a.shape[:rows] + b.shape[batch : b.ndim - summed], a.dtype)
    for index in np.ndindex(result.shape):
        result[index] = sum_of_products(a[*index[:rows], ...], b[*index[:batch], *index[rows:], ...])
    return convert(result, shape.type)


def ragged_prefix(rank: int, numbers: dict[str, Any]) -> Dims:
    """The dimensions of the lhs along which the group sizes may vary: those that come before the ragged one."""
    batch = numbers["lhs_batch_dims"]
    contracting = numbers["lhs_contracting_dims"]
    (ragged,) = numbers["lhs_ragged_dims"]
    order = batch + (contracting if ragged in contracting else other_axes(rank, batch, contracting))
    return order[: order.index(ragged)]


def _ragged_dot_shape(
    lhs: ArrayShape, rhs: ArrayShape, sizes: ArrayShape, shape: ArrayShape | None, **numbers: Any
) -> ArrayShape:
    ragged = numbers["lhs_ragged_dims"]
    grouped = numbers["rhs_group_dims"]
    if len(ragged) != 1:
        raise Error("lhs_ragged_dims must name exactly one dimension")
    checks.distinct_axes(ragged, lhs)
    checks.integers(sizes, "the array of group sizes")
    dims = dot_dims(lhs, rhs, numbers, grouped)
    prefix = tuple(lhs.dims[axis] for axis in ragged_prefix(lhs.rank, numbers))
    if not sizes.dims or sizes.dims[:-1] not in ((), prefix):
        raise Error(f"the group sizes are {sizes}, but must be a vector, or one for each position in {list(prefix)}")
    is_contracting = ragged[0] in numbers["lhs_contracting_dims"]
    if is_contracting or ragged[0] in numbers["lhs_batch_dims"]:
        if grouped:
            raise Error("with a ragged batch or contracting dimension, rhs_group_dims must be empty")
    elif [rhs.dims[axis] for axis in grouped] != [sizes.dims[-1]]:
        raise Error(f"rhs_group_dims must name one dimension of {rhs}, of size {sizes.dims[-1]}")
    return ArrayShape(product_type(lhs, rhs, shape), sizes.dims[-1:] * is_contracting + dims)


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
    **PRODUCT,
)
def ragged_dot(
    lhs: Array, rhs: Array, sizes: Array, shape: ArrayShape, dot: Callable[..., Array] = dot, **numbers: Any
) -> Array:
    """The ragged dimension is cut into consecutive groups. What lies past the last group adds nothing."""
    (ragged,) = numbers["lhs_ragged_dims"]
    batch = numbers["lhs_batch_dims"]
    contracting = numbers["lhs_contracting_dims"]
    if ragged in batch:  # Batches are independent already.
        return dot(lhs, rhs, shape=shape, **numbers)
    axes = (*ragged_prefix(lhs.ndim, numbers)[: sizes.ndim - 1], ragged)
    ends = np.cumsum(widen(sizes), axis=-1, dtype=np.int64)
    places = np.arange(lhs.shape[ragged])

    def in_group(group: int, rank: int, mapped: Dims) -> Array:
        end = ends[..., group, None]
        size = widen(sizes)[..., group, None].astype(np.int64)
        mask = (end - size <= places) & (places < end)
        return np.moveaxis(mask.reshape(mask.shape + (1,) * (rank - mask.ndim)), range(mask.ndim), mapped)

    result = np.zeros(shape.dims, shape.type.dtype)
    for group in range(sizes.shape[-1]):
        if ragged in contracting:
            partner = dict(
                zip(batch + contracting, numbers["rhs_batch_dims"] + numbers["rhs_contracting_dims"], strict=True)
            )
            a = np.where(in_group(group, lhs.ndim, axes), lhs, np.zeros((), lhs.dtype))
            b = np.where(in_group(group, rhs.ndim, tuple(partner[axis] for axis in axes)), rhs, np.zeros((), rhs.dtype))
            result[group] = dot(a, b, shape=shape, **numbers)
        else:
            (axis,) = numbers["rhs_group_dims"]
            kept = batch + other_axes(lhs.ndim, batch, contracting)
            product = dot(lhs, rhs.take([group], axis), shape=shape, **numbers).reshape(shape.dims)
            result = np.where(in_group(group, shape.rank, tuple(map(kept.index, axes))), product, result)
    return result


def _scaled_dot_shape(*operands: ArrayShape, shape: ArrayShape | None, **numbers: Any) -> ArrayShape:
    for operand, scale in zip(operands[:2], operands[2:], strict=True):
        checks.of_kind(operand, Kind.FLOAT)
        checks.of_kind(scale, Kind.FLOAT)
        pairs = zip(operand.dims, scale.dims, strict=False)
        if scale.dims and (scale.rank != operand.rank or any(not blocks or size % blocks for size, blocks in pairs)):
            raise Error(f"the scale {scale} must be a scalar, or each of its dimensions must divide that of {operand}")
    return _dot_shape(operands[0], operands[1], shape=shape, **numbers)


def scaling_type(*elements: ElementType) -> ElementType:
    return BY_DTYPE[np.dtype(np.float64 if any(element.bits == 64 for element in elements) else np.float32)]


@op(
    "scaled-dot",
    OpClass.ACCUMULATING,
    _scaled_dot_shape,
    arity=4,
    attributes=_ATTRIBUTES,
    kinds=Kind.FLOAT,
    sum=SumForm(_contracted_size, scales=(2, 3)),
    **PRODUCT,
)
def scaled_dot(*operands: Array, dot: Callable[..., Array] = dot, **attributes: Any) -> Array:
    """The operands are lhs, rhs and a scale for each. Each element of a scale multiplies one block."""
    wide = [convert(operand, scaling_type(*map(type_of, operands))) for operand in operands]
    scaled = []
    for operand, scale in zip(wide[:2], wide[2:], strict=True):
        for axis, blocks in enumerate(scale.shape):
            scale = np.repeat(scale, operand.shape[axis] // blocks, axis)
        scaled.append(np.asarray(operand * scale))
    return dot(*scaled, **attributes)
