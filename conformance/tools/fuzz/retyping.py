"""A program in other types. In f32 and s32, it shows whether a fault needs the types that it was found in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from conformance.tools.reproducers.reproducer import Reproducer
from reference.ir.element_types import BY_NAME, F32, PRED, Array, ElementType, convert, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import Shape, TupleShape
from reference.transforms.rewriting import rewrite

Choice: TypeAlias = Callable[[ElementType], ElementType]


def in_usual_types(reproducer: Reproducer) -> Reproducer:
    """Raises Error if an op does not take them."""
    return retyped(reproducer, usual_type)


def retyped(reproducer: Reproducer, choose: Choice) -> Reproducer:
    """`choose` gives the type that replaces each. Raises Error if an op does not take it."""
    module = rewrite(reproducer.module, partial(_retyped, choose))
    parameter_shapes = tuple(_shape(choose, each) for each in module.parameter_shapes)
    module = replace(module, parameter_shapes=parameter_shapes, result_shape=_shape(choose, module.result_shape))
    # An edit verifies every instruction anew.
    return Reproducer(module, [_array(choose, each) for each in reproducer.inputs]).edited()


def usual_type(element: ElementType) -> ElementType:
    if element is PRED:
        return element
    return BY_NAME["s32"] if element.is_integer else F32


def _shape(choose: Choice, shape: Shape) -> Shape:
    if isinstance(shape, TupleShape):
        return TupleShape(tuple(_shape(choose, each) for each in shape.parts))
    return replace(shape, type=choose(shape.type))


def _array(choose: Choice, array: Array) -> Array:
    element = type_of(array)
    wanted = choose(element)
    loses_imaginary_part = element.is_complex and not wanted.is_complex
    with np.errstate(all="ignore"):
        return np.asarray(convert(array.real if loses_imaginary_part else array, wanted))


def _retyped(choose: Choice, instruction: Instruction) -> Instruction:
    new = replace(instruction, shape=_shape(choose, instruction.shape))
    if instruction.is_constant and not isinstance(instruction.shape, TupleShape):
        return replace(new, attributes={"value": _array(choose, instruction.attributes["value"])})
    return new
