"""Dynamic sizes in a form that MLIR keeps. HLO follows a size from op to op; MLIR believes only the types."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from reference.base.errors import Error
from reference.ir.module import Instruction, Module
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves
from reference.ir.traits import Trait
from reference.transforms.builder import Builder, Operand
from reference.transforms.expansions import expanded
from reference.transforms.rewriting import as_call, link, rewrite
from reference.transforms.verifier import make_instruction

_CALLS = Trait.CALLS | Trait.LOOPS | Trait.BRANCHES


class _Group(NamedTuple):
    """A run of axes that holds the same elements before a reshape and after it."""

    before: range
    after: range


class _Axis(NamedTuple):
    operand: int
    axis: int


def with_explicit_sizes(module: Module) -> Module:
    """The module itself, if it needs no change. Raises if the types cannot hold a size."""
    if all(_explicit(_declared(each)) is each for each in module.instructions()):
        _check_kept(module.entry.root.shape, module.result_shape, "the result")
        return module
    return rewrite(with_declared_sizes(module), _explicit)


def with_declared_sizes(module: Module) -> Module:
    declared = rewrite(module, _declared)
    _check_kept(declared.entry.root.shape, module.result_shape, "the result")
    return declared


def _dynamic_axes(*shapes: Shape) -> list[frozenset[int]]:
    return [leaf.bounded for leaf in leaves(*shapes)]


def _declared(instruction: Instruction) -> Instruction:
    """With `<=` on every dimension that is dynamic. Older text leaves it out."""
    if instruction.op.has(_CALLS):
        _check_call(instruction)
        return instruction
    takes_dynamic = any(_dynamic_axes(*(operand.shape for operand in instruction.operands)))
    if not takes_dynamic and instruction.op.name != "set-dimension-size":
        return instruction
    shape = _merged(instruction.shape, _inferred(instruction))
    return instruction if shape == instruction.shape else replace(instruction, shape=shape)


def _restores_bound(instruction: Instruction) -> bool:
    """Setting a size to its bound is how a program makes a dimension static again."""
    size = instruction.operands[1]
    (axis,) = instruction.attributes["dimensions"]
    return size.is_constant and int(size.attributes["value"]) == leaves(instruction.shape)[0].dims[axis]


def _inferred(instruction: Instruction) -> Shape:
    """Or the declared shape, where the op does not tell."""
    op = instruction.op
    if op.name == "reshape":
        result = leaves(instruction.shape)[0]
        axes = [_growing_axis(instruction, group) for group in _dynamic_groups(instruction)]
        return replace(result, bounded=frozenset(axes))
    if op.name == "broadcast":
        mapping = instruction.attributes["dimensions"]
        axes = [mapping[axis] for axis in leaves(instruction.operands[0].shape)[0].bounded]
        return replace(leaves(instruction.shape)[0], bounded=frozenset(axes))
    if op.name == "set-dimension-size" and _restores_bound(instruction):
        operand = leaves(instruction.operands[0].shape)[0]
        return replace(operand, bounded=operand.bounded.difference(instruction.attributes["dimensions"]))
    if op.has(Trait.CONVERTS):
        return instruction.operands[0].shape
    with contextlib.suppress(Error):
        return make_instruction(instruction.name, op, None, instruction.operands, instruction.attributes).shape
    return instruction.shape


def _merged(declared: Shape, inferred: Shape) -> Shape:
    if isinstance(declared, TupleShape) and isinstance(inferred, TupleShape):
        return TupleShape(tuple(map(_merged, declared.parts, inferred.parts)))
    assert isinstance(declared, ArrayShape) and isinstance(inferred, ArrayShape)
    return replace(declared, bounded=declared.bounded | inferred.bounded)


def _check_call(instruction: Instruction) -> None:
    given = tuple(operand.shape for operand in instruction.operands)
    for number, callee in enumerate(instruction.callees):
        passed = (given[1 + number],) if instruction.op.has(Trait.BRANCHES) else given
        taken = tuple(parameter.shape for parameter in callee.parameters)
        _check_kept(TupleShape(passed), TupleShape(taken), f"a parameter of {callee.name}")
        if callee is not instruction.attributes.get("condition"):
            _check_kept(callee.root.shape, instruction.shape, instruction.name)


def _check_kept(value: Shape, declared: Shape, place: str) -> None:
    for has, keeps in zip(_dynamic_axes(value), _dynamic_axes(declared), strict=True):
        if has - keeps:
            raise Error(f"MLIR would lose a dynamic size, since {place} is declared static")


def _explicit(instruction: Instruction) -> Instruction:
    if instruction.op.name == "reshape" and _is_ambiguous(instruction):
        return as_call(instruction, expanded(instruction, _with_stated_sizes))
    if instruction.op.has(Trait.LOOPS) and any(_dynamic_axes(instruction.shape)) and _changing_parts(instruction) < 2:
        return as_call(instruction, expanded(instruction, _with_trip_count))
    if _static_partners(instruction):
        return as_call(instruction, expanded(instruction, _with_matched_sizes))
    return instruction


def _matched_axes(instruction: Instruction) -> list[list[_Axis]]:
    """Each list has axes of the operands that must be of one size."""
    given = instruction.attributes
    if instruction.op.name == "dot":
        left = (*given["lhs_batch_dims"], *given["lhs_contracting_dims"])
        right = (*given["rhs_batch_dims"], *given["rhs_contracting_dims"])
        return [[_Axis(0, a), _Axis(1, b)] for a, b in zip(left, right, strict=True)]
    if not instruction.op.is_elementwise and not instruction.op.has(Trait.REDUCES | Trait.MAPS):
        return []
    ranks = [shape.rank for shape in leaves(*(each.shape for each in instruction.operands))]
    arrays = [number for number, rank in enumerate(ranks) if rank]
    return [[_Axis(number, axis) for number in arrays] for axis in range(max(ranks, default=0))]


def _static_partners(instruction: Instruction) -> dict[_Axis, _Axis]:
    """In HLO, a static axis that meets a dynamic one is cut to its size. In StableHLO that is undefined."""
    partners: dict[_Axis, _Axis] = {}
    for axes in _matched_axes(instruction):
        dynamic = [each for each in axes if each.axis in leaves(instruction.operands[each.operand].shape)[0].bounded]
        if dynamic:
            partners |= {each: dynamic[0] for each in axes if each not in dynamic}
    return partners


def _with_matched_sizes(b: Builder, instruction: Instruction, *operands: Operand) -> Operand:
    matched = list(operands)
    for static, dynamic in _static_partners(instruction).items():
        size = b.get_dimension_size(operands[dynamic.operand], dimensions=[dynamic.axis])
        matched[static.operand] = b.set_dimension_size(matched[static.operand], size, dimensions=[static.axis])
    given = {key: value for key, value in instruction.attributes.items() if value is not None}
    return b.op(instruction.op.name, *matched, shape=str(instruction.shape), **given)


def _changing_parts(loop: Instruction) -> int:
    root: Instruction = loop.attributes["body"].root
    if not root.is_tuple:
        return 1
    count = 0
    for index, part in enumerate(root.operands):
        is_own = part.is_tuple_element and part.operands[0].is_parameter and part.attributes["index"] == index
        count += not is_own
    return count


def _dynamic_groups(reshape: Instruction) -> list[_Group]:
    operand, result = leaves(reshape.operands[0].shape, reshape.shape)
    return [group for group in _groups(operand.dims, result.dims) if operand.bounded.intersection(group.before)]


def _groups(before: Dims, after: Dims) -> Iterator[_Group]:
    group = _Group(range(1), range(1))
    while group.before.stop <= len(before) and group.after.stop <= len(after):
        has = math.prod(before[axis] for axis in group.before)
        needs = math.prod(after[axis] for axis in group.after)
        if has < needs:
            group = group._replace(before=_longer(group.before))
        elif has > needs:
            group = group._replace(after=_longer(group.after))
        else:
            yield group
            group = _Group(_next_one(group.before), _next_one(group.after))


def _longer(axes: range) -> range:
    return range(axes.start, axes.stop + 1)


def _next_one(axes: range) -> range:
    return range(axes.stop, axes.stop + 1)


def _growing_axis(reshape: Instruction, group: _Group) -> int:
    """The axis of the result that takes up the group's dynamic size."""
    result = leaves(reshape.shape)[0]
    inferred = reshape.attributes["inferred_dimension"]
    stated = [axis for axis in group.after if axis in result.bounded or axis == inferred]
    wide = [axis for axis in group.after if result.dims[axis] > 1]
    return [*stated, *wide, *group.after][0]


