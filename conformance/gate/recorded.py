"""Checking the outputs that came with a case. They test the reference, and never judge a backend."""

import numpy as np

from cases.case import Content
from conformance.gate.differences import inputs_beside
from reference import Error
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import Array, Kind, type_of
from reference.ir.values import resized
from reference.verdict.bounded.search import judge_flat
from reference.verdict.wording import check_text

# They may come from any implementation, so every value that the specs leave open is open.
_ANY_IMPLEMENTATION = Profile(denied=frozenset())


def check_recorded(content: Content, own: list[Array]) -> None:
    """Recorded outputs may come from a less accurate implementation, so only a gross difference is a fault."""
    if all(output is None for output in content.recorded):
        return
    pairs = zip(own, content.recorded, strict=True)
    recorded = [mine if theirs is None else resized(theirs, mine.shape) for mine, theirs in pairs]
    far = [_differ_grossly(*pair) for pair in zip(recorded, own, strict=True)]
    if not any(mask.any() for mask in far):
        return
    for check in judge_flat(content.module, content.inputs[0], recorded, _ANY_IMPLEMENTATION).wrong:
        if (check.verdict.wrong & far[check.place.index]).any():
            beside = inputs_beside(content.module, content.inputs[0], check.received)
            raise Error(f"the recorded outputs are not a legal answer: {check_text(check, list(beside.values()))}")


def _differ_grossly(a: Array, b: Array) -> Array:
    """For floats: in the first half of their digits."""
    element = type_of(a)
    with np.errstate(all="ignore"):
        x = a.astype(element.widest)
        y = b.astype(element.widest)
        if element.kind not in Kind.INEXACT:
            return np.asarray(x != y)
        digits = element.unit_roundoff**0.5
        return np.asarray(~np.isclose(x, y, rtol=digits, atol=digits, equal_nan=True))
