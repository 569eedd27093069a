"""The bound of iota: a convert of the indices, which may not fit."""

from functools import partial

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.dispatch import elementwise_rule
from reference.bounds.sets.allowed import Bound, Known, move
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape
from reference.ops import OPS


def iota_rule(context: Context, instruction: Instruction, shape: ArrayShape, iota_dimension: int) -> Bound:
    length = shape.dims[iota_dimension] if shape.size else 0
    indices = Known(np.arange(length), is_constant=True)
    values = elementwise_rule(context, OPS["convert"], shape.type, {}, indices)
    if not shape.size:
        return move(lambda array: array.reshape(shape.dims), values)
    return move(partial(OPS["broadcast"].define, dimensions=(iota_dimension,), shape=shape), values)
