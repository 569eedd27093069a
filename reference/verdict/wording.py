"""An outcome in words: a wrong array's worst elements and what they may be, or why nothing was decided."""

import math
import os
from collections.abc import Sequence

import numpy as np

from reference.base.errors import counted
from reference.bounds.sets.allowed import Allowed
from reference.bounds.sets.spans import ends, from_keys, to_keys
from reference.formats.dialects import op_name
from reference.formats.hlo.sources import file_and_line, layer_of
from reference.ir.element_types import Array, convert, total_order
from reference.ir.syntax.literals import format_elements
from reference.verdict import outcomes
from reference.verdict.bounded.elements import ArrayVerdict
from reference.verdict.bounded.findings import Check, Finding
from reference.verdict.outcomes import Blame, Diverged, Fault, NarrowSums, Origin, Undecided
from reference.verdict.spread.comparison import Comparison, View


def as_text(value: Array) -> str:
    return format_elements(np.asarray(value))[0]


def distances(verdict: ArrayVerdict, received: Array) -> Array:
    """In steps of the type, to the nearest allowed value; infinite between NaN and a number."""
    components = (received.real, received.imag) if len(verdict.sets) == 2 else (received,)
    with np.errstate(all="ignore"):
        return np.asarray(np.max([_distance(*pair) for pair in zip(verdict.sets, components, strict=True)], axis=0))


def worst_indices(wrong: Array, distances: Array, count: int) -> list[tuple[int, ...]]:
    places = np.flatnonzero(wrong)
    worst = places[np.argsort(-distances.ravel()[places], kind="stable")[:count]]
    return [tuple(map(int, np.unravel_index(flat, wrong.shape))) for flat in worst]


def allowed_text(verdict: ArrayVerdict, index: tuple[int, ...]) -> str:
    with np.errstate(all="ignore"):
        texts = [_describe(each, index) for each in verdict.sets]
    return f"real {texts[0]}; imaginary {texts[1]}" if len(texts) == 2 else texts[0]


def fault_text(fault: Fault, beside: Sequence[Array] = ()) -> str:
    """`beside` holds the inputs that explain an element at the same index."""
    root = fault.module.entry.root
    piece = f"in the piece of the program that ends at {root.name} ({root.op.name})"
    origin = {
        Origin.PROGRAM: "",
        Origin.PROBE_INPUTS: "on probe inputs: ",
        Origin.PROBE_PROGRAM: f"on probe inputs, with {root.name} as a program of its own: ",
        Origin.PIECE: f"{piece}: ",
        Origin.PIECE_ON_PROBE_INPUTS: f"on probe inputs, {piece}: ",
    }[fault.origin]
    text = origin + check_text(fault.check, beside)
    return f"first wrong: {blame_text(fault.blame)}; {text}" if fault.blame else text


def blame_text(blame: Blame) -> str:
    """Such as "tanh at model.py:41, in layer block2/mlp"."""
    callers = [frame.caller for frame in blame.frames]
    text = op_name(blame.instruction, blame.module.written_in).removeprefix("stablehlo.")
    line = file_and_line(blame.module, blame.instruction, callers)
    if line:
        text += f" at {line.removeprefix(os.path.join(os.getcwd(), ''))}"
    layer = layer_of(blame.instruction, callers)
    if layer:
        text += f", in layer {layer}"
    trips = [str(frame.turn + 1) for frame in blame.frames if frame.is_trip]
    if trips:
        text += f", in loop iteration {' > '.join(trips)}"
    return text if blame.is_exact else f"{text}, or a step before it"


def narrow_sums_text(needed: NarrowSums) -> str:
    fault = needed.fault
    types = " or ".join(needed.types)
    first = blame_text(fault.blame) if fault.blame else str(fault.check.place)
    return (
        f"the pass needed {types} accumulation, first for {first}. "
        f"To add up in {types} is legal, but far less accurate than to add up in f32"
    )


def diverged_text(outcome: Diverged) -> str:
    text = _divergence_text(outcome)
    blame = outcome.fault.blame
    return f"{text}; it comes from {blame_text(blame)}" if blame else text


def _divergence_text(outcome: Diverged) -> str:
    check = outcome.fault.check
    text = _distance_text(outcome.comparison)
    if check.verdict.misfit:
        return text
    (index,) = worst_indices(check.verdict.wrong, distances(check.verdict, check.received), 1)
    measure = outcome.comparison.furthest
    assert measure
    where = f"at {list(index)} " if index else ""
    received = as_text(check.received[index])
    return f"{text}; {where}it is {received}, and the reference's {as_text(measure.reference[index])}"


