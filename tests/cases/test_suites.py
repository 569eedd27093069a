"""The ops and cases of TensorFlow's compiler suites, against TensorFlow itself and against exact values."""

import subprocess
import sys
from pathlib import Path
from statistics import NormalDist

import mpmath
import numpy as np
import pytest

import cases
from cases.case import seeded
from cases.subjects import smoke_tier
from cases.tensorflow import suites
from conformance.protocol import Source
from conformance.workers.worker import Worker
from reference import Error
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.graph import GraphBuilder, evaluate_graph, parse_graphdef, print_graphdef
from reference.verdict.bounded.search import judge_flat
from tests.support.graph_samples import SAMPLERS, sample
from tests.support.recorded import assert_recorded
from tests.support.shorthand import ROOT, reported, results_in

CASES = {case.id: case for case in suites.cases()}
NAMES = """adagrad adam argminmax binary_ops categorical_op cholesky_op clustering concat_ops conv2d conv3d dense_layer
depthwise_conv_op dynamic_slice_ops dynamic_stitch extract_image_patches_op fake_quant_ops fft ftrl function
fused_batchnorm gather gather_nd_op image_ops listdiff_op lrn_ops lstm matrix_band_part matrix_triangular_solve_op
momentum nary_ops nullary_ops placeholder pooling_ops pooling_ops_3d random_ops reduce_ops reduce_window reverse_ops
reverse_sequence_op rmsprop scan_ops scatter_nd_op segment_reduction_ops slice_ops spacetobatch_op stack_ops
stateless_random_ops tensor_array_ops ternary_ops unary_ops variable_ops while xla_device
eager jit oom xla_device_gpu"""


def naming(ids):
    return [f"--case={each}" for each in ids]


def applied(op, *operands, **attributes):
    g = GraphBuilder()
    found = g.op(op, *operands, **attributes)
    return evaluate_graph(g.build(*(found if isinstance(found, list) else [found])))[0]


def test_each_suite_is_a_family_and_few_of_them_are_smoke():
    everything = cases.built_in()
    assert set(NAMES.split()) <= {case.id.partition("/")[0] for case in everything}
    assert {case.id for case in smoke_tier(everything)} & set(CASES) == set(suites.SMOKE)


def test_a_case_of_each_family_and_each_refusal_pass_on_the_reference(cli):
    firsts = {name.partition("/")[0]: name for name in reversed(CASES) if "/f32/" in name}
    chosen = [*firsts.values(), *(name for name, case in CASES.items() if case.refusal)]
    assert cli("run", "--backend", "reference", *naming(chosen))[0] == 0
    assert {each["status"] for each in results_in()} == {"pass"}
    assert not [each for each in results_in() if "do not fit it" in each.get("message", "")]


@pytest.mark.long
@pytest.mark.parametrize("backend", ["reference", "xla-cpu", "tensorflow"])
def test_every_case_holds_the_gate(cli, backend):
    status, output, _ = cli("run", "--backend", backend, *naming(CASES))
    assert status == 0, output
    assert {each["status"] for each in results_in()} <= {"pass", "xfail", "unsupported"}


@pytest.fixture(scope="module")
def peers():
    workers = [Worker("tensorflow", {"jit": jit}) for jit in ("false", "true")]
    yield workers
    for worker in workers:
        worker.stop()


def agrees(results, theirs):
    try:
        for pair in zip(results, theirs, strict=True):
            assert_recorded(*pair, "close")
    except AssertionError:
        return False
    return True


@pytest.mark.long
@pytest.mark.parametrize("op", SAMPLERS)
def test_random_uses_of_an_op_give_tensorflows_results(peers, op):
    """Those of its own kernels, or else of its compiler. Each refuses some types and attributes."""
    compared = 0
    for number in range(12):
        try:
            graph, arguments = sample(op, seeded(f"{op}/{number}"))
        except Error:
            continue
        source = Source("", graphdef_text=print_graphdef(graph))
        outcomes = (worker.run(source, [arguments], 60) for worker in peers)
        answers = (each.outputs[0] for each in outcomes if each.status == "done")
        if (first := next(answers, None)) is not None:
            outputs = evaluate_graph(graph, *arguments, variables=(variables := {}), through_hlo=number % 2)
            results, compared = [*outputs, *(variables[name] for name in sorted(variables))], compared + 1
            assert agrees(results, first) or any(agrees(results, each) for each in answers), source.graphdef_text
    assert compared >= 2


