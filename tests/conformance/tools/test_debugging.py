"""explain and shrink, on backends whose one fault is known."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from cases.case import Content
from conformance import Program
from conformance.protocol import Capabilities
from conformance.tools.explain import explaining
from conformance.tools.explain.wording import explanation_text
from conformance.tools.reproducers.failures import Judge
from conformance.tools.reproducers.reproducer import size_of
from conformance.tools.shrink.shrinking import smaller_failures
from conformance.workers.worker import Outcome
from reference import parse_hlo, print_hlo
from reference.bounds.policy.profile import Profile
from reference.formats.hlo.sources import source_line
from tests.support import faulty
from tests.support.deep_programs import transformer
from tests.support.shorthand import results_in

FAULTY = faulty.__file__
MODEL = """
HloModule model

larger {
  a = f32[] parameter(0)
  b = f32[] parameter(1)
  ROOT most = f32[] maximum(a, b)
}
fused {
  p = f32[4,6] parameter(0)
  half = f32[] constant(0.5)
  halves = f32[4,6] broadcast(half), dimensions={}
  scaled = f32[4,6] multiply(p, halves)
  ROOT down = f32[4,6] floor(scaled), metadata={op_name="jit(f)/floor" source_file="model.py" source_line=41}
}
body {
  state = (s32[], f32[4,6]) parameter(0)
  i = s32[] get-tuple-element(state), index=0
  h = f32[4,6] get-tuple-element(state), index=1
  one = s32[] constant(1)
  next = s32[] add(i, one)
  halved = f32[4,6] fusion(h), kind=kLoop, calls=fused
  ROOT after = (s32[], f32[4,6]) tuple(next, halved)
}
test {
  state = (s32[], f32[4,6]) parameter(0)
  i = s32[] get-tuple-element(state), index=0
  five = s32[] constant(5)
  ROOT goes_on = pred[] compare(i, five), direction=LT
}
ENTRY main {
  x = f32[4,6] parameter(0)
  w = f32[6,6] parameter(1)
  zero = s32[] constant(0)
  start = (s32[], f32[4,6]) tuple(zero, x)
  loop = (s32[], f32[4,6]) while(start), condition=test, body=body
  y = f32[4,6] get-tuple-element(loop), index=1
  product = f32[4,6] dot(y, w), lhs_contracting_dims={1}, rhs_contracting_dims={0}
  gap = f32[4,6] subtract(product, y)
  size = f32[4,6] abs(gap)
  turned = f32[4,6] reverse(size), dimensions={1}
  least = f32[] constant(-inf)
  peak = f32[4] reduce(turned, least), dimensions={1}, to_apply=larger
  ROOT both = (f32[4], f32[4,6]) tuple(peak, turned)
}
"""
# Four times an odd number: the first two halvings are exact.
INPUTS = [np.arange(1, 49, 2, dtype=np.float32).reshape(4, 6) * 36, np.arange(36, dtype=np.float32).reshape(6, 6)]


class InProcess:
    """In a worker's place, to spare the time that one takes to start."""

    def __init__(self, backend):
        self.backend = backend
        self.capabilities = Capabilities()

    def run(self, source, runs, timeout):
        return Outcome(outputs=[self.backend.execute(Program(source), list(each)) for each in runs])


def failure(backend, text=MODEL, inputs=INPUTS):
    judge = Judge(InProcess(backend), Profile(), 10)
    return judge.first_failure(Content(parse_hlo(text), [inputs])), judge


def explained(*arguments):
    failing, judge = failure(*arguments)
    explaining.explain(found := explaining.Explanation(failing, failing), judge, 60, lambda _: None)
    return explanation_text(found)


def shrunk(*arguments):
    failing, judge = failure(*arguments)
    return [failing, *smaller_failures(failing, judge)][-1]


def opcodes(module):
    return [each.op.name for each in module.instructions() if each.op.name not in ("parameter", "constant")]


