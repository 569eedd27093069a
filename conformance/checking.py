"""One case, from its program to its result."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Protocol

import numpy as np

from cases.case import Case, Content
from cases.subjects import built_in_subject, pairs_used, program_subject
from conformance.accuracy import error_in_ulps
from conformance.differences import difference, inputs_beside
from conformance.program import Source
from conformance.refusals import check_refusal
from conformance.worker import Outcome
from reference import Error, Module, print_hlo
from reference.boundary import Signature
from reference.bounds.cut_runs import NotRun, Runs
from reference.bounds.examination import Examination, Fault
from reference.bounds.profile import Profile
from reference.bounds.received import WrongOutputs, fitted
from reference.bounds.verdict import check_room_for_bounds, judge_flat
from reference.bounds.wording import summary
from reference.devices import grid_of
from reference.evaluation import evaluate_flat
from reference.hlo.element_types import Array, Kind, type_of
from reference.hlo.literals import format_elements
from reference.hlo.shapes import ArrayShape, leaves
from reference.values import resized
from reports.results import Result

_MOST_DIFFERENCES = 4
_MOST_PROGRAM_CHARACTERS, _MOST_REFUSAL_CHARACTERS = 20_000, 200
_MOST_INPUTS_SHOWN, _MOST_VALUES_SHOWN = 8, 24


class Driver(Protocol):
    """Where a backend's results come from: a worker, or files."""

    @property
    def declared(self) -> dict[str, str]: ...

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome: ...


def blank_result(case: Case) -> Result:
    """With what can be said of a case before it is loaded."""
    op, type_name = ("", "") if case.path else built_in_subject(case.id)
    return Result(case.id, "", op=op, type=type_name, must_be_refused=case.refusal is not None)


def with_blanks(cases: Sequence[Case], results: Sequence[Result]) -> list[Result]:
    """A result for each case: a blank one if it did not run."""
    by_case = {result.case: result for result in results}
    return [by_case.get(case.id) or blank_result(case) for case in cases]


def source_of(content: Content) -> Source:
    module = content.module
    return Source(print_hlo(module), content.stablehlo_text, *grid_of(module), content.graphdef_text, content.variables)


def check_case(case: Case, driver: Driver, profile: Profile, timeout: float) -> Result:
    start, result = time.monotonic(), blank_result(case)
    try:
        if case.refusal is None:
            _check(result, case, driver, profile, timeout)
        else:
            result.status, result.message = check_refusal(case)
    except Error as error:
        result.status = "invalid"
        result.message = str(error) if error.file or not case.path else f"{case.path}: {error}"
    except Exception as error:  # One case must not cost the others their results.
        result.status, result.message = "invalid", f"the harness failed on this case: {type(error).__name__}: {error}"
    result.seconds, result.backend_seconds = round(time.monotonic() - start, 4), round(result.backend_seconds, 4)
    return result


def _check(result: Result, case: Case, driver: Driver, profile: Profile, timeout: float) -> None:
    content = case.load()
    if case.oversized and not _fails_cleanly(result, case.oversized(), driver, timeout):
        return
    if case.path:
        (result.op, result.type), result.uses = program_subject(content.module), pairs_used(content.module)
    following = _check_call(result, content, driver, profile, timeout)
    while following:
        following = _check_call(result, following, driver, profile, timeout)
        result.message = result.message and f"in a later call, with the variables that it returned: {result.message}"
    if case.oversized and result.message:
        result.message = f"after an allocation that failed: {result.message}"


def _fails_cleanly(result: Result, oversized: Content, driver: Driver, timeout: float) -> bool:
    """Whether the backend raised. If not, the result says what it did."""
    source = source_of(oversized)
    outcome = driver.run(source, oversized.inputs, timeout)
    result.backend_seconds += outcome.seconds
    if outcome.status == "error":
        return True
    result.status = "fail" if outcome.status == "done" else outcome.status
    result.message = f"on a result too large for any memory: {outcome.message or 'it raised no error'}"
    if outcome.status != "unsupported":
        result.stage, result.signal = outcome.stage, outcome.signal
        result.program, result.backend_output = source.hlo_text, outcome.output_text
    return False


def _check_call(result: Result, content: Content, driver: Driver, profile: Profile, timeout: float) -> Content | None:
    """Fills in the result, and returns what is to run next."""
    check_room_for_bounds(content.module)
    module, source = content.module, source_of(content)
    # The reference goes first, so that no backend is blamed for what it refuses, such as an endless loop.
    own = [evaluate_flat(module, inputs) for inputs in content.inputs]
    _check_recorded(content, own[0])
    if lacking := _lacking(module, driver.declared):
        result.status, result.message = "unsupported", lacking
        return None
    ask = None if "recorded" in driver.declared else partial(_ask, result, driver, timeout)
    examination = Examination(module, content.inputs, profile, ask)
    outcome = driver.run(source, examination.runs, timeout)
    result.status, result.message, result.signal = outcome.status, outcome.message, outcome.signal
    result.backend_seconds += outcome.seconds
    shown, inputs = module, content.inputs[0]
    if outcome.status == "done" and (fault := _judge_runs(result, module, examination, outcome.outputs, own)):
        shown, inputs = fault.module, fault.inputs
    elif outcome.status not in ("done", "unsupported"):
        result.stage, result.wrong_signature = outcome.stage, outcome.status == "fail"
    if result.status != "unsupported":
        result.delivery = _delivery(content.module, outcome)
    if result.status not in ("pass", "unsupported"):
        text, result.backend_output = source.hlo_text if shown is module else print_hlo(shown), outcome.output_text
        result.program = text if len(text) <= _MOST_PROGRAM_CHARACTERS else text[:_MOST_PROGRAM_CHARACTERS] + "\n[...]"
        result.inputs = _preview(inputs)
    if not content.following or result.status != "pass":
        return None
    return content.following(outcome.outputs[len(content.inputs) - 1])