@pytest.mark.parametrize(
    ("op", "exact", "points"),
    [
        ("Erfc", mpmath.erfc, [-6, -0.3, 0, 0.49, 0.5, 2, 6.2, 6.4, 9]),
        ("Erfinv", mpmath.erfinv, [-1 + 2**-20, -0.6, 2**-30, 0.09, 0.11, 0.5, 0.999]),
        ("Ndtri", lambda p: NormalDist().inv_cdf(float(p)), [1e-30, 1e-4, 0.3, 0.51, 1 - 2**-20]),
        ("Lgamma", lambda x: mpmath.log(abs(mpmath.gamma(x))), [-7.5, -0.2, 1e-5, 0.3, 3.5, 9.9, 10.1, 1e6]),
        ("Digamma", mpmath.digamma, [-7.25, -0.2, 1e-5, 0.3, 3.5, 1e6]),
        ("BesselI0e", lambda x: mpmath.besseli(0, x) / mpmath.exp(abs(x)), [-30, 0, 1, 8.9, 9.1, 19.9, 20.1, 500]),
        ("BesselI1e", lambda x: mpmath.besseli(1, x) / mpmath.exp(abs(x)), [-30, 0, 1, 8.9, 9.1, 19.9, 20.1, 500]),
    ],
)
@pytest.mark.parametrize(("dtype", "tolerance"), [("f4", 2e-5), ("f8", 1e-13)])
def test_special_functions_match_mpmath(op, exact, points, dtype, tolerance):
    x = np.array(points, dtype)
    with mpmath.workdps(40):
        np.testing.assert_allclose(applied(op, x), [float(exact(mpmath.mpf(float(each)))) for each in x], tolerance)


def test_edges_on_which_tensorflows_kernels_and_compiler_agree():
    np.testing.assert_array_equal(applied("Digamma", [0.0, -0.0, -1.0]), [-np.inf, -np.inf, np.nan])
    assert applied("Mean", np.int32([2**30] * 3), 0) == 2**30


_NORMAL = NormalDist()
_DRAWS = 20_000


def normal_between(low, high):
    return lambda x: (_NORMAL.cdf(x) - _NORMAL.cdf(low)) / (_NORMAL.cdf(high) - _NORMAL.cdf(low))


@pytest.mark.parametrize(
    ("op", "operands", "attributes", "share_below", "ends"),
    [
        ("RandomUniform", [], {"dtype": "f32"}, lambda x: x, (0, 1 - 2**-24)),
        ("RandomStandardNormal", [], {"dtype": "f64"}, _NORMAL.cdf, (-9, 9)),
        ("TruncatedNormal", [], {"dtype": "f32"}, normal_between(-2, 2), (-2, 2)),
        ("ParameterizedTruncatedNormal", [0.0, 1.0, 4.0, 6.0], {}, normal_between(4, 6), (4, 6)),
        ("StatelessRandomUniform", [[1, 2]], {"dtype": "f64"}, lambda x: x, (0, 1 - 2**-53)),
        ("StatelessRandomNormal", [[1, 2]], {}, _NORMAL.cdf, (-9, 9)),
        ("StatelessTruncatedNormal", [[1, 2]], {}, normal_between(-2, 2), (-2, 2)),
        ("StatelessParameterizedTruncatedNormal", [[1, 2], 0.0, 1.0, -1.0, 3.0], {}, normal_between(-1, 3), (-1, 3)),
    ],
)
def test_random_floats_have_their_range_and_distribution(op, operands, attributes, share_below, ends):
    draws = np.sort(applied(op, [_DRAWS], *operands, **attributes)).tolist()
    assert ends[0] <= draws[0] and draws[-1] <= ends[1]
    assert max(abs(share_below(draws[k]) - k / _DRAWS) for k in range(0, _DRAWS, 100)) < 0.02


def test_classes_and_orders_are_drawn_in_proportion():
    chances = np.array([[0.5, 0.0, 0.2, 0.3]])
    with np.errstate(divide="ignore"):
        classes = applied("Multinomial", np.log(chances) + 700, _DRAWS)
    np.testing.assert_allclose(np.bincount(classes[0]) / _DRAWS, chances[0], rtol=0.1)
    order = applied("RandomShuffle", np.arange(_DRAWS))
    assert np.array_equal(np.sort(order), np.arange(_DRAWS)) and abs(order[:1000].mean() / _DRAWS - 0.5) < 0.05


@pytest.mark.parametrize("through_hlo", [False, True])
def test_two_stateful_nodes_draw_differently(through_hlo):
    g = GraphBuilder()
    graph = g.build(*(g.RandomUniform([9], dtype="f32") for _ in range(2)))
    assert not np.array_equal(*evaluate_graph(graph, through_hlo=through_hlo))


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("stateless_random_ops/StatelessRandomUniformV2/bf16/philox", [True, True, True, False]),
        ("stateless_random_ops/StatelessRandomNormal/f32/seeded", [True, True, True, False]),
        ("categorical_op/StatelessMultinomial/f32/distribution", [True, True, False]),
        ("random_ops/TruncatedNormal/f32/range", [True]),
    ],
)
def test_a_random_graphs_own_tests_hold_and_any_other_answer_fails(name, answers):
    content = CASES[name].load()
    results = evaluate_flat(content.module, content.inputs[0])
    assert [each.all() for each in results] == answers
    for place in range(len(results)):
        flipped = [np.asarray(each ^ (k == place)) for k, each in enumerate(results)]
        assert judge_flat(content.module, content.inputs[0], flipped, Profile()).status == "fail"


