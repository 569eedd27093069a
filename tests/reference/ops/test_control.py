"""Loops and their limit, dynamic sizes, host transfers, several devices, random numbers and custom-calls."""

from pathlib import Path

import numpy as np
import pytest

import reference
from reference import Error, evaluate, parse_hlo
from tests.support.shorthand import program, reported, run, verdict

ADD = "add { r = add(s32[] parameter(0), s32[] parameter(1)) }"


def loop(test, step, type_name="s32"):
    """Over (x, n, trips), from (a, b, 0)."""
    head = "s = (T[], T[], s32[]) parameter(0)\n" + "".join(
        f"{name} = get-tuple-element(s), index={k}\n" for k, name in enumerate("xnt")
    )
    text = f"""test {{ {head} r = {test} }}
        body {{ {head} y = {step}\n r = tuple(y, n, add(t, s32[] constant(1))) }}
        ENTRY main {{ s = tuple(T[] parameter(0), T[] parameter(1), s32[] constant(0))
            r = while(s), condition=test, body=body }}"""
    return parse_hlo(text.replace("T[", f"{type_name}["))


@pytest.mark.parametrize("direction", ["LT", "LE", "GT", "GE", "NE"])
@pytest.mark.parametrize("step", [1, 3, -2])
def test_a_counted_loop_is_refused_just_past_the_limit(monkeypatch, direction, step):
    module = loop(f"compare(x, n), direction={direction}", f"add(x, T[] constant({step}))", "s8")
    holds = {"LT": int.__lt__, "LE": int.__le__, "GT": int.__gt__, "GE": int.__ge__, "NE": int.__ne__}[direction]
    for start, end in ((0, 12), (12, 0), (4, 4)):
        x, trips = start, 0
        while holds(x, end):
            x, trips = (x + step + 128) % 256 - 128, trips + 1
        monkeypatch.setenv("HLO_MAX_LOOP_TRIPS", str(trips))
        assert evaluate(module, start, end) == (x, end, trips)
        if trips:
            monkeypatch.setenv("HLO_MAX_LOOP_TRIPS", str(trips - 1))
            with pytest.raises(Error, match="HLO_MAX_LOOP_TRIPS"):
                evaluate(module, start, end)


@pytest.mark.parametrize(
    ("test", "step", "finding"),
    [
        ("compare(x, n), direction=LT", "add(x, T[] constant(1))", "will make 1,000,000,000 trips"),
        ("compare(n, x), direction=GT", "subtract(x, T[] constant(1))", "will make 2,147,483,649 trips"),
        ("pred[] constant(true)", "add(x, T[] constant(1))", "repeats its state"),
        ("compare(x, n), direction=LT", "multiply(x, x)", "repeats its state"),
        ("compare(x, n), direction=LT", "remainder(add(x, T[] constant(1)), T[] constant(7))", "repeats its state"),
    ],
)
def test_a_loop_past_the_default_limit_is_refused_without_running_that_long(test, step, finding):
    with pytest.raises(Error, match=f"{finding}.*HLO_MAX_LOOP_TRIPS"):
        evaluate(loop(test, step), 0, 10**9)


def test_generated_inputs_let_a_loop_end_and_a_given_one_is_not_blamed_on_the_backend(cli):
    shrinking = loop("compare(x, T[] constant(0.01)), direction=GT", "multiply(x, abs(n))", "f32")
    for number in range(12):
        Path(f"shrinks{number}.hlo").write_text(
            reference.print_hlo(
                loop("compare(x, T[] constant(0)), direction=NE", "subtract(x, T[] constant(1))")
                if number % 2
                else shrinking
            )
        )
    Path("endless.hlo").write_text(reference.print_hlo(shrinking))
    np.savez("endless.npz", in0=np.float32(1), in1=np.float32(1))
    cli("run", ".", "--backend", "reference")
    statuses = {name: result["status"] for name, result in reported().items()}
    assert statuses.pop("endless") == "invalid"
    assert set(statuses.values()) == {"pass"}


