"""Garbage never passes, and a right answer beside it does."""

import math

import numpy as np
import pytest

from benchmarks.spoilt import BREAK_THE_GATE, trials
from cases import built_in
from cases.building.inputs import ordinary
from cases.case import Case, Content
from cases.subjects import smoke_tier
from conformance.gate.checking import check_case
from conformance.protocol import Capabilities
from conformance.workers.worker import Outcome
from reference import Inconclusive, assert_conforms, parse_hlo
from reference.bounds.policy.profile import Profile
from reference.devices.device import current_device
from reference.verdict.outcomes import Passed
from tests.support.deep_programs import MATRICES, changing, conforms, right, row, transformer
from tests.support.shorthand import array, outcome, program

CASES = [case for case in built_in() if not case.refusal]
SAMPLE = [*smoke_tier(CASES)[::13], *(case for case in CASES if case.id.startswith("models/") and "f32" in case.id)]


class InProcess:
    """A driver around a function of a module and its inputs, which may give an Outcome in place of outputs."""

    def __init__(self, function):
        self.function = function
        self.capabilities = Capabilities(devices=8)

    def run(self, source, runs, timeout):
        answers = [self.function(parse_hlo(source.hlo_text), inputs) for inputs in runs]
        return answers[0] if isinstance(answers[0], Outcome) else Outcome(outputs=answers)


def checked(content, function, profile=None):
    return check_case(Case("test/op/f32/form", lambda _: content), InProcess(function), profile or Profile(), math.inf)


def test_spoilt_outputs_break_the_gate():
    found = [trial for case in SAMPLE if "large" not in case.id for trial in trials(case)]
    assert len(found) > 150
    assert [each for each in found if each.status not in BREAK_THE_GATE] == []


def test_open_values_do_not_hide_that_the_rest_is_far_off():
    """In f4e2m1fn, twice atanh(0.5) is a neighbour of the exact value, and atanh(1) is out of range."""
    (case,) = [each for each in CASES if each.id == "unary/atanh/f4e2m1fn/special-values"]
    assert {each.spoiler: each.status for each in trials(case)}["doubled"] == "inconclusive"


@pytest.mark.parametrize("run", [None, right])
@pytest.mark.parametrize("garbage", [np.nan, 0.0, np.inf])
def test_garbage_from_a_deep_program_has_diverged_with_a_copy_or_without(garbage, run):
    content = transformer(3)
    (output,) = right(content.module, content.inputs[0])
    with pytest.raises(AssertionError, match=r"^diverged: output 0"):
        assert_conforms(content.module, content.inputs[0], np.full_like(output, garbage), run=run)


def test_the_exact_answer_fares_no_worse_than_a_rewritten_one():
    a = array([-2, -3, -0.5, 1.0000001, 4], "f32")
    b = array([0.5, 1.5, 2.5, 1, 3], "f32")
    module = program("r = log(power(a, b))", a, b)
    assert isinstance(outcome(module, [a, b], right(module, [a, b])), Passed)
    assert isinstance(outcome(module, [a, b], [b * np.log(np.abs(a))]), Passed)


@pytest.mark.parametrize("device", [0, 1, 2])
@pytest.mark.parametrize("name", ["h3", "h9"])
def test_a_fault_on_one_device_fails_there_after_a_cut_that_needed_an_allowance(name, device):
    steps = [f"h{k + 1} = f32[8,8] dot({'q' if k == 6 else f'h{k}'}, w), {MATRICES}" for k in range(12)]
    steps.insert(6, "q = f32[8,8] divide(h6, w)")
    module = parse_hlo(
        "HloModule m, replica_count=3\n"
        "sum { ROOT r = add(f32[] parameter(0), f32[] parameter(1)) }\n"
        "ENTRY main { h0 = f32[8,8] parameter(0)\n w = f32[8,8] parameter(1)\n"
        + "\n".join(steps)
        + "\nROOT r = f32[8,8] all-reduce(h12), to_apply=sum }"
    )
    content = Content(module, [list(np.random.default_rng(0).normal(size=(2, 3, 8, 8)).astype("f4"))])

    def by_reciprocal(_, x, y):
        return x * (1 / y)

    def doubled_there(result, *_):
        return result * 2 if current_device().number == device else result

    assert checked(content, changing("q", by_reciprocal)).status == "pass"
    results = [checked(content, changing("q", by_reciprocal, **{name: doubled_there})) for _ in range(2)]
    assert results[0].status == "fail"
    assert results[0].message.startswith(f"{name} (dot, on device {device})")
    assert results[0].message == results[1].message


# As a counter-based generator does, it relies on wraparound, and on shifts by the whole width.
HASH = (
    "x: u32[64]; n = u32[64] iota(), iota_dimension=0; k = u32[64] broadcast(u32[] constant(2654435761)), "
    "dimensions={}; p = multiply(x, k); s = shift-right-logical(p, n); r = add(xor(s, p), k)"
)


def test_a_hash_passes_with_full_evidence_and_zeros_for_it_fail():
    content = row(HASH)
    assert conforms(content, right) == []
    with pytest.raises(AssertionError, match="output 0 is wrong"):
        conforms(content, changing("r", lambda result, *_: result * 0))


