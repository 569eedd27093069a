"""How far a result is from the reference's, in one figure that `conformance diff` compares between runs."""

from collections.abc import Sequence

import numpy as np

from reference import Module
from reference.bounds.sets.summaries import median_in_place
from reference.ir.element_types import Array, type_of
from reference.verdict.bounded.elements import ArrayVerdict

_MOST_ULPS = 1e18


def error_in_ulps(
    module: Module, verdict: ArrayVerdict, received: Array, own: Array, inputs: Sequence[Array] = ()
) -> float | None:
    """The largest error among the normal floats whose value no spec leaves open; None if there are none."""
    element = type_of(own)
    if not element.part.is_float or "rng" in module.opcodes:
        return None
    with np.errstate(all="ignore"):
        theirs = received.astype(element.widest)
        ours = own.astype(element.widest)
        counts = np.isfinite(theirs) & np.isfinite(ours)
        counts &= np.minimum(np.abs(theirs), np.abs(ours)) >= element.part.smallest_normal
        counts &= ~verdict.is_waived
        if module.entry.root.op.formula:
            counts &= ~_has_subnormal_input(inputs, own)
        if not counts.any():
            return None
        sizes = np.abs(ours[counts])
        if not module.entry.root.op.formula:  # A sum that cancels has the error of its terms, not of its result.
            sizes = np.maximum(sizes, median_in_place(sizes.copy()))
        errors = np.abs(theirs[counts] - ours[counts]) / element.part.ulp(sizes)
    return float(f"{np.fmin(errors, _MOST_ULPS).max():.3g}")


def _has_subnormal_input(inputs: Sequence[Array], result: Array) -> Array:
    """A flushed operand can move a normal result by any number of ULPs, which says nothing of the op's accuracy."""
    found = np.zeros(result.shape, bool)
    for array in inputs:
        element = type_of(array)
        if element.is_float and array.shape == result.shape:
            sizes = np.abs(array.astype(element.widest))
            found |= (sizes > 0) & (sizes < element.smallest_normal)
    return found
