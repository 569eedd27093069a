"""Loops and branches that also return what their bodies record.

A recording computation returns its own result, then each record.
"""

from collections.abc import Sequence

from reference.ir.element_types import BY_NAME
from reference.ir.module import Computation
from reference.ir.shapes import ArrayShape, TupleShape, leaves
from reference.transforms.builder import Builder, Operand
from reference.transforms.expansions import zeros


def _record_shapes(recording: Computation) -> list[ArrayShape]:
    assert isinstance(recording.root.shape, TupleShape)
    return leaves(*recording.root.shape.parts[1:])


def _unpacked(b: Builder, whole: Operand) -> list[Operand]:
    shape = b.shape_of(whole)
    assert isinstance(shape, TupleShape)
    return [b.get_tuple_element(whole, index=index) for index in range(len(shape.parts))]


def recording_loop(condition: Computation, body: Computation, capacity: int) -> Computation:
    """Its records are the number of trips, then a tape for each record of the body, with a row for each trip."""
    tapes = [ArrayShape(each.type, (capacity, *each.dims)) for each in _record_shapes(body)]
    state = TupleShape((body.parameters[0].shape, ArrayShape(BY_NAME["s32"]), *tapes))

    test = Builder("recording_condition")
    test.call(test.get_tuple_element(test.parameter(str(state)), index=0), to_apply=condition)

    b = Builder("recording_body")
    before, trip, *written = _unpacked(b, b.parameter(str(state)))
    after, *records = _unpacked(b, b.call(before, to_apply=body))
    for index, (record, tape) in enumerate(zip(records, tapes, strict=True)):
        row = b.reshape(record, (1, *tape.dims[1:]))
        starts = [b.constant(0, "s32")] * (tape.rank - 1)
        written[index] = b.dynamic_update_slice(written[index], row, trip, *starts)
    b.tuple(after, b.add(trip, b.constant(1, "s32")), *written)

    loop = Builder("recording_loop")
    start = loop.tuple(loop.parameter(str(state.parts[0])), *(zeros(loop, part) for part in state.parts[1:]))
    return loop.build(loop.while_(start, condition=test.build(), body=b.build())).entry


def recording_branches(branches: Sequence[Computation]) -> list[Computation]:
    """Each returns the records of all, with zeros for those of the others."""

    def widened(taken: int) -> Computation:
        b = Builder("recording_branch")
        operand = b.parameter(str(branches[taken].parameters[0].shape))
        result, *own = _unpacked(b, b.call(operand, to_apply=branches[taken]))
        records = [
            record
            for index, branch in enumerate(branches)
            for record in (own if index == taken else [zeros(b, shape) for shape in _record_shapes(branch)])
        ]
        return b.build(b.tuple(result, *records)).entry

    return [widened(index) for index in range(len(branches))]
