"""How a formula on arrays becomes an elementwise op.

It defines no op. The files that use it link theirs to the specs.
"""

from collections.abc import Callable
from typing import TypeAlias, Unpack

import numpy as np

from reference.ir.element_types import Array, ElementType, Kind, convert, type_of
from reference.ir.op import FormulaDetails, OpClass, op
from reference.ir.shapes import ArrayShape
from reference.ops import checks

Formula: TypeAlias = Callable[..., Array]


def elementwise(
    name: str,
    op_class: OpClass,
    kinds: Kind,
    arity: int = 1,
    result: Callable[[ElementType], ElementType] = lambda element: element,
    needs_type: bool = False,
    **details: Unpack[FormulaDetails],
) -> Callable[[Formula], Formula]:
    """Register a formula. It gets operands in their working type, and its result is rounded once.

    With `needs_type`, the formula also gets the operands' true type, as `element`.
    """

    def infer(*operands: ArrayShape) -> ArrayShape:
        checks.same_type(*operands)
        checks.same_dims(*operands)
        checks.of_kind(operands[0], kinds)
        element = result(operands[0].type)
        return operands[0] if element is operands[0].type else ArrayShape(element, operands[0].dims)

    def register(formula: Formula) -> Formula:
        def typed_formula(*operands: Array, element: ElementType) -> Array:
            return formula(*operands, element=element) if needs_type else formula(*operands)

        def define(*operands: Array) -> Array:
            element = type_of(operands[0])
            if op_class is OpClass.APPROXIMATE and element.kind in Kind.INEXACT:
                # NumPy's f32 functions err by several ULPs, and all of them vary with strides.
                wide = [np.asarray(operand, element.widest, order="C") for operand in operands]
            else:
                wide = [np.asarray(operand, element.working) for operand in operands]
            return convert(typed_formula(*wide, element=element), result(element))

        takes_accuracy = arity == 1 and op_class in (OpClass.APPROXIMATE, OpClass.ROUNDED)
        op(
            name,
            op_class,
            infer,
            arity=arity,
            annotations=("result_accuracy",) if takes_accuracy else (),
            kinds=kinds,
            is_elementwise=True,
            formula=typed_formula,
            ufunc=formula if isinstance(formula, np.ufunc) else None,
            **details,
        )(define)
        return formula

    return register


def is_complex(array: Array) -> bool:
    return array.dtype.kind == "c"


def is_float(array: Array) -> bool:
    return array.dtype.kind == "f"