def write_model():
    Path("model.hlo").write_text(MODEL)
    np.savez("model.npz", in0=INPUTS[0], in1=INPUTS[1])


def misreading(old, new, name="Misreads"):
    return "--backend", f"{FAULTY}:{name}", "--option", f"old={old}", "--option", f"new={new}"


def test_explain_descends_into_a_fusion_in_the_third_iteration(cli):
    write_model()
    status, output, _ = cli("explain", "model.hlo", *misreading(" floor(", " ceil("))
    assert status == 1
    assert output.startswith("first wrong: down (floor)\n")
    assert "loop (while, iteration 3) > halved (fusion)" in output
    assert "model.py:41 (jit(f)/floor)" in output
    # 36, halved three times; then the value received, and the one allowed.
    assert ["[0,", "0]", "4.5", "5", "4"] in [line.split()[:5] for line in output.splitlines()]
    (result,) = results_in("conformance-explanation")
    assert output.startswith(result["explanation"])
    assert result["differences"][0]["cut"].startswith("down (floor")


@pytest.mark.parametrize(
    ("old", "new", "first", "inside"),
    [
        (" maximum(", " minimum(", "most (maximum)", "peak (reduce, in larger)"),
        ("direction=LT", "direction=LE", "goes_on (compare)", "loop (while, in test)"),
        ("rhs_contracting_dims={0}", "rhs_contracting_dims={1}", "product (dot)", ""),
    ],
)
def test_explain_names_the_faulty_instruction_and_shrink_leaves_only_that(old, new, first, inside):
    text = explained(faulty.Misreads(old, new))
    assert text.startswith(f"first wrong: {first}\n")
    assert inside in text
    assert opcodes(shrunk(faulty.Misreads(old, new)).module) == [first.partition("(")[2][:-1]]


def test_a_fault_that_exposure_cures_is_found_by_shrinking():
    text = explained(faulty.FusesBadly())
    assert text.startswith("first wrong: size (abs)\n")
    assert "The fault vanishes when the program also returns its inner values" in text
    assert opcodes(shrunk(faulty.FusesBadly()).module) == ["subtract", "abs"]


def test_a_fault_in_the_updates_that_record_a_loop_is_not_blamed_on_the_loop():
    class UpdatesNothing:
        def execute(self, program, arguments):
            text = program.hlo_text
            for each in parse_hlo(text).instructions():
                if each.op.name == "dynamic-update-slice":
                    names = ", ".join(f"%{x.name}" for x in each.operands)
                    text = text.replace(f"dynamic-update-slice({names})", f"copy(%{each.operands[0].name})")
            return faulty.evaluated(text, arguments)

    model = MODEL.replace("reverse(size), dimensions={1}", "dynamic-update-slice(size, x, zero, zero)")
    assert explained(UpdatesNothing(), model).startswith("first wrong: turned (dynamic-update-slice)\n")


def test_shrink_writes_a_case_that_fails_and_a_script_that_needs_only_the_backend(cli):
    write_model()
    Path("mine.py").write_text(Path(FAULTY).read_text())
    backend = ("--backend", "mine.py:Misreads", *misreading(" floor(", " ceil(")[2:])
    status, output, _ = cli("shrink", "model.hlo", *backend, "--output", "small")
    assert (status, "from 20 instructions to 1" in output, "script" in output) == (0, True, False)
    module = parse_hlo(Path("small/case.hlo").read_text())
    assert (opcodes(module), str(module.result_shape), "metadata" in print_hlo(module)) == (["floor"], "f32[]", False)
    assert np.load("small/case.npz")["in0"] % 1 != 0
    assert results_in("small")[0]["status"] == "fail"
    assert "conformance" not in Path("small/case.py").read_text().replace(str(Path.cwd()), "")

    def script():
        return subprocess.run([sys.executable, "-B", "small/case.py"], capture_output=True, text=True)

    assert (done := script()).returncode == 1
    assert "WRONG: output 0" in done.stdout
    Path("mine.py").write_text(Path(FAULTY).read_text().replace(".replace(self.old, self.new)", ""))
    assert script().returncode == 0


