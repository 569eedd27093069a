"""An examination's conclusion, as a result that reports can show."""

from collections.abc import Sequence
from dataclasses import replace

from conformance.gate.accuracy import error_in_ulps
from conformance.gate.differences import difference, inputs_beside
from conformance.gate.element_inputs import operands_of
from reference import Module
from reference.base.errors import counted
from reference.ir.element_types import Array
from reference.verdict import wording
from reference.verdict.backend import Runs
from reference.verdict.outcomes import Conclusion, Diverged, Evidence, Failed, Fault, Outcome, Passed, Undecided
from reports.results import ACCUMULATION, Difference, Result, Status

_MOST_DIFFERENCES = 4


def result_of(conclusion: Conclusion, module: Module, received: Runs, own: Runs, runs: Runs = ()) -> Result:
    """It does not yet name its case. `own` has the reference's outputs, and `runs` the inputs."""
    errors = []
    for run, (verdicts, theirs, ours) in enumerate(zip(conclusion.outputs, received, own, strict=False)):
        inputs = runs[run] if runs else ()
        for verdict, their_array, our_array in zip(verdicts, theirs, ours, strict=False):
            errors.append(error_in_ulps(module, verdict, their_array, our_array, inputs))
    evidence = _evidence_text(conclusion.evidence)
    if isinstance(conclusion.outcome, Passed) and conclusion.outcome.narrow_sums:
        evidence[ACCUMULATION] = wording.narrow_sums_text(conclusion.outcome.narrow_sums)
    return replace(
        _of_outcome(conclusion.outcome),
        evidence=evidence,
        width_ulps=float(f"{conclusion.width_ulps:.3g}"),
        error_ulps=max((each for each in errors if each is not None), default=None),
    )


def _of_outcome(outcome: Outcome) -> Result:
    match outcome:
        case Passed(needed):
            return Result("", Status.PASS, allowances=list(needed), unusual=dict(needed))
        case Undecided():
            return Result("", Status.INCONCLUSIVE, wording.undecided_text(outcome))
        case Diverged(fault):
            return Result(
                "",
                Status.DIVERGED,
                wording.diverged_text(outcome),
                wrong_elements=_count_wrong([fault]),
                differences=[difference(fault.run, fault.check, {})],
            )
        case Failed(faults):
            shown = [(fault, _beside(fault)) for fault in faults[:_MOST_DIFFERENCES]]
            differences = [_difference(fault, beside) for fault, beside in shown]
            return Result(
                "",
                Status.FAIL,
                _fault_text(*shown[0], differences[0]),
                wrong_elements=_count_wrong(faults),
                differences=differences,
            )


def _difference(fault: Fault, beside: dict[str, Array]) -> Difference:
    operands = None if beside or fault.check.verdict.misfit else operands_of(fault)
    return difference(fault.run, fault.check, beside, operands)


def _fault_text(fault: Fault, beside: dict[str, Array], wrong: Difference) -> str:
    text = wording.fault_text(fault, list(beside.values()))
    if beside or not wrong.input_names or not wrong.worst:
        return text
    parts = zip(wrong.input_names, wrong.worst[0].inputs, strict=True)
    named = [name + part if part.startswith("[") else f"{name} = {part}" for name, part in parts if part]
    return f"{text}; it comes from {', '.join(named)}" if named else text


def _count_wrong(faults: Sequence[Fault]) -> int:
    return sum(int(fault.check.verdict.wrong.sum()) for fault in faults)


def _beside(fault: Fault) -> dict[str, Array]:
    if fault.check.place.cut:
        return {}
    return inputs_beside(fault.module, fault.inputs, fault.check.received)


def _evidence_text(evidence: Evidence) -> dict[str, str]:
    text = {}
    if evidence.cuts or evidence.no_copy:
        text["cuts"] = evidence.no_copy or f"{evidence.cuts:,} checked"
    if evidence.probe_runs or evidence.probe_declined:
        text["probes"] = counted(evidence.probe_runs, "run")
    if evidence.probe_declined:
        text["probes"] += f"; the backend declined another ({evidence.probe_declined})"
    if evidence.pieces:
        text["pieces"] = f"{evidence.pieces:,} run"
    if evidence.ratio is not None:
        text["distance"] = f"{evidence.ratio:.2g} times that of the widest legal execution tried"
    return text
