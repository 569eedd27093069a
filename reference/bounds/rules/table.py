"""The bounds domain: for each instruction, the rule that its op's class calls for."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

import numpy as np

from reference.base.errors import Error
from reference.bounds.policy.allowances import OPEN_FLAGS
from reference.bounds.policy.context import Context
from reference.bounds.rules.custom_calls import custom_call_rule
from reference.bounds.rules.elementwise.complexes import complex_rule
from reference.bounds.rules.elementwise.conversions import bitcast_rule, convert_rule
from reference.bounds.rules.elementwise.discrete import compare_rule, may_flush, select_rule
from reference.bounds.rules.elementwise.floats import float_rule, with_unrounded
from reference.bounds.rules.elementwise.identities import with_rewrites
from reference.bounds.rules.elementwise.integers import integer_rule
from reference.bounds.rules.flags import with_flags
from reference.bounds.rules.indexing import indexed_rule, scatter_rule, select_and_scatter_rule
from reference.bounds.rules.linear_algebra import cholesky_rule, fft_rule, solve_rule
from reference.bounds.rules.normalization import batch_norm_rule
from reference.bounds.rules.products import product_rule
from reference.bounds.rules.random import generator_rule, rng_rule
from reference.bounds.rules.reductions.groups import Groups
from reference.bounds.rules.reductions.monoids import monoid_rule
from reference.bounds.rules.reductions.schedules import schedules_rule
from reference.bounds.rules.sorting import sort_rule
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Known,
    all_known,
    flag,
    from_parts,
    lifted,
    move,
    parts,
    sets_of,
    union,
)
from reference.bounds.sets.rounding import flushed
from reference.bounds.sets.spans import from_keys
from reference.interpreter.core import Hook, Interpreter, Kernel, Plan
from reference.ir.element_types import ElementType, Kind, convert
from reference.ir.module import Computation, Instruction
from reference.ir.op import Op, OpClass, Region
from reference.ir.shapes import ArrayShape, flatten, leaves, map_leaves
from reference.ir.traits import Trait
from reference.kernels.monoids import monoids_of
from reference.kernels.table import fast_domain
from reference.ops import OPS
from reference.ops.reduction import halves, one_or_tuple
from reference.transforms.expansions import expanded, has_expansion


def bounds_interpreter(context: Context, has_dynamic_shapes: bool = False, hook: Hook | None = None) -> Interpreter:
    return Interpreter(partial(_kernel, context), hook, has_dynamic_shapes)


# Each takes the context and the instruction, then the operands and attributes.
_RULES: dict[str, Kernel] = {
    **dict.fromkeys(("gather", "dynamic-slice", "dynamic-update-slice"), indexed_rule),
    **dict.fromkeys(("batch-norm-inference", "batch-norm-training", "batch-norm-grad"), batch_norm_rule),
    "scatter": scatter_rule,
    "select-and-scatter": select_and_scatter_rule,
    "sort": sort_rule,
    "iota": lambda *given, **attributes: _iota(*given, **attributes),
    "fft": fft_rule,
    "cholesky": cholesky_rule,
    "triangular-solve": solve_rule,
    "rng": rng_rule,
    "rng-bit-generator": generator_rule,
    "rng-get-and-update-state": generator_rule,
    "custom-call": custom_call_rule,
}


def _kernel(
    context: Context, instruction: Instruction, attributes: dict[str, Any], is_part_of_an_op: bool = False
) -> Kernel:
    """The steps of an op's expansion are no later arithmetic, so waivers do not spread in them."""
    op = instruction.op
    define = partial(instruction.op.define, **attributes)
    if op.name in ("constant", "after-all"):
        return lambda *_: map_leaves(lambda array: Known(array, is_constant=True), define())
    if op.op_class is OpClass.STRUCTURE:
        return define
    if op.op_class is OpClass.CONTROL:
        return lambda *operands: map_leaves(lifted, define(*operands))
    rule = _rule(context, instruction, attributes)
    if op.op_class is OpClass.MOVEMENT or is_part_of_an_op:
        return rule
    return partial(with_flags, context, op, rule)


class RuleKind(enum.Enum):
    """Where an op's bounds come from."""

    DEFINITION = enum.auto()  # It only passes values on, so its definition serves bounds too.
    EXPANSION = enum.auto()
    OWN = enum.auto()
    PRODUCT = enum.auto()
    REDUCTION = enum.auto()
    MOVEMENT = enum.auto()
    MAP = enum.auto()
    ELEMENTWISE = enum.auto()


