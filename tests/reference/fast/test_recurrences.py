"""Loops whose trips run side by side, against the literal path."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.strategies.instructions import listed, shape
from reference import Error, evaluate
from reference.fast import interpreter, recurrences
from reference.fast.recurrences import Recurrence
from tests.support.shorthand import assert_same, program, run
from tests.support.statements import statements
from tests.support.strategies import element_types, generators, with_special_values


def scan(element, dims, rows, work, *, carried="y", row="y", index="i", counter=("s32", 0, 1, "LT", None), stack="u"):
    """The callees and the body of a loop with a counter i, a table a, a carried h, a stack out and a kept w."""
    kind, start, step, direction, end = counter
    table, part, one = shape(element, (rows, *dims)), shape(element, dims), shape(element, (1, *dims))
    unpack = f"s = ({kind}[], {table}, {part}, {table}, {part}, token[]) parameter(0)\n" + "".join(
        f"{name} = get-tuple-element(s), index={place}\n" for place, name in enumerate(["i", "a", "h", "out", "w", "t"])
    )
    starts = ", ".join([index, *["i"] * len(dims)])
    before = f"""
    test {{\n{unpack}r = compare(i, {kind}[] constant({rows if end is None else end})), direction={direction}\n}}
    body {{\n{unpack}back = subtract({kind}[] constant(9), i)\nhalf = divide(i, {kind}[] constant(2))
      picked = dynamic-slice(a, {starts}), dynamic_slice_sizes={listed((1, *dims))}
      x = {part} reshape(picked)
      n = {part} broadcast({element}[] convert(i)), dimensions={{}}
      {work}
      u = dynamic-update-slice(out, {one} reshape({row}), {starts})
      r = tuple(add(i, {kind}[] constant({step})), a, {carried}, {stack}, w, t)\n}}"""
    body = f"l = while(tuple({kind}[] constant({start}), a, b, a, c, after-all())), condition=test, body=body\n"
    parts = "".join(f"r{place} = get-tuple-element(l), index={place}\n" for place in range(5))
    return before, f"{body}{parts}r = tuple(r0, r1, r2, r3, r4)"


@pytest.fixture
def made(monkeypatch):
    """The trips that each attempt made side by side."""
    counts, side_by_side = [], Recurrence._side_by_side
    monkeypatch.setattr(Recurrence, "_side_by_side", lambda *given: counts.append(side_by_side(*given)) or counts[-1])
    return counts


def normal(*dims):
    return np.random.default_rng(len(dims)).normal(size=dims).astype("f4")


@given(st.data(), element_types("s8", "u32", "f8e5m2", "bf16", "f32", "f64", "c64"), generators)
def test_any_such_loop_gives_the_literal_bits(data, element, random):
    def either(*choices):
        return data.draw(st.sampled_from(choices))

    dims, rows = tuple(data.draw(st.lists(st.integers(0, 3), max_size=2))), data.draw(st.integers(1, 20))
    work, callees = data.draw(statements(element, dims, names := ["x", "h", "w", "n"]))
    counter = either(
        ("s32", -3, 1, "LT", 25), ("s64", 30, -2, "GE", -4), ("u8", 3, 3, "NE", 63), ("s8", 90, 2, "LE", 125)
    )
    choices = {"carried": either(*names), "row": either(*names), "index": either("i", "back", "half")}
    before, body = scan(element, dims, rows, work, counter=counter, stack=either("u", "u", "u", "out", "a"), **choices)
    arguments = [with_special_values(random, element, each) for each in ((rows, *dims), dims, dims)]
    kept = [each.copy() for each in arguments]
    limits = patch.multiple(recurrences, FEWEST_TRIPS=4, WARM_UP=either(1, 3), _ELEMENTS_AT_ONCE=either(64, 2**20))
    with limits, patch.object(interpreter, "HOT_TRIPS", 1):
        run(body, *arguments, before=f"{callees}\n{before}")
    assert_same(tuple(arguments), tuple(kept))


@pytest.mark.parametrize("dims", [(), (5,), (2, 3)])
@pytest.mark.parametrize("index", ["i", "half"])
def test_a_state_that_fades_runs_side_by_side(made, dims, index):
    before, body = scan("f32", dims, 700, "y = tanh(add(multiply(h, w), x))", index=index)
    run(body, normal(700, *dims), normal(*dims), np.full(dims, 0.5, "f4"), before=before)
    assert sum(made) > 600


def test_a_running_sum_is_tried_once_and_keeps_only_its_first_stretch(made):
    before, body = scan("f32", (5,), 2000, "y = add(h, x)")
    rows = normal(2000, 5)
    *_, sums, _ = run(body, rows, np.zeros(5, "f4"), normal(5), before=before)
    assert_same(sums, np.add.accumulate(rows))
    assert len(made) == 1
    assert made[0] < 100


def test_stretches_count_up_to_the_first_that_guessed_wrong(made):
    before, body = scan("f32", (), 2000, "y = add(multiply(h, w), x)")
    rows = normal(2000)
    rows[1000] = np.inf  # It never fades.
    run(body, rows, np.float32(0), np.float32(0.25), before=before)
    assert len(made) == 1
    assert 900 < made[0] < 1100


def test_trips_made_side_by_side_count_against_the_limit(made, monkeypatch):
    before, body = scan("f32", (), 1000, "y = tanh(x)")
    arguments = normal(1000), np.float32(0), np.float32(0)
    again = "m = while(tuple(s32[] constant(0), r3, r2, r1, r4, after-all())), condition=test, body=body"
    module = program(f"{body}\n{again}\nlast = get-tuple-element(m), index=2", *arguments, before=before)
    monkeypatch.setenv("HLO_MAX_LOOP_TRIPS", "1999")
    with pytest.raises(Error, match="will make 1,000 trips"):
        evaluate(module, *arguments)
    assert made


def test_a_loop_that_only_counts(made):
    before, body = scan("f32", (), 600, "y = tanh(x)", carried="h", stack="out")
    count, *_ = run(body, normal(600), np.float32(0), np.float32(0), before=before)
    assert count == 600
    assert made
