"""How `fuzz` shrinks and saves a failure, and how it tells a known fault from a new one."""

from dataclasses import replace

import numpy as np
import pytest

from cases.case import Content
from cases.contexts.transforms import CONTEXTS
from cases.sharding.annotating import Words, content_of, sharding_for, with_shardings
from conformance.gate.expectations import Expectations
from conformance.gate.expectations_file import Expectation
from conformance.gate.runner import started
from conformance.gate.settings import Settings
from conformance.tools.fuzz.findings import Finding
from conformance.tools.fuzz.incidentals import WITHOUT_INCIDENTALS
from conformance.tools.fuzz.known import KnownFaults, earlier_findings, faults_beside
from conformance.tools.fuzz.nuisances import Nuisances
from conformance.tools.fuzz.reducing import Reducer
from conformance.tools.fuzz.signatures import signature_of
from conformance.tools.reproducers.failures import Failing, Judge
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.reproducers.saving import save_case
from conformance.tools.reproducers.script_verdict import shows_fault
from conformance.tools.shrink.sizes import shorter_dimensions
from reference import Error, evaluate, parse_hlo
from reference.bounds.policy.profile import Profile
from reference.ir.sharding.shardy import Mesh
from reports.results import Result, Status
from tests.support import faulty
from tests.support.shorthand import ROOT, blocks

SETTINGS = Settings(f"{faulty.__file__}:ManyFaults")
RANDOM = np.random.default_rng(0)


@pytest.fixture(scope="module")
def reducer():
    with started(SETTINGS, 1) as (worker,):
        yield Reducer(Judge(worker, Profile(), SETTINGS.timeout), lambda: None)


def content(body, shape="s32[2,2]"):
    """Of x and y."""
    module = parse_hlo(f"ENTRY m {{ x = {shape} parameter(0)\n y = {shape} parameter(1)\n {body} }}")
    own = module.parameter_shapes[0]
    x = (np.arange(own.size) % 7 + 1).reshape(own.dims).astype(own.type.dtype)
    return Content(module, [[x, x + x]])


def shrunk(reducer, program):
    first = reducer.examined(program)[1]
    return [first, *reducer.smaller(first, 60)][-1]


def listing(reducer, case, status="fail"):
    return KnownFaults([Expectation((case,), (status,), "A reason.")], [], reducer)


def test_a_listed_case_excuses_its_fault_in_any_program_but_not_in_another_type(reducer):
    known = listing(reducer, "binary/maximum/s32/rank-4")
    body = "r = negate(maximum(add(x, x), multiply(y, y)))"
    assert known.by_signature(shrunk(reducer, content(body))).listing == ("binary/maximum/s32/rank-4", "A reason.")
    assert known.by_signature(shrunk(reducer, content(body, "s64[2,2]"))) is None


def test_a_listed_case_that_passes_excuses_nothing(reducer):
    known = listing(reducer, "binary/subtract/s32/scalar")
    assert known.by_signature(shrunk(reducer, content("r = subtract(x, y)", "s32[50]"))) is None


def test_another_fault_of_the_same_op_and_type_is_new(reducer, tmp_path):
    large = shrunk(reducer, content("r = subtract(x, y)", "s32[50]"))
    save_case(large, tmp_path / "large", SETTINGS)
    by_folder = KnownFaults([], earlier_findings([tmp_path]), reducer)
    by_name = listing(reducer, f"found/{Finding(large, 1, [1]).name}")
    again = shrunk(reducer, content("r = negate(subtract(y, x))", "s32[60]"))
    other = shrunk(reducer, content("r = subtract(x, s32[2,2] constant({{1, 2}, {3, 4}}))"))
    for known in by_folder, by_name:
        assert [bool(known.by_signature(each)) for each in (again, other)] == [True, False]


