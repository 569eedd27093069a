"""Collectives that HLO lacks, or has in a plainer form. These serve every value domain.

https://openxla.org/stablehlo/spec#all_to_all, #collective_broadcast and #collective_reduce
"""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME
from reference.ir.module import Computation
from reference.ir.op import Region
from reference.ir.shapes import ArrayShape, Shape, with_entry
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, INTEGER
from reference.ir.traits import Trait
from reference.ir.values import integer, take, zeros
from reference.ops import checks
from reference.ops.collectives import GROUPS, Meeting, collective, combined, joined, share
from reference.ops.reduction import one_or_tuple, shape_or_tuple

_ROOTED = {**GROUPS, "has_dynamic_root": BOOLEAN.optional(False)}


def _all_to_all_shape(*operands: ArrayShape, split_dimension: int, concat_dimension: int, split_count: int) -> Shape:
    results = []
    for operand in operands:
        checks.distinct_axes((split_dimension,), operand)
        checks.distinct_axes((concat_dimension,), operand)
        if split_count < 1 or operand.dims[split_dimension] % split_count:
            raise Error(f"dimension {split_dimension} of {operand} cannot be split into {split_count} equal parts")
        part = with_entry(operand.dims, split_dimension, operand.dims[split_dimension] // split_count)
        results.append(
            ArrayShape(operand.type, with_entry(part, concat_dimension, part[concat_dimension] * split_count))
        )
    return shape_or_tuple(results)


@collective(
    "stablehlo.all_to_all",
    _all_to_all_shape,
    {**GROUPS, "split_dimension": INTEGER, "concat_dimension": INTEGER, "split_count": INTEGER},
)
def all_to_all(*operands: Any, split_dimension: int, concat_dimension: int, split_count: int, meeting: Meeting) -> Any:
    results = []
    for values in meeting.exchange(operands, split_count):
        shares = [share(value, split_dimension, meeting.position, split_count) for value in values]
        results.append(joined(shares, concat_dimension))
    return one_or_tuple(results)


def _rooted_shape(*operands: ArrayShape, has_dynamic_root: bool, to_apply: Computation | None = None) -> Shape:
    data = operands[:-1] if has_dynamic_root else operands
    checks.some(data)
    if has_dynamic_root:
        checks.exactly(operands[-1], ArrayShape(BY_NAME["s32"], (len(data),)), "the array of roots")
    for operand in data if to_apply else ():
        assert to_apply
        checks.combines(to_apply, [operand], "the reducer")
    return shape_or_tuple(data)


def _with_roots(operands: Sequence[Any], has_dynamic_root: bool, meeting: Meeting) -> list[tuple[Sequence[Any], int]]:
    """For each data operand: its value on each member, and the place of its root among them."""
    if not has_dynamic_root:
        return [(values, 0) for values in meeting.exchange(operands)]
    *data, roots = operands
    places = [integer(take(roots, number)) for number in range(len(data))]
    if not all(0 <= place < len(meeting.members) for place in places):
        raise Error(f"the roots of {meeting.instruction.name} are {places}, but its group has {len(meeting.members)}")
    return list(zip(meeting.exchange(data), places, strict=True))


@collective("stablehlo.collective_broadcast", _rooted_shape, _ROOTED)
def collective_broadcast(*operands: Any, has_dynamic_root: bool, meeting: Meeting) -> Any:
    if not meeting.members:
        return zeros(meeting.instruction.shape)
    return one_or_tuple([values[root] for values, root in _with_roots(operands, has_dynamic_root, meeting)])


@collective("stablehlo.collective_reduce", _rooted_shape, {**_ROOTED, "to_apply": COMPUTATION}, traits=Trait.STORED)
def collective_reduce(*operands: Any, has_dynamic_root: bool, to_apply: Region, meeting: Meeting) -> Any:
    """The root gets a left fold in the group's order, and every other device zeros."""
    if not meeting.members:
        return zeros(meeting.instruction.shape)
    results = []
    for number, (values, root) in enumerate(_with_roots(operands, has_dynamic_root, meeting)):
        is_root = meeting.position == root
        nothing = zeros(meeting.instruction.operands[number].shape)
        results.append(reduce(partial(combined, to_apply), values) if is_root else nothing)
    return one_or_tuple(results)
