"""The allowances that let a compiler rewrite float arithmetic. Each gives one more way to compute a result."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.floats import float_rule, is_division
from reference.bounds.sets.accumulations.base import Accumulation
from reference.bounds.sets.accumulations.float_products import FloatProduct
from reference.bounds.sets.accumulations.float_sums import FloatSum
from reference.bounds.sets.allowed import Allowed, exactly, hull_ends, waivers
from reference.bounds.sets.history import Origin
from reference.bounds.sets.rounding import finished
from reference.bounds.sets.unions import union
from reference.ir.op import Op
from reference.ir.traits import Trait
from reference.ops import OPS

# An opcode and its operands; a variable's name; or a number.
Term: TypeAlias = "tuple[Term, ...] | str | float"

# Those that XLA applies and that can change a result by more than the ops' own errors.
IDENTITIES: tuple[tuple[Term, Term], ...] = (
    (("multiply", ("exponential", "a"), ("exponential", "b")), ("exponential", ("add", "a", "b"))),
    (("divide", ("exponential", "a"), ("exponential", "b")), ("exponential", ("subtract", "a", "b"))),
    (("divide", "a", ("exponential", "b")), ("multiply", "a", ("exponential", ("negate", "b")))),
    (("divide", "a", ("power", "b", "c")), ("multiply", "a", ("power", "b", ("negate", "c")))),
    (("divide", "a", ("sqrt", "b")), ("multiply", "a", ("rsqrt", "b"))),
    (("divide", "a", ("rsqrt", "b")), ("multiply", "a", ("sqrt", "b"))),
    (("log", ("exponential", "a")), "a"),
    (("log", ("power", "a", "b")), ("multiply", ("log", ("abs", "a")), "b")),
    (("log", ("sqrt", "a")), ("multiply", ("log", "a"), 0.5)),
    (("log", ("rsqrt", "a")), ("multiply", ("log", "a"), -0.5)),
    (("logistic", "a"), ("divide", 1.0, ("add", 1.0, ("exponential", ("negate", "a"))))),
    (("power", ("exponential", "a"), "b"), ("exponential", ("multiply", "a", "b"))),
    (("sqrt", ("multiply", "a", "a")), ("abs", "a")),
)


def with_rewrites(context: Context, op: Op, operands: Sequence[Allowed], as_written: Allowed) -> Allowed:
    element = as_written.element
    ways = [as_written]
    for rule in _RULES:
        ways += rule(context, op, operands)

    chain = _chain(context, op, operands)
    if chain and any(isinstance(operand.history.chain, type(chain)) for operand in operands):
        regrouped = chain.exact_set(context, element).extended(waived=waivers(operands))
        ways.append(finished(context, regrouped, element, as_written.history.is_product))

    origin = _origin(op, operands) if Allowance.IDENTITIES in context.granted else None
    may_have_become_a_product = len(ways) > 1 and is_division(op)
    is_product = as_written.history.is_product or may_have_become_a_product
    return union(ways).with_history(is_product=is_product, origin=origin, chain=chain)


def _origin(op: Op, operands: Sequence[Allowed]) -> Origin:
    """One level is enough, and keeps no long history alive. An operand that comes twice stays one object."""
    bare = {id(operand): operand.with_history(origin=None, chain=None) for operand in operands}
    return Origin(op.name, [bare[id(operand)] for operand in operands])


_Chain = TypeVar("_Chain", FloatSum, FloatProduct)


def _chain(context: Context, op: Op, operands: Sequence[Allowed]) -> Accumulation | None:
    """All the terms or factors that the result is made from, if they may be regrouped."""
    if op.has(Trait.ADDS) and context.allows(Allowance.REGROUPING):
        return _joined(context, FloatSum, op, operands)
    if op.has(Trait.MULTIPLIES) and context.allows(Allowance.REGROUPING):
        return _joined(context, FloatProduct, op, operands)
    return None


def _joined(context: Context, kind: type[_Chain], op: Op, operands: Sequence[Allowed]) -> _Chain:
    left = _terms_of(context, kind, operands[0])
    right = _terms_of(context, kind, operands[1])
    if op.has(Trait.INVERTS_SECOND):
        right = right.inverse()
    return left.joined(right)


def _terms_of(context: Context, kind: type[_Chain], operand: Allowed) -> _Chain:
    """The operand as the terms that it was made from, if it is a chain of this kind; else as one term."""
    chain = operand.history.chain
    return chain if isinstance(chain, kind) else kind.of(context, operand)


def _computed(context: Context, term: Term, variables: dict[str, Allowed]) -> Allowed:
    if isinstance(term, str):
        return variables[term]
    element = next(iter(variables.values())).element
    if not isinstance(term, tuple):
        return exactly(term, element)
    opcode, *arguments = term
    operands = [_computed(context, argument, variables) for argument in arguments]
    return float_rule(context, OPS[str(opcode)], operands, element)


def _matches(pattern: Term, origin: Origin | None, variables: dict[str, Allowed]) -> bool:
    """It fills in `variables`. One that comes twice must be the same object both times."""
    if origin is None or not isinstance(pattern, tuple) or origin.opcode != pattern[0]:
        return False
    for part, operand in zip(pattern[1:], origin.operands, strict=True):
        if isinstance(part, str):
            fits = variables.setdefault(part, operand) is operand
        else:
            fits = _matches(part, operand.history.origin, variables)
        if not fits:
            return False
    return True


def _identities(context: Context, op: Op, operands: Sequence[Allowed]) -> Iterator[Allowed]:
    if operands[0].element.lowest > 0:  # The identities need negative numbers.
        return
    origin = Origin(op.name, operands)
    for pattern, replacement in IDENTITIES:
        if context.tolerance and _is_one_op(pattern):  # A stated tolerance holds however the op is computed.
            continue
        variables: dict[str, Allowed] = {}
        if _matches(pattern, origin, variables) and context.allows(Allowance.IDENTITIES):
            yield _computed(context.with_tolerance(None), replacement, variables)


def _is_one_op(pattern: Term) -> bool:
    return isinstance(pattern, tuple) and not any(isinstance(part, tuple) for part in pattern)


def _reciprocal_division(context: Context, op: Op, operands: Sequence[Allowed]) -> Iterator[Allowed]:
    if is_division(op) and context.allows(Allowance.RECIPROCAL_DIVISION):
        yield _computed(context, ("multiply", "a", ("divide", 1.0, "b")), {"a": operands[0], "b": operands[1]})


def _constant_zero(context: Context, op: Op, operands: Sequence[Allowed]) -> Iterator[Allowed]:
    if not op.has(Trait.ADDS):
        return
    first, second = operands
    orders = [(first, second)]
    if not op.has(Trait.INVERTS_SECOND):
        orders.append((second, first))
    for kept, dropped in orders:
        if not dropped.is_constant:
            continue
        is_zero = hull_ends(dropped)[0] == 0
        if is_zero.any() and context.allows(Allowance.CONSTANT_ZERO):
            yield kept.only_where(is_zero)


_RULES: tuple[Callable[[Context, Op, Sequence[Allowed]], Iterator[Allowed]], ...] = (
    _reciprocal_division,
    _constant_zero,
    _identities,
)