IMAGE, FILTER = np.ones((1, 4, 4, 2), "f4"), np.ones((2, 2, 2, 1), "f4")
STEPS = {"strides": [1] * 4, "padding": "SAME"}


@pytest.mark.parametrize(
    ("op", "operands", "attributes", "message"),
    [
        ("Conv2D", [IMAGE, FILTER], {"padding": "SAME"}, "needs the attribute strides"),
        ("Conv2D", [IMAGE, FILTER], STEPS | {"strides": [1, 0, 1, 1]}, "4 whole numbers of at least 1"),
        ("Conv2D", [IMAGE, FILTER], STEPS | {"strides": 2}, "strides is 2, but must be a list of whole numbers"),
        ("Conv2D", [IMAGE, FILTER], STEPS | {"data_format": "HWCN"}, "must be NHWC or NCHW"),
        ("Conv2D", [IMAGE[0], FILTER], STEPS, "must have rank 4"),
        ("Conv2DBackpropInput", [[1, 5, 4, 2], FILTER, IMAGE], STEPS, r"gradient is \[1, 4, 4, 2\], but must be"),
        ("MaxPool", [IMAGE], STEPS | {"ksize": [1, 9, 1, 1], "padding": "VALID"}, "window of 9 does not fit in 4"),
        ("LRN", [IMAGE], {"beta": "half"}, "beta is 'half', but must be a number"),
        ("Cumsum", [IMAGE, 0], {"reverse": "yes"}, "must be true or false"),
        ("Unpack", [IMAGE], {"num": 2**40}, "past the limit"),
        ("RandomUniform", [[2**20] * 3], {"dtype": "f32"}, "past the limit"),
    ],
)
def test_bad_attributes_and_shapes_are_refused_by_name(op, operands, attributes, message):
    with pytest.raises(Error, match=f"the node .*{op}.*{message}"):
        applied(op, *operands, **attributes)


SHORT_OF_MEMORY = """
import os
from conformance.backends.reference_backend import ReferenceBackend

class Backend:
    name, is_spoilt = "mine", False

    def execute(self, program, arguments):
        if "4194304" in program.hlo_text:
            {}
        return [each + self.is_spoilt for each in ReferenceBackend().execute(program, arguments)]
"""


@pytest.mark.parametrize(
    ("reaction", "status", "message"),
    [
        ("raise MemoryError", "pass", ""),
        ("os.abort()", "crash", "on a result too large for any memory: the backend's process was killed"),
        pytest.param("return arguments", "fail", "it raised no error", marks=pytest.mark.long),
        ("self.is_spoilt = True; raise MemoryError", "fail", "after an allocation that failed: output 0 is wrong"),
    ],
)
def test_a_huge_allocation_must_fail_cleanly(cli, reaction, status, message):
    Path("mine.py").write_text(SHORT_OF_MEMORY.format(reaction))
    cli("run", "--backend", "mine.py:Backend", "--case", "oom/BroadcastTo/f32/petabyte")
    assert reported()["petabyte"]["status"] == status
    assert message in reported()["petabyte"].get("message", "")


@pytest.mark.long
def test_a_keras_training_step_gives_tensorflows_weights(tmp_path):
    subprocess.run([sys.executable, ROOT / "tests/support/keras_step.py"], cwd=tmp_path, check=True)
    graph, saved = parse_graphdef((tmp_path / "step.pb").read_bytes()), np.load(tmp_path / "steps.npz")
    before, after = (
        {key.removeprefix(when): saved[key] for key in saved if key.startswith(when)} for when in ("before ", "after ")
    )
    assert {"Conv2DBackpropFilter", "MaxPoolGrad", "AvgPoolGrad", "Rsqrt"} <= {node.op for node in graph.all_nodes()}
    assert [name for name in before if np.array_equal(before[name], after[name])] == ["adam/learning_rate"]
    for through_hlo in (False, True):
        variables = dict(before)
        batches = zip(saved["images"], saved["labels"], strict=True)
        losses = [evaluate_graph(graph, *batch, variables=variables, through_hlo=through_hlo)[0] for batch in batches]
        np.testing.assert_allclose(losses, saved["losses"], rtol=1e-5)
        for name, expected in after.items():
            assert np.abs(variables[name] - expected).max() <= 2e-5 * np.abs(expected).max(), name
