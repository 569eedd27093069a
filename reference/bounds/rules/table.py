"""The bounds domain: the table from each op to the rule for its bound."""

import enum
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from reference.base.errors import Error
from reference.bounds.policy.context import Context
from reference.bounds.rules.barriers import barrier_rule
from reference.bounds.rules.chlo import chlo_rule
from reference.bounds.rules.custom_calls import custom_call_rule
from reference.bounds.rules.elementwise.complexes import complex_cbrt_rule
from reference.bounds.rules.elementwise.dispatch import elementwise_rule, has_elementwise_rule
from reference.bounds.rules.flags import with_flags
from reference.bounds.rules.generators import generator_rule
from reference.bounds.rules.indexing import indexed_rule
from reference.bounds.rules.iota import iota_rule
from reference.bounds.rules.linear_algebra import cholesky_rule, fft_rule, solve_rule
from reference.bounds.rules.normalization import (
    batch_norm_grad_rule,
    batch_norm_inference_rule,
    batch_norm_training_rule,
)
from reference.bounds.rules.plain.table import plain_first
from reference.bounds.rules.products import product_rule
from reference.bounds.rules.quantized import dequantize_rule, quantize_rule
from reference.bounds.rules.random import rng_rule
from reference.bounds.rules.reductions.dispatch import reduction_rule
from reference.bounds.rules.regions import map_rule, on_arrays
from reference.bounds.rules.scatter import scatter_rule
from reference.bounds.rules.select_and_scatter import select_and_scatter_rule
from reference.bounds.rules.sorting import sort_rule
from reference.bounds.sets.allowed import Bound, Bounds, Known, all_known, lifted, move
from reference.interpreter.core import Hook, Interpreter, Kernel, Plan
from reference.ir.module import Instruction
from reference.ir.op import Op, OpClass
from reference.ir.shapes import ArrayShape, map_leaves
from reference.ir.traits import Trait
from reference.transforms.expansions import expanded, has_expansion


def bounds_interpreter(context: Context, has_dynamic_shapes: bool = False, hook: Hook | None = None) -> Interpreter:
    return Interpreter(partial(_kernel, context), hook, has_dynamic_shapes)


def _literal(define: Kernel) -> Kernel:
    """Its result is fixed, whatever its operands are."""
    known = cache(lambda: map_leaves(partial(Known, is_constant=True), define()))
    return lambda *_: known()


# The ops of structure that make a value. The definitions of the rest serve bounds as they are.
_STRUCTURE_RULES: dict[str, Callable[[Kernel], Kernel]] = {"constant": _literal, "after-all": _literal}

# Each takes the context and the instruction, then the operands and attributes.
_RULES: dict[str, Callable[..., Bounds]] = {
    "gather": indexed_rule,
    "dynamic-slice": indexed_rule,
    "dynamic-update-slice": indexed_rule,
    "batch-norm-inference": batch_norm_inference_rule,
    "batch-norm-training": batch_norm_training_rule,
    "batch-norm-grad": batch_norm_grad_rule,
    "scatter": scatter_rule,
    "select-and-scatter": select_and_scatter_rule,
    "sort": sort_rule,
    "iota": iota_rule,
    "fft": fft_rule,
    "cholesky": cholesky_rule,
    "triangular-solve": solve_rule,
    "rng": rng_rule,
    "rng-bit-generator": generator_rule,
    "rng-get-and-update-state": generator_rule,
    "custom-call": custom_call_rule,
    "stablehlo.cbrt": complex_cbrt_rule,
    "stablehlo.uniform_quantize": quantize_rule,
    "stablehlo.uniform_dequantize": dequantize_rule,
}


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
    if has_elementwise_rule(op):
        return RuleKind.ELEMENTWISE
    remedy = "a formula" if op.is_elementwise else "a trait that has one"
    raise Error(f"the op {op.name} has no bound rule: give its record {remedy}, or a rule of its own")


def _kernel(
    context: Context, instruction: Instruction, attributes: dict[str, Any], is_part_of_an_op: bool = False
) -> Kernel:
    """The steps of an op's expansion are no later arithmetic, so waivers do not spread in them."""
    op = instruction.op
    define = partial(op.define, **attributes)
    if op.name == "opt-barrier":
        return partial(barrier_rule, context)
    if op.op_class is OpClass.STRUCTURE:
        own_rule = _STRUCTURE_RULES.get(op.name)
        return own_rule(define) if own_rule else define
    if op.op_class is OpClass.CONTROL:
        return lambda *operands: map_leaves(lifted, define(*operands))
    rule = _OnFirstUse(partial(_rule, context, instruction, attributes))
    if op.op_class is OpClass.MOVEMENT or is_part_of_an_op:
        return rule
    return _OnFirstUse(partial(plain_first, context, instruction, attributes, partial(with_flags, context, op, rule)))


class _OnFirstUse:
    """Many walks stop early or pass over most instructions, and so need few of their kernels."""

    def __init__(self, make: Callable[[], Kernel]) -> None:
        self._make = make
        self._kernel: Kernel | None = None

    def __call__(self, *operands: Bounds) -> Any:
        if self._kernel is None:
            self._kernel = self._make()
        return self._kernel(*operands)


def _rule(context: Context, instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
    op = instruction.op
    define = partial(op.define, **attributes)
    of_chlo = chlo_rule(context, instruction)
    if of_chlo:
        return of_chlo
    # Where one of StableHLO's ops has a rule of its own, its expansion is only one of the ways to compute it.
    expansion = None if op.is_stablehlo and op.name in _RULES else expanded(instruction)
    if expansion:
        plan = Interpreter(partial(_kernel, context, is_part_of_an_op=True)).plan(expansion)
        return partial(_known_or, define, plan) if op.has(Trait.REREADS) else plan
    match rule_kind(op):
        case RuleKind.OWN:
            regions = {key: on_arrays(value) for key, value in attributes.items() if isinstance(value, Plan)}
            return partial(_RULES[op.name], context, instruction, **(attributes | regions))
        case RuleKind.PRODUCT:
            return partial(product_rule, context, instruction, **attributes)
        case RuleKind.REDUCTION:
            return partial(reduction_rule, context, bounds_interpreter, instruction, attributes)
        case RuleKind.MOVEMENT:
            return partial(move, define)
        case RuleKind.MAP:
            return partial(map_rule, on_arrays(attributes["to_apply"]))
    assert isinstance(instruction.shape, ArrayShape)
    return partial(elementwise_rule, context.at(instruction), op, instruction.shape.type, attributes)


def _known_or(define: Kernel, otherwise: Kernel, *operands: Bound) -> Bound:
    known = all_known(operands)
    if not known:
        return otherwise(*operands)
    return Known(np.asarray(define(*(each.array for each in known))))
