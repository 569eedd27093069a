"""The shipped profiles, and how a profile is named."""

from pathlib import Path

import numpy as np
import pytest

from conformance.gate.looseness import profile_warnings
from reference import Error, assert_conforms, evaluate
from reference.bounds.policy.profile import load_profile
from reference.bounds.policy.shipped import profile_file, shipped_profiles
from tests.support.judging import assert_backend_passes, backend, on_op, status, status_of
from tests.support.shorthand import array, program, write_case

X = np.linspace(0.1, 3, 50)
STATE = np.uint64([7, 11])


def both(module, arguments, results):
    """Under the default profile, and under the spec's."""
    return status(module, arguments, results), status(module, arguments, results, profile="stablehlo")


@pytest.mark.parametrize("name", shipped_profiles())
def test_each_loads(name):
    assert load_profile(profile_file(name))


def test_a_file_wins_and_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    a = np.int8([100])
    module = program("r = add(a, a)", a)
    Path("stablehlo").mkdir()
    assert both(module, [a], np.int8([127])) == ("fail", "pass")
    Path("stablehlo").rmdir()
    Path("stablehlo").write_text("version = 1")
    assert both(module, [a], np.int8([127])) == ("fail", "fail")


def test_an_unknown_name_gets_the_list():
    with pytest.raises(Error, match=r"no shipped profile called 'stable'; the shipped ones are .*stablehlo"):
        profile_file("stable")


@pytest.mark.parametrize(("member", "flags"), [("None", ["--profile", "stablehlo"]), ("'stablehlo'", [])])
def test_the_flag_and_a_backends_member_take_a_name(cli, member, flags):
    execute = "def execute(self, program, arguments): return [-arguments[0]]"
    Path("mine.py").write_text(f"class Mine:\n    profile = {member}\n    {execute}\n")
    code, output, _ = cli("run", write_case("one"), "--backend", "mine.py:Mine", *flags)
    assert code == 0
    assert "stablehlo: this profile is much looser than the default" in output
    assert "the shipped stablehlo" in Path("conformance-report/results.json").read_text()


def test_a_backends_own_expectations_may_pass_under_a_shipped_profile(cli):
    Path("known.toml").write_text('version = 1\n[[expect]]\ncases = "*"\nstatus = "fail"\nreason = "Inexact."')
    execute = "def execute(self, program, arguments): return [-arguments[0]]"
    Path("mine.py").write_text(f"class Mine:\n    expectations = 'known.toml'\n    {execute}\n")
    words = ["run", write_case("one"), "--backend", "mine.py:Mine", "--profile", "stablehlo"]
    assert (cli(*words)[0], cli(*words, "--expect", "known.toml")[0]) == (0, 1)


def test_the_warning_names_what_is_looser():
    file = profile_file("stablehlo")
    (warning,) = profile_warnings(load_profile(file), file)
    for part in ("convert-rounding", "generator-bits", "integer-overflow", "functions on f32 may be 8,192 ULP off"):
        assert part in warning


def test_an_older_profile_gains_nothing(tmp_path):
    (tmp_path / "old.toml").write_text('version = 1\nallow = ["open-values"]')
    a = np.float32([1 + 2**-12])
    module = program("r = f16[1] convert(a)", a)
    assert status(module, [a], np.float16([1 + 2**-10]), profile=tmp_path / "old.toml") == "fail"


@pytest.mark.parametrize(
    ("type_name", "fine", "gross"),
    [("f32", 4e-4, 2e-3), ("f64", 4e-4, 2e-3), ("c64", 4e-4, 2e-3), ("f16", 1.5e-3, 1e-2), ("bf16", 1.2e-2, 5e-2)],
)
def test_only_a_gross_error_of_a_function_fails(type_name, fine, gross):
    x = array(X, type_name)
    exact = np.exp(x.astype(np.result_type(np.float64, x.dtype if type_name == "c64" else np.float64)))
    module = program("r = exponential(a)", x)
    assert both(module, [x], array(exact * (1 + fine), type_name)) == ("fail", "pass")
    for factor in (1 + gross, 2, 0, np.nan):
        assert both(module, [x], array(exact * factor, type_name)) == ("fail", "fail")


def test_an_entry_of_a_functions_own_goes_before_that_for_all(tmp_path):
    (tmp_path / "own.toml").write_text("version = 1\n[ulps.functions]\nf32 = 1000\n[ulps.log]\nf32 = 2")
    x = np.float32(X + 1)
    for opcode, formula, wanted in (
        ("exponential", np.exp, "pass"),
        ("log", np.log, "fail"),
        ("sqrt", np.sqrt, "fail"),
    ):
        result = formula(x) * np.float32(1 + 1e-5)
        assert status(program(f"r = {opcode}(a)", x), [x], result, profile=tmp_path / "own.toml") == wanted


