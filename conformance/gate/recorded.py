"""Checking the outputs that came with a case. They test the reference, and never judge a backend."""

from collections.abc import Sequence

import numpy as np

from cases.case import Content
from conformance.gate.differences import inputs_beside
from reference import Error
from reference.bounds.policy.profile import Profile
from reference.formats.stablehlo.upstream.tests import Expected
from reference.ir.element_types import Array, Kind, type_of
from reference.ir.shapes import ArrayShape
from reference.ir.values import resized
from reference.verdict.bounded.search import judge_flat
from reference.verdict.wording import check_text

# They may come from any implementation, so every value that the specs leave open is open.
_ANY_IMPLEMENTATION = Profile(denied=frozenset())


def check_recorded(content: Content, own: list[Array]) -> None:
    """Recorded outputs may come from a less accurate implementation, so only a gross difference is a fault."""
    if any(output is not None for output in content.recorded):
        pairs = zip(own, content.recorded, strict=True)
        _check(content, own, [mine if theirs is None else resized(theirs, mine.shape) for mine, theirs in pairs])
    if content.expected:
        _check(content, own, _with_expected(own, content.expected))


def _with_expected(own: list[Array], checks: Sequence[Expected]) -> list[Array]:
    """The reference's outputs, with what a test expects wherever its own tolerance does not take them."""
    outputs = [np.array(each) for each in own]
    for check in checks:
        whole = outputs[check.output]
        mine = whole if check.device is None else whole[check.device, ...]
        if (mine.shape, mine.dtype) != (check.value.shape, check.value.dtype):
            shapes = [ArrayShape(type_of(each), each.shape) for each in (mine, check.value)]
            raise Error("the test compares a value of {} with one of {}".format(*shapes))
        np.copyto(mine, check.value, where=~_is_tolerated(mine, check))
    return outputs


def _is_tolerated(mine: Array, check: Expected) -> Array:
    element = type_of(mine)
    if element.kind not in Kind.INEXACT:
        return np.zeros((), bool)
    with np.errstate(all="ignore"):
        expected = check.value.astype(element.widest)
        room = check.tolerance.absolute + check.tolerance.ulps * element.part.ulp(np.abs(expected))
        return np.asarray(np.abs(mine.astype(element.widest) - expected) <= room)


def _check(content: Content, own: list[Array], recorded: list[Array]) -> None:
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