def test_generated_indices_are_mostly_in_range_and_cover_it(cli):
    Path("a.hlo").write_text("""inner { t = (f32[1000,2], s32[400]) parameter(0)
        x = get-tuple-element(t), index=0\n i = get-tuple-element(t), index=1
        r = gather(x, s32[400,1] reshape(i)), offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0},
            index_vector_dim=1, slice_sizes={1,2} }
        ENTRY m { g = call(tuple(f32[1000,2] parameter(0), s32[400] parameter(1))), to_apply=inner
        c = cholesky(f32[5,5] parameter(2)), lower=true\n r = tuple(c, log(f32[50] parameter(3)), g) }""")
    assert cli("eval", "a.hlo", "--output", "a.npz")[0] == 0
    stored = np.load("a.npz")
    assert 0.85 < ((stored["in1"] >= 0) & (stored["in1"] < 1000)).mean() < 1
    assert len(set(stored["in1"] // 100) & set(range(10))) == 10
    assert np.isfinite(stored["out0"]).all() and np.isfinite(stored["out1"]).all()


X = np.arange(12, dtype="i4").reshape(4, 3)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("r = add(d, a)", 2 * X[:2]),
        ("r = reduce(d, s32[] constant(0)), dimensions={0}, to_apply=add", X[:2].sum(0)),
        ("r = s32[<=12] reshape(d)", X[:2].ravel()),
        ("t = transpose(d), dimensions={1,0}\n r = s32[<=12] reshape(t)", X[:2].T.ravel()),
        ("r = s32[2,<=4,3] broadcast(d), dimensions={1,2}", [X[:2]] * 2),
        ("r = concatenate(d, a), dimensions={0}", [*X[:2], *X]),
        ("r = slice(d), slice={[0:4], [1:2]}", X[:2, 1:2]),
        ("r = reverse(d), dimensions={0}", X[1::-1]),
        ("r = pad(d, s32[] constant(9)), padding=0_1x0_0", [*X[:2], [9] * 3]),
        ("r = dot(a, d), lhs_contracting_dims={0}, rhs_contracting_dims={0}", X[:2].T @ X[:2]),
        ("r = s32[<=6,2] dynamic-reshape(d, s32[] constant(3), s32[] constant(2))", X[:2].reshape(3, 2)),
    ],
)
def test_a_dynamic_dimension_has_its_true_size(body, expected):
    body, size = f"d = set-dimension-size(a, b), dimensions={{0}}\n{body}", np.int32(2)
    result = run(body, X, size, before=ADD)
    assert result.tolist() == np.array(expected).tolist()
    assert verdict(body, [X, size], result, ADD).status == "pass"


def test_a_bounded_parameter_takes_a_smaller_array_and_a_size_is_checked():
    module = parse_hlo("ENTRY m { r = get-dimension-size(f32[<=4] parameter(0)), dimensions={0} }")
    assert evaluate(module, [1, 2, 3]) == 3
    with pytest.raises(Error, match="must be f32"):
        evaluate(module, [1] * 5)
    with pytest.raises(Error, match="from 0 to its bound, 4"):
        run("r = set-dimension-size(a, b), dimensions={0}", X, np.int32(5))


def test_infeed_and_outfeed_in_a_loop():
    module = parse_hlo("""test { r = compare(s32[] parameter(0), s32[] constant(0)), direction=NE }
        body { s = s32[] parameter(0)\n got = (s32[], token[]) infeed(after-all())
            ROOT x = get-tuple-element(got), index=0\n unused = outfeed(add(x, s), after-all()) }
        ENTRY m { r = while(s32[] constant(1)), condition=test, body=body }""")
    outfeed = []
    assert evaluate(module, infeed=[5, 7, 0], outfeed=outfeed) == 0
    assert outfeed == [6, 12, 7]
    with pytest.raises(Error, match="infeed has only 1 value"):
        evaluate(module, infeed=[5])


PAIRS = 'frontend_attributes={_xla_send_recv_source_target_pairs="{{0,1},{2,0}}"}'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("r = all-reduce(x), replica_groups={{0,2},{1,3}}, to_apply=add", [[6, 8], [10, 12], [6, 8], [10, 12]]),
        ("r = all-reduce(x), replica_groups=[2,2]<=[2,2]T(1,0), to_apply=add", [[6, 8], [10, 12], [6, 8], [10, 12]]),
        (
            "r = all-reduce(x), replica_groups=mesh['a'=2,'b'=2] {'a'}, to_apply=add",
            [[6, 8], [10, 12], [6, 8], [10, 12]],
        ),
        ("r = all-reduce(x), replica_groups=mesh['a'=4], device_ids=(3,0,1,2) {'a':(2)2}, to_apply=add", [[8, 10]] * 4),
        ("r = collective-broadcast(x), replica_groups={{3,1}}", [[0, 0], [7, 8], [0, 0], [7, 8]]),
        (
            f"t = after-all()\n w = (s32[2], u32[], token[]) recv(t), {PAIRS}\n s = send(x, t), {PAIRS}\n"
            "d = recv-done(w)\n r = get-tuple-element(d), index=0",
            [[5, 6], [1, 2], [0, 0]],
        ),
        (
            "z = s32[] constant(0)\n o = s32[] constant(1)\n"
            "r = collective-permute(x, x, tuple(z), tuple(o)), source_target_pairs={{0,1}}, slice_sizes={{1}}",
            [[1, 2], [3, 1]],
        ),
    ],
)
def test_devices_are_counted_from_the_ids_that_ops_name(body, expected):
    module = parse_hlo(f"{ADD} ENTRY m {{ x = s32[2] parameter(0)\n {body} }}")
    assert evaluate(module, np.arange(1, 9, dtype="i4").reshape(4, 2)[: len(expected)]).tolist() == expected


