"""Bounds of the bit generators: XLA's own bits or, by the allowance `generator-bits`, any that look uniform."""

import math
from dataclasses import dataclass

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.random import FALSE_ALARM
from reference.bounds.sets.allowed import Allowed, Bound, Bounds, Known, allowed, as_known, typical, with_waivers
from reference.bounds.sets.spans import between
from reference.ir.element_types import Array, to_bits, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import map_leaves

# With fewer elements than this, chance could explain a bit that is the same in all of them.
_LEAST_TO_TEST = 64
# One array gets a test for each bit, a test for each bit against the next element's, and a test for repeats.
_MOST_TESTS = 129
# An outcome is refused if the chance of one so lopsided is under e to the minus this.
_MOST_SURPRISE = math.log(2 * _MOST_TESTS / FALSE_ALARM)


@dataclass(frozen=True)
class UniformBits:
    """The law of a generator's output."""

    is_all_that_holds = True

    def misfit(self, values: Array) -> str:
        width = type_of(values).bits
        words = to_bits(np.ascontiguousarray(values)).ravel()
        changes = words[1:] ^ words[:-1]
        for place in range(width):
            if _is_lopsided(words, place):
                return f"its bits are not uniform: bit {place} is set too often or too seldom"
            if _is_lopsided(changes, place):
                return f"its bits are not uniform: bit {place} follows from that of the element before"
        count = len(words)
        repeats = count - len(np.unique(words))
        chance_of_a_repeat = count / 2**width  # At most.
        if repeats > count * chance_of_a_repeat and _surprise(repeats, count, chance_of_a_repeat) > _MOST_SURPRISE:
            return f"its bits are not uniform: {repeats:,} of its {count:,} elements repeat another"
        return ""


def _is_lopsided(words: Array, place: int) -> bool:
    ones = int(np.count_nonzero(words >> place & 1))
    return _surprise(ones, len(words), 0.5) > _MOST_SURPRISE


def _surprise(hits: int, trials: int, chance: float) -> float:
    """By Chernoff's bound, so many hits, or a number further from the mean, have a chance of e to the minus this."""
    outcomes = ((hits, chance), (trials - hits, 1 - chance))
    return sum(count * math.log(count / trials / own_chance) for count, own_chance in outcomes if count)


@dataclass(frozen=True)
class NextState:
    """The law of the state that a generator gives back. No spec says more than that it has moved on."""

    before: Array | None
    is_all_that_holds = True

    def misfit(self, values: Array) -> str:
        if self.before is not None and np.array_equal(values, self.before):
            return "it is the state that the generator was given, so the next draw would repeat this one"
        return "" if values.any() else "the generator's state is lost: it is all zeros"


def generator_rule(context: Context, instruction: Instruction, *operands: Bound, **attributes: object) -> Bounds:
    found = instruction.op.define(*map(typical, operands), **attributes)
    is_judged_by_law = bool(operands) and context.profile.permits(Allowance.GENERATOR_BITS)
    if is_judged_by_law and found[1].size and context.allows(Allowance.GENERATOR_BITS):
        return _any_generator(operands[0], *found)
    is_default = attributes.get("algorithm", "rng_default") == "rng_default"
    is_doubtful = not all(map(as_known, operands))
    waived = flag(is_default and not is_judged_by_law, OPEN_FLAGS[Allowance.UNSPECIFIED]) | flag(is_doubtful, UNDECIDED)
    return map_leaves(lambda array: with_waivers(Known(array), waived), found)


def _any_generator(given: Bound, usual_state: Array, usual_bits: Array) -> Bounds:
    """A set of everything is no evidence unless it has a law."""
    known = as_known(given)
    state = _anything_like(usual_state).with_history(law=NextState(known.array if known else None))
    bits = _anything_like(usual_bits)
    if usual_bits.size < _LEAST_TO_TEST:
        return state, bits
    return state, bits.with_history(law=UniformBits())


def _anything_like(array: Array) -> Allowed:
    element = type_of(array)
    if element.has_infinity:
        span = between(-np.inf, np.inf, element)
    else:
        span = between(np.array(element.lowest, element.widest), np.array(element.highest, element.widest), element)
    return allowed(element, [span], nan=np.full(array.shape, element.has_nan))
