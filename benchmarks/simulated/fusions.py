"""Faults of fused kernels. Each needs a sum to have just one user, so it vanishes once the sum is also an output."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from benchmarks.simulated.machine import BACKENDS, Change, Simulated, Step, cut_to, wide
from benchmarks.simulated.sums import reduces_by
from reference import Module
from reference.ir.element_types import Array
from reference.ir.module import Instruction


@dataclass(frozen=True)
class Fused(Simulated):
    into: str = ""  # The opcode of the one user. A broadcast may stand between them.

    def changed_in(self, module: Module) -> set[Instruction]:
        users: defaultdict[Instruction, set[Instruction]] = defaultdict(set)
        for user in module.instructions():
            for operand in user.operands:
                users[operand].add(user)

        def is_fused(instruction: Instruction) -> bool:
            if len(users[instruction]) != 1:
                return False
            (user,) = users[instruction]
            return is_fused(user) if user.op.name == "broadcast" else user.op.name == self.into

        return set(filter(is_fused, super().changed_in(module)))


def _fused(opcode: str, into: str) -> Callable[[Change], Change]:
    def register(change: Change) -> Change:
        BACKENDS[change.__name__] = Fused(change.__name__, True, change, [opcode], ["f32", "bf16"], into)
        return change

    return register


def _with_zeros(values: Array, axis: int, places: slice) -> Array:
    copy = np.array(values)
    np.moveaxis(copy, axis, 0)[places] = 0
    return copy


def _without_terms(step: Step, a: Array, b: Array, lost: Callable[[int], slice]) -> Array:
    axes = step.attributes["lhs_contracting_dims"]
    if axes:
        a = _with_zeros(a, axes[0], lost(a.shape[axes[0]]))
    return np.asarray(step.right(a, b))


@_fused("dot", into="add")
def residual_add_loses_a_quarter_of_its_dot(step: Step, a: Array, b: Array) -> Array:
    return _without_terms(step, a, b, lambda terms: slice(terms * 3 // 4, None))


@_fused("dot", into="add")
def residual_add_loses_the_last_term_of_its_dot(step: Step, a: Array, b: Array) -> Array:
    return _without_terms(step, a, b, lambda terms: slice(terms - 1, None))


@_fused("dot", into="add")
def residual_add_skips_the_last_row_of_its_dot(step: Step, a: Array, b: Array) -> Array:
    result = np.asarray(step.right(a, b))
    return _with_zeros(result, 0, slice(-1, None)) if result.ndim else result


@_fused("dot", into="add")
def residual_add_reads_its_dot_one_column_late(step: Step, a: Array, b: Array) -> Array:
    result = np.asarray(step.right(a, b))
    return np.roll(result, 1, axis=-1) if result.ndim else result


@_fused("dot", into="add")
def residual_add_counts_its_dot_twice(step: Step, a: Array, b: Array) -> Array:
    return step.typed(2 * wide(step.right(a, b)))


@_fused("dot", into="multiply")
def scaled_dot_has_operands_of_three_bits(step: Step, a: Array, b: Array) -> Array:
    return np.asarray(step.right(*(cut_to(each, 3).astype(each.dtype) for each in (a, b))))


@_fused("dot", into="multiply")
def scaled_dot_is_clamped_before_its_scale(step: Step, a: Array, b: Array) -> Array:
    return step.typed(wide(step.right(a, b)).clip(-6, 6))


@_fused("dot", into="multiply")
def scaled_dot_loses_its_first_tile(step: Step, a: Array, b: Array) -> Array:
    return _without_terms(step, a, b, lambda _: slice(8))


@_fused("dot", into="dot")
def chained_dot_is_an_eighth_too_large(step: Step, a: Array, b: Array) -> Array:
    return step.typed(1.125 * wide(step.right(a, b)))


@_fused("reduce", into="divide")
def divided_sum_loses_its_last_term(step: Step, *operands: Array) -> Array:
    axes = step.attributes["dimensions"]
    if not axes or not reduces_by(step, "add"):
        return np.asarray(step.right(*operands))
    terms, init = operands
    return np.asarray(step.right(_with_zeros(terms, axes[-1], slice(-1, None)), init))


@_fused("reduce", into="divide")
def divided_sum_starts_from_one(step: Step, *operands: Array) -> Array:
    if not reduces_by(step, "add"):
        return np.asarray(step.right(*operands))
    return np.asarray(step.right(operands[0], step.typed(1)))


@_fused("reduce", into="divide")
def divided_sum_is_that_of_the_row_before(step: Step, *operands: Array) -> Array:
    return np.roll(step.right(*operands), 1)
