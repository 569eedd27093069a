"""Runs the general rule beside each plain one, and demands the same sets and the same verdicts."""

from collections import Counter

import numpy as np
import pytest

from reference.bounds.rules.plain import table
from reference.bounds.rules.plain.rounding import NotPlain
from reference.bounds.sets.allowed import sets_of
from reference.bounds.sets.spans import Span, merged
from reference.verdict.bounded import continuing, elements, walk

_MANY_SPANS = 16


def _in_one_form(values):
    """Spans that touch are joined."""
    spans = merged([Span(span.low, span.high + 1) for span in values.spans], _MANY_SPANS)
    return np.array([np.broadcast_to(end, values.dims) for span in spans for end in span])


def assert_same_sets(plain, general, last_bits=0):
    (ours,) = sets_of(plain)
    (theirs,) = sets_of(general)
    assert not theirs.nan.any()
    assert not theirs.waived.any()
    assert ours.history == theirs.history
    keys, other_keys = _in_one_form(ours), _in_one_form(theirs)
    assert keys.shape == other_keys.shape
    assert np.abs(keys - other_keys).max() <= last_bits


def shadow(monkeypatch, last_bits=0):
    """Returns the counts of what the plain rules did."""
    counts = Counter()
    plain_around = continuing._plain_around

    def either(plain, general, declared, *operands):
        expected = general(*operands)
        try:
            bound = plain(*operands)
        except NotPlain:
            counts["left to the general rule"] += 1
            return expected
        assert_same_sets(bound, expected, last_bits)
        counts["bounded"] += 1
        return bound

    def around(value, bound, room):
        found = plain_around(value, bound, room)
        if found:
            assert_same_sets(found, continuing._sets_around(value, bound, room))
            counts["continued"] += 1
        return found

    def judge_array(context, bound, received, term_size=float):
        ours = elements.judge_array(context, bound, received, term_size)
        theirs = elements._judge_sets(context, bound, received, term_size)
        for mask in ("wrong", "unproven", "too_wide", "needs_spread_waiver", "loose"):
            assert np.array_equal(getattr(ours, mask), getattr(theirs, mask)), mask
        assert (ours.strays, ours.has_choice, ours.open_values) == (
            theirs.strays,
            theirs.has_choice,
            theirs.open_values,
        )
        assert ours.width_ulps == pytest.approx(theirs.width_ulps)
        fit = elements.judge_fit(context, bound, received, term_size)
        assert np.array_equal(fit.wrong | fit.unproven, theirs.wrong | theirs.unproven)
        counts["judged"] += 1
        return ours

    monkeypatch.setattr(table, "_either", either)
    monkeypatch.setattr(continuing, "_plain_around", around)
    monkeypatch.setattr(walk, "judge_array", judge_array)
    return counts
