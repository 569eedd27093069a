"""A program reaches a backend with its meaning whole, or is declined. Our conversion is never the backend's fault."""

import pytest

from cases import files
from conformance.gate.checking import check_case
from conformance.protocol import Source
from conformance.workers.jaxlib_process import as_stablehlo_text
from conformance.workers.worker import Worker
from reference.bounds.policy.profile import Profile
from tests.support.shorthand import as_any_platform

PATIENCE_SECONDS = 120
OURS = "the harness's conversion, not the backend"
ADD = "add { ROOT r = add(s32[] parameter(0), s32[] parameter(1)) }\n"
FOUR_OF_SIX = "d = s32[<=6,2] set-dimension-size(s32[6,2] parameter(0), s32[] constant(4)), dimensions={0}"


def summed(body, axes, before=""):
    """A program that makes `r`, of dynamic size, and returns its sums."""
    total = f"ROOT sums = reduce(r, s32[] constant(0)), dimensions={{{axes}}}, to_apply=add"
    return f"{ADD}{before}\nENTRY m {{ {body}\n {total} }}"


def on_two_replicas(body):
    return f"HloModule m, replica_count=2\n{ADD}ENTRY m {{ x = s32[4] parameter(0)\n {body} }}"


PROGRAMS = {
    "slice-by-vector": """ENTRY m {
        r = dynamic-slice(f32[5,4] parameter(0), s32[2] parameter(1)), dynamic_slice_sizes={2,3} }""",
    "update-by-vector": """ENTRY m {
        r = dynamic-update-slice(f32[5] parameter(0), f32[2] parameter(1), s64[1] parameter(2)) }""",
    "dependency-of-tuple": "ENTRY m { r = add-dependency((f32[2], s32[]) parameter(0), after-all()) }",
    "copy-of-token": """ENTRY m { c = copy(tuple(f32[2] parameter(0), after-all()))
        r = get-tuple-element(c), index=0 }""",
    "alias-in-nested-tuples": """HloModule m, input_output_alias={ {0,1}: (1, {0}, must-alias), {1}: (0, {}) }
        ENTRY m { a = s32[3] parameter(0)
          p = (f32[2], pred[]) parameter(1)
          x = get-tuple-element(p), index=0
          r = tuple(tuple(abs(x), negate(x)), not(a)) }""",
    "alias-of-lone-result": """HloModule m, input_output_alias={ {0}: (0, {}) }
        ENTRY m { r = tuple(negate(f32[2] parameter(0))) }""",
    "donor-in-tuple": """HloModule m, buffer_donor={ (0, {1}) }
        ENTRY m { r = copy((f32[2], f32[3]) parameter(0)) }""",
    "reshape-splits": summed(f"{FOUR_OF_SIX}\n r = s32[2,<=3,2] reshape(d), inferred_dimension=1", "1"),
    "reshape-splits-and-joins": summed(f"{FOUR_OF_SIX}\n r = s32[<=3,4] reshape(d), inferred_dimension=0", "0"),
    "reshape-of-two-dynamic": summed(
        f"""{FOUR_OF_SIX}
        e = s32[<=6,<=2] set-dimension-size(d, s32[] constant(1)), dimensions={{1}}
        r = s32[2,<=3,<=2] reshape(e), inferred_dimension=1""",
        "1,2",
    ),
    "dynamic-declared-static": summed(f"{FOUR_OF_SIX.replace('<=', '')}\n r = s32[6,2] negate(d)", "0"),
    "loop-on-one-dynamic-array": summed(
        f"{FOUR_OF_SIX}\n w = while(tuple(d)), condition=long, body=shrink\n r = get-tuple-element(w), index=0",
        "0",
        """long { x = get-tuple-element((s32[<=6,2]) parameter(0)), index=0
          n = get-dimension-size(x), dimensions={0}
          r = compare(n, s32[] constant(2)), direction=GT }
        shrink { x = get-tuple-element((s32[<=6,2]) parameter(0)), index=0
          n = get-dimension-size(x), dimensions={0}
          y = set-dimension-size(x, subtract(n, s32[] constant(1))), dimensions={0}
          r = tuple(y) }""",
    ),
    "permute-of-two": on_two_replicas("r = collective-permute(x, not(x)), source_target_pairs={{0,1},{1,0}}"),
    "reduce-scatter-of-two": on_two_replicas(
        "r = (s32[2], s32[2]) reduce-scatter(x, not(x)), dimensions={0}, replica_groups={{0,1}}, to_apply=add"
    ),
    "all-to-all-of-everyone": on_two_replicas("r = all-to-all(x), dimensions={0}"),
    "all-to-all-of-one": on_two_replicas("r = all-to-all(x), replica_groups={{0},{1}}"),
    "dead-call-with-no-name": """ENTRY m { dead = f32[] custom-call(), custom_call_target=""
        r = negate(f32[2] parameter(0)) }""",
    "map-of-fusion": """twice { x = f32[] parameter(0)
          r = add(x, x) }
        fused { r = fusion(f32[] parameter(0)), kind=kLoop, calls=twice }
        ENTRY m { r = map(f32[3] parameter(0)), dimensions={0}, to_apply=fused }""",
    "fusion-slices-a-shared-value": """f { n = negate(f32[4] parameter(0))
          a = slice(n), slice={[0:3]}
          b = slice(n), slice={[1:4]}
          s = multiply(a, b)
          c = slice(s), slice={[0:2]}
          d = slice(s), slice={[1:3]}
          r = maximum(c, d) }
        ENTRY m { r = fusion(f32[4] parameter(0)), kind=kLoop, calls=f }""",
}
UNDELIVERABLE = {
    "broadcast-of-two-dynamic": summed(
        f"""{FOUR_OF_SIX}
        e = s32[<=6,<=2] set-dimension-size(d, s32[] constant(1)), dimensions={{1}}
        r = s32[3,<=6,<=2] broadcast(e), dimensions={{1,2}}""",
        "1,2",
    ),
    "callee-declared-static": summed(
        f"{FOUR_OF_SIX}\n r = call(d), to_apply=f", "0", "f { r = negate(s32[6,2] parameter(0)) }"
    ),
}
# XLA:CPU as any other platform is driven: it is given `stablehlo_text`.
PURE = as_any_platform(devices=2)
MISHAPS = """
import os, time

class Backend:
    def execute(self, program, arguments):
        with program.converting():
            self.do(program, "convert")
        self.do(program, "compile")
        return arguments

    def do(self, program, step):
        if program.hlo_text == f"{step} aborts" or program.hlo_text == f"{step} meets" == getattr(self, "trap", ""):
            os.abort()
        if program.hlo_text == f"{step} raises":
            raise RuntimeError("no")
        if program.hlo_text == f"{step} dawdles":
            time.sleep(1.5)
        if program.hlo_text == "sets a trap":
            self.trap = "convert meets"
"""


