"""The large tier, `large/OP/TYPE/AXIS/SIZE`: past 2^24 elements, where f32 stops counting, and past 2^31 bytes."""

from collections.abc import Iterator
from functools import partial

from numpy.random import Generator

from cases.case import Case, Content
from cases.contexts.ops import SUBJECTS
from cases.contexts.ops.record import Sized, Subject, axes_of
from cases.contexts.ops.values import Sign
from reference.ir.element_types import BY_NAME, ElementType
from reference.verdict.bounded.search import check_room_for_bounds

# Enough past a power of two that many indices are, and odd.
_BEYOND = 2**16 + 1
# Each is an op, a type and an axis.
_PAST_2_TO_24 = """
    add/f32/columns  multiply/bf16/rows  exponential/f32/columns  compare/s32/columns  select/u8/columns
    convert/s32/columns  iota/s32/columns  broadcast/f32/rows  transpose/s8/columns  reverse/f32/columns
    slice/bf16/columns  pad/f32/columns  concatenate/u8/columns  dynamic-slice/f32/length
    dynamic-update-slice/f32/length  gather/f32/length  gather/bf16/count  scatter/f32/length  scatter/s32/count
    reduce/s32/length  reduce/f32/kept  reduce-window/f32/length  sort/s32/length  topk/f32/length  dot/s32/depth
    dot/f32/rows  rng-bit-generator/u32/columns  while/f32/columns  all-reduce/f32/share  all-gather/bf16/share
    reduce-scatter/f32/share  collective-permute/s32/share"""
# Offsets in bytes pass 2^31. In a type of one byte, so do those in elements.
_PAST_2_TO_31_BYTES = """
    dynamic-slice/s64/length  gather/s64/length  reduce/s64/length  dynamic-update-slice/s64/length  add/s64/columns
    dynamic-slice/u8/length  gather/u8/length"""


def cases() -> Iterator[Case]:
    for row in _PAST_2_TO_24.split():
        yield _case(row, elements=2**24)
    for row in _PAST_2_TO_31_BYTES.split():
        element = BY_NAME[row.split("/")[1]]
        yield _case(row, elements=2**31 // element.dtype.itemsize)


def _case(row: str, elements: int) -> Case:
    opcode, type_name, axis = row.split("/")
    size = elements + _BEYOND
    make = partial(_content, SUBJECTS[opcode], BY_NAME[type_name], axis, size)
    return Case(f"large/{row}/{size}", make, may_be_smoke=False, is_large=True)


def _content(subject: Subject, element: ElementType, axis: str, size: int, random: Generator) -> Content:
    form = next(form for form in subject.forms if axis in axes_of(form))
    program = subject.side_by_side(element, [Sized(form, dict.fromkeys(subject.axes, 1) | {axis: size})])
    # Before the inputs are drawn, since they alone may not fit.
    check_room_for_bounds(program.module)
    return program.filled(random, [Sign.MIXED])