def rule_kind(op: Op) -> RuleKind:
    """Raises Error, with the op's name, if nothing in its record says how to bound it."""
    if op.op_class in (OpClass.STRUCTURE, OpClass.CONTROL):
        return RuleKind.DEFINITION
    if op.name in _RULES:
        return RuleKind.OWN
    if has_expansion(op):
        return RuleKind.EXPANSION
    if op.is_product:
        return RuleKind.PRODUCT
    if op.has(Trait.REDUCES):
        return RuleKind.REDUCTION
    if op.op_class is OpClass.MOVEMENT:
        return RuleKind.MOVEMENT
    if op.has(Trait.MAPS):
        return RuleKind.MAP
    if op.is_elementwise:
        return RuleKind.ELEMENTWISE
    raise Error(f"the op {op.name} has no bound rule: give its record a trait that has one, or a rule of its own")


def _rule(context: Context, instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
    op = instruction.op
    define = partial(op.define, **attributes)
    computation = expanded(instruction)
    if computation:
        plan = Interpreter(partial(_kernel, context, is_part_of_an_op=True)).plan(computation)
        return partial(_known_or, define, plan) if op.has(Trait.REREADS) else plan
    match rule_kind(op):
        case RuleKind.OWN:
            regions = {key: _on_arrays(value) for key, value in attributes.items() if isinstance(value, Plan)}
            return partial(_RULES[op.name], context, instruction, **attributes | regions)
        case RuleKind.PRODUCT:
            return partial(product_rule, context, instruction, **attributes)
        case RuleKind.REDUCTION:
            return partial(_reduction, context, instruction, attributes)
        case RuleKind.MOVEMENT:
            return partial(move, define)
        case RuleKind.MAP:
            return partial(_map, _on_arrays(attributes["to_apply"]))
    assert isinstance(instruction.shape, ArrayShape)
    return partial(_elementwise, context, op, instruction.shape.type, attributes)


def _known_or(define: Kernel, otherwise: Kernel, *operands: Bound) -> Bound:
    known = all_known(operands)
    return Known(np.asarray(define(*(each.array for each in known)))) if known else otherwise(*operands)


def _iota(context: Context, instruction: Instruction, **attributes: Any) -> Bound:
    """A convert of the indices, which may not fit."""
    shape = attributes["shape"]
    indices = Known(np.arange(shape.dims[attributes["iota_dimension"]] if shape.size else 0), is_constant=True)
    values = _elementwise(context, OPS["convert"], shape.type, {}, indices)
    if not shape.size:
        return move(lambda array: array.reshape(shape.dims), values)
    return move(partial(OPS["broadcast"].define, dimensions=(attributes["iota_dimension"],), shape=shape), values)


def _elementwise(context: Context, op: Op, result: ElementType, attributes: dict[str, Any], *operands: Bound) -> Bound:
    bound = _by_type(context, op, result, attributes, operands)
    is_constant = all(operand.is_constant for operand in operands)
    if isinstance(bound, Known) or bound is operands[0]:
        return bound
    sets = sets_of(bound)
    low, high = sets[0].hull
    if result.kind in Kind.BITS and low is high and not sets[0].waived.any():
        return Known(convert(from_keys(low, result), result), is_constant)
    return from_parts([_marked(each, is_constant) for each in sets])


def _marked(values: Allowed, is_constant: bool) -> Allowed:
    return replace(values, is_constant=is_constant, held=values.held and _marked(values.held, is_constant))


def _by_type(
    context: Context, op: Op, result: ElementType, attributes: dict[str, Any], operands: Sequence[Bound]
) -> Bound:
    element = operands[0].element
    match op.name:
        case "compare":
            return compare_rule(context, operands[0], operands[1], **attributes)
        case "select":
            return _select(context, *operands)
        case "convert":
            return convert_rule(context, operands[0], result)
        case "bitcast-convert":
            return bitcast_rule(context, operands[0], attributes["shape"])
        case "clamp":
            raised = _elementwise(context, OPS["maximum"], result, {}, operands[1], operands[0])
            return _elementwise(context, OPS["minimum"], result, {}, raised, operands[2])
        case "complex":
            return from_parts([parts(operand)[0] for operand in operands])
        case "real":
            return parts(operands[0])[0]
        case "imag" if element.is_complex:
            return parts(operands[0])[1]
    if element.is_complex:
        return _complex(context, op, result, operands)
    if not element.is_float:
        return integer_rule(context, op, operands, result)
    unique = {id(operand): parts(operand)[0] for operand in operands}
    sets = [unique[id(operand)] for operand in operands]
    as_written = float_rule(context, op, sets, result, attributes)
    if not result.is_float:
        return as_written
    return with_unrounded(context, op, sets, with_rewrites(context, op, sets, as_written))


def _select(context: Context, condition: Bound, on_true: Bound, on_false: Bound) -> Bound:
    """A compiler may make a maximum of a compare and a select, and so flush what is chosen."""
    chosen = select_rule(condition, on_true, on_false)
    if not chosen.element.is_float or (isinstance(chosen, Known) and not may_flush(context, chosen)):
        return chosen
    return flushed(context, parts(chosen)[0])


def _complex(context: Context, op: Op, result: ElementType, operands: Sequence[Bound]) -> Bound:
    by_part = list(zip(*map(parts, operands), strict=True))
    if op.name in ("add", "subtract", "negate"):
        return from_parts([sets_of(_by_type(context, op, result.part, {}, sets))[0] for sets in by_part])
    if not op.has(Trait.PICKS_EXTREME):
        return complex_rule(context, op, operands, result)
    a, b = operands
    may_be_nan = reduce(np.logical_or, (each.nan for sets in by_part for each in sets))
    # Equal values may still differ in the signs of their zeros, so a tie takes either.
    first, second = ("GE", "GT") if op.name == "maximum" else ("LE", "LT")
    takes_a = union([parts(compare_rule(context, a, b, direction, None))[0] for direction in (first, second)])
    takes_a = takes_a.extended(waived=flag(may_be_nan, OPEN_FLAGS["complex-exception"]))
    return select_rule(takes_a, *(from_parts([flushed(context, each) for each in parts(z)]) for z in operands))


@dataclass(frozen=True)
class _OneByOne:
    """A region that takes only scalars, made to take arrays."""

    region: Region
    is_elementwise = True

    @property
    def computation(self) -> Computation:
        return self.region.computation

    def run(self, arguments: list[Any]) -> Any:
        return self(*arguments)

    def up_to(self, instruction: Instruction) -> Region:
        return _OneByOne(self.region.up_to(instruction))

    def __call__(self, *arguments: Bound) -> Any:
        dims = np.broadcast_shapes(*(argument.dims for argument in arguments))

        def at(index: tuple[int, ...]) -> list[Bound]:
            scalars = (move(lambda array: np.broadcast_to(array, dims)[index], each) for each in arguments)
            return flatten(self.region(*scalars))

        results = [at(index) for index in np.ndindex(dims)]
        if not results:
            return one_or_tuple(
                [Known(np.empty(dims, leaf.type.dtype)) for leaf in leaves(self.computation.root.shape)]
            )
        return one_or_tuple([move(lambda *a: np.stack(a).reshape(dims), *each) for each in zip(*results, strict=True)])


def _on_arrays(region: Region) -> Region:
    return region if region.is_elementwise else _OneByOne(region)


def _map(region: Region, *operands: Bound) -> Bound:
    dims = np.broadcast_shapes(*(operand.dims for operand in operands))
    result: Bound = region(*operands)
    return result if result.dims == dims else move(lambda array: np.broadcast_to(array, dims), result)


def _reduction(context: Context, instruction: Instruction, attributes: dict[str, Any], *operands: Bound) -> Any:
    inputs, inits = halves(operands)
    groups = Groups.of(inputs[0].dims, attributes)
    reducer = attributes["to_apply"].computation
    monoids = monoids_of(reducer)
    if monoids:
        return one_or_tuple(
            [
                from_parts(
                    [monoid_rule(context, monoid, groups, *pair) for pair in zip(parts(x), parts(init), strict=True)]
                )
                for monoid, x, init in zip(monoids, inputs, inits, strict=True)
            ]
        )

    def left_fold() -> list[Bound] | None:
        known = all_known(operands)
        if not known:
            return None
        results = Interpreter(fast_domain).kernel(instruction)(*(each.array for each in known))
        return [Known(np.asarray(result)) for result in flatten(results)]

    def region_in(inner: Context) -> Region:
        return _on_arrays(bounds_interpreter(inner).plan(reducer))

    return one_or_tuple(schedules_rule(context, region_in, groups, inputs, inits, left_fold))