def test_saturation_fails_unless_the_profile_allows_it(tmp_path):
    a = array([2**32 - 1, 5], "u32")
    module = program("r = add(a, a)", a)
    saturated = array([2**32 - 1, 10], "u32")
    with pytest.raises(AssertionError, match="but must be 4294967294"):
        assert_conforms(module, [a], saturated)
    profile = tmp_path / "profile.toml"
    profile.write_text('version = 1\nallow = ["integer-overflow"]')
    assert assert_conforms(module, [a], saturated, profile=profile) == ["integer-overflow"]


def test_an_open_value_passes_for_its_own_element_but_not_after_arithmetic():
    a = array([9, 9], "u32")
    b = array([33, 1], "u32")
    wrapped_count = array([18, 18], "u32")
    assert assert_conforms(program("r = shift-left(a, b)", a, b), [a, b], wrapped_count) == ["shift-count"]
    later = program("r = add(shift-left(a, b), a)", a, b)
    assert assert_conforms(later, [a, b], array([9, 27], "u32")) == []
    with pytest.raises(Inconclusive, match="computed from a value that the specs leave open"):
        assert_conforms(later, [a, b], wrapped_count + a)


@pytest.mark.parametrize("status", ["crash", "error", "timeout"])
@pytest.mark.parametrize(
    ("content", "context"),
    [
        (transformer(2), "on the copy that also returns inner values"),
        (
            row("x: T[300]; r = reduce(exponential(x), T[] constant(0)), dimensions={0}, to_apply=add_T"),
            "on one of the program's sums",
        ),
    ],
    ids=["copy", "probe"],
)
def test_what_goes_wrong_on_another_program_is_the_cases_status(content, context, status):
    def is_spared(module):
        if "copy" in context:
            return len(right(module, content.inputs[0])) == 1
        return "exponential" in module.opcodes

    def breaking(answer):
        return lambda module, inputs: right(module, inputs) if is_spared(module) else Outcome(answer, "it broke")

    result = checked(content, breaking(status))
    assert result.status == status
    assert result.message.startswith(context)
    assert not is_spared(parse_hlo(result.program))
    assert checked(content, right).status == "pass"
    assert checked(content, breaking("unsupported")).status in ("pass", "inconclusive")


def test_chaos_accuses_nobody_but_does_not_excuse_zeros():
    steps = "; ".join(f"v{k + 1} = sine(multiply(v{k}, seven))" for k in range(40))
    content = row(f"v0: T[200]; seven = T[200] broadcast(T[] constant(7)), dimensions={{}}; {steps}")
    (other,) = changing("v1", lambda result, _: np.nextafter(result, 2))(content.module, content.inputs[0])
    with pytest.raises(Inconclusive, match="It could be rounding"):
        assert_conforms(content.module, content.inputs[0], other)
    with pytest.raises(AssertionError, match=r"^diverged: output 0, with its values sorted"):
        assert_conforms(content.module, content.inputs[0], other * 0)


def test_a_near_tie_in_routing_does_not_let_every_row_be_dropped():
    """Each row is kept if it is on one side of a tie, or else on the other. So no run drops it on both."""
    content = row(
        f"x: T[4,4]; d = dot(x, x), {MATRICES}; top = reduce(d, T[] constant(-inf)), dimensions={{0,1}}, "
        "to_apply=maximum_T; tops = reduce(d, T[] constant(-inf)), dimensions={1,0}, to_apply=maximum_T; "
        "zeros = T[4,4] broadcast(T[] constant(0)), dimensions={}; "
        "below = compare(top, tops), direction=LT; above = compare(top, tops), direction=GE; "
        "r = add(select(below, x, zeros), select(above, x, zeros))",
        runs=((ordinary,),),
    )
    assert conforms(content, right) == []
    for run in (right, None):
        with pytest.raises(AssertionError):
            assert_conforms(content.module, content.inputs[0], np.zeros((4, 4), np.float32), run=run)


def test_a_legal_answer_that_is_twice_the_exact_one_is_no_evidence():
    a = array([8, 32, 128], "f8e8m0fnu")
    module = program("r = rsqrt(a)", a)
    neighbours = array([0.25, 0.125, 0.0625], "f8e8m0fnu")
    assert assert_conforms(module, [a], neighbours) == []
    with pytest.raises(Inconclusive, match="far from the exact answer"):
        assert_conforms(module, [a], array([0.5, 0.25, 0.125], "f8e8m0fnu"))


def test_probes_do_not_vouch_for_zeros_on_the_real_inputs():
    content = row("x: T[4099,3]; r = reduce(x, T[] constant(0)), dimensions={0}, to_apply=add_T", element="bf16")
    (total,) = right(content.module, content.inputs[0])
    assert assert_conforms(content.module, content.inputs[0], total, run=right) == []
    with pytest.raises(AssertionError):
        assert_conforms(content.module, content.inputs[0], np.zeros_like(total), run=right)


def test_probes_reach_every_term_of_a_dot_of_an_argument_with_itself():
    content = row(f"x: T[300,300]; d = dot(x, x), {MATRICES}", element="bf16")
    lost_term = changing("d", lambda result, a, b: _without_term(result, a, b, 0, 150, 7))
    assert conforms(content, right) == []
    with pytest.raises(AssertionError, match=r"^on probe inputs"):
        conforms(content, lost_term)


def _without_term(result, a, b, row_index, term, column):
    spoilt = result.copy()
    spoilt[row_index, column] -= a[row_index, term] * b[term, column]
    return spoilt
