"""A wrong array in words: its worst elements, and what they were allowed to be."""

from collections.abc import Sequence

import numpy as np

from reference.bounds.outputs import OutputVerdict
from reference.bounds.sets import Allowed
from reference.bounds.spans import ends, from_keys, to_keys
from reference.bounds.trials import Check
from reference.hlo.element_types import Array, convert, total_order
from reference.hlo.literals import format_elements


def as_text(value: Array) -> str:
    return format_elements(np.asarray(value))[0]


def distances(verdict: OutputVerdict, received: Array) -> Array:
    """In steps of the type, to the nearest allowed value; infinite between NaN and a number."""
    components = (received.real, received.imag) if len(verdict.sets) == 2 else (received,)
    with np.errstate(all="ignore"):
        return np.asarray(np.max([_distance(*pair) for pair in zip(verdict.sets, components, strict=True)], axis=0))


def worst_indices(wrong: Array, distances: Array, count: int) -> list[tuple[int, ...]]:
    places = np.flatnonzero(wrong)
    worst = places[np.argsort(-distances.ravel()[places], kind="stable")[:count]]
    return [tuple(map(int, np.unravel_index(flat, wrong.shape))) for flat in worst]


def allowed_text(verdict: OutputVerdict, index: tuple[int, ...]) -> str:
    with np.errstate(all="ignore"):
        texts = [_describe(each, index) for each in verdict.sets]
    return f"real {texts[0]}; imaginary {texts[1]}" if len(texts) == 2 else texts[0]


def summary(check: Check, origin: str = "", beside: Sequence[Array] = ()) -> str:
    """`beside` holds the inputs that explain an element at the same index."""
    verdict, place = check.verdict, f"{origin}: " * bool(origin) + str(check.place)
    if verdict.misfit:
        return f"{place} is in range, but {verdict.misfit}"
    (index,) = worst_indices(verdict.wrong, distances(verdict, check.received), 1)
    inputs = f" for inputs {', '.join(as_text(each[index]) for each in beside)}" if beside else ""
    where = f" in {verdict.wrong.sum():,} of {verdict.wrong.size:,} elements; at {list(index)}" if index else ":"
    return (
        f"{place}{', the first wrong cut,' * bool(check.place.cut)} is wrong{where}{inputs} "
        f"it is {as_text(check.received[index])}, but must be {allowed_text(verdict, index)}"
    )


def _distance(allowed: Allowed, values: Array) -> Array:
    element = allowed.element
    keys, nearest = to_keys(values, element), np.full(values.shape, np.inf)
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
    return f"{text}, or with more entries of the init value" if allowed.repeats else text
