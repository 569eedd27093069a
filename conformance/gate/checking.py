"""Checking one case: it is run on the reference and on the backend, and the verdict becomes its result."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from cases.case import Case, Content
from cases.subjects import pairs_used, program_subject
from conformance.delivery.errors import NOT_DELIVERED, UnfitJax
from conformance.delivery.translating import expanded_ops
from conformance.gate.blanks import blank_result
from conformance.gate.concluding import result_of
from conformance.gate.delivery_notes import RAN_UNSHARDED, delivery_of
from conformance.gate.drivers import Driver, TimedDriver, as_sent, lacking_for
from conformance.gate.offers import Offer, with_ops_sent
from conformance.gate.previews import inputs_preview, program_preview
from conformance.gate.reach import lacks_for_case, lacks_for_program, outside_text
from conformance.gate.recorded import check_recorded
from conformance.gate.refusals import check_refusal
from conformance.gate.sharded import NeedsPartitioner, as_runnable
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome
from reference import Error, Module
from reference.base.errors import is_circumstantial
from reference.bounds.policy.allowances import ALL
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat
from reference.ir.module import Dialect
from reference.verdict.backend import Declined, Purpose, Ran, Runs
from reference.verdict.bounded.search import check_room_for_bounds
from reference.verdict.examination import Examination
from reference.verdict.outcomes import Diverged, Failed
from reference.verdict.received import WrongOutputs, fitted
from reports.declared import Support
from reports.results import WRONG_ANSWERS, Lack, Result, Status

_MOST_REFUSAL_CHARACTERS = 200


@dataclass(frozen=True)
class Checked:
    result: Result
    # If something went wrong: the program and the runs that show it. It may be a copy, a probe or a piece.
    repro: Content | None = None
    sent: Module | None = None  # The case's program, in the ops that the backend got.
    following: Content | None = None  # What the case runs next.
    offer: Offer | None = None  # Set if the backend was given the program.


def check_case(case: Case, driver: Driver, profile: Profile, timeout: float) -> Result:
    return examine_case(case, driver, profile, timeout).result


def check_for_report(case: Case, driver: Driver, profile: Profile, timeout: float, support: Support | None) -> Result:
    """It keeps to the declared support, and says which ops reached the backend."""
    checked = examine_case(case, driver, profile, timeout, support)
    if checked.offer is None:
        return checked.result
    return with_ops_sent(checked.result, checked.offer, driver.capabilities.chlo)


def examine_case(
    case: Case, driver: Driver, profile: Profile, timeout: float, support: Support | None = None
) -> Checked:
    start = time.monotonic()
    backend = TimedDriver(driver, timeout, support)
    about = blank_result(case)
    try:
        if case.refusal is not None:
            status, message = check_refusal(case)
            checked = Checked(Result("", status, message))
        else:
            content = case.load()
            if case.path:
                op, type_name = program_subject(content.module)
                about = replace(about, op=op, type=type_name, uses=pairs_used(content.module))
            checked = _check_content(content, case, backend, profile)
    except UnfitJax:
        raise
    except Error as error:
        message = str(error) if error.file or not case.path else f"{case.path}: {error}"
        if case.is_large and is_circumstantial(error):
            checked = Checked(Result("", Status.SKIP, f"this machine has too little memory to judge it: {message}"))
        else:
            checked = Checked(Result("", Status.INVALID, message))
    except Exception as error:  # One case must not cost the others their results.
        checked = Checked(
            Result("", Status.INVALID, f"the harness failed on this case: {type(error).__name__}: {error}")
        )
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
    return replace(checked, result=result)


class _BrokeOnAnotherProgram(Exception):
    """The backend went wrong on a copy, a probe or a piece. Those are legal programs, so it is the case's status."""

    def __init__(self, checked: Checked) -> None:
        self.checked = checked


def _check_content(content: Content, case: Case, backend: TimedDriver, profile: Profile) -> Checked:
    if backend.support:
        lacks = lacks_for_case(case, content, backend.support, backend.capabilities)
        if lacks:
            return _skipped(lacks)
    if not case.oversized:
        return _check_calls(content, backend, profile)
    oversized = case.oversized()
    outcome = backend.run(oversized)
    if outcome.status == Ending.ERROR:  # As it must.
        return _with_context("after an allocation that failed", _check_calls(content, backend, profile))
    if outcome.status == Ending.DONE:
        checked = _shown(Result("", Status.FAIL, "it raised no error", stage=outcome.stage), oversized, outcome)
    else:
        checked = _unanswered(outcome, oversized)
    return _with_context("on a result too large for any memory", checked)


