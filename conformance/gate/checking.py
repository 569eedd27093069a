"""One case, from its program to its result."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from cases.case import Case, Content
from cases.subjects import built_in_subject, pairs_used, program_subject
from conformance.gate.concluding import result_of
from conformance.gate.delivery_notes import delivery_of
from conformance.gate.recorded import check_recorded
from conformance.gate.refusals import check_refusal
from conformance.protocol import Source
from conformance.workers.worker import Outcome
from reference import Error, Module, print_hlo
from reference.bounds.policy.allowances import ALL
from reference.bounds.policy.profile import Profile
from reference.devices.grid import grid_of
from reference.evaluation import evaluate_flat
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.literals import format_elements
from reference.verdict.backend import Declined, Purpose, Ran, Runs
from reference.verdict.bounded.search import check_room_for_bounds
from reference.verdict.examination import Examination
from reference.verdict.outcomes import Diverged, Failed
from reference.verdict.received import WrongOutputs, fitted
from reports.results import Result

_MOST_PROGRAM_CHARACTERS = 20_000
_MOST_REFUSAL_CHARACTERS = 200
_MOST_INPUTS_SHOWN = 8
_MOST_VALUES_SHOWN = 24


class Driver(Protocol):
    """Where a backend's results come from: a worker, or files."""

    @property
    def declared(self) -> dict[str, str]: ...

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome: ...


@dataclass(frozen=True)
class Checked:
    result: Result
    # If something went wrong: the program and the runs that show it. It may be a copy, a probe or a piece.
    repro: Content | None = None
    following: Content | None = None  # What the case runs next.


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
    return examine_case(case, driver, profile, timeout).result


def examine_case(case: Case, driver: Driver, profile: Profile, timeout: float) -> Checked:
    start = time.monotonic()
    backend = _Backend(driver, timeout)
    about = blank_result(case)
    try:
        if case.refusal is not None:
            checked = Checked(Result("", *check_refusal(case)))
        else:
            content = case.load()
            if case.path:
                op, type_name = program_subject(content.module)
                about = replace(about, op=op, type=type_name, uses=pairs_used(content.module))
            checked = _check_content(content, case, backend, profile)
    except Error as error:
        message = str(error) if error.file or not case.path else f"{case.path}: {error}"
        checked = Checked(Result("", "invalid", message))
    except Exception as error:  # One case must not cost the others their results.
        checked = Checked(Result("", "invalid", f"the harness failed on this case: {type(error).__name__}: {error}"))
    result = replace(
        checked.result,
        case=case.id,
        op=about.op,
        type=about.type,
        uses=about.uses,
        must_be_refused=about.must_be_refused,
        seconds=round(time.monotonic() - start, 4),
        backend_seconds=round(backend.seconds, 4),
    )
    return Checked(result, checked.repro)


class _Backend:
    """The driver as one case uses it. It counts the time that the backend takes."""

    def __init__(self, driver: Driver, timeout: float) -> None:
        self._driver = driver
        self._timeout = timeout
        self.seconds = 0.0

    @property
    def declared(self) -> dict[str, str]:
        return self._driver.declared

    def run(self, content: Content) -> Outcome:
        outcome = self._driver.run(source_of(content), content.inputs, self._timeout)
        self.seconds += outcome.seconds
        return outcome


class _BrokeOnAnotherProgram(Exception):
    """The backend went wrong on a copy, a probe or a piece. Those are legal programs, so it is the case's status."""

    def __init__(self, checked: Checked) -> None:
        self.checked = checked


def _check_content(content: Content, case: Case, backend: _Backend, profile: Profile) -> Checked:
    if not case.oversized:
        return _check_calls(content, backend, profile)
    oversized = case.oversized()
    outcome = backend.run(oversized)
    if outcome.status == "error":  # As it must.
        return _with_context("after an allocation that failed", _check_calls(content, backend, profile))
    if outcome.status == "done":
        checked = _shown(Result("", "fail", "it raised no error", stage=outcome.stage), oversized, outcome)
    else:
        checked = _unanswered(outcome, oversized)
    return _with_context("on a result too large for any memory", checked)


def _check_calls(content: Content, backend: _Backend, profile: Profile) -> Checked:
    checked = _check_call(content, backend, profile)
    while checked.following:
        later = _check_call(checked.following, backend, profile)
        later = _with_context("in a later call, with the variables that it returned", later)
        checked = replace(later, result=_joined(checked.result, later.result))
    return checked


def _check_call(content: Content, backend: _Backend, profile: Profile) -> Checked:
    module = content.module
    check_room_for_bounds(module)
    # The reference goes first, so that no backend is blamed for what it refuses, such as an endless loop.
    own = [evaluate_flat(module, inputs) for inputs in content.inputs]
    check_recorded(content, own[0])
    lacking = _lacking(module, backend.declared)
    if lacking:
        return Checked(Result("", "unsupported", lacking))
    ask = None if "recorded" in backend.declared else partial(_ask, backend)
    examination = Examination(module, content.inputs, profile, ask)
    with_probes = replace(content, inputs=examination.runs)
    outcome = backend.run(with_probes)
    try:
        checked = _judged(with_probes, outcome, examination, own)
    except _BrokeOnAnotherProgram as broke:
        checked = broke.checked
    if checked.result.status == "unsupported":
        return checked
    result = replace(checked.result, delivery=delivery_of(content, outcome.notes))
    if result.status == "pass" and content.following:
        return Checked(result, following=content.following(outcome.outputs[len(content.inputs) - 1]))
    return Checked(result, checked.repro)


