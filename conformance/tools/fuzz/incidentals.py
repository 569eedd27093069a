"""A shrunk program without choices that its fault may not need. Two sightings of one fault often differ only in these.

Each gives None if the program has no such choice, and may raise Error.
"""

from collections.abc import Callable
from dataclasses import replace

from cases.building.demands import Demand, demands_of
from conformance.tools.fuzz.retyping import retyped, usual_type
from conformance.tools.reproducers.reproducer import Reproducer, made
from conformance.tools.reproducers.tracing import entry_values
from reference.devices.grid import grid_of
from reference.ir.element_types import ElementType
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import leaves
from reference.ir.syntax.attributes import Range
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.transforms.verifier import make_computation


def _with_usual_indices(reproducer: Reproducer) -> Reproducer | None:
    module = reproducer.module
    arguments = zip(leaves(*module.parameter_shapes), demands_of(module), strict=True)
    of_indices: set[ElementType] = set()
    of_data = {leaf.type for leaf in leaves(module.result_shape)}
    for shape, demand in arguments:
        is_index = shape.type.is_integer and (demand in (Demand.RANGE, Demand.STRUCTURE) or not shape.size)
        (of_indices if is_index else of_data).add(shape.type)
    unusual = {each for each in of_indices - of_data if each is not usual_type(each)}
    if not unusual:
        return None
    return retyped(reproducer, lambda each: usual_type(each) if each in unusual else each)


def _with_sums(reproducer: Reproducer) -> Reproducer | None:
    """In place of any other reducer of one op."""
    changes = {}
    for each in reproducer.module.entry.live:
        reducer = each.attributes.get("to_apply")
        if reducer and not each.op.has(Trait.RUNS_ON_ARRAYS) and _is_another_reducer(reducer):
            root = made("add", *reducer.parameters)
            adding = make_computation(reducer.name, [*reducer.parameters, root], root)
            changes[each] = replace(each, attributes={**each.attributes, "to_apply": adding})
    return reproducer.edited(changes) if changes else None


def _is_another_reducer(computation: Computation) -> bool:
    root = computation.root
    combines = len(root.operands) == 2 and set(root.operands) == set(computation.parameters)
    return combines and root.shape == root.operands[0].shape and root.op is not OPS["add"]


def _with_static_slices(reproducer: Reproducer) -> Reproducer | None:
    dynamic = [each for each in reproducer.module.entry.live if each.op is OPS["dynamic-slice"]]
    if not dynamic or grid_of(reproducer.module).size > 1:
        return None
    values = entry_values(reproducer)

    def static(instruction: Instruction) -> Instruction:
        operand, *indices = instruction.operands
        starts = [int(start) for each in indices for start in values[each][0].reshape(-1)]
        whole, part = leaves(operand.shape, instruction.shape)
        ranges = []
        for start, length, size in zip(starts, whole.dims, part.dims, strict=True):
            clamped = min(max(start, 0), length - size)
            ranges.append(Range(clamped, clamped + size, 1))
        return made("slice", operand, slice=tuple(ranges))

    return reproducer.edited({each: static(each) for each in dynamic})


def _without_copies(reproducer: Reproducer) -> Reproducer | None:
    """A copy is often there only to carry a sharding, which its operand can do."""
    changes = {}
    for each in reproducer.module.entry.live:
        if each.op is OPS["copy"] and each.operands[0].operands:
            (operand,) = each.operands
            changes[each] = replace(operand, annotations={**operand.annotations, **each.annotations})
    return reproducer.edited(changes) if changes else None


WITHOUT_INCIDENTALS: tuple[Callable[[Reproducer], Reproducer | None], ...] = (
    _without_copies,
    _with_usual_indices,
    _with_sums,
    _with_static_slices,
)
