"""The covering array of ops, types, sizes and contexts.

Each op takes a block's contexts in order, and steps through its types, the sizes and the partners as it goes. Where
each walk begins is a hash of the op's name. So an op's rows depend on no other op's, and on no later context.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cases.contexts.blocks import BLOCKS, Block
from cases.contexts.ops import FAULT_PRONE, SUBJECTS
from cases.contexts.ops.record import Subject
from cases.contexts.transforms import CONTEXTS
from cases.contexts.turns import hashed, in_turn
from cases.contexts.type_classes import CLASSES
from reference.ir.element_types import ElementType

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
    has_every_form: bool = False

    @property
    def id(self) -> str:
        return f"contexts/{self.subject.opcode}/{self.element}/{self.size}/{'-'.join(self.contexts)}"


def rows() -> Iterator[Row]:
    """An id may come more than once. The first row with it counts."""
    others = [subject for subject in SUBJECTS.values() if subject not in FAULT_PRONE]
    for block in BLOCKS:
        dense = [row for subject in FAULT_PRONE for row in _dense_rows(block, subject)]
        yield from dense
        if not block.is_for_every_op:
            yield from (_long_row(context, _LONG_SIZES[0]) for context in block.contexts)
            continue
        for subject in others:
            yield from _walk(block, subject, subject.classes, "every class")
        for context in block.contexts:
            yield from _completing_rows(context, dense)
        # One round meets every partner. If later rounds counted, a new context could displace a completing row.
        one_round = replace(block, contexts=block.contexts[: len(block.partners)])
        first_rows = [row for subject in FAULT_PRONE for row in _dense_rows(one_round, subject)]
        for partner in block.partners:
            yield from _completing_rows(partner, first_rows)


def _suits(subject: Subject, context: str) -> bool:
    return CONTEXTS[context].needs in subject.offers


def _hosts(context: str) -> list[Subject]:
    return [subject for subject in FAULT_PRONE if _suits(subject, context)]


def _row(subject: Subject, type_class: str, size: int, contexts: tuple[str, ...]) -> Row:
    element = in_turn(subject.types_in(type_class), hashed(subject.opcode, contexts[0]))
    return Row(subject, type_class, element, size, contexts)


def _walk(block: Block, subject: Subject, classes: Sequence[str], name: str) -> Iterator[Row]:
    # A partner moves on with the contexts, and a type or a size with the rows, so that none is passed over.
    first_class = hashed(subject.opcode, block.name, name, "class")
    first_size = hashed(subject.opcode, block.name, name, "size")
    first_partner = hashed(subject.opcode, block.name, name, "partner")
    step = 0
    for turn, context in enumerate(block.contexts):
        contexts: tuple[str, ...] = (context,) if _suits(subject, context) else ()
        if block.partners:
            contexts += (in_turn(block.partners, first_partner + turn),)
        if contexts:
            yield _row(subject, in_turn(classes, first_class + step), in_turn(_SIZES, first_size + step), contexts)
            step += 1


def _dense_rows(block: Block, subject: Subject) -> Iterator[Row]:
    for number, sweep in enumerate(block.sweeps):
        classes = [name for name in sweep.classes if name in subject.classes]
        if not classes:
            continue
        for row in _walk(block, subject, classes, f"sweep {number}"):
            # Backends have most special kernels for f32, and take them only past some size.
            yield row._replace(size=PAST_THRESHOLDS, has_every_form=True) if sweep.has_every_form else row


def _long_row(context: str, size: int) -> Row:
    hosts = _hosts(context)
    if CONTEXTS[context].writes_out_arrays:
        # Folders are slow. A sort of so many constants takes XLA half a minute.
        hosts = [each for each in hosts if each.is_elementwise]
    return _row(in_turn(hosts, hashed(context, str(size))), "single", size, (context,))


def _completing_rows(context: str, given: Sequence[Row]) -> Iterator[Row]:
    """For the type classes and the magnitudes at which the given rows lack this context."""
    own = [row for row in given if context in row.contexts]
    hosts = _hosts(context)
    taken = {name for host in hosts for name in host.classes}
    met_classes = {row.type_class for row in own}
    met_sizes = {next(size for size in _MAGNITUDES if row.size <= size) for row in own}
    classes = [name for name in CLASSES if name in taken - met_classes]
    sizes = [size for size in _MAGNITUDES if size not in met_sizes]
    first = hashed(context)
    for step in range(max(len(classes), len(sizes))):
        type_class = in_turn(classes or ["single"], step)
        host = in_turn([each for each in hosts if type_class in each.classes], first + step)
        yield _row(host, type_class, in_turn(sizes or _MAGNITUDES, first + step), (context,))
    for size in _LONG_SIZES[:1] if CONTEXTS[context].writes_out_arrays else _LONG_SIZES:
        yield _long_row(context, size)