def _judged(content: Content, outcome: Outcome, examination: Examination, own: Sequence[list[Array]]) -> Checked:
    """`own` has the reference's outputs for the case's own runs, which come before any probes."""
    if outcome.status != "done":
        return _unanswered(outcome, content)
    try:
        received = [
            fitted(content.module, outputs, own[run] if run < len(own) else ())
            for run, outputs in enumerate(outcome.outputs)
        ]
    except WrongOutputs as error:
        return _shown(Result("", "fail", str(error), wrong_signature=True), content, outcome)
    conclusion = examination.conclude(received)
    result = result_of(conclusion, content.module, received, own)
    if result.status == "pass":
        return Checked(result)
    match conclusion.outcome:
        case Failed([fault, *_]) | Diverged(fault):
            is_own_program = not fault.origin.is_another_program
            shown = replace(content, inputs=[fault.inputs]) if is_own_program else Content(fault.module, [fault.inputs])
            return _shown(result, shown, outcome)
    return _shown(result, content, outcome)


def _ask(backend: _Backend, module: Module, runs: Runs, purpose: Purpose) -> Ran | Declined:
    content = Content(module, runs)
    outcome = backend.run(content)
    if outcome.status in ("unsupported", "invalid"):  # The second is a failure of the harness's own conversion.
        first_line = outcome.message.partition("\n")[0]
        return Declined(first_line[:_MOST_REFUSAL_CHARACTERS])
    if outcome.status != "done":
        broken = _unanswered(outcome, content)
    else:
        try:
            return Ran([fitted(module, outputs) for outputs in outcome.outputs])
        except WrongOutputs as error:
            broken = _shown(Result("", "fail", str(error), wrong_signature=True), content, outcome)
    raise _BrokeOnAnotherProgram(_with_context(f"on {purpose.value}", broken))


def _unanswered(outcome: Outcome, content: Content) -> Checked:
    if outcome.status == "unsupported":
        return Checked(Result("", outcome.status, outcome.message))
    # A worker says "fail" only of outputs that it cannot even read back.
    result = Result(
        "",
        outcome.status,
        outcome.message,
        wrong_signature=outcome.status == "fail",
        stage=outcome.stage,
        signal=outcome.signal,
    )
    return _shown(result, content, outcome)


def _shown(result: Result, content: Content, outcome: Outcome) -> Checked:
    """With the program, its inputs, and what the backend printed."""
    text = print_hlo(content.module)
    if len(text) > _MOST_PROGRAM_CHARACTERS:
        text = text[:_MOST_PROGRAM_CHARACTERS] + "\n[...]"
    result = replace(result, program=text, inputs=_preview(content.inputs[0]), backend_output=outcome.output_text)
    return Checked(result, content)


def _with_context(context: str, checked: Checked) -> Checked:
    if not checked.result.message:
        return checked
    return replace(checked, result=replace(checked.result, message=f"{context}: {checked.result.message}"))


def _joined(earlier: Result, later: Result) -> Result:
    """Two calls of one case, of which the earlier passed."""
    errors = [each.error_ulps for each in (earlier, later) if each.error_ulps is not None]
    counts = Counter(earlier.unusual)
    counts.update(later.unusual)
    unusual = {name: counts[name] for name in ALL if name in counts and later.status == "pass"}
    return replace(
        later,
        allowances=list(unusual),
        unusual=unusual,
        width_ulps=max(earlier.width_ulps, later.width_ulps),
        error_ulps=max(errors, default=None),
        evidence=earlier.evidence | later.evidence,
    )


def _preview(inputs: Sequence[Array]) -> str:
    lines = []
    for number, array in enumerate(inputs[:_MOST_INPUTS_SHOWN]):
        values = format_elements(array.flat[:_MOST_VALUES_SHOWN])
        if array.size > _MOST_VALUES_SHOWN:
            values.append("...")
        lines.append(f"in{number} = {ArrayShape(type_of(array), array.shape)} {{{', '.join(values)}}}")
    if len(inputs) > _MOST_INPUTS_SHOWN:
        lines.append("...")
    return "\n".join(lines)


def _lacking(module: Module, declared: dict[str, str]) -> str:
    """Programs whose arrays cross the boundary in a special way go only to backends that say they take them."""
    signature = Signature.of(module)
    needed = grid_of(module).size
    if needed > int(declared.get("devices", 1)):
        return f"the program needs {needed} devices, but the backend's `devices` is {declared.get('devices', 1)}"
    if (signature.infeed or signature.outfeed) and declared.get("host_transfers") != "True":
        return "the program has host transfers, but the backend does not set `host_transfers`"
    return ""
