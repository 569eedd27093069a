"""Bounds of uniform_quantize and uniform_dequantize: the spec's steps, and what integer arithmetic may do instead."""

from collections.abc import Sequence

import numpy as np

from reference.bounds.policy.allowances import BLURRED, MEASURED, OPEN_FLAGS, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.conversions import convert_rule
from reference.bounds.rules.elementwise.dispatch import elementwise_rule
from reference.bounds.sets.allowed import Allowed, Bound, Known, allowed, as_known, broadcast, hull_ends, parts
from reference.bounds.sets.spans import between, ends
from reference.bounds.sets.summaries import median_size
from reference.ir.element_types import BY_NAME, F32, F64, Array, convert
from reference.ir.module import Instruction
from reference.ir.quantization import Quantization
from reference.ir.shapes import Dims
from reference.ops import OPS
from reference.ops.stablehlo.quantized import along_axis

# Integer arithmetic scales by a multiplier of limited precision, and may round twice. So a value may go either way if
# it is this share of a step from a tie, or if three roundings of an f32 multiplier could take it there.
_NEAR_A_TIE = 1 / 16
_MULTIPLIER_ERROR = 4 * F32.unit_roundoff
# A set of several integers is evidence if its ends are this many steps apart, or this share of a typical value.
_FEW_STEPS = 2
_SMALL_SHARE = 1 / 4
_S64 = BY_NAME["s64"]


def dequantize_rule(context: Context, instruction: Instruction, stored: Bound, quantization: Quantization) -> Bound:
    zero_points = Known(along_axis(quantization.zero_points, quantization, len(stored.dims)), is_constant=True)
    wide = convert_rule(context, _unmeasured(stored), _S64)
    steps = _step(context, "subtract", wide, broadcast(zero_points, stored.dims))
    scales = _expressed(context, quantization.scales, quantization, stored.dims)
    return _step(context, "multiply", convert_rule(context, steps, quantization.expressed), scales)


def quantize_rule(context: Context, instruction: Instruction, real: Bound, quantization: Quantization) -> Bound:
    scaled = _step(context, "divide", real, _expressed(context, quantization.scales, quantization, real.dims))
    shifted = _step(context, "add", scaled, _expressed(context, quantization.zero_points, quantization, real.dims))
    (lowest,) = parts(_expressed(context, [quantization.lowest], quantization, ()))
    (highest,) = parts(_expressed(context, [quantization.highest], quantization, ()))
    result = _to_storage(context, parts(shifted)[0], hull_ends(lowest), hull_ends(highest), quantization)
    return as_known(result) or _measured(result, quantization)


def _step(context: Context, opcode: str, a: Bound, b: Bound) -> Bound:
    return elementwise_rule(context, OPS[opcode], a.element, {}, a, b)


def _expressed(context: Context, numbers: Sequence[float], quantization: Quantization, dims: Dims) -> Bound:
    """The type states them in f64, so a backend with excess precision may never round them."""
    stated = along_axis(numbers, quantization, len(dims)).astype(np.float64)
    converted = elementwise_rule(context, OPS["convert"], quantization.expressed, {}, Known(stated, is_constant=True))
    return broadcast(converted, dims)


def _to_storage(
    context: Context, shifted: Allowed, lowest: Sequence[Array], highest: Sequence[Array], quantization: Quantization
) -> Allowed:
    """The clamp, the rounding and the convert, which all keep order. `lowest` and `highest` each have two ends."""
    storage = quantization.storage
    zero_points = along_axis(quantization.zero_points, quantization, len(shifted.dims))
    may_miss_ties = context.allows(Allowance.QUANTIZED_TIES)

    def stored(end: Array, side: int) -> Array:
        if may_miss_ties:
            room = _NEAR_A_TIE + _MULTIPLIER_ERROR * np.abs(end - zero_points)
            end = np.where(np.isinf(end), end, end + (room if side else -room))
        return convert(np.asarray(np.rint(np.clip(end, lowest[side], highest[side]))), storage)

    spans = []
    for span in shifted.spans:
        low, high = ends(span, F64)
        spans.append(between(stored(low, 0), stored(high, 1), storage))
    return allowed(storage, spans, waived=shifted.waived | flag(shifted.nan, OPEN_FLAGS[Allowance.OUT_OF_RANGE]))


def _measured(values: Allowed, quantization: Quantization) -> Allowed:
    """The integers stand for sizes, counted from the zero point. Only here is that known, so widths are judged here."""
    zero_points = along_axis(quantization.zero_points, quantization, len(values.dims))
    low, high = (end.astype(np.float64) for end in hull_ends(values))
    sizes = np.abs(low / 2 + high / 2 - zero_points)
    room = np.maximum(_SMALL_SHARE * np.maximum(sizes, median_size(sizes)), _FEW_STEPS)
    is_too_wide = high - low > room
    return values.extended(waived=flag(low < high, MEASURED) | flag(is_too_wide, BLURRED))


def _unmeasured(stored: Bound) -> Bound:
    if isinstance(stored, Known):
        return stored
    (values,) = parts(stored)
    return allowed(values.element, values.spans, values.nan, values.waived & ~MEASURED)
