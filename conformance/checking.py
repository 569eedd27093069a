"""One case, from its program to its result."""

import time
from collections.abc import Sequence

import numpy as np

from cases.case import Case, Content
from conformance.differences import difference, summarize
from conformance.program import Source
from conformance.worker import Outcome, Worker
from reference import Error, Module, print_hlo
from reference.boundary import Signature
from reference.bounds.allowances import ALL
from reference.bounds.profile import Profile
from reference.bounds.verdict import Verdict, check_room_for_bounds, judge
from reference.devices import grid_of
from reference.errors import counted
from reference.evaluation import evaluate_flat
from reference.hlo.element_types import TOKEN, Array, Kind, type_of
from reference.hlo.shapes import ArrayShape, Dims, leaves
from reference.values import resized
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
    result, following = _check_call(case, case.load(), worker, profile, timeout)
    while following and result.status == "pass":
        earlier, (result, following) = result, _check_call(case, following, worker, profile, timeout)
        result.allowances = [name for name in ALL if name in earlier.allowances + result.allowances]
        result.backend_seconds += earlier.backend_seconds
        result.message = result.message and f"in a later call, with the variables that it returned: {result.message}"
    return result


def _check_call(
    case: Case, content: Content, worker: Worker, profile: Profile, timeout: float
) -> tuple[Result, Content | None]:
    check_room_for_bounds(content.module)
    module, text = content.module, print_hlo(content.module)
    # The reference goes first where it may refuse, so that no backend is blamed for an endless loop.
    runs_first = module.opcodes & {"while", "custom-call"} or module.has_dynamic_shapes
    own = [evaluate_flat(module, inputs) for inputs in content.inputs] if runs_first else []
    _check_recorded(content, own)
    if lacking := _lacking(module, worker.declared):
        return Result(case.id, "unsupported", lacking), None
    outcome = worker.run(
        Source(text, content.stablehlo_text, *grid_of(module), content.graphdef_text, content.variables),
        content.inputs,
        timeout,
    )
    result = Result(case.id, outcome.status, outcome.message, backend_seconds=round(outcome.seconds, 4))
    if outcome.status == "done":
        _judge_runs(result, content, outcome.outputs, own, profile)
    elif outcome.status != "unsupported":
        result.stage = outcome.stage
    if result.status != "unsupported":
        result.delivery = _delivery(content.module, outcome)
    if result.status not in ("pass", "unsupported"):
        result.backend_output = outcome.output_text
        result.program = text if len(text) <= _MOST_PROGRAM_CHARACTERS else text[:_MOST_PROGRAM_CHARACTERS] + "\n[...]"
    return result, content.following(outcome.outputs[-1]) if content.following and result.status == "pass" else None


def _lacking(module: Module, declared: dict[str, str]) -> str:
    """Programs whose arrays cross the boundary in a special way go only to backends that say they take them."""
    signature, needed = Signature.of(module), grid_of(module).size
    if needed > int(declared.get("devices", 1)):
        return f"the program needs {needed} devices, but the backend's `devices` is {declared.get('devices', 1)}"
    if (signature.infeed or signature.outfeed) and declared.get("host_transfers") != "True":
        return "the program has host transfers, but the backend does not set `host_transfers`"
    return ""


def _check_refusal(case: Case) -> Result:
    try:
        content = case.load()
        for inputs in content.inputs:
            evaluate_flat(content.module, inputs)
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


def _judge(module: Module, inputs: Sequence[Array], outputs: Sequence[Array], profile: Profile) -> Verdict:
    arguments, infeed = Signature.of(module).split(inputs)
    return judge(module, arguments, outputs, profile, infeed)


def _judge_runs(
    result: Result, content: Content, outputs: list[list[Array]], own: list[list[Array]], profile: Profile
) -> None:
    module, needed, doubt = content.module, set[str](), ""
    shapes = Signature.of(module).outputs
    for run, (arguments, received) in enumerate(zip(content.inputs, outputs, strict=True)):
        sizes = [each.shape for each in own[run]] if module.has_dynamic_shapes else [shape.dims for shape in shapes]
        if problem := _signature_problem(shapes, sizes, received):
            result.status, result.message = "fail", problem
            return
        # Whatever a backend returns for a token is right, and so is any padding of a dynamic size.
        received = [
            np.zeros((), bool) if shape.type is TOKEN else resized(array, dims)
            for shape, dims, array in zip(shapes, sizes, received, strict=True)
        ]
        verdict = _judge(module, arguments, received, profile)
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


def _signature_problem(shapes: list[ArrayShape], sizes: list[Dims], received: Sequence[Array]) -> str:
    if len(received) != len(shapes):
        returned, wanted = counted(len(received), "array"), counted(len(shapes), "output")
        return f"the backend returned {returned}, but the program has {wanted}"
    for index, (array, shape, dims) in enumerate(zip(received, shapes, sizes, strict=True)):
        if shape.type is not TOKEN and (array.dtype != shape.type.dtype or array.shape not in (shape.dims, dims)):
            return f"output {index} is {array.dtype}{list(array.shape)}, but must be {ArrayShape(shape.type, dims)}"
    return ""


def _check_recorded(content: Content, evaluated: list[list[Array]]) -> None:
    """Recorded outputs may come from a less accurate implementation, so only a gross difference is a fault."""
    if all(output is None for output in content.recorded):
        return
    own = evaluated[0] if evaluated else evaluate_flat(content.module, content.inputs[0])
    pairs = zip(own, content.recorded, strict=True)
    recorded = [mine if theirs is None else resized(theirs, mine.shape) for mine, theirs in pairs]
    far = [_differ_grossly(*pair) for pair in zip(recorded, own, strict=True)]
    if any(mask.any() for mask in far):
        for index, output in enumerate(_judge(content.module, content.inputs[0], recorded, Profile()).outputs):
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
