"""A sum as a legal execution adds it up: in one order, in a narrow accumulator, from rounded factors.

Reductions and dots are folded term by term. For windows and convolutions that would be too slow, and for a dot so would
sorting its terms. Those get the exact sum and an error of the size that the order would make.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from reference.bounds.policy.algorithms import Algorithm, algorithm_of
from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.precisions import nearest_of, split, truncated_to
from reference.bounds.rules.reductions.groups import Groups
from reference.bounds.sets.rounding import nearest
from reference.instrument.sums import Sum, sum_of
from reference.ir.element_types import F32, Array, ElementType, convert
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.kernels.products import as_matrices, unrounded_product
from reference.kernels.reduce import as_rows
from reference.ops.dot import precisions_of
from reference.verdict.spread.dice import Dice
from reference.verdict.spread.styles import Factors, Filler, Freedom, Order, Push, Style

_TERMS_AT_ONCE = 2**20
_TF32_BITS = 10
_BF16_BITS = 7
# In unit roundoffs of the sum of magnitudes. A rounding errs by 0.4 of one, in the root mean square. Partial sums of
# n terms of either sign reach about 1 / sqrt(n) of that sum; in rising order, about 0.37 of it.
_FOLD_NOISE = 0.4
_RISING_NOISE = 0.15


def can_sum(instruction: Instruction, operands: Sequence[Array]) -> bool:
    """Another init value than zero may enter any number of times, which only the op's bound knows."""
    if sum_of(instruction) is None or not leaves(instruction.shape)[0].type.is_float:
        return False
    if not all(each.size for each in operands):
        return False
    if instruction.op.has(Trait.REDUCES):
        return len(operands) == 2 and bool(operands[1] == 0)
    return instruction.op.is_product


def summed(instruction: Instruction, operands: Sequence[Array], style: Style, freedom: Freedom, dice: Dice) -> Array:
    """In f64, before the last rounding."""
    found = sum_of(instruction)
    assert found
    attributes = instruction.attributes
    add_up: Callable[..., Array]
    if found.is_product:
        terms = [_factor(found, number, operands[number], style, freedom) for number in found.summed]
        add_up = unrounded_product(instruction, attributes)
    else:
        terms = [operands[0]]
        add_up = partial(Groups.of(operands[0].shape, dict(attributes)).fold, np.add, identity=0.0)
    exact = np.asarray(add_up(*terms))
    if style.order is Order.EXACT and style.push is not Push.RANDOM:
        return exact

    accumulator = _accumulator(found, style, freedom)
    if style.order is not Order.EXACT and instruction.op.name == "reduce":
        return _folded(as_rows(terms[0], attributes["dimensions"]), style.order, accumulator).reshape(exact.shape)
    algorithm = algorithm_of(instruction)
    has_a_type = not (algorithm and algorithm.is_imprecise)  # An imprecise sum has f16's precision, but not its range.
    if style.order in (Order.FROM_THE_LEFT, Order.FROM_THE_RIGHT) and instruction.op.name == "dot" and has_a_type:
        a, b, dims = as_matrices(terms[0], terms[1], **attributes)
        return _folded_products(a, b, style.order, accumulator).reshape(dims)

    magnitude = np.asarray(add_up(*map(np.abs, terms)))
    total = exact + _error(exact, magnitude, found.terms, style.order, dice) * accumulator.unit_roundoff
    total = np.where(np.isfinite(total), total, exact)
    if style.filler is Filler.EXTREME:  # Some order overflows.
        total = np.where(np.isfinite(magnitude) & (magnitude > found.element.highest), np.nan, total)
    return total


def _accumulator(found: Sum, style: Style, freedom: Freedom) -> ElementType:
    algorithm = algorithm_of(found.instruction)
    narrowest = freedom.profile.coarsest_partial_sum(found.element)
    if algorithm:
        narrowest = found.coarsest if freedom.profile.partitions > 1 else algorithm.coarsest_sum
    # Sorted products in a narrow type lose most digits. A backend whose copy was verified is not given that much.
    is_sorted_product = style.order is Order.RISING and found.is_product and freedom.shown is not None
    if narrowest.bits < F32.bits and (style.order is Order.EXACT or is_sorted_product):
        return F32
    return narrowest