def test_a_complaint_is_known_unshrunk_but_only_with_its_op_and_type(reducer, tmp_path):
    reverse = "r = reverse(add(x, y)), dimensions={0}"
    save_case(shrunk(reducer, content(reverse)), tmp_path / "reverse", SETTINGS)
    known = KnownFaults([], earlier_findings([tmp_path]), reducer)
    programs = content(reverse, "u32[9]"), content(reverse, "f32[9]"), content("r = transpose(x), dimensions={1,0}")
    assert [bool(known.by_complaint(reducer.examined(each)[1])) for each in programs] == [True, False, False]


PAGE = """# Errata

Our maximum is wrong
for s32.

```hlo
// in0 = {1, 2}; in1 = 5
ENTRY m { r = negate(maximum(s32[2] parameter(0), s32[2] parameter(1))) }
```

This one has been mended.

```hlo
ENTRY m { r = subtract(s32[] parameter(0), s32[] parameter(1)) }
```
"""


def test_a_page_beside_the_expectations_excuses_the_faults_that_it_still_shows(reducer, tmp_path):
    (tmp_path / "npu.toml").write_text("version = 1")
    (tmp_path / "npu.faults.md").write_text(PAGE, newline="\r\n", encoding="utf-8-sig")
    shown = faults_beside(Expectations.of(tmp_path / "npu.toml", ""))
    assert [each.tolist() for each in shown[0].case.load().inputs[0]] == [[1, 2], [5, 5]]
    known = KnownFaults([], shown, reducer)
    listing = known.by_signature(
        shrunk(reducer, content("r = abs(maximum(add(x, x), multiply(y, y)))", "s32[3]"))
    ).listing
    assert listing == ("npu.faults.md:7", "Our maximum is wrong for s32.")
    assert known.by_signature(shrunk(reducer, content("r = subtract(x, y)", "s32[50]"))) is None


def test_a_page_is_left_out_with_expectations_for_another_version(tmp_path):
    entry = '[[expect]]\nop = "abs"\nstatus = "fail"\nreason = "Why."'
    (tmp_path / "npu.toml").write_text(f'version = 1\nversions = "1.*"\n{entry}')
    (tmp_path / "npu.faults.md").write_text(PAGE)
    assert [len(faults_beside(Expectations.of(tmp_path / "npu.toml", each))) for each in ("1.0", "2.0")] == [2, 0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("negate(", "negat(", r"errata.md:8:\d+: .*negat"),
        ("in1 = 5", "in2 = 5", "errata.md:7: in the inputs: there is no in2"),
        ("{1, 2}", "{1, 2, 3}", "errata.md:7: in the inputs"),
        ("```hlo", "```", "the page has no program"),
    ],
)
def test_a_bad_page_is_refused_with_its_line(tmp_path, old, new, cause):
    (tmp_path / "errata.md").write_text(PAGE.replace(old, new))
    with pytest.raises(Error, match=cause):
        earlier_findings([tmp_path / "errata.md"])


@pytest.mark.parametrize(("name", "page"), [("xla_cpu", "xla-cpu"), ("pjrt_xla_cpu", "xla-cpu"), ("iree", "iree")])
def test_a_built_in_backend_knows_every_program_on_its_page(name, page):
    shown = faults_beside(Expectations(ROOT / f"conformance/backends/{name}.toml"))
    assert len(shown) == len(blocks(f"docs/faults/{page}.md", "hlo")) > 0


def test_without_its_incidentals_a_program_has_plain_ops_on_the_same_values():
    module = parse_hlo("""f { r = maximum(s32[] parameter(0), s32[] parameter(1)) }
    ENTRY m {
      d = dynamic-slice(s32[4] parameter(0), u8[] parameter(1)), dynamic_slice_sizes={2}
      e = dynamic-update-slice(copy(d), s32[1] parameter(2), s8[] parameter(3))
      r = reduce(e, s32[] constant(0)), dimensions={0}, to_apply=f
    }""")
    plain = Reproducer(module, [np.arange(4, dtype="i4"), np.array(9, "u1"), np.array([10], "i4"), np.array(0, "i1")])
    for without in WITHOUT_INCIDENTALS:
        plain = without(plain)
    assert plain.module.opcodes - {"parameter", "constant"} == {"slice", "dynamic-update-slice", "reduce", "add"}
    assert {each.dtype.name for each in plain.inputs} == {"int32"}
    assert evaluate(plain.module, *plain.inputs) == 10 + 3


