"""Loop records, and their like for branches: loops and branches that also return the cuts of their bodies.

A recording computation returns its own result, then each record.
"""

from collections.abc import Sequence

from reference.ir.element_types import BY_NAME
from reference.ir.module import Computation, Module
from reference.ir.shapes import ArrayShape, TupleShape, leaves
from reference.transforms.builder import Builder, Operand
from reference.transforms.expansions import zeros


class LoopRecordOverflow(Exception):
    """The backend's loop made more trips than its loop records hold."""


def _record_shapes(recording: Computation) -> list[ArrayShape]:
    assert isinstance(recording.root.shape, TupleShape)
    return leaves(*recording.root.shape.parts[1:])


def _unpacked(builder: Builder, whole: Operand) -> list[Operand]:
    shape = builder.shape_of(whole)
    assert isinstance(shape, TupleShape)
    return [builder.get_tuple_element(whole, index=index) for index in range(len(shape.parts))]


def recording_loop(condition: Computation, body: Computation, capacity: int) -> Computation:
    """Its records are the number of trips, then a loop record for each record of the body, with a row for each trip."""
    loop_records = [ArrayShape(each.type, (capacity, *each.dims)) for each in _record_shapes(body)]
    trips = ArrayShape(BY_NAME["s32"])
    state = TupleShape((body.parameters[0].shape, trips, *loop_records))

    builder = Builder("recording_loop")
    own_state = builder.parameter(str(state.parts[0]))
    start = builder.tuple(own_state, *(zeros(builder, part) for part in state.parts[1:]))
    new_condition = _recording_condition(state, condition)
    new_body = _recording_body(state, body, loop_records)
    return builder.build(builder.while_(start, condition=new_condition, body=new_body)).entry


def _recording_condition(state: TupleShape, condition: Computation) -> Module:
    builder = Builder("recording_condition")
    own_state = builder.get_tuple_element(builder.parameter(str(state)), index=0)
    builder.call(own_state, to_apply=condition)
    return builder.build()


def _recording_body(state: TupleShape, body: Computation, shapes: Sequence[ArrayShape]) -> Module:
    builder = Builder("recording_body")
    before, trip, *loop_records = _unpacked(builder, builder.parameter(str(state)))
    after, *records = _unpacked(builder, builder.call(before, to_apply=body))
    written = []
    for loop_record, record, shape in zip(loop_records, records, shapes, strict=True):
        row = builder.reshape(record, (1, *shape.dims[1:]))
        other_starts = [builder.constant(0, "s32")] * (shape.rank - 1)
        written.append(builder.dynamic_update_slice(loop_record, row, trip, *other_starts))
    next_trip = builder.add(trip, builder.constant(1, "s32"))
    builder.tuple(after, next_trip, *written)
    return builder.build()


def recording_branches(branches: Sequence[Computation]) -> list[Computation]:
    """Each returns the records of all, with zeros for those of the others."""
    return [_recording_branch(branches, taken) for taken in range(len(branches))]


def _recording_branch(branches: Sequence[Computation], taken: int) -> Computation:
    builder = Builder("recording_branch")
    operand = builder.parameter(str(branches[taken].parameters[0].shape))
    result, *own_records = _unpacked(builder, builder.call(operand, to_apply=branches[taken]))
    records = []
    for index, branch in enumerate(branches):
        if index == taken:
            records += own_records
        else:
            records += [zeros(builder, shape) for shape in _record_shapes(branch)]
    return builder.build(builder.tuple(result, *records)).entry