def test_ragged_all_to_all_gives_the_example_in_xlas_manual():
    shapes = ("3", "4", "2", "2", "2", "2")
    operands = ", ".join(f"s32[{size}] parameter({k})" for k, size in enumerate(shapes))
    module = parse_hlo(f"ENTRY m {{ r = ragged-all-to-all({operands}), replica_groups={{{{0,1}}}} }}")
    arguments = (
        [[1, 2, 2], [3, 4, 0]],
        [[0] * 4] * 2,
        [[0, 1]] * 2,
        [[1, 2], [1, 1]],
        [[0, 0], [1, 2]],
        [[1, 1], [2, 1]],
    )
    assert evaluate(module, *arguments).tolist() == [[1, 3, 0, 0], [2, 2, 4, 0]]


@pytest.mark.parametrize(
    ("header", "body", "cause"),
    [
        (
            "replica_count=2",
            "r = conditional(s32[] convert(replica-id()), x, x), branch_computations={meets, stays}",
            "never sends",
        ),
        ("replica_count=2", "r = all-reduce(x), replica_groups={{0,2}}, to_apply=add", "names replica 2"),
        ("replica_count=2", "r = s32[6] all-gather(x), dimensions={0}", "need a group of 3"),
        ("replica_count=5000", "r = replica-id()", "HLO_MAX_DEVICES"),
    ],
)
def test_devices_that_cannot_meet_are_refused(header, body, cause):
    branches = "meets { r = all-reduce(s32[2] parameter(0)), to_apply=add } stays { r = s32[2] parameter(0) }"
    with pytest.raises(Error, match=cause):
        evaluate(
            parse_hlo(f"HloModule m, {header} {ADD} {branches} ENTRY m {{ x = s32[2] constant({{1,2}})\n {body} }}")
        )


DRAWS = np.random.default_rng(1)


@pytest.mark.parametrize(
    ("distribution", "values", "status"),
    [
        ("uniform", DRAWS.uniform(1, 3, 20_000), "pass"),
        ("uniform", DRAWS.uniform(1, 2.8, 20_000), "fail"),
        ("uniform", np.linspace(1, 2.999, 20_000), "fail"),
        ("uniform", np.append(DRAWS.uniform(1, 3, 19_999), 3), "fail"),
        ("normal", DRAWS.normal(1, 3, 20_000), "pass"),
        ("normal", DRAWS.normal(1, 3**0.5, 20_000), "fail"),
    ],
)
def test_rng_is_judged_by_range_and_distribution(distribution, values, status):
    body = f"r = f32[20000] rng(a, b), distribution=rng_{distribution}"
    assert verdict(body, [np.float32(1), np.float32(3)], values.astype("f4")).status == status


def test_rng_follows_its_seed():
    module = parse_hlo("ENTRY m { r = f32[9] rng(f32[] constant(0), f32[] constant(1)), distribution=rng_uniform }")
    assert evaluate(module, seed=1).tolist() == evaluate(module, seed=1).tolist() != evaluate(module).tolist()


def test_a_custom_call_is_refused_by_name_until_a_loaded_file_defines_it(cli):
    Path("a.hlo").write_text(
        'ENTRY m { r = f32[2] custom-call(f32[2] constant({1,2})), custom_call_target="times", '
        'backend_config="{by = 3}" }'
    )
    status, _, errors = cli("eval", "a.hlo")
    assert (status, "'times'" in errors, "register_custom_call" in errors) == (2, True, True)
    Path("ops.py").write_text(
        "import reference\nreference.register_custom_call('times', lambda x, call: x * call.setting('by'))"
    )
    assert cli("eval", "a.hlo", "--load", "ops.py")[1] == "out0 = f32[2] [3, 6]\n"
    assert cli("run", "a.hlo", "--backend", "reference", "--load", "ops.py")[0] == 0
    Path("ops.py").write_text("\n1 / 0")
    assert "ops.py:2: ZeroDivisionError" in cli("eval", "a.hlo", "--load", "ops.py")[2]


@pytest.mark.parametrize(
    ("function", "cause"),
    [(lambda x: x[:1], r"gave int32\[1, 3\]"), (lambda x: (x, x), "gave 2 arrays"), (lambda x: x.sort(), "read-only")],
)
def test_a_custom_calls_function_is_held_to_its_shape(function, cause):
    reference.register_custom_call("broken", function)
    with pytest.raises(Error, match=cause):
        evaluate(program('r = s32[4,3] custom-call(a), custom_call_target="broken"', X), X)