def _ask(result: Result, driver: Driver, timeout: float, module: Module, runs: Runs) -> Runs:
    outcome = driver.run(source_of(Content(module, runs)), runs, timeout)
    result.backend_seconds += outcome.seconds
    if outcome.status != "done":
        raise NotRun(f"{outcome.status}: {outcome.message.partition(chr(10))[0][:_MOST_REFUSAL_CHARACTERS]}")
    try:
        return [fitted(module, outputs) for outputs in outcome.outputs]
    except WrongOutputs as error:
        raise NotRun(error) from None


def _preview(inputs: Sequence[Array]) -> str:
    lines = []
    for number, array in enumerate(inputs[:_MOST_INPUTS_SHOWN]):
        values = format_elements(array.flat[:_MOST_VALUES_SHOWN]) + ["..."] * (array.size > _MOST_VALUES_SHOWN)
        lines.append(f"in{number} = {ArrayShape(type_of(array), array.shape)} {{{', '.join(values)}}}")
    return "\n".join(lines + ["..."] * (len(inputs) > _MOST_INPUTS_SHOWN))


def _lacking(module: Module, declared: dict[str, str]) -> str:
    """Programs whose arrays cross the boundary in a special way go only to backends that say they take them."""
    signature, needed = Signature.of(module), grid_of(module).size
    if needed > int(declared.get("devices", 1)):
        return f"the program needs {needed} devices, but the backend's `devices` is {declared.get('devices', 1)}"
    if (signature.infeed or signature.outfeed) and declared.get("host_transfers") != "True":
        return "the program has host transfers, but the backend does not set `host_transfers`"
    return ""


def _delivery(module: Module, outcome: Outcome) -> dict[str, str]:
    """Only for the features that the program has."""
    instructions = list(module.instructions())
    shapes = leaves(*module.parameter_shapes, module.result_shape, *(each.shape for each in instructions))
    present = {
        "fusions": any(each.op.name == "fusion" for each in instructions),
        "layouts": any(not shape.is_row_major or (shape.layout and shape.layout.details) for shape in shapes),
    }
    notes = dict.fromkeys(present, "given in the HLO") | outcome.notes
    return {feature: how for feature, how in notes.items() if present.get(feature, True)}


def _judge_runs(
    result: Result, module: Module, examination: Examination, outputs: list[list[Array]], own: list[list[Array]]
) -> Fault | None:
    """Fills in the result, and returns the first fault."""
    try:
        received = [fitted(module, each, own[run] if run < len(own) else ()) for run, each in enumerate(outputs)]
    except WrongOutputs as error:
        result.status, result.message, result.wrong_signature = "fail", str(error), True
        return None
    conclusion = examination.conclude(received)
    result.status, result.message = conclusion.status, conclusion.doubt
    result.evidence |= conclusion.evidence
    result.wrong_elements = sum(int(fault.check.verdict.wrong.sum()) for fault in conclusion.faults)
    for verdict, theirs, ours in zip(conclusion.verdicts, received, own, strict=False):
        result.width_ulps = max(result.width_ulps, float(f"{verdict.width_ulps:.3g}"))
        for each in zip(verdict.outputs, theirs, ours, strict=False):
            if (error_ulps := error_in_ulps(module, *each)) is not None:
                result.error_ulps = max(result.error_ulps or 0, error_ulps)
    for fault in reversed(conclusion.faults[:_MOST_DIFFERENCES]):
        beside = {} if fault.check.place.cut else inputs_beside(fault.module, fault.inputs, fault.check.received)
        result.differences.insert(0, difference(fault.run, fault.check, beside))
        result.message = summary(fault.check, fault.origin, list(beside.values()))
    if conclusion.status == "pass":
        counts = conclusion.needed
        counts.update(result.unusual)
        result.allowances = conclusion.allowances
        result.unusual = {name: counts[name] for name in result.allowances}
    return next(iter(conclusion.faults), None)


def _check_recorded(content: Content, own: list[Array]) -> None:
    """Recorded outputs may come from a less accurate implementation, so only a gross difference is a fault."""
    if all(output is None for output in content.recorded):
        return
    pairs = zip(own, content.recorded, strict=True)
    recorded = [mine if theirs is None else resized(theirs, mine.shape) for mine, theirs in pairs]
    far = [_differ_grossly(*pair) for pair in zip(recorded, own, strict=True)]
    if any(mask.any() for mask in far):
        for check in judge_flat(content.module, content.inputs[0], recorded, Profile()).wrong:
            if (check.verdict.wrong & far[check.place.index]).any():
                beside = inputs_beside(content.module, content.inputs[0], check.received)
                raise Error(f"the recorded outputs are not a legal answer: {summary(check, '', list(beside.values()))}")


def _differ_grossly(a: Array, b: Array) -> Array:
    """For floats: in the first half of their digits."""
    element = type_of(a)
    with np.errstate(all="ignore"):
        x, y = a.astype(element.widest), b.astype(element.widest)
        if element.kind not in Kind.INEXACT:
            return np.asarray(x != y)
        digits = element.unit_roundoff**0.5
        return np.asarray(~np.isclose(x, y, rtol=digits, atol=digits, equal_nan=True))
