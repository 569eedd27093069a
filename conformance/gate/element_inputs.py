"""The values from which one wrong element is computed: a row that is summed, a window, the element that was moved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from reference import Module
from reference.devices.grid import grid_of
from reference.evaluation import evaluate_flat
from reference.fast.inlining import Inliner
from reference.ir.element_types import BY_NAME, Array
from reference.ir.module import Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import ArrayShape, Dims, TupleShape, leaves
from reference.ir.syntax.literals import format_elements
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.reduction import under_window
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction
from reference.verdict.outcomes import Fault

# Along each dimension of an operand, the places that matter.
Part: TypeAlias = Sequence[Sequence[int]]

_MOST_OPERANDS = 4
_MOST_VALUES = 8


@dataclass(frozen=True)
class Operands:
    """Those of the instruction that made a wrong array."""

    instruction: Instruction
    arrays: Sequence[Array]

    @property
    def names(self) -> list[str]:
        return [operand.name for operand in self.instruction.operands[:_MOST_OPERANDS]]

    def texts_at(self, index: Dims) -> list[str]:
        """For each of `names`, its part in this element. It is empty for an operand that has none."""
        parts = _parts(self.instruction, self.arrays, index)
        return [_text(array, part) for array, part in zip(self.arrays[:_MOST_OPERANDS], parts, strict=False)]


def operands_of(fault: Fault) -> Operands | None:
    """None where finding them would mean running a loop or other devices again, or they would explain nothing."""
    place = fault.check.place
    if place.cut:
        if not _is_explained_by_operands(place.cut) or len(fault.check.operands) != len(place.cut.operands):
            return None
        return Operands(place.cut, [arrays[0] for arrays in fault.check.operands])
    if not is_cheap_to_repeat(fault.module):
        return None
    entry = Inliner().flat(fault.module.entry)
    maker = _maker(entry.root, place.index)
    if not _is_explained_by_operands(maker):
        return None
    packed = make_instruction("operands", OPS["tuple"], None, maker.operands, {})
    module = link("operands", make_computation("operands", [*entry.instructions, packed], packed))
    return Operands(maker, evaluate_flat(module, fault.inputs))


def is_cheap_to_repeat(module: Module) -> bool:
    is_plain = grid_of(module).size == 1 and not module.has_dynamic_shapes and not module.entry.has_effect
    return is_plain and "rng" not in module.opcodes and not module.has(Trait.LOOPS | Trait.MANUAL)


def _maker(instruction: Instruction, leaf: int) -> Instruction:
    """The instruction that computes this array of a tuple."""
    while instruction.is_tuple:
        for operand in instruction.operands:
            count = len(leaves(operand.shape))
            if leaf < count:
                break
            leaf -= count
        instruction = operand
    return instruction.operands[0] if instruction.is_tuple_element else instruction


def _is_explained_by_operands(instruction: Instruction) -> bool:
    has_tuples = any(isinstance(each.shape, TupleShape) for each in instruction.operands)
    return bool(instruction.operands) and not has_tuples and not instruction.op.takes_tuples


def _parts(instruction: Instruction, arrays: Sequence[Array], index: Dims) -> Sequence[Part | None]:
    op = instruction.op
    attributes = instruction.attributes
    if op.is_elementwise or op.has(Trait.MAPS):
        return [_at(index[: array.ndim]) for array in arrays]
    if op.op_class is OpClass.MOVEMENT and not op.derived:
        return _moved(instruction, arrays, index)
    if op.has(Trait.REDUCES):
        return [_reduced(instruction, array, index) if array.ndim else [] for array in arrays]
    if op is OPS["dot"]:
        return _factors(instruction, arrays, index)
    if op is OPS["convolution"]:
        return _patch_and_kernel(instruction, arrays, index)
    if op in (OPS["sort"], OPS["topk"]):
        axes = attributes.get("dimensions", [len(index) - 1])
        return [_across(array, index, axes) for array in arrays]
    if op.has(Trait.OVERWRITES):
        return [_at(index), *map(_whole, arrays[1:])]
    return list(map(_whole, arrays))


def _at(index: Sequence[int]) -> Part:
    return [[place] for place in index]


def _whole(array: Array) -> Part:
    return [range(size) for size in array.shape]


def _across(array: Array, index: Dims, axes: Sequence[int]) -> Part:
    return [range(size) if axis in axes else [index[axis]] for axis, size in enumerate(array.shape)]


def _reduced(instruction: Instruction, array: Array, index: Dims) -> Part:
    if "window" in instruction.attributes:
        return list(map(under_window, instruction.attributes["window"], index, array.shape))
    kept = iter(index)
    dimensions = instruction.attributes["dimensions"]
    return [range(size) if axis in dimensions else [next(kept)] for axis, size in enumerate(array.shape)]


def _factors(dot: Instruction, arrays: Sequence[Array], index: Dims) -> list[Part]:
    """A result's dimensions are the batch's, then the free ones of each side."""
    free = iter(index[len(dot.attributes["lhs_batch_dims"]) :])
    parts: list[Part] = []
    for side, array in zip(("lhs", "rhs"), arrays, strict=True):
        part: dict[int, Sequence[int]] = dict(zip(dot.attributes[f"{side}_batch_dims"], _at(index), strict=False))
        part |= {axis: range(array.shape[axis]) for axis in dot.attributes[f"{side}_contracting_dims"]}
        parts.append([part[axis] if axis in part else [next(free)] for axis in range(array.ndim)])
    return parts


def _patch_and_kernel(convolution: Instruction, arrays: Sequence[Array], index: Dims) -> list[Part]:
    attributes = convolution.attributes
    labels = attributes["dim_labels"]
    image, kernel = arrays
    example, output, *position = (index[axis] for axis in labels.result)
    batch, _, *lengths = (image.shape[axis] for axis in labels.lhs)
    outputs, inputs, *sizes = (kernel.shape[axis] for axis in labels.rhs)
    batch_groups = attributes["batch_group_count"]
    example += output * batch_groups // outputs * (batch // batch_groups)
    feature = output * attributes["feature_group_count"] // outputs * inputs
    covered = map(under_window, attributes["window"], position, lengths)
    patch: Part = [[example], range(feature, feature + inputs), *covered]
    weights: Part = [[output], range(inputs), *map(range, sizes)]
    return [[patch[role] for role in np.argsort(labels.lhs)], [weights[role] for role in np.argsort(labels.rhs)]]


def _moved(instruction: Instruction, arrays: Sequence[Array], index: Dims) -> list[Part | None]:
    """The same op is run on numbered places, to see which one arrives."""
    numbers = range(len(arrays))
    index_operands = numbers[instruction.op.indices] if instruction.op.indices else range(0)
    starts = np.cumsum([0, *(array.size for array in arrays)])
    parameters = []
    arguments = []
    for number, (operand, array) in enumerate(zip(instruction.operands, arrays, strict=True)):
        is_data = number not in index_operands
        shape = _numbered(operand) if is_data else operand.shape
        parameters.append(make_instruction(f"p{number}", OPS["parameter"], shape, (), {"number": number}))
        arguments.append(np.arange(starts[number], starts[number + 1]).reshape(array.shape) if is_data else array)
    root = replace(instruction, name="moved", shape=_numbered(instruction), operands=tuple(parameters))
    (arrived,) = evaluate_flat(link("moved", make_computation("moved", [*parameters, root], root)), arguments)
    source = int(np.searchsorted(starts, arrived[index], side="right")) - 1
    place = np.unravel_index(arrived[index] - starts[source], arrays[source].shape)
    parts: list[Part | None] = [_whole(array) if n in index_operands else None for n, array in enumerate(arrays)]
    parts[source] = _at([int(each) for each in place])
    return parts


def _numbered(instruction: Instruction) -> ArrayShape:
    return ArrayShape(BY_NAME["s64"], leaves(instruction.shape)[0].dims)


def _text(array: Array, part: Part | None) -> str:
    if part is None:
        return ""
    if not array.ndim:
        return format_elements(np.asarray(array))[0]
    counts = [len(places) for places in part]
    total = int(np.prod(counts))
    first = [np.unravel_index(number, counts) for number in range(min(total, _MOST_VALUES))]
    values = [array[tuple(places[int(n)] for places, n in zip(part, each, strict=True))] for each in first]
    texts = format_elements(np.array(values, array.dtype))
    where = ", ".join(map(_places_text, part, array.shape))
    if total == 1:
        return f"[{where}] = {texts[0]}"
    rest = f", and {total - _MOST_VALUES:,} more" if total > _MOST_VALUES else ""
    return f"[{where}] = {{{', '.join(texts)}{rest}}}"


def _places_text(places: Sequence[int], size: int) -> str:
    """As NumPy writes a slice."""
    if len(places) == 1:
        return str(places[0])
    if not places:
        return "0:0"
    if len(places) == size:
        return ":"
    step = places[1] - places[0]
    return f"{places[0]}:{places[-1] + 1}" + (f":{step}" if step != 1 else "")
