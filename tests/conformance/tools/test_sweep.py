"""sweep, on backends whose errors are known."""

from dataclasses import replace
from pathlib import Path

import mpmath
import numpy as np
import pytest

from conformance.tools.sweep import samples
from conformance.tools.sweep.distances import errors_of
from reference.bounds.policy.profile import Profile, load_profile
from reference.ir.element_types import BY_NAME, to_bits
from reference.ops import OPS
from reports.stored import load_run
from tests.support import faulty
from tests.support.shorthand import results_in

FAULTY = faulty.__file__
needs_long_double = pytest.mark.skipif(np.finfo(np.longdouble).nmant <= 52, reason="long double is only f64 here")


def bump(low, high, ulps):
    return "--backend", f"{FAULTY}:Bump", *(f"--option={x}" for x in (f"low={low}", f"high={high}", f"ulps={ulps}"))


def swept():
    return {each["case"].removeprefix("sweep/"): each for each in results_in("conformance-sweep")}


@pytest.mark.parametrize(("name", "arity"), [("f16", 1), ("bf16", 1), ("f8e4m3fn", 2), ("s8", 2), ("s4", 2)])
def test_every_input_comes_once(name, arity):
    (operands,) = samples.all_inputs(element := BY_NAME[name], arity)
    rows = np.stack(list(map(to_bits, operands)), axis=1)
    assert len(rows) == len(np.unique(rows, axis=0)) == 2 ** (element.bits * arity)


@pytest.mark.parametrize("name", ["f16", "f32", pytest.param("f64", marks=needs_long_double)])
@pytest.mark.parametrize(("op", "function"), [("log-plus-one", mpmath.log1p), ("sine", mpmath.sin)])
def test_errors_are_those_of_exact_arithmetic(name, op, function):
    element = BY_NAME[name]
    x = np.linspace(-0.9, 30, 50).astype(element.dtype)
    with mpmath.workprec(200):
        exact = [function(mpmath.mpf(float(each))) for each in x]
        got = np.array([float(each) for each in exact]).astype(element.dtype)
        got = (to_bits(got) + np.arange(50, dtype=to_bits(got).dtype)).view(element.dtype)
        gaps = [mpmath.ldexp(1, int(mpmath.floor(mpmath.log(abs(each), 2))) - element.mantissa_bits) for each in exact]
        wanted = [float(abs(float(a) - b) / gap) for a, b, gap in zip(got, exact, gaps, strict=True)]
    errors = errors_of(OPS[op], [x], got, Profile())
    np.testing.assert_allclose(errors.sizes, wanted, atol=0.01)
    assert (errors.wrong[0], errors.wrong[8:].all()) == (False, True)


def test_a_narrow_bump_is_found_plotted_saved_and_drafted(cli):
    backend = bump(2.5, 2.51, 20)
    status, output, _ = cli("sweep", *backend, "-k", "/tanh/f32", "--samples", 30000, "--write-profile", "mine.toml")
    result = swept()["tanh/f32"]
    assert (status, result["status"]) == (1, "fail")
    assert 20.4 < result["sweep"]["largest"] <= 20.5
    assert 2.5 <= float(result["sweep"]["at"][0]) <= 2.51
    assert output.splitlines()[2].split()[:3] == ["tanh", "f32", "20.5"]
    (place,) = result["sweep"]["wrong_bins"]
    assert max(ulps for at, ulps in enumerate(result["sweep"]["curve"]) if at != place) <= 0.5
    assert f'<path class="outside" d="M{place} 60V0' in Path("conformance-sweep/index.html").read_text()
    assert load_run(Path("conformance-sweep")).results[0].sweep.wrong == result["sweep"]["wrong"] > 0
    assert load_profile(Path("mine.toml")).ulps == {"tanh": {"f32": 32}}
    case = "conformance-sweep/cases/tanh-f32.hlo"
    assert [cli("run", case, *backend, *more)[0] for more in ((), ("--profile", "mine.toml"))] == [1, 0]


