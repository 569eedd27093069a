"""Deep programs and long sums, through `assert_conforms`, on the reference with one instruction's result changed."""

import numpy as np
import pytest

import reference
from cases import built_in
from cases.hlo.control import loop_parts
from reference import Inconclusive, assert_conforms, evaluate
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.instrument.cut_points import Fineness
from reference.instrument.cuts import Cuts, loop_record_capacities, with_scans_as_loops
from reference.instrument.recording import Manner
from reference.interpreter.core import Interpreter
from reference.kernels.table import fast_domain
from reference.verdict.bounded.search import judge_flat
from reference.verdict.bounded.walk import Recorded
from tests.support.deep_programs import MATRICES, SUM, changing, conforms, named, right, row, transformer
from tests.support.shorthand import array, assert_same, program, reducer

CASES = {case.id: case for case in built_in()}


def test_a_deep_program_is_decided_only_with_cuts():
    content = transformer(3)
    assert conforms(content, right) == []
    with pytest.raises(Inconclusive, match=r"larger than a typical value.*Pass `run`"):
        assert_conforms(content.module, content.inputs[0], right(content.module, content.inputs[0]))


@pytest.mark.parametrize("which", [0, 44, 95])
def test_a_thousandth_in_one_dot_of_twelve_layers_is_caught_and_named(which):
    content = transformer(12, width=16, tokens=5)
    name = named(content, "dot")[which]
    with pytest.raises(AssertionError, match=rf"^{name} \(dot\), the first wrong cut, is wrong"):
        conforms(content, changing(name, lambda result, *_: result * 1.001))


def test_a_thousandth_in_a_dot_whose_bound_is_wider_is_caught_on_thinned_weights():
    first, second = f"h = dot(x, u), {MATRICES}", f"d = dot(tanh(h), v), {MATRICES}"
    content = row(f"x: T[2,8]; u: T[8,8192]; v: T[8192,4]; {first}; {second}; r = negate(d)")
    with pytest.raises(AssertionError, match=r"^on probe inputs: "):
        conforms(content, changing("d", lambda result, *_: result * 1.001))


def test_cuts_at_the_elements_of_one_tuple_are_met_in_the_order_of_their_records():
    both = "both { x = f32[3] convert(s32[3] parameter(0))\n ROOT t = tuple(x, exponential(x)) }"
    parts = "a = get-tuple-element(t), index=0; b = get-tuple-element(t), index=1"
    content = row(f"x: s32[3]; t = call(x), to_apply=both; {parts}; r = divide(a, b)", both)
    (inputs,) = content.inputs
    cuts = Cuts(content.module, {}, Manner(Fineness.FINEST))
    assert {"a", "b"} <= {each.name for each in cuts.originals.values()}
    outputs, records = cuts.split(evaluate_flat(cuts.recording, inputs))
    assert judge_flat(content.module, inputs, outputs, Profile(), Recorded(cuts, records)).status == "pass"


def test_a_function_between_two_dots_is_held_to_its_ulps():
    content = transformer(2)
    with pytest.raises(AssertionError, match=r"\(reduce\), the first wrong cut"):
        conforms(content, changing(named(content, "exponential")[1], lambda result, _: result * (1 + 2.0**-17)))


@pytest.mark.parametrize("is_deep", [False, True])
@pytest.mark.parametrize(("error", "passes"), [(2.0**-22, True), (1e-2, False)])
def test_a_fault_that_extra_outputs_hide_is_no_pass(is_deep, error, passes):
    two_dots = f"x: T[4,200]; u: T[200,200]; v: T[200,4]; h = dot(x, u), {MATRICES}; r = dot(h, v), {MATRICES}"
    content = transformer(3) if is_deep else row(two_dots)
    faulty = changing(named(content, "dot")[4 * is_deep], lambda result, *_: result * (1 + error))

    def run(module, inputs):
        return (faulty if module is content.module else right)(module, inputs)

    if passes:
        conforms(content, run)
    else:
        with pytest.raises(AssertionError, match=r"^diverged: output 0.* as the widest of" if is_deep else "is wrong"):
            conforms(content, run)


def test_a_backend_that_declines_the_copy_with_cuts_is_not_failed():
    content = transformer(3)

    def run(module, inputs):
        if module is not content.module:
            raise NotImplementedError("too many outputs")
        return right(module, inputs)

    with pytest.raises(Inconclusive, match="too many outputs"):
        conforms(content, run)


