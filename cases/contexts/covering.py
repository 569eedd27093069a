"""The covering array of ops, types, sizes and contexts.

Each op takes a block's contexts in order, and steps through its types, the sizes and the partners as it goes. Where
each walk begins is a hash of the op's name. So an op's rows depend on no other op's, and on no later context.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from cases.contexts.blocks import BLOCKS, Block
from cases.contexts.ops import FAULT_PRONE, SUBJECTS
from cases.contexts.ops.record import Subject
from cases.contexts.transforms import CONTEXTS
from cases.contexts.transforms.record import Need
from cases.contexts.type_classes import CLASSES
from reference.ir.element_types import ElementType

Item = TypeVar("Item")

# Neighbours in this list are of different magnitudes, so that a short walk meets most.
_SIZES = (1, 33, 127, 256, 1025, 8, 31, 128, 257, 1023, 32, 129, 255, 1024)
# It passes each of the usual thresholds, and is a multiple of no tile.
PAST_THRESHOLDS = 1025
# The greatest size of each magnitude.
_MAGNITUDES = (8, 33, 129, 257, 1025)
_LONG_SIZES = (2**16 + 1, 2**20 + 1)


class Row(NamedTuple):
    subject: Subject
    type_class: str
    element: ElementType
    size: int
    contexts: tuple[str, ...]  # From the inside out.

    @property
    def id(self) -> str:
        return f"contexts/{self.subject.opcode}/{self.element}/{self.size}/{'-'.join(self.contexts)}"


def in_turn(items: Sequence[Item], turn: int) -> Item:
    return items[turn % len(items)]


def hashed(text: str) -> int:
    return zlib.crc32(text.encode())


def rows() -> Iterator[Row]:
    """An id may come more than once."""
    others = [subject for subject in SUBJECTS.values() if subject not in FAULT_PRONE]
    completed: set[str] = set()
    for block in BLOCKS:
        dense = [row for subject in FAULT_PRONE for row in _dense_rows(block, subject)]
        yield from dense
        for name in (*block.contexts, *block.partners):
            if name not in completed:
                yield from _completing_rows(name, [row for row in dense if name in row.contexts])
                completed.add(name)
        if block.is_for_every_op:
            for subject in others:
                yield from _walk(block, subject, subject.classes, "every class")


def _suits(subject: Subject, context: str) -> bool:
    return CONTEXTS[context].needs in subject.offers


def _row(subject: Subject, type_class: str, size: int, contexts: tuple[str, ...]) -> Row:
    element = in_turn(subject.types_in(type_class), hashed(f"{subject.opcode}/{contexts[0]}") >> 8)
    return Row(subject, type_class, element, size, contexts)


def _walk(block: Block, subject: Subject, classes: Sequence[str], name: str) -> Iterator[Row]:
    first_class, first_size, first_partner = (subject.number(f"{block.name}/{name}/{each}") for each in "tsp")
    step = 0
    for turn, context in enumerate(block.contexts):
        contexts = (context,) if _suits(subject, context) else ()
        if block.partners:
            contexts += (in_turn(block.partners, first_partner + turn),)
        if contexts:
            yield _row(subject, in_turn(classes, first_class + step), in_turn(_SIZES, first_size + step), contexts)
            step += 1


def _dense_rows(block: Block, subject: Subject) -> Iterator[Row]:
    """In f32, where backends have most special kernels, the size is always past their thresholds."""
    for number, group in enumerate(block.groups):
        classes = [name for name in group if name in subject.classes]
        if not classes:
            continue
        for row in _walk(block, subject, classes, f"group {number}"):
            yield row._replace(size=PAST_THRESHOLDS) if classes == ["single"] else row


def _completing_rows(context: str, own: Sequence[Row]) -> Iterator[Row]:
    """The type classes and the magnitudes that a context's own rows lack, on the ops that are prone to faults."""
    hosts = [subject for subject in FAULT_PRONE if _suits(subject, context)]
    met_classes = {row.type_class for row in own}
    met_sizes = {next(size for size in _MAGNITUDES if row.size <= size) for row in own}
    classes = [name for name in CLASSES if name not in met_classes and _takes(context, hosts, name)]
    sizes = [size for size in _MAGNITUDES if size not in met_sizes]
    turn = hashed(context) >> 4
    for step in range(max(len(classes), len(sizes))):
        type_class = in_turn(classes or ["single"], step)
        host = in_turn([each for each in hosts if type_class in each.classes], turn + step)
        yield _row(host, type_class, in_turn(sizes or _MAGNITUDES, turn + step), (context,))
    for step, size in enumerate(_LONG_SIZES[:1] if CONTEXTS[context].writes_out_arrays else _LONG_SIZES):
        yield _row(in_turn(hosts, turn + step), "single", size, (context,))


def _takes(context: str, hosts: Sequence[Subject], type_class: str) -> bool:
    if Need.SUM in CONTEXTS[context].needs and type_class in ("pred", "complex"):
        return False
    return any(type_class in each.classes for each in hosts)