def undecided_text(outcome: Undecided) -> str:
    text = _doubt_text(outcome.doubt)
    if outcome.no_copy:
        text += f", and cuts cannot decide: {outcome.no_copy}"
    if outcome.copy_differs:
        text += "; the program gives other outputs when it also returns its inner values"
    comparison = outcome.comparison
    if comparison and not comparison.is_bounded:
        text += ". Legal executions differ even in their sizes, or in whether they end"
    elif comparison and comparison.ratio and comparison.executions:
        text += f". It could be rounding: {_distance_text(comparison)}"
    return text


def _doubt_text(doubt: outcomes.Doubt) -> str:
    match doubt:
        case outcomes.PathUndecided():
            return "a loop's end, a branch or a size has more than one legal answer"
        case outcomes.Unproven(finding):
            return (
                f"{_share(finding.unproven, finding)} are neither known to be right nor provably wrong: "
                "they depend on an order, a rounding or an error that the specs or the profile leave free"
            )
        case outcomes.WaiverSpread(finding):
            return (
                f"{_share(finding.needs_spread_waiver, finding)} are not the usual answer, and were not checked: "
                "they are computed from a value that the specs leave open"
            )
        case outcomes.TooWide(finding):
            return f"for {_share(finding.too_wide, finding)}, legal rounding error is larger than a typical value"
        case outcomes.Unusual():
            return "it is within its bounds, but far from the exact answer"
        case outcomes.NotRepeated():
            return "its random bits look uniform, but were not seen to repeat for the same state"


def _share(count: int, finding: Finding) -> str:
    return f"{count:,} of the {finding.size:,} elements of {finding.place}"


def _distance_text(comparison: Comparison) -> str:
    measure = comparison.furthest
    assert measure
    subject = f"output {measure.index}"
    if measure.view is View.SORTED:
        subject += ", with its values sorted,"
    executions = counted(comparison.executions, "legal execution")
    if math.isinf(measure.distance):
        return f"{subject} has NaN or infinity where {executions} all have numbers"
    if measure.is_share:
        theirs = (
            f"{subject} differs from the reference's in {100 * measure.distance**2:.3g}% of the unverified elements"
        )
        return f"{theirs}, and the furthest of {executions} in {100 * measure.spread**2:.3g}%"
    off = f"{100 * measure.distance / measure.size:.3g}% of its norm" if measure.size else f"{measure.distance:.3g}"
    return f"{subject} is {off} from the reference's, {measure.ratio:.2g} times as far as the widest of {executions}"


def check_text(check: Check, beside: Sequence[Array] = ()) -> str:
    verdict = check.verdict
    place = str(check.place)
    if verdict.misfit:
        return f"{place} is wrong as a whole: {verdict.misfit}"
    (index,) = worst_indices(verdict.wrong, distances(verdict, check.received), 1)
    inputs = f" for inputs {', '.join(as_text(each[index]) for each in beside)}" if beside else ""
    where = f" in {verdict.wrong.sum():,} of {verdict.wrong.size:,} elements; at {list(index)}" if index else ":"
    return (
        f"{place}{', the first wrong cut,' * bool(check.place.cut)} is wrong{where}{inputs} "
        f"it is {as_text(check.received[index])}, but must be {allowed_text(verdict, index)}"
    )


def _distance(allowed: Allowed, values: Array) -> Array:
    element = allowed.element
    keys = to_keys(values, element)
    nearest = np.full(values.shape, np.inf)
    for span in allowed.spans:
        closest = convert(from_keys(np.clip(keys, span.low, span.high), element), element)
        a, b = (total_order(each) if element.is_float else to_keys(each, element) for each in (values, closest))
        steps = np.asarray(np.maximum(a, b) - np.minimum(a, b)).view(np.uint64)
        nearest = np.minimum(nearest, np.where(span.is_empty, np.inf, steps))
    is_nan = np.isnan(values.astype(np.float64))
    return np.where(allowed.holds(values), 0, np.where(is_nan, np.inf, nearest))


def _describe(allowed: Allowed, index: tuple[int, ...]) -> str:
    choices = []
    for span in allowed.spans:
        if not span.is_empty[index]:
            low, high = (as_text(convert(end[index], allowed.element)) for end in ends(span, allowed.element))
            choices.append(low if low == high else f"{low} to {high}")
    text = " or ".join([*dict.fromkeys(choices), *["nan"] * bool(allowed.nan[index])])
    return f"{text}, or with more entries of the init value" if allowed.history.repeats else text
