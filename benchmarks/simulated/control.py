"""Faults in fusions, loops, branches, random numbers and collectives."""

from dataclasses import replace
from functools import cache

import numpy as np

from benchmarks.simulated.machine import Step, fault
from reference.fast.lending import Value
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import TupleShape, compatible
from reference.ops.collectives import Meeting


@fault("fusion")
def fusion_swaps_its_outputs(step: Step, *operands: Value) -> Value:
    results = step.right(*operands)
    shape = step.instruction.shape
    if isinstance(shape, TupleShape) and len(shape.parts) > 1 and compatible(*shape.parts[:2]):
        return results[1], results[0], *results[2:]
    return results


@fault("fusion")
def fusion_of_reduces_shares_one_init_value(step: Step, *operands: Value) -> Value:
    if len(operands) == 3 and all(np.shape(each) == () for each in operands[1:]):
        return step.right(operands[0], operands[2], operands[2])
    return step.right(*operands)


@fault("while")
def loop_tests_after_its_first_trip(step: Step, state: Value) -> Value:
    return step.right(state) if step.attributes["condition"](state) else step.attributes["body"](state)


@fault("while")
def loop_unrolled_by_two_makes_a_trip_too_many(step: Step, state: Value) -> Value:
    trips = 0
    while step.attributes["condition"](state):
        state = step.attributes["body"](state)
        trips = trips + 1
    return step.attributes["body"](state) if trips % 2 else state


@fault("conditional", "s32")
def negative_branch_index_takes_the_first(step: Step, index: Array, *operands: Value) -> Value:
    return step.right(np.maximum(index, 0), *operands)


@fault("scan")
def scan_ignores_its_direction(step: Step, *operands: Array) -> Value:
    return step.right(*operands, is_reverse=False)


@fault("rng-bit-generator")
def generator_does_not_advance_its_state(step: Step, state: Array) -> Value:
    return state, step.right(state)[1]


@fault("rng", "f32")
def normal_values_are_a_quarter_too_narrow(step: Step, a: Array, b: Array) -> Value:
    return step.right(a, step.typed(b * 0.75) if step.attributes["distribution"] == "rng_normal" else b)


@fault("rng", "s32")
def uniform_integers_include_their_upper_limit(step: Step, low: Array, high: Array) -> Value:
    return step.right(low, step.typed(high + 1))


@cache
def _meeting_of_all(instruction: Instruction) -> Meeting:
    return Meeting(replace(instruction, attributes={**instruction.attributes, "replica_groups": ()}))


@fault("all-reduce")
def all_reduce_ignores_its_groups(step: Step, *operands: Array) -> Value:
    return step.right(*operands, meeting=_meeting_of_all(step.instruction))


@fault("collective-permute")
def permute_sends_backwards(step: Step, *operands: Array) -> Value:
    return step.right(
        *operands, source_target_pairs=tuple(pair[::-1] for pair in step.attributes["source_target_pairs"])
    )