def _lacks(content: Content, backend: TimedDriver) -> list[Lack]:
    return lacks_for_program(content, backend.support, backend.capabilities) if backend.support else []


def _skipped(lacks: list[Lack]) -> Checked:
    return Checked(Result("", Status.SKIP, outside_text(lacks), lacks=lacks))


def _check_calls(content: Content, backend: TimedDriver, profile: Profile) -> Checked:
    checked = _check_call(content, backend, profile)
    while checked.following:
        lacks = _lacks(checked.following, backend)
        if lacks:
            return _skipped(lacks)
        later = _check_call(checked.following, backend, profile)
        later = _with_context("in a later call, with the variables that it returned", later)
        checked = replace(later, result=_joined(checked.result, later.result))
    return checked


def _check_call(content: Content, backend: TimedDriver, profile: Profile) -> Checked:
    module = content.module
    check_room_for_bounds(module)
    # The reference goes first, so that no backend is blamed for what it refuses, such as an endless loop.
    own = [evaluate_flat(module, inputs) for inputs in content.inputs]
    check_recorded(content, own[0])
    lacking = lacking_for(module, backend.capabilities)
    if lacking:
        return Checked(Result("", Status.UNSUPPORTED, lacking))
    runnable = as_runnable(content, backend.capabilities)
    if isinstance(runnable, NeedsPartitioner):
        return Checked(Result("", Status.UNSUPPORTED, runnable.reason))
    run = _run(runnable.content, backend, profile)
    checked = _judged_as_sent(run, backend, profile, own)
    if backend.support and checked.result.message.startswith(NOT_DELIVERED):
        # It is inside the declared support, but the backend did not decline it.
        return Checked(Result("", Status.SKIP, checked.result.message))
    dialects = run.outcome.dialects if run.outcome.has_read else ()
    checked = replace(checked, offer=Offer(run.content, dialects, run.outcome.notes))
    if runnable.is_unsharded and checked.result.status != Status.UNSUPPORTED:
        checked = replace(checked, result=replace(checked.result, delivery=checked.result.delivery | RAN_UNSHARDED))
    if checked.result.status == Status.PASS and content.following:
        return replace(checked, following=content.following(run.outcome.outputs[len(content.inputs) - 1]))
    return checked


class _Run(NamedTuple):
    """The backend's answer on a case's own inputs, and on the probes of an examination."""

    content: Content
    examination: Examination
    outcome: Outcome


def _examination(content: Content, backend: TimedDriver, profile: Profile) -> Examination:
    ask = partial(_ask, backend, content.module.written_in) if backend.capabilities.runs_other_programs else None
    return Examination(content.module, content.inputs, profile, ask)


def _run(content: Content, backend: TimedDriver, profile: Profile) -> _Run:
    examination = _examination(content, backend, profile)
    return _Run(content, examination, backend.run(replace(content, inputs=examination.runs)))


def _judged_as_sent(run: _Run, backend: TimedDriver, profile: Profile, own: Runs) -> Checked:
    """A backend that read both dialects may have run either. That matters if one has an op in simpler ones."""
    first, *others = run.outcome.dialects
    checked = _judged_in(first, run, backend, profile, own)
    if not others or checked.result.status not in (*WRONG_ANSWERS, Status.INCONCLUSIVE):
        return checked
    (other,) = others
    modules = [as_sent(run.content, each, backend.capabilities).module for each in (first, other)]
    if not any(expanded_ops(run.content.module, each) for each in modules):
        return checked
    second = _judged_in(other, run, backend, profile, own)
    return second if second.result.status == Status.PASS else checked


