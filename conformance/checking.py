"""One case, from its program to its result."""

import time
from collections.abc import Sequence

import numpy as np

from cases.case import Case, Content
from conformance.differences import difference, summarize
from conformance.worker import Outcome, Worker
from reference import Error, Module, evaluate, print_hlo
from reference.bounds.allowances import ALL
from reference.bounds.profile import Profile
from reference.bounds.verdict import check_room_for_bounds, judge
from reference.errors import counted
from reference.hlo.element_types import TOKEN, Array, Kind, type_of
from reference.hlo.shapes import flatten, leaves, unflatten
from reports.results import Result

_MOST_DIFFERENCES = 4
_MOST_PROGRAM_CHARACTERS = 20_000


def check_case(case: Case, worker: Worker, profile: Profile, timeout: float) -> Result:
    start = time.monotonic()
    try:
        result = _check(case, worker, profile, timeout)
    except Error as error:
        result = Result(case.id, "invalid", str(error) if error.file or not case.path else f"{case.path}: {error}")
    except Exception as error:  # One case must not cost the others their results.
        result = Result(case.id, "invalid", f"the harness failed on this case: {type(error).__name__}: {error}")
    result.seconds = round(time.monotonic() - start, 4)
    return result


def _check(case: Case, worker: Worker, profile: Profile, timeout: float) -> Result:
    if case.refusal is not None:
        return _check_refusal(case)
    content = case.load()
    check_room_for_bounds(content.module)
    _check_recorded(content)
    text = print_hlo(content.module)
    outcome = worker.run(text, content.inputs, timeout)
    result = Result(case.id, outcome.status, outcome.message, backend_seconds=round(outcome.seconds, 4))
    if outcome.status == "done":
        _judge_runs(result, content, outcome.outputs, profile)
    elif outcome.status != "unsupported":
        result.stage = outcome.stage
    if result.status != "unsupported":
        result.delivery = _delivery(content.module, outcome)
    if result.status not in ("pass", "unsupported"):
        result.backend_output = outcome.output_text
        result.program = text if len(text) <= _MOST_PROGRAM_CHARACTERS else text[:_MOST_PROGRAM_CHARACTERS] + "\n[...]"
    return result


def _check_refusal(case: Case) -> Result:
    try:
        case.load()
    except Error as error:
        return Result(case.id, "pass", f"refused: {error}", must_be_refused=True)
    return Result(
        case.id,
        "invalid",
        f"the reference accepts a program that must be refused: {case.refusal}",
        must_be_refused=True,
    )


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


def _judge_runs(result: Result, content: Content, outputs: list[list[Array]], profile: Profile) -> None:
    module, needed, doubt = content.module, set[str](), ""
    for run, (arguments, received) in enumerate(zip(content.inputs, outputs, strict=True)):
        if problem := _signature_problem(module, received):
            result.status, result.message = "fail", problem
            return
        # Whatever a backend returns for a token is right.
        shapes = leaves(module.result_shape)
        received = [np.zeros((), bool) if s.type is TOKEN else r for s, r in zip(shapes, received, strict=True)]
        verdict = judge(module, unflatten(module.parameter_shapes, arguments), received, profile)
        needed.update(verdict.allowances)
        doubt = doubt or verdict.reason
        for index, output in enumerate(verdict.outputs):
            if output.wrong.any() and len(result.differences) < _MOST_DIFFERENCES:
                result.differences.append(difference(run, index, output, received[index], arguments))
    if result.differences:
        result.status, result.message = "fail", summarize(result.differences[0])
    elif doubt:
        result.status, result.message = "inconclusive", doubt
    else:
        result.status, result.allowances = "pass", [name for name in ALL if name in needed]


def _signature_problem(module: Module, received: Sequence[Array]) -> str:
    shapes = leaves(module.result_shape)
    if len(received) != len(shapes):
        returned, wanted = counted(len(received), "array"), counted(len(shapes), "output")
        return f"the backend returned {returned}, but the program has {wanted}"
    for index, (array, shape) in enumerate(zip(received, shapes, strict=True)):
        if shape.type is not TOKEN and (array.dtype != shape.type.dtype or array.shape != shape.dims):
            return f"output {index} is {array.dtype}{list(array.shape)}, but must be {shape}"
    return ""


def _check_recorded(content: Content) -> None:
    """Recorded outputs may come from a less accurate implementation, so only a gross difference is a fault."""
    if all(output is None for output in content.recorded):
        return
    arguments = unflatten(content.module.parameter_shapes, content.inputs[0])
    own = flatten(evaluate(content.module, *arguments))
    recorded = [mine if theirs is None else theirs for mine, theirs in zip(own, content.recorded, strict=True)]
    far = [_differ_grossly(*pair) for pair in zip(recorded, own, strict=True)]
    if any(mask.any() for mask in far):
        for index, output in enumerate(judge(content.module, arguments, recorded, Profile()).outputs):
            if (output.wrong & far[index]).any():
                problem = summarize(difference(0, index, output, recorded[index], content.inputs[0]))
                raise Error(f"the recorded outputs are not a legal answer: {problem}")


def _differ_grossly(a: Array, b: Array) -> Array:
    """For floats: in the first half of their digits."""
    element = type_of(a)
    with np.errstate(all="ignore"):
        x, y = a.astype(element.widest), b.astype(element.widest)
        if element.kind not in Kind.INEXACT:
            return np.asarray(x != y)
        digits = element.unit_roundoff**0.5
        return np.asarray(~np.isclose(x, y, rtol=digits, atol=digits, equal_nan=True))