def test_a_reducer_that_the_fault_needs_is_no_incidental(reducer):
    module = parse_hlo("""f { r = maximum(s32[] parameter(0), s32[] parameter(1)) }
    ENTRY m { r = reduce(s32[2] parameter(0), s32[] parameter(1)), dimensions={0}, to_apply=f }""")
    failing = reducer.examined(Content(module, [[np.array([1, 2], "i4"), np.array(0, "i4")]]))[1]
    assert reducer.without_incidentals(failing) is failing


def test_a_dynamic_slice_shrinks_together_with_its_operand():
    module = parse_hlo(
        "ENTRY m { r = dynamic-slice(s32[99] parameter(0), s32[] parameter(1)), dynamic_slice_sizes={98} }"
    )
    failing = Failing(Reproducer(module, [np.arange(99, dtype="i4"), np.array(7, "i4")]), Result("", Status.FAIL))
    tried = [attempt()[0].module for attempt in shorter_dimensions(failing)]
    assert (3, 2) in [(each.parameter_shapes[0].size, each.result_shape.size) for each in tried]


def sharded(program, words):
    mesh = Mesh((("x", 2),))
    module = with_shardings(program.module, {"x": sharding_for(mesh, "ab", {"a": "x"})}, words)
    return content_of(module, mesh, words, program.inputs)


def test_a_partitioners_fault_is_known_in_any_type_that_it_does_not_need(reducer):
    programs = (sharded(content("r = abs(x)", f"{name}[2,2]"), Words.GSPMD) for name in ("f32", "bf16", "s8"))
    assert len({signature_of(shrunk(reducer, each)) for each in programs}) == 1


@pytest.mark.parametrize(
    ("opcode", "change", "need"),
    [
        ("abs", lambda each: sharded(each, Words.GSPMD), "shards"),
        ("abs", lambda each: sharded(each, Words.SHARDY), "shards"),
        ("abs", lambda each: CONTEXTS["donated-and-returned"].apply(each, RANDOM), "donated buffers"),
        ("not", lambda each: CONTEXTS["second-call"].apply(each, RANDOM), "a second call"),
    ],
)
def test_a_finding_keeps_the_way_that_it_must_be_run(reducer, tmp_path, opcode, change, need):
    smallest = shrunk(reducer, change(content(f"r = {opcode}(add(multiply(x, y), y))", "s32[4,6]")))
    signature = signature_of(smallest)
    assert (signature.ops, signature.needs, smallest.module.result_shape.size <= 4) == ((opcode,), (need,), True)
    *_, script = save_case(smallest, tmp_path / "found", SETTINGS)
    (found,) = earlier_findings([tmp_path])
    assert signature_of(reducer.examined(found.case.load())[1]) == signature
    assert not smallest.earlier or shows_fault(script, smallest, SETTINGS.timeout)


def test_a_flaky_failure_is_never_known(reducer):
    failing = shrunk(reducer, content("r = maximum(x, y)"))
    known = listing(reducer, f"found/{Finding(failing, 1, [1]).name}")
    flaky = replace(failing, result=replace(failing.result, flaky=True))
    assert [bool(known.by_signature(each)) for each in (failing, flaky)] == [True, False]


def test_a_pair_that_keeps_failing_is_avoided_but_not_its_ops():
    pair, turned = (content(body).module for body in ("r = abs(negate(x))", "r = negate(abs(x))"))
    nuisances = Nuisances()
    for _ in range(2):
        nuisances.drew(pair)
        nuisances.blame_shrunk(pair, pair)
    assert [all(map(nuisances.admits, each.instructions())) for each in (pair, turned)] == [False, True]
    for _ in range(7):  # It passes after all.
        nuisances.drew(pair)
    assert not nuisances.avoided
