"""The bound of an elementwise op: by a rule of its own, or else from its formula, by its operands' type."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.complexes import complex_extreme_rule, complex_rule
from reference.bounds.rules.elementwise.conversions import bitcast_rule, convert_rule, reduce_precision_rule
from reference.bounds.rules.elementwise.discrete import compare_rule, may_flush, select_rule
from reference.bounds.rules.elementwise.floats import float_rule, is_negation
from reference.bounds.rules.elementwise.identities import with_rewrites
from reference.bounds.rules.elementwise.integers import integer_rule
from reference.bounds.rules.elementwise.unrounded import with_unrounded
from reference.bounds.rules.elementwise.zeros import as_computed, as_read
from reference.bounds.sets.allowed import Allowed, Bound, Known, from_parts, parts, sets_of
from reference.bounds.sets.rounding import flushed
from reference.bounds.sets.spans import from_keys
from reference.ir.element_types import ElementType, Kind, convert
from reference.ir.op import Op
from reference.ir.traits import Trait
from reference.ops import OPS


class _Call(NamedTuple):
    context: Context
    op: Op
    result: ElementType
    attributes: Mapping[str, Any]
    operands: Sequence[Bound]


def has_elementwise_rule(op: Op) -> bool:
    return op.is_elementwise and (op.formula is not None or op.name in _OWN_RULES)


def elementwise_rule(
    context: Context, op: Op, result: ElementType, attributes: Mapping[str, Any], *operands: Bound
) -> Bound:
    rule = _OWN_RULES.get(op.name, _by_formula)
    # Rules tell `x * x` from `x * y` by identity, so one operand must stay one object.
    read = {id(operand): as_read(context, operand) for operand in operands}
    operands = tuple(read[id(operand)] for operand in operands)
    bound = rule(_Call(context, op, result, attributes, operands))
    if isinstance(bound, Known) or bound is operands[0]:
        return bound
    bound = as_computed(context, bound)
    is_constant = all(operand.is_constant for operand in operands)
    sets = sets_of(bound)
    low, high = sets[0].hull
    # Integers that have one value and no waiver are known to the bit.
    if result.kind in Kind.BITS and low is high and not sets[0].waived.any():
        return Known(convert(from_keys(low, result), result), is_constant)
    return from_parts([_marked(each, is_constant) for each in sets])


def _marked(values: Allowed, is_constant: bool) -> Allowed:
    held = values.history.held
    if held:
        held = _marked(held, is_constant)
    return values.with_history(is_constant=is_constant, held=held)


def _by_formula(call: _Call) -> Bound:
    element = call.operands[0].element
    if element.is_complex:
        return _on_complex_numbers(call)
    if element.is_float:
        return _on_floats(call)
    return integer_rule(call.context, call.op, call.operands, call.result)


def _on_floats(call: _Call) -> Allowed:
    result = _in_every_way(call)
    tolerance = call.context.tolerance
    if not tolerance or result.history.held or not call.context.allows(Allowance.EXCESS_PRECISION):
        return result
    unrounded = call.context.with_tolerance(tolerance._replace(is_after_rounding=False))
    return result.with_history(held=_in_every_way(call._replace(context=unrounded)))


def _in_every_way(call: _Call) -> Allowed:
    # Rules tell `x * x` from `x * y` by identity, so one operand must stay one object.
    set_of = {id(operand): parts(operand)[0] for operand in call.operands}
    sets = [set_of[id(operand)] for operand in call.operands]
    as_written = float_rule(call.context, call.op, sets, call.result)
    if not call.result.is_float:
        return as_written
    rewritten = with_rewrites(call.context, call.op, sets, as_written)
    return with_unrounded(call.context, call.op, sets, rewritten)


def _on_complex_numbers(call: _Call) -> Bound:
    if call.op.has(Trait.ADDS) or is_negation(call.op):  # These do not mix the two parts.
        by_part = zip(*map(parts, call.operands), strict=True)
        real_calls = [call._replace(result=call.result.part, operands=sets) for sets in by_part]
        return from_parts([_on_floats(each) for each in real_calls])
    if call.op.has(Trait.PICKS_EXTREME):
        return complex_extreme_rule(call.context, call.op, *call.operands)
    return complex_rule(call.context, call.op, call.operands, call.result)


def _compare(call: _Call) -> Bound:
    a, b = call.operands
    return compare_rule(call.context, a, b, **call.attributes)


def _select(call: _Call) -> Bound:
    """A compiler may make a maximum of a compare and a select, and so flush what is chosen."""
    chosen = select_rule(*call.operands)
    if not chosen.element.is_float:
        return chosen
    if isinstance(chosen, Known) and not may_flush(call.context, chosen):
        return chosen
    return flushed(call.context, parts(chosen)[0])


def _convert(call: _Call) -> Bound:
    return convert_rule(call.context, call.operands[0], call.result)


def _bitcast_convert(call: _Call) -> Bound:
    return bitcast_rule(call.context, call.operands[0], call.attributes["shape"])


def _reduce_precision(call: _Call) -> Bound:
    return reduce_precision_rule(call.op, parts(call.operands[0])[0], call.attributes)


def _clamp(call: _Call) -> Bound:
    least, operand, most = call.operands
    raised = elementwise_rule(call.context, OPS["maximum"], call.result, {}, operand, least)
    return elementwise_rule(call.context, OPS["minimum"], call.result, {}, raised, most)


def _complex(call: _Call) -> Bound:
    return from_parts([parts(operand)[0] for operand in call.operands])


def _real(call: _Call) -> Bound:
    return parts(call.operands[0])[0]


def _imag(call: _Call) -> Bound:
    (operand,) = call.operands
    return parts(operand)[1] if operand.element.is_complex else _by_formula(call)


_OWN_RULES: dict[str, Callable[[_Call], Bound]] = {
    "compare": _compare,
    "select": _select,
    "convert": _convert,
    "bitcast-convert": _bitcast_convert,
    "reduce-precision": _reduce_precision,
    "clamp": _clamp,
    "complex": _complex,
    "real": _real,
    "imag": _imag,
}
