"""A backend's outputs, before their values are judged: their number, types and sizes."""

from collections.abc import Sequence

import numpy as np

from reference.base.errors import counted
from reference.interpreter.boundary import Signature
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape
from reference.ir.values import resized


class WrongOutputs(Exception):
    """The outputs do not have the program's signature."""


def fitted(module: Module, received: Sequence[Array], own: Sequence[Array] = ()) -> list[Array]:
    """Whatever stands for a token is right, and so is any padding past the dynamic sizes of the reference's `own`."""
    shapes = Signature.of(module).outputs
    if len(received) != len(shapes):
        returned = counted(len(received), "array")
        wanted = counted(len(shapes), "output")
        raise WrongOutputs(f"the backend returned {returned}, but the program has {wanted}")
    results = []
    for index, (array, shape) in enumerate(zip(received, shapes, strict=True)):
        dims = own[index].shape if own else shape.dims
        if shape.type is not TOKEN and (array.dtype != shape.type.dtype or array.shape not in (shape.dims, dims)):
            wanted = str(ArrayShape(shape.type, dims))
            raise WrongOutputs(f"output {index} is {array.dtype}{list(array.shape)}, but must be {wanted}")
        results.append(np.zeros((), bool) if shape.type is TOKEN else resized(array, dims))
    return results
