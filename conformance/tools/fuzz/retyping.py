"""A program in f32 and s32, to learn whether a fault needs the types that it was found in."""

from dataclasses import replace

import numpy as np

from conformance.tools.reproducers.reproducer import Reproducer
from reference.ir.element_types import BY_NAME, F32, PRED, Array, ElementType, convert, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import Shape, TupleShape
from reference.transforms.rewriting import rewrite


def in_usual_types(reproducer: Reproducer) -> Reproducer:
    """Raises Error if an op does not take them."""
    module = rewrite(reproducer.module, _retyped)
    parameter_shapes = tuple(map(_shape, module.parameter_shapes))
    module = replace(module, parameter_shapes=parameter_shapes, result_shape=_shape(module.result_shape))
    # An edit verifies every instruction anew.
    return Reproducer(module, list(map(_array, reproducer.inputs))).edited()


def usual_type(element: ElementType) -> ElementType:
    if element is PRED:
        return element
    return BY_NAME["s32"] if element.is_integer else F32


def _shape(shape: Shape) -> Shape:
    if isinstance(shape, TupleShape):
        return TupleShape(tuple(map(_shape, shape.parts)))
    return replace(shape, type=usual_type(shape.type))


def _array(array: Array) -> Array:
    element = type_of(array)
    with np.errstate(all="ignore"):
        return np.asarray(convert(array.real if element.is_complex else array, usual_type(element)))


def _retyped(instruction: Instruction) -> Instruction:
    new = replace(instruction, shape=_shape(instruction.shape))
    if instruction.is_constant and not isinstance(instruction.shape, TupleShape):
        return replace(new, attributes={"value": _array(instruction.attributes["value"])})
    return new