def _judged_in(dialect: Dialect, run: _Run, backend: TimedDriver, profile: Profile, own: Runs) -> Checked:
    written, examination, outcome = run
    if outcome.status == Ending.UNSUPPORTED:
        return _unanswered(outcome, written)
    sent = as_sent(written, dialect, backend.capabilities)
    if sent is not written and outcome.status == Ending.DONE:
        check_room_for_bounds(sent.module)
        examination = _examination(sent, backend, profile)
        if not _are_same(examination.runs, run.examination.runs):  # Its simpler ops have probes of their own.
            outcome = backend.run(replace(written, inputs=examination.runs))
    try:
        with_probes = replace(sent, inputs=examination.runs)
        checked = _judged(with_probes, replace(outcome, dialects=[dialect]), examination, own)
    except _BrokeOnAnotherProgram as broke:
        checked = broke.checked
    if checked.result.status == Status.UNSUPPORTED:
        return checked
    delivery = delivery_of(written, sent.module, dialect, outcome.notes)
    return Checked(replace(checked.result, delivery=delivery), checked.repro, sent.module)


def _are_same(runs: Runs, others: Runs) -> bool:
    if len(runs) != len(others):
        return False
    pairs = zip(chain(*runs), chain(*others), strict=True)
    return all(a is b or a.tobytes() == b.tobytes() for a, b in pairs)


def _judged(content: Content, outcome: Outcome, examination: Examination, own: Runs) -> Checked:
    """`own` has the reference's outputs for the case's own runs, which come before any probes."""
    if outcome.status != Ending.DONE:
        return _unanswered(outcome, content)
    try:
        received = []
        for run, outputs in enumerate(outcome.outputs):
            expected = own[run] if run < len(own) else ()
            received.append(fitted(content.module, outputs, expected))
    except WrongOutputs as error:
        return _shown(Result("", Status.FAIL, str(error), wrong_signature=True), content, outcome)
    conclusion = examination.conclude(received, own)
    result = result_of(conclusion, content.module, received, own, content.inputs)
    if result.status == Status.PASS:
        return Checked(result)
    match conclusion.outcome:
        case Failed([fault, *_]) | Diverged(fault):
            if fault.origin.is_another_program:
                other = replace(fault.module, written_in=content.module.written_in)
                return _shown(result, Content(other, [fault.inputs]), outcome)
            return _shown(result, replace(content, inputs=[fault.inputs]), outcome)
    return _shown(result, content, outcome)


def _ask(backend: TimedDriver, written_in: Dialect, module: Module, runs: Runs, purpose: Purpose) -> Ran | Declined:
    content = Content(replace(module, written_in=written_in), runs)
    try:
        lacks = _lacks(content, backend)
        if lacks:
            return Declined(outside_text(lacks)[:_MOST_REFUSAL_CHARACTERS])
        outcome = backend.run(content)
    except Error as error:
        return Declined(f"{NOT_DELIVERED}: {error}"[:_MOST_REFUSAL_CHARACTERS])
    # INVALID is a failure of the harness's own conversion.
    if outcome.status in (Ending.UNSUPPORTED, Ending.INVALID):
        first_line = outcome.message.partition("\n")[0]
        return Declined(first_line[:_MOST_REFUSAL_CHARACTERS])
    if outcome.status != Ending.DONE:
        broken = _unanswered(outcome, content)
    else:
        try:
            return Ran([fitted(module, outputs) for outputs in outcome.outputs])
        except WrongOutputs as error:
            broken = _shown(Result("", Status.FAIL, str(error), wrong_signature=True), content, outcome)
    raise _BrokeOnAnotherProgram(_with_context(f"on {purpose.value}", broken))


def _unanswered(outcome: Outcome, content: Content) -> Checked:
    if outcome.status == Ending.UNSUPPORTED:
        return Checked(Result("", Status.UNSUPPORTED, outcome.message))
    # A worker says "fail" only of outputs that it cannot even read back.
    result = Result(
        "",
        Status(outcome.status),
        outcome.message,
        wrong_signature=outcome.status == Ending.FAIL,
        stage=outcome.stage,
        signal=outcome.signal,
    )
    return _shown(result, content, outcome)


def _shown(result: Result, content: Content, outcome: Outcome) -> Checked:
    """With the program, its inputs, and what the backend printed."""
    result = replace(
        result,
        program=program_preview(content, outcome.dialects[0]),
        inputs=inputs_preview(content.inputs[0]),
        backend_output=outcome.output_text,
    )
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
    unusual = {}
    if later.status == Status.PASS:
        unusual = {name: counts[name] for name in ALL if name in counts}
    return replace(
        later,
        allowances=list(unusual),
        unusual=unusual,
        width_ulps=max(earlier.width_ulps, later.width_ulps),
        error_ulps=max(errors, default=None),
        evidence=earlier.evidence | later.evidence,
    )