def _is_ambiguous(reshape: Instruction) -> bool:
    """StableHLO's reshape has no inferred_dimension, and takes just one dynamic dimension."""
    operand, result = leaves(reshape.operands[0].shape, reshape.shape)
    if not operand.bounded:
        return False
    if len(operand.bounded) > 1 or len(result.bounded) > 1 or 1 in (*operand.dims, *result.dims):
        return True
    return any(len(group.after) > 1 for group in _dynamic_groups(reshape))


def _with_stated_sizes(b: Builder, reshape: Instruction, x: Operand) -> Operand:
    result = leaves(reshape.shape)[0]
    sizes = [b.constant(size, "s32") for size in result.dims]
    for group in _dynamic_groups(reshape):
        count = b.constant(1, "s32")
        for axis in group.before:
            count = b.multiply(count, b.get_dimension_size(x, dimensions=[axis]))
        growing = _growing_axis(reshape, group)
        others = math.prod(result.dims[axis] for axis in group.after if axis != growing)
        sizes[growing] = b.divide(count, b.constant(others, "s32"))
    return b.dynamic_reshape(x, *sizes, shape=str(result))


def _with_trip_count(b: Builder, loop: Instruction, state: Operand) -> Operand:
    """XLA can add sizes only to a state that is a tuple, and MLIR unwraps one in which a single array changes."""

    def counting(role: str) -> Module:
        c = Builder(role)
        both = c.parameter(f"({loop.shape}, s32[])")
        result = c.call(c.get_tuple_element(both, index=0), to_apply=link(role, loop.attributes[role]))
        if role == "condition":
            return c.build(result)
        trips = c.add(c.get_tuple_element(both, index=1), c.constant(1, "s32"))
        return c.build(c.tuple(result, trips))

    first = b.tuple(state, b.constant(0, "s32"))
    last = b.while_(first, condition=counting("condition"), body=counting("body"))
    return b.get_tuple_element(last, index=0)