def test_one_wrong_input_of_f16_is_found_and_a_gross_error_is_no_tolerance(cli):
    cli("sweep", *bump(1001, 1001, 500), "-k", "/sqrt/f16", "--write-profile", "mine.toml")
    sweep = swept()["sqrt/f16"]["sweep"]
    assert (sweep["wrong"], sweep["inputs"], sweep["is_exhaustive"], sweep["at"]) == (1, 65536, True, ["1001"])
    assert load_profile(Path("mine.toml")).ulps == {"sqrt": {"f16": 0}}


def test_flushing_is_no_error_only_where_the_profile_allows_it(cli):
    cli("sweep", "--backend", f"{FAULTY}:Flushes", "-k", "/sqrt/f32 or /sqrt/f16", "--samples", 5000)
    wide, narrow = swept()["sqrt/f32"], swept()["sqrt/f16"]
    assert (wide["status"], wide["sweep"]["largest"] <= 0.5, wide["sweep"]["excused"] > 0) == ("pass", True, True)
    assert (narrow["status"], narrow["sweep"]["wrong"]) == ("fail", 2 * 1023)


def test_ctrl_c_keeps_what_was_measured(cli):
    status, output, _ = cli("sweep", "--backend", f"{FAULTY}:Interrupts", "--option", "at=3", "-k", "/negate/f8")
    assert (status, "interrupted" in output, len(swept())) == (1, True, 2)


def test_bad_requests_are_refused(cli):
    Path("mine.toml").touch()
    for words, cause in ((["-k", "log1p"], "selects nothing"), (["--write-profile", "mine.toml"], "the file exists")):
        status, _, errors = cli("sweep", "--backend", "reference", *words)
        assert (status, cause in errors) == (2, True)


@pytest.mark.long
def test_the_reference_is_within_its_own_bounds_everywhere(cli):
    assert cli("sweep", "--backend", "reference", "--samples", 4096)[0] == 0


@pytest.mark.long
@needs_long_double
def test_it_finds_the_error_of_xla_cpus_log1p(cli):
    pytest.importorskip("jaxlib")
    cli("sweep", "--backend", "xla-cpu", "-k", "f64")
    sweep = swept()["log-plus-one/f64"]["sweep"]
    assert 120 < sweep["largest"] < 135
    assert float(sweep["at"][0]) == pytest.approx(-0.414, abs=0.001)


SIGMOID = """
import numpy as np
class Mine:
    def execute(self, program, arguments):
        return [1 - 2 / (np.exp(2 * arguments[0]) + 1)]
"""
SWEEP_TANH = ("sweep", "--backend", "mine.py:Mine", "-k", "/tanh/f32", "--samples", 5000)


def test_a_function_that_cancels_is_drafted_an_absolute_error(cli):
    Path("mine.py").write_text(SIGMOID)
    assert cli(*SWEEP_TANH, "--write-profile", "mine.toml")[0] == 1
    (error,) = load_profile(Path("mine.toml")).errors
    assert (error.ops, error.types) == (("tanh",), ("f32",))
    assert 2**-24 < error.absolute <= 2**-21
    cli(*SWEEP_TANH, "--profile", "mine.toml")
    assert swept()["tanh/f32"]["status"] == "pass"


def test_an_error_outside_every_range_is_no_pass_and_a_draft_keeps_each_term(cli):
    Path("mine.py").write_text(SIGMOID)
    stated = 'ops = ["tanh"]\ntypes = ["f32"]\nabsolute = 1e-6\nrange = [0, inf]\noutside = "unspecified"'
    Path("old.toml").write_text(f'version = 1\nallow = ["ignored-nan"]\nrounding.bf16 = "up"\n[[error]]\n{stated}')
    cli(*SWEEP_TANH, "--profile", "old.toml", "--write-profile", "new.toml")
    assert swept()["tanh/f32"]["status"] == "inconclusive"
    assert replace(load_profile(Path("new.toml")), ulps={}) == load_profile(Path("old.toml"))
