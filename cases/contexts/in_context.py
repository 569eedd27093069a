"""The family `contexts/OP/TYPE/SIZE/CONTEXT`: a case for each row of the covering array."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial, reduce

from numpy.random import Generator

from cases.case import Case, Content
from cases.contexts import covering
from cases.contexts.covering import PAST_THRESHOLDS, Row
from cases.contexts.ops import FAULT_PRONE
from cases.contexts.ops.record import Form, Sized, axes_of
from cases.contexts.ops.values import Sign
from cases.contexts.sizes import beside_short_axes
from cases.contexts.transforms import CONTEXTS
from cases.contexts.transforms.record import Context
from cases.contexts.turns import hashed
from reference import Error

# With this size every axis has it, since some faults need a square.
_SQUARE = 8


def cases() -> list[Case]:
    rows: dict[str, Row] = {}
    for row in covering.rows():
        rows.setdefault(row.id, row)
    smoke = _smoke(rows)
    return [
        Case(case_id, partial(_content, rows[case_id]), may_be_smoke=False, is_smoke=case_id in smoke)
        for case_id in sorted(rows)
    ]


def _smoke(rows: dict[str, Row]) -> set[str]:
    """For each context, a short case in f32 and one in another type, of the ops that are prone to faults."""
    candidates: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for case_id, row in rows.items():
        if row.size <= PAST_THRESHOLDS and row.subject in FAULT_PRONE:
            candidates[row.contexts[0], row.type_class == "single"].append(case_id)
    return {min(ids, key=hashed) for ids in candidates.values()}


def _content(row: Row, random: Generator) -> Content:
    context = reduce(Context.then, (CONTEXTS[name] for name in row.contexts))
    for forms in _choices_of_forms(row, random):
        content = context.apply(_bare(row, forms, random), random)
        if content:
            return content
    raise Error(f"the context has nothing to work on in {row.subject.opcode}")


def _choices_of_forms(row: Row, random: Generator) -> list[Sequence[Form]]:
    """Later ones serve if the context needs what the first lacks, such as two operands of one shape."""
    first, *others = forms = row.subject.forms
    if row.size > PAST_THRESHOLDS:
        return [[form] for form in forms]
    if row.has_every_form or not others:
        return [forms]
    return [[first, others[random.integers(len(others))]], forms]


def _bare(row: Row, forms: Sequence[Form], random: Generator) -> Content:
    subject = row.subject
    if row.size > PAST_THRESHOLDS:
        sizes = beside_short_axes(subject, subject.axes[0], row.size)
        return subject.side_by_side(row.element, [Sized(forms[0], sizes)]).filled(random, [Sign.MIXED])
    sizes = dict.fromkeys(_axes(row, random), row.size)
    program = subject.side_by_side(row.element, [Sized(form, sizes) for form in forms])
    return program.filled(random, subject.signs())


def _axes(row: Row, random: Generator) -> Sequence[str]:
    """Those that get the row's size."""
    subject = row.subject
    if row.size == _SQUARE:
        return subject.axes
    axes = [axis for axis in axes_of(subject.forms[0]) if subject.is_cheap(axis, row.size, row.element)]
    if row.size == PAST_THRESHOLDS:
        return axes[:1]
    return [axes[random.integers(len(axes))]]
