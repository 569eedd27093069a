"""The rewrites that a compiler may make to float arithmetic. Each gives one more way to compute a result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.floats import float_rule
from reference.bounds.sets.accumulations import Accumulation, FloatProduct, FloatSum
from reference.bounds.sets.allowed import Allowed, exactly, hull_ends, union, waivers
from reference.bounds.sets.rounding import finished
from reference.ir.op import Op
from reference.ir.traits import Trait
from reference.ops import OPS

# An opcode and its operands; a variable's name; or a number.
Term: TypeAlias = Any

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
_CHAINS: dict[str, type[FloatSum] | type[FloatProduct]] = {
    "add": FloatSum,
    "subtract": FloatSum,
    "multiply": FloatProduct,
    "divide": FloatProduct,
}


def with_rewrites(context: Context, op: Op, operands: Sequence[Allowed], as_written: Allowed) -> Allowed:
    ways = [as_written, *(way for rule in _RULES for way in rule(context, op, operands))]
    chain = None
    if op.name in _CHAINS and context.allows("regrouping"):
        chain = _chain(context, op, operands)
        if any(isinstance(operand.chain, type(chain)) for operand in operands):
            regrouped = chain.exact_set(context, as_written.element).extended(waived=waivers(operands))
            ways.append(finished(context, regrouped, as_written.element, as_written.is_product))
    origin = None
    if "identities" in context.granted:  # One level is enough, and keeps no long history alive.
        bare = {id(operand): replace(operand, origin=None, chain=None) for operand in operands}
        origin = (op.name, *(bare[id(operand)] for operand in operands))
    is_product = as_written.is_product or (op.name == "divide" and len(ways) > 1)
    return replace(union(ways), is_product=is_product, origin=origin, chain=chain)


def terms_of(context: Context, kind: Any, operand: Allowed) -> Any:
    """The operand as the terms that it was made from, if it is a chain of this kind; else as one term."""
    return operand.chain if isinstance(operand.chain, kind) else kind.of(context, operand)


def _chain(context: Context, op: Op, operands: Sequence[Allowed]) -> Accumulation:
    left, right = (terms_of(context, _CHAINS[op.name], operand) for operand in operands)
    joined: Accumulation = left.joined(right.inverse() if op.has(Trait.INVERTS_SECOND) else right)
    return joined


def _computed(context: Context, term: Term, variables: dict[str, Allowed]) -> Allowed:
    element = next(iter(variables.values())).element
    if isinstance(term, str):
        return variables[term]
    if isinstance(term, float):
        return exactly(term, element)
    return float_rule(context, OPS[term[0]], [_computed(context, each, variables) for each in term[1:]], element, {})


def _matches(term: Term, made_as: tuple[Any, ...] | None, variables: dict[str, Allowed]) -> bool:
    if made_as is None or made_as[0] != term[0]:
        return False
    return all(
        variables.setdefault(part, operand) is operand
        if isinstance(part, str)
        else _matches(part, operand.origin, variables)
        for part, operand in zip(term[1:], made_as[1:], strict=True)
    )


def _identities(context: Context, op: Op, operands: Sequence[Allowed]) -> Iterator[Allowed]:
    for pattern, replacement in IDENTITIES:
        variables: dict[str, Allowed] = {}
        if _matches(pattern, (op.name, *operands), variables) and context.allows("identities"):
            yield _computed(context, replacement, variables)


def _reciprocal_division(context: Context, op: Op, operands: Sequence[Allowed]) -> Iterator[Allowed]:
    if op.name == "divide" and context.allows("reciprocal-division"):
        yield _computed(context, ("multiply", "a", ("divide", 1.0, "b")), {"a": operands[0], "b": operands[1]})


def _constant_zero(context: Context, op: Op, operands: Sequence[Allowed]) -> Iterator[Allowed]:
    orders = {"add": (operands, operands[::-1]), "subtract": (operands,)}.get(op.name, ())
    for kept, dropped in orders:
        if dropped.is_constant and (zero := hull_ends(dropped)[0] == 0).any() and context.allows("constant-zero"):
            yield kept.only_where(zero)


_RULES: tuple[Callable[[Context, Op, Sequence[Allowed]], Iterator[Allowed]], ...] = (
    _reciprocal_division,
    _constant_zero,
    _identities,
)