@pytest.mark.parametrize(
    ("source", "value", "target", "legal", "illegal"),
    [
        ("f32", 1 + 2**-12, "f16", [1 + 2**-10], [1 - 2**-11, 1 + 2**-9, 0, np.nan]),
        ("f32", -1 - 3 * 2**-12, "f16", [-1], [-1 - 2**-9]),
        ("f32", 1.5, "f16", [], [1.5 + 2**-10, 1.5 - 2**-10]),
        ("f32", 1e6, "f16", [65504], [0, np.nan]),
        ("f32", np.inf, "f16", [], [65504]),
        ("f32", 20.25 * 2**-24, "f16", [21 * 2**-24], [22 * 2**-24]),
        ("f32", 450, "f8e4m3fn", [], [416, 0]),
        ("s32", 2**24 + 1, "f32", [2**24 + 2], [2**24 - 1]),
        ("s64", 2**53 + 1, "f64", [2**53 + 2], [2**53 + 4]),
        ("s64", 2**53 + 2, "f64", [], [2**53]),
        ("f32", 2.75, "s32", [], [3]),
    ],
)
def test_an_inexact_convert_may_give_either_neighbour(source, value, target, legal, illegal):
    a = array([value], source)
    module = program(f"r = {target}[1] convert(a)", a)
    found = [both(module, [a], array([each], target)) for each in (*legal, *illegal)]
    assert found == [("fail", "pass")] * len(legal) + [("fail", "fail")] * len(illegal)


def generator(shape, algorithm="rng_three_fry", then=""):
    return program(f"g = (u64[2], {shape}) rng-bit-generator(a), algorithm={algorithm}\n{then}", STATE)


def own_bits(result, state, seed=None):
    _, usual = result
    random = np.random.default_rng(state if seed is None else seed)
    return state + np.uint64([0, 1]), np.frombuffer(random.bytes(usual.nbytes), usual.dtype).reshape(usual.shape)


@pytest.mark.parametrize("shape", ["u32[8,8]", "u8[5000]", "s64[100]", "f32[3000]", "bf16[3000]"])
def test_another_generator_passes(shape):
    module = generator(shape)
    run = backend(on_op("rng-bit-generator", own_bits))
    assert assert_backend_passes(run, module, [STATE], profile="stablehlo") == ["generator-bits"]
    assert both(module, [STATE], run(module, [STATE])) == ("fail", "pass")


@pytest.mark.parametrize("algorithm", ["rng_default", "rng_philox"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda state, bits: (state, bits * 0),
        lambda state, bits: (state, bits * 2),
        lambda state, bits: (state, np.sort(bits)),
        lambda state, bits: (state, np.tile(bits[:128], 2)),
        lambda state, bits: (state, np.arange(256, dtype=np.uint32)),
        lambda state, bits: (STATE, bits),
        lambda state, bits: (state * 0, bits),
    ],
    ids=["zeros", "doubled", "sorted", "repeated", "counter", "same-state", "no-state"],
)
def test_bits_must_look_uniform_and_the_state_must_move_on(algorithm, spoil):
    module = generator("u32[256]", algorithm)
    assert assert_conforms(module, [STATE], evaluate(module, STATE), profile="stablehlo") == []
    assert status(module, [STATE], spoil(*evaluate(module, STATE)), profile="stablehlo") == "fail"


def test_a_few_bits_of_a_backends_own_are_no_evidence():
    module = generator("u32[4]")
    state, bits = evaluate(module, STATE)
    assert status(module, [STATE], [state, bits], profile="stablehlo") == "pass"
    assert status(module, [STATE], [state, bits * 0], profile="stablehlo") == "inconclusive"


def test_a_generator_must_repeat_itself():
    seeds = iter(range(100))
    run = backend(on_op("rng-bit-generator", lambda result, state: own_bits(result, state, next(seeds))))
    assert status_of(run, generator("u32[256]"), [STATE], profile="stablehlo") != "pass"


@pytest.mark.parametrize("then", ["r = u32[16,16] reshape(bits)", "f = f32[256] convert(bits)\nr = sqrt(f)"])
def test_what_follows_from_a_backends_own_bits_is_checked(then):
    module = generator("u32[256]", then=f"bits = get-tuple-element(g), index=1\n{then}")
    run = backend(on_op("rng-bit-generator", own_bits))
    assert_backend_passes(run, module, [STATE], profile="stablehlo")
    (result,) = run(module, [STATE])
    assert status(module, [STATE], result * 0, run=run, profile="stablehlo") != "pass"
    assert status(module, [STATE], result * 0, profile="stablehlo") != "pass"
    zeros = backend(on_op("rng-bit-generator", lambda result, _: (result[0], result[1] * 0)))
    assert status_of(zeros, module, [STATE], profile="stablehlo") == "fail"