@pytest.mark.long
def test_a_crash_stays_a_crash(cli):
    write_model()
    assert cli("shrink", "model.hlo", "--backend", f"{FAULTY}:Crashes", "--output", "small")[0] == 0
    module = parse_hlo(Path("small/case.hlo").read_text())
    assert (opcodes(module), module.result_shape.size) == (["reverse"], 3)
    assert results_in("small")[0]["signal"] == "SIGSEGV"
    assert cli("explain", "small/case.hlo", "--backend", f"{FAULTY}:Crashes")[1].startswith("first wrong: turned (rev")


def test_dimensions_shrink_apart_and_attributes_lose_what_is_not_needed():
    class IgnoresStrides:
        def execute(self, program, arguments):
            (result,) = faulty.evaluated(program.hlo_text, arguments)
            windows = (each.attributes.get("window", ()) for each in parse_hlo(program.hlo_text).instructions())
            return [result + any(axis.stride > 1 and axis.low for window in windows for axis in window)]

    text = """
        add { ROOT r = s32[] add(s32[] parameter(0), s32[] parameter(1)) }
        ENTRY main {
          x = s32[20,20,20]{0,2,1} parameter(0)
          zero = s32[] constant(0)
          ROOT r = reduce-window(x, zero), to_apply=add,
            window={size=2x3x4 stride=1x4x2 pad=1_1x3_2x0_0 rhs_dilate=2x1x3}
        }"""
    small = shrunk(IgnoresStrides(), text, [np.arange(8000, dtype=np.int32).reshape(20, 20, 20)])
    assert "window={size=1 stride=2 pad=1_0}" in print_hlo(small.module)
    assert [each.tolist() for each in small.inputs] == [[0]]


def test_indices_that_are_promised_to_be_unique_stay_so():
    class TrustsThePromise:
        def execute(self, program, arguments):
            (result,) = faulty.evaluated(program.hlo_text, arguments)
            return [result + ("unique_indices=true" in program.hlo_text and len(arguments[1]) > 2)]

    text = """
        add { ROOT r = s32[] add(s32[] parameter(0), s32[] parameter(1)) }
        ENTRY main {
          ROOT r = scatter(s32[8] parameter(0), s32[4,1] parameter(1), s32[4] parameter(2)), to_apply=add,
            update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=1,
            unique_indices=true
        }"""
    inputs = [np.arange(8, dtype=np.int32), np.int32([[5], [2], [7], [3]]), np.int32([9, 8, 7, 6])]
    _, indices, updates = shrunk(TrustsThePromise(), text, inputs).inputs
    assert (len(np.unique(indices)), updates.any()) == (len(indices), False)


def test_shrinking_repeats_and_keeps_to_its_budget():
    failing, judge = failure(faulty.FusesBadly())
    first, second = ([print_hlo(each.module) for each in smaller_failures(failing, judge)] for _ in range(2))
    assert first == second
    attempts = []
    early = list(smaller_failures(failing, judge, attempts=3, on_attempt=lambda: attempts.append(1)))
    assert (len(attempts), [print_hlo(each.module) for each in early]) == (3, first[: len(early)])


def test_ctrl_c_keeps_the_smallest_so_far(cli):
    write_model()
    backend = (*misreading(" floor(", " ceil(", "Interrupts"), "--option", "at=7")
    status, output, _ = cli("shrink", "model.hlo", *backend, "--output", "small")
    assert (status, "Interrupted" in output) == (130, True)
    assert size_of(parse_hlo(Path("small/case.hlo").read_text())) < 20
    assert Path("small/case.py").exists()
    assert results_in("small")[0]["status"] == "fail"


def test_a_fault_that_the_outputs_mask_is_still_named(cli):
    Path("masked.hlo").write_text("ENTRY main { minus = negate(s32[3] parameter(0))\n ROOT size = abs(minus) }")
    status, output, _ = cli("explain", "masked.hlo", *misreading(" negate(", " copy("))
    assert (status, output.partition("\n")[0]) == (1, "first wrong: minus (negate)")
    assert "The case's own status is pass" in output


