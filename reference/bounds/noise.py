"""How far a result is from the reference's, against the noise that rounding usually makes.

Rounding errors need not be independent, so this never fails a case.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from reference.bounds.sums import sum_of
from reference.evaluation import execute_flat
from reference.fast import fast_domain
from reference.hlo.element_types import Array, Kind, convert, type_of
from reference.hlo.module import Instruction, Module
from reference.interpreter import Hook, Interpreter
from reference.loops import EndlessLoop
from reference.ops.record import OpClass

_SAMPLES, _PATIENCE = 3, 20_000


def distance_in_noise(module: Module, inputs: Sequence[Array], received: Sequence[Array]) -> float | None:
    """In standard deviations, for the furthest output. The noise is an ULP for each op, and sqrt(n) for a sum."""

    def results(hook: Hook | None) -> list[Array]:
        plan = Interpreter(fast_domain, hook, module.has_dynamic_shapes).plan(module.entry)
        return execute_flat(module, plan, inputs, most_trips=_PATIENCE)

    try:
        with np.errstate(all="ignore"):
            plain, random = results(None), np.random.default_rng(0)
            samples = [results(partial(_shaken, random)) for _ in range(_SAMPLES)]
            ratios = []
            for theirs, ours, *shaken in zip(received, plain, *samples, strict=True):
                if type_of(ours).kind in Kind.INEXACT and (noise := sum(_distance(x, ours) for x in shaken)):
                    ratios.append(_distance(theirs, ours) / noise * _SAMPLES)
    except EndlessLoop:
        return None
    return max(ratios, default=None)


def _shaken(random: np.random.Generator, instruction: Instruction, operands: list[Any], result: Any) -> Any:
    found = sum_of(instruction)
    rounds = found or instruction.op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
    if not rounds or isinstance(result, tuple) or (element := type_of(result)).kind not in Kind.INEXACT:
        return result
    values = result.astype(element.widest)
    scale = _root_mean_square(values) * math.sqrt(found.terms) if found else values
    return convert(np.asarray(values + scale * element.unit_roundoff * random.normal(size=values.shape)), element)


def _distance(a: Array, b: Array) -> float:
    return _root_mean_square(a.astype(type_of(a).widest) - b.astype(type_of(b).widest)) if a.shape == b.shape else 0.0


def _root_mean_square(values: Array) -> float:
    finite = np.asarray(values)[np.isfinite(values)]
    return math.sqrt(np.mean(np.abs(finite) ** 2)) if finite.size else 0.0
