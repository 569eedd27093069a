"""The family `contexts/OP/TYPE/SIZE/CONTEXT`: a case for each row of the covering array."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial, reduce

from numpy.random import Generator

from cases.case import Case, Content
from cases.contexts import covering
from cases.contexts.covering import PAST_THRESHOLDS, Row, hashed
from cases.contexts.ops import FAULT_PRONE
from cases.contexts.ops.record import Sized
from cases.contexts.ops.values import Sign
from cases.contexts.sizes import long_program
from cases.contexts.transforms import CONTEXTS
from cases.contexts.transforms.record import Context
from reference import Error

# With this size every axis has it, since some faults need a square.
_SQUARE = 8


def cases() -> list[Case]:
    rows = {row.id: row for row in covering.rows()}
    smoke = _smoke(rows)
    return [
        Case(case_id, partial(_content, row), may_be_smoke=False, is_smoke=case_id in smoke)
        for case_id, row in sorted(rows.items())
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
    content = context.apply(_bare(row, random), random)
    if content is None:
        raise Error(f"the context has nothing to work on in {row.subject.opcode}")
    return content


def _bare(row: Row, random: Generator) -> Content:
    subject = row.subject
    if row.size > PAST_THRESHOLDS:
        return long_program(subject, row.element, subject.axes[0], [row.size], 1).filled(random, [Sign.MIXED])
    sizes = dict.fromkeys(_axes(row, random), row.size)
    program = subject.side_by_side(row.element, [Sized(form, sizes) for form in subject.forms])
    return program.filled(random, subject.signs())


def _axes(row: Row, random: Generator) -> Iterable[str]:
    """Those that get the row's size."""
    subject = row.subject
    if row.size == _SQUARE:
        return subject.axes
    axes = [axis for axis in subject.axes if subject.is_cheap(axis, row.size, row.element)]
    if row.size == PAST_THRESHOLDS:
        return axes[:1]
    return [axes[random.integers(len(axes))]]
