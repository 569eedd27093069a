"""Contexts that state layouts other than row-major."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from numpy.random import Generator

from cases.case import Content
from cases.contexts.transforms.record import Context, Need
from cases.contexts.transforms.stage import is_plain, some_order
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Dims, Layout, Shape, TupleShape, leaves
from reference.ir.traits import Trait
from reference.transforms.flat_boundary import inner_annotations
from reference.transforms.rewriting import link


def _in_order(shape: Shape, order_of: Callable[[int], Dims]) -> Shape:
    if isinstance(shape, TupleShape):
        return TupleShape(tuple(_in_order(part, order_of) for part in shape.parts))
    return replace(shape, layout=Layout(order_of(shape.rank))) if shape.rank > 1 else shape


def _with_layouts(entry: Computation, is_chosen: Callable[[Instruction], bool], random: Generator) -> Computation:
    # One order for each rank, so that a tuple and the elements taken from it agree.
    order_of = cache(lambda rank: some_order(random, rank)[::-1])
    new: dict[Instruction, Instruction] = {}
    for old in entry.instructions:
        operands = tuple(new[each] for each in old.operands)
        shape = _in_order(old.shape, order_of) if is_chosen(old) else old.shape
        if old.is_tuple:
            shape = TupleShape(tuple(each.shape for each in operands))
        new[old] = replace(old, operands=operands, shape=shape)
    return replace(entry, instructions=tuple(new.values()), root=new[entry.root])


def _laid_out(is_chosen: Callable[[Instruction], bool], content: Content, random: Generator) -> Content | None:
    module = content.module
    # What a bitcast gives depends on the layouts around it.
    if not is_plain(content) or module.has(Trait.REREADS):
        return None
    linked = link(module.name, _with_layouts(module.entry, is_chosen, random))
    if all(each.is_row_major for each in leaves(*linked.parameter_shapes, linked.result_shape)):
        return None
    return Content(replace(linked, annotations=inner_annotations(module), written_in=module.written_in), content.inputs)


CONTEXTS = {
    "operand-layouts": Context(partial(_laid_out, lambda each: each.is_parameter), Need.OPERANDS),
    "result-layouts": Context(partial(_laid_out, lambda each: not each.is_parameter)),
    "all-layouts": Context(partial(_laid_out, lambda each: True)),
}