def test_a_rewrite_across_a_cut_is_no_fault():
    """The second sum is taken from the first one's terms, and so is far more accurate than that allows."""
    content = row(
        "x: T[3,200]; z = T[] constant(0); s = reduce(x, z), dimensions={1}, to_apply=add_T; "
        "t = reduce(s, z), dimensions={0}, to_apply=add_T; r = add(t, t)"
    )
    inaccurate = changing("s", lambda result, *_: result + 2e-4)

    def run(module, inputs):
        outputs = inaccurate(module, inputs)
        if "opt-barrier" in module.opcodes:
            return outputs
        exact = right(module, inputs)
        return [own if own.shape == (3,) else other for own, other in zip(outputs, exact, strict=True)]

    conforms(content, run)


def test_a_long_chain_of_functions_is_cut_as_a_last_resort():
    steps = "; ".join(f"v{k + 1} = sine(add(v{k}, add(v{k}, v{k})))" for k in range(40))
    content = row(f"v0: T[5]; {steps}")
    conforms(content, right)
    with pytest.raises(AssertionError, match="the first wrong cut"):
        conforms(content, changing("v30", lambda result, _: result * 1.001))


def test_a_choice_among_near_ties_is_cut_as_a_last_resort():
    content = row(
        "x: T[7]; w: T[7]; t = tanh(x); m = reduce(t, T[] constant(-inf)), dimensions={0}, to_apply=maximum_T; "
        "b = T[7] broadcast(m), dimensions={}; e = compare(t, b), direction=EQ; "
        "r = dot(T[7] convert(e), w), lhs_contracting_dims={0}, rhs_contracting_dims={0}"
    )
    assert conforms(content, right) == []


@pytest.mark.parametrize("step", ["tanh(d)", "sine(add(v1, add(v1, v1)))"])
def test_each_trip_of_a_loop_is_checked(step):
    body = f"d = dot(v1, v1), {MATRICES}; n = {step}; ROOT r = tuple(add(v0, s32[] constant(1)), n)"
    loop = loop_parts("s32[], T[5,5]", "compare(v0, s32[] constant(40)), direction=LT", body)
    content = row("x: T[5,5]; r = while(tuple(s32[] constant(0), x)), condition=test, body=body", loop)
    conforms(content, right)
    seen = []

    def in_the_third_trip(result, *_):
        seen.append(result)
        return result * (1 + 1e-3 * (len(seen) == 3))

    def run(module, inputs):
        seen.clear()
        return changing("n", in_the_third_trip)(module, inputs)

    with pytest.raises(AssertionError, match=r"run for time 3\), the first wrong cut"):
        conforms(content, run)


BRANCHES = (
    f"yes {{ x = T[4,4] parameter(0); d = dot(x, x), {MATRICES}; ROOT r = sine(d) }}\n"
    "no { ROOT r = negate(T[4,4] parameter(0)) }"
)


def test_a_branch_that_rounding_decides_is_followed_as_the_backend_took_it():
    body = (
        "x: T[4,4]; y = T[] constant(0.7); e = exponential(y); p = compare(e, T[] constant(2.0137527)), direction=LE; "
        "r = conditional(p, x, x), true_computation=yes, false_computation=no"
    )
    content = row(body, BRANCHES)
    for scale in (1 - 2.0**-22, 1 + 2.0**-22):
        conforms(content, changing("e", lambda result, _, scale=scale: result * scale))
    with pytest.raises(AssertionError, match=r"^d \(dot\), the first wrong cut"):
        conforms(content, changing("d", lambda result, *_: result * 1.001))


@pytest.mark.parametrize("manner", [Manner(), Manner(Fineness.FINE, fenced=True), Manner(Fineness.FINEST)])
def test_the_copy_with_cuts_computes_the_same_and_records_each_cut(manner):
    families = "control/", "collectives/all-reduce", "models/", "fusion/three", "sorting/sort/f32", "stack_ops/"
    for case in CASES.values():
        if case.id.startswith(families) and not case.refusal and not any(w in case.id for w in ("large", "long")):
            module, inputs = with_scans_as_loops((content := case.load()).module), content.inputs[0]
            cuts = Cuts(module, loop_record_capacities(module, [inputs]), manner)
            own, records = cuts.split(evaluate_flat(reference.parse_hlo(reference.print_hlo(cuts.recording)), inputs))
            assert_same(tuple(own), tuple(evaluate_flat(content.module, inputs)))
            assert all(mark in cuts.originals for met in cuts.met(records) for mark, _ in met), case.id


@pytest.mark.parametrize(("type_name", "count"), [("f32", 10**6), ("bf16", 3000), ("f16", 9000)])
@pytest.mark.parametrize("place", [-1, 1234])
def test_one_lost_term_shows_on_probes(type_name, count, place):
    arguments = [array(np.random.default_rng(0).normal(size=count), type_name), array(0, type_name)]
    module = program(SUM, *arguments, before=reducer("add", type_name))
    lossy = changing("r", lambda _, terms, init: np.delete(terms, place).astype("f8").sum())
    with pytest.raises(AssertionError, match=r"^on probe inputs: output 0 is wrong"):
        assert_conforms(module, arguments, lossy(module, arguments), run=lossy)


