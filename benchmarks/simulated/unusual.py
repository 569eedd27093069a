"""Backends that are correct, but do not compute as the reference does."""

from collections.abc import Callable

import numpy as np

from benchmarks.simulated.machine import Step, correct, cut_to, off_by, wide
from benchmarks.simulated.sums import reduces_by
from reference.fast.lending import Value
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import leaves
from reference.kernels.products import contract
from reference.kernels.reduce import as_rows
from reference.ops import OPS

_FLOATS = "bf16 f16 f32 f64"
_ARITHMETIC = "add subtract multiply divide sqrt"
_FUNCTIONS = "exponential exponential-minus-one log log-plus-one tanh logistic sine cosine tan rsqrt erf"
_LANES = 8


def _summed(step: Step, operands: tuple[Array, ...], order: Callable[[Array], Array]) -> Value:
    """`order` sums the rows of terms, rounding to their own type at each step."""
    shape = leaves(step.instruction.shape)[0]
    if step.opcode == "reduce" and reduces_by(step, "add") and operands[0].size:
        total = order(as_rows(operands[0], step.attributes["dimensions"])).reshape(step.right(*operands).shape)
        return step.typed(total + operands[1])
    axes = [step.attributes.get(f"{side}_contracting_dims", ()) for side in ("lhs", "rhs")]
    if len(axes[0]) != 1 or not operands[0].size or {each.dtype for each in operands} != {shape.type.dtype}:
        return step.right(*operands)
    columns = zip(*(np.split(x, x.shape[axis], axis) for x, (axis,) in zip(operands, axes, strict=True)), strict=True)
    return np.asarray(order(np.stack([step.typed(contract(wide(a), wide(b), **step.attributes)) for a, b in columns])))


def _fold(rows: Array) -> Array:
    return np.asarray(np.add.accumulate(rows)[-1])


@correct("reduce dot", _FLOATS)
def sums_from_the_left_in_their_own_type(step: Step, *operands: Array) -> Value:
    return _summed(step, operands, _fold)


@correct("reduce dot", _FLOATS)
def sums_from_the_right(step: Step, *operands: Array) -> Value:
    return _summed(step, operands, lambda rows: _fold(rows[::-1]))


@correct("reduce dot", _FLOATS)
def sums_in_rising_order(step: Step, *operands: Array) -> Value:
    return _summed(step, operands, lambda rows: _fold(np.take_along_axis(rows, np.argsort(wide(rows), axis=0), 0)))


@correct("reduce dot", _FLOATS)
def sums_in_lanes(step: Step, *operands: Array) -> Value:
    return _summed(
        step, operands, lambda rows: _fold(np.stack([_fold(rows[k::_LANES]) for k in range(min(_LANES, len(rows)))]))
    )


@correct("reduce-window")
def windows_run_backwards(step: Step, *operands: Array) -> Value:
    count = len(operands) // 2
    window = step.attributes["window"]
    if any(axis.stride > 1 for axis in window):
        return step.right(*operands)
    mirrored = tuple(axis._replace(low=axis.high, high=axis.low) for axis in window)
    found = step.right(*(np.asarray(np.flip(each)) for each in operands[:count]), *operands[count:], window=mirrored)
    return tuple(map(np.flip, found)) if count > 1 else np.flip(found)


@correct("reduce-window")
def padding_and_holes_hold_the_init_value(step: Step, *operands: Array) -> Value:
    count = len(operands) // 2
    window = step.attributes["window"]
    padding = [(axis.low, axis.high, axis.base_dilation - 1) for axis in window]
    padded = [
        OPS["pad"].define(*pair, padding=padding) for pair in zip(operands[:count], operands[count:], strict=True)
    ]
    return step.right(
        *padded, *operands[count:], window=tuple(a._replace(low=0, high=0, base_dilation=1) for a in window)
    )


@correct("multiply add subtract", "bf16 f16 f32")
def fuses_multiply_and_add(step: Step, a: Array, b: Array) -> Value:
    if step.opcode == "multiply":
        step.note(wide(a) * wide(b))
        return step.right(a, b)
    combine = np.add if step.opcode == "add" else np.subtract
    if step.note_of(0) is not None:
        return step.typed(combine(step.note_of(0), wide(b)))
    if step.note_of(1) is not None:
        return step.typed(combine(wide(a), step.note_of(1)))
    return step.right(a, b)