@pytest.fixture(scope="module", params=["xla-cpu", "pure"])
def xla(request, tmp_path_factory):
    file = tmp_path_factory.mktemp("backend") / "pure.py"
    file.write_text(PURE)
    worker = Worker("xla-cpu" if request.param == "xla-cpu" else f"{file}:backend", {})
    yield worker
    worker.stop()


def checked(worker, path):
    (case,) = files.from_paths([path], as_stablehlo_text)
    return check_case(case, worker, Profile(), PATIENCE_SECONDS)


def written(folder, text):
    (folder / "a.hlo").write_text(text)
    return folder / "a.hlo"


@pytest.mark.parametrize("name", PROGRAMS)
def test_forms_that_mlir_lacks_arrive_with_their_meaning(xla, tmp_path, name):
    result = checked(xla, written(tmp_path, PROGRAMS[name]))
    assert (result.status, result.message) == ("pass", "")


@pytest.mark.parametrize("name", UNDELIVERABLE)
def test_what_cannot_be_delivered_is_not_the_backends_fault(xla, tmp_path, name):
    result = checked(xla, written(tmp_path, UNDELIVERABLE[name]))
    assert result.status == "unsupported"
    assert OURS in result.message


def test_aliases_reach_xla_at_their_flat_positions(tmp_path):
    worker = Worker("xla-cpu", {"xla_dump_to": str(tmp_path / "dump")})
    try:
        assert checked(worker, written(tmp_path, PROGRAMS["alias-in-nested-tuples"])).status == "pass"
    finally:
        worker.stop()
    received = "".join(path.read_text() for path in tmp_path.glob("dump/*before_optimizations.txt"))
    assert "input_output_alias={ {1}: (1, {}, must-alias), {2}: (0, {}, may-alias) }" in received


@pytest.fixture
def mishaps(tmp_path):
    (tmp_path / "mishaps.py").write_text(MISHAPS)
    worker = Worker(f"{tmp_path}/mishaps.py:Backend", {})
    yield worker
    worker.stop()


@pytest.mark.parametrize(("mishap", "status"), [("aborts", "crash"), ("raises", "error")])
def test_a_mishap_is_the_backends_only_outside_our_conversion(mishaps, mishap, status):
    ours = mishaps.run(Source(f"convert {mishap}"), [[]], PATIENCE_SECONDS)
    assert (ours.status, ours.signal) == ("unsupported", "")
    assert OURS in ours.message
    assert mishaps.run(Source(f"compile {mishap}"), [[]], PATIENCE_SECONDS).status == status


def test_our_conversion_takes_none_of_the_backends_time(mishaps):
    assert mishaps.run(Source("convert dawdles"), [[]], 1).status == "done"
    assert mishaps.run(Source("compile dawdles"), [[]], 0.2).status == "timeout"


def test_a_process_that_an_earlier_case_spoilt_declines_nothing(mishaps):
    assert mishaps.run(Source("sets a trap"), [[]], PATIENCE_SECONDS).status == "done"
    assert mishaps.run(Source("convert meets"), [[]], PATIENCE_SECONDS).status == "done"