def test_probes_decide_a_sum_whose_bound_is_too_wide():
    arguments = [array(np.random.default_rng(0).normal(size=3000), "bf16"), array(0, "bf16")]
    module = program(SUM, *arguments, before=reducer("add", "bf16"))
    assert assert_conforms(module, arguments, evaluate(module, *arguments), run=right) == []
    with pytest.raises(Inconclusive):
        assert_conforms(module, arguments, evaluate(module, *arguments))


def test_probes_do_not_excuse_what_comes_before_the_sum():
    content = row(
        "x: T[3000]; t = tanh(x); r = reduce(t, T[] constant(0)), dimensions={0}, to_apply=add_T", element="bf16"
    )
    conforms(content, right)
    with pytest.raises(AssertionError, match=r"^t \(tanh\), the first wrong cut"):
        conforms(content, changing("t", lambda result, _: result.astype("f4") * 1.05))


def test_a_sum_of_computed_values_is_probed_as_a_program_of_its_own():
    content = row("x: T[9000]; r = reduce(exponential(x), T[] constant(0)), dimensions={0}, to_apply=add_T")
    with pytest.raises(AssertionError, match=r"^on probe inputs, with r as a program of its own"):
        conforms(content, changing("r", lambda _, terms, init: terms[:-1].sum()))


def test_rounded_operands_show_on_sparse_probes():
    content = row(f"a: T[4,4096]; b: T[4096,4]; r = dot(a, b), {MATRICES}")
    with pytest.raises(AssertionError, match=r"^on probe inputs"):
        conforms(content, changing("r", lambda _, a, b: a.astype("f2").astype("f8") @ b.astype("f2").astype("f8")))


def test_assert_conforms_names_the_element_and_takes_a_profile(tmp_path):
    a, b = array([7, 1], "s32"), array([2, 0], "s32")
    module = program("r = tuple(divide(a, b), a)", a, b)
    assert assert_conforms(module, [a, b], [array([3, 0], "s32"), a]) == ["integer-division"]
    with pytest.raises(AssertionError, match=r"output 0 is wrong in 1 of 2 elements; at \[0\] it is 4, but must be 3"):
        assert_conforms(module, [a, b], (array([4, 0], "s32"), a))
    (profile := tmp_path / "profile.toml").write_text('version = 1\ndeny = ["open-values"]')
    with pytest.raises(AssertionError, match="it is 0, but must be -1"):
        assert_conforms(module, [a, b], (array([3, 0], "s32"), a), profile=profile)
    with pytest.raises(AssertionError, match=r"output 1 is int64\[2\], but must be s32\[2\]"):
        assert_conforms(module, [a, b], (a, [7, 1] * np.ones(2, "i8")))
    with pytest.raises(reference.Error, match="must be a list"):
        assert_conforms(module, a, a)


LONG_SUMS = {
    "ragged-dot": (
        "a: T[4,9000]; b: T[2,9000,3]; r = ragged-dot(a, b, s32[2] constant({1,3})), lhs_contracting_dims={1}, "
        "rhs_contracting_dims={1}, lhs_ragged_dims={0}, rhs_group_dims={0}, operand_precision={highest,highest}"
    ),
    "scaled-dot": (
        "a: bf16[2,16384]; b: bf16[16384,3]; s: f8e8m0fnu[2,512]; t: f8e8m0fnu[512,3]; "
        "r = f32[2,3] scaled-dot(a, b, s, t), lhs_contracting_dims={1}, rhs_contracting_dims={0}"
    ),
    "scatter": (
        "u: T[1,90000]; z: T[1,2]; i = s32[90000,1] broadcast(s32[] constant(1)), dimensions={}; "
        "r = scatter(z, i, u), update_window_dims={0}, inserted_window_dims={1}, scatter_dims_to_operand_dims={1}, "
        "index_vector_dim=1, to_apply=add_T"
    ),
}


@pytest.mark.parametrize("opcode", LONG_SUMS)
def test_every_kind_of_sum_is_probed(opcode):
    content = row(LONG_SUMS[opcode])
    root = content.module.entry.root

    def loses_a_term(_, *operands):
        operands = [each.copy() for each in operands]
        operands[2 if opcode == "scatter" else 0][:, 777] = 0
        return Interpreter(fast_domain).kernel(root)(*operands)

    assert conforms(content, right) == []
    with pytest.raises(AssertionError, match=r"^on probe inputs"):
        conforms(content, changing("r", loses_a_term))