def _error(exact: Array, magnitude: Array, terms: int, order: Order, dice: Dice) -> Array:
    """In unit roundoffs. Like terms all round one way, so a sum that does not cancel also drifts."""
    share = max(_FOLD_NOISE, _RISING_NOISE * math.sqrt(terms)) if order is Order.RISING else _FOLD_NOISE
    noise = share * magnitude * dice.normal(exact.shape)
    if order is Order.EXACT:
        return np.asarray(noise)
    drift = min(terms / 4, 2.0**22) * exact * np.abs(exact) / magnitude
    return np.asarray(noise + (drift if order is Order.FROM_THE_RIGHT else -drift) * (order is not Order.RISING))


def _factor(found: Sum, number: int, values: Array, style: Style, freedom: Freedom) -> Array:
    if style.factors is Factors.WHOLE:
        return values
    algorithm = algorithm_of(found.instruction)
    if algorithm:
        return _by_algorithm(algorithm, number, values, style.factors, Context(freedom.profile))
    attributes = found.instruction.attributes
    element = leaves(found.instruction.operands[number].shape)[0].type
    if element.mantissa_bits > found.element.mantissa_bits:  # It may be converted to the result's type first.
        values = nearest(values, found.element)
    to_whole = np.trunc if style.factors is Factors.TRUNCATED else np.rint
    precisions = precisions_of(attributes)
    if element is not F32 or precisions[number] == "highest" or not freedom.allows(Allowance.DOT_PRECISION):
        return values
    mode = freedom.profile.rounding.get("bf16")
    if mode and style.factors is Factors.TRUNCATED and "high" not in precisions:
        return _to_bits(values, _BF16_BITS, mode.to_whole)
    may_be_bf16 = style.factors is Factors.ROUNDED and "high" not in precisions
    return _to_bits(values, _BF16_BITS if may_be_bf16 else _TF32_BITS, to_whole)


def _by_algorithm(algorithm: Algorithm, number: int, values: Array, factors: Factors, context: Context) -> Array:
    """Of several formats, the first has the fewest digits and the last the least range."""
    formats = algorithm.formats[number]
    if algorithm.passes > 1:
        low, high = split(algorithm.passes, formats[0], values, values, overflow=np.nan)
        return np.where((values > 0) == (factors is Factors.TRUNCATED), low, high)
    if factors is Factors.TRUNCATED:
        return truncated_to(context, formats[0], values, values)[0]
    return nearest_of(context, formats[-1], values, values, saturates=False)[0]


def _to_bits(values: Array, mantissa_bits: int, to_whole: Callable[[Array], Array]) -> Array:
    fraction, exponent = np.frexp(values)
    return np.asarray(np.ldexp(to_whole(np.ldexp(fraction, mantissa_bits + 1)), exponent - mantissa_bits - 1))


def _folded(rows: Array, order: Order, accumulator: ElementType) -> Array:
    """The sum of the rows, rounded at each step."""
    if order is Order.RISING:
        rows = np.sort(rows, axis=0)
    elif order is Order.FROM_THE_RIGHT:
        rows = rows[::-1]
    return np.asarray(np.add.accumulate(convert(rows, accumulator))[-1], np.float64)


def _folded_products(a: Array, b: Array, order: Order, accumulator: ElementType) -> Array:
    """Of two stacks of matrices. Only a block of the products is held at a time."""
    if order is Order.FROM_THE_RIGHT:
        a = a[:, :, ::-1]
        b = b[:, ::-1]
    total = np.zeros((len(a), a.shape[1], b.shape[2]))
    step = max(1, _TERMS_AT_ONCE // total.size)
    for start in range(0, a.shape[2], step):
        block = slice(start, start + step)
        products = np.einsum("bmk,bkn->kbmn", a[:, :, block], b[:, block])
        total = _folded(np.concatenate([total[None], products]), Order.FROM_THE_LEFT, accumulator)
    return total