@correct("add multiply", _FLOATS)
def regroups_chains(step: Step, a: Array, b: Array) -> Value:
    step.note((step.opcode, a, b))
    opcode, x, y = step.note_of(0) or (None, None, None)
    return step.right(x, step.right(y, b)) if opcode == step.opcode else step.right(a, b)


@correct("divide", _FLOATS)
def divides_by_reciprocals(step: Step, a: Array, b: Array) -> Value:
    return step.typed(wide(a) * wide(step.right(np.ones_like(b), b)))


def _flushed(values: Array) -> Array:
    element = type_of(values)
    if element.name not in ("bf16", "f32", "f64"):
        return values
    return np.where(
        np.abs(wide(values)) < element.smallest_normal, np.copysign(0, wide(values)).astype(values.dtype), values
    )


@correct(f"{_ARITHMETIC} {_FUNCTIONS} compare convert maximum minimum dot convolution", "bf16 f32 f64")
def flushes_subnormals(step: Step, *operands: Array) -> Value:
    if step.attributes.get("type") == "TOTALORDER":
        return step.right(*operands)
    return _flushed(np.asarray(step.right(*map(_flushed, operands))))


@correct(f"{_ARITHMETIC} convert", _FLOATS)
def keeps_excess_precision(step: Step, *operands: Array) -> Value:
    """In f32 for narrower types, in f64 for f32, and in the machine's long double for f64."""
    dtype = {2: np.float32, 4: np.float64, 8: np.longdouble}[operands[0].itemsize]
    notes = map(step.note_of, range(len(operands)))
    held = [own.astype(dtype) if note is None else note for own, note in zip(operands, notes, strict=True)]
    if step.opcode == "convert":
        return step.typed(wide(held[0])) if step.element.is_float else step.right(*operands)
    result = np.asarray(getattr(np, step.opcode)(*held))
    step.note(result)
    is_lone = all(step.note_of(number) is None for number in range(len(operands)))
    return step.right(*operands) if is_lone else step.typed(wide(result))


@correct(_FUNCTIONS, "f32 f64")
def functions_are_2_ulps_high(step: Step, x: Array) -> Value:
    return off_by(step, (x,), 2)


@correct("dot convolution", "f32")
def tf32_at_default_precision(step: Step, a: Array, b: Array) -> Value:
    has_algorithm = step.attributes.get("algorithm", "unset") != "unset"
    if "highest" in step.attributes["operand_precision"] or b.dtype != a.dtype or has_algorithm:
        return step.right(a, b)
    return step.right(*(cut_to(each, 10).astype(a.dtype) for each in (a, b)))


@correct("sort scatter")
def ties_and_duplicates_go_backwards(step: Step, *operands: Array) -> Value:
    if step.opcode == "sort" and not step.attributes["is_stable"]:
        return step.right(*(np.flip(each, step.attributes["dimensions"]) for each in operands))
    count = len(operands) // 2
    if step.opcode == "scatter" and operands[count].ndim == 1 and step.attributes["update_window_dims"] == (1,):
        return step.right(*operands[:count], *(each[::-1] for each in operands[count:]))
    return step.right(*operands)


@correct("divide remainder shift-left shift-right-logical", "s8 s16 s32")
def integers_are_open_in_other_ways(step: Step, a: Array, b: Array) -> Value:
    """Division by zero gives zero, and a shift count wraps."""
    element = step.element
    if step.opcode.startswith("shift"):
        return step.right(a, step.typed(b % element.bits))
    return np.where(b == 0, step.typed(0), step.right(a, b))


@correct("convert", _FLOATS)
def converts_out_of_range_as_x86_does(step: Step, x: Array) -> Value:
    element = step.element
    if not element.is_integer:
        return step.right(x)
    fits = (np.trunc(wide(x)) >= element.lowest) & (np.trunc(wide(x)) < float(element.highest + 1))
    return np.where(fits, step.right(x), step.typed(element.lowest))


@correct("bitcast-convert")
def is_big_endian(step: Step, x: Array) -> Value:
    source = type_of(x)
    target = step.element
    if source.bits == target.bits or source.is_complex:
        return step.right(x)
    return step.right(x)[..., ::-1] if source.bits > target.bits else step.right(x[..., ::-1])