def test_what_cannot_be_explained_or_shrunk_is_said(cli):
    status, output, _ = cli("explain", "binary/add/f32/broadcast", "--backend", "reference")
    assert (status, output) == (0, "nothing to explain: the status of binary/add/f32/broadcast on reference is pass\n")
    write_model()
    Path("case.hlo").write_text(MODEL)
    for subject, cause in {
        "model.hlo": "nothing to shrink",
        "case.hlo": "would replace the case",
        "absent.hlo": "no such file",
        "binary/add/f32/broadcas": "did you mean",
        ".": "holds 2 cases",
    }.items():
        status, _, errors = cli("shrink", subject, "--backend", "reference", "--output", ".")
        assert (status, cause in errors) == (2, True), errors


def test_a_source_line_comes_from_the_stack_frame_tables():
    module = parse_hlo("""HloModule m

FileNames
1 "other.py"
2 "caf\\303\\251.py"

FunctionNames
1 "layer"

FileLocations
1 {file_name_id=1 function_name_id=1 line=3 end_line=3 column=0 end_column=1}
2 {file_name_id=2 function_name_id=1 line=70 end_line=71 column=0 end_column=1}

StackFrames
1 {file_location_id=2 parent_frame_id=1}

ENTRY main { ROOT x = f32[] parameter(0), metadata={op_name="a line=9" stack_frame_id=1} }""")
    assert source_line(module, module.entry.root) == "café.py:70, in layer (a line=9)"


CROPPED_WINDOW = """
add { ROOT r = s32[] add(s32[] parameter(0), s32[] parameter(1)) }
ENTRY main {
  x = s32[1,5] parameter(0)
  zero = s32[] constant(0)
  cropped = s32[1,3] pad(x, zero), padding=0_0_1x-2_0_0
  ROOT sums = s32[1,3] reduce-window(cropped, zero), window={size=1x3 pad=0_0x2_0}, to_apply=add
}"""


@pytest.mark.long
def test_on_xla_cpu_the_pass_is_named_and_the_script_needs_only_jax(cli):
    pytest.importorskip("jaxlib")
    Path("crop.hlo").write_text(CROPPED_WINDOW)
    output = cli("explain", "crop.hlo", "--backend", "xla-cpu")[1]
    assert output.startswith("first wrong: sums (reduce-window)")
    assert "Without XLA's pass algsimp, the case passes" in output
    assert cli("run", "crop.hlo", "--backend", "xla-cpu", "--option", "xla_disable_hlo_passes=algsimp")[0] == 0
    assert cli("shrink", "crop.hlo", "--backend", "xla-cpu", "--output", "small")[0] == 0
    assert "conformance" not in Path("small/case.py").read_text()
    done = subprocess.run([sys.executable, "small/case.py"], capture_output=True, text=True)
    assert (done.returncode, "WRONG: output 0" in done.stdout) == (1, True)


class SpoilsDeepPrograms:
    """No piece is long enough to show its fault, and no copy has it."""

    def execute(self, program, arguments):
        outputs = faulty.evaluated(program.hlo_text, arguments)
        is_spoilt = len(outputs) == 1 and program.hlo_text.count(" dot(") >= 8
        return [outputs[0] * 2] if is_spoilt else outputs


@pytest.mark.long
def test_a_diverged_case_is_explained_and_shrunk():
    content = transformer(2, width=8, tokens=5)
    given = SpoilsDeepPrograms(), print_hlo(content.module), content.inputs[0]
    assert failure(*given)[0].result.status == "diverged"
    assert "dot" in explained(*given)
    smallest = shrunk(*given)
    assert smallest.result.status in ("fail", "diverged")
    assert opcodes(smallest.module).count("dot") == 8
    assert size_of(smallest.module) < size_of(content.module)
