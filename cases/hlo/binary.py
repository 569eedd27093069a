"""Every binary op, on every type that it takes, in every form of operand."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.case import Case, Content
from reference import Builder
from reference.ir.element_types import ARRAY_TYPES, Array, ElementType, widen
from reference.ir.shapes import ArrayShape, Dims
from reference.ops import OPS
from reference.ops.comparison import DIRECTIONS
from reference.transforms.builder import Operand


class Form(NamedTuple):
    left: Dims
    right: Dims
    broadcast_dimensions: Dims | None = None
    runs: int = 1
    # Each direction of a compare is one more kernel to compile, so the small forms share them out.
    directions: tuple[str, ...] = tuple(DIRECTIONS)


# A prime above 32,768: real faults in XLA:CPU start at 4,096 and 32,768 elements, and in the tail after a tile.
LARGE = 32_771
FORMS = {
    "scalar": Form((), (), runs=6, directions=("EQ", "LT")),
    "empty": Form((2, 0), (2, 0), directions=("NE",)),
    "broadcast": Form((5, 3, 7), (5, 7), (0, 2), directions=("GE", "NE")),
    "rank-4": Form((2, 3, 5, 7), (2, 3, 5, 7), directions=("GT", "LE")),
    "large": Form((LARGE,), (LARGE,)),
}
_ALIKE = Form((), ())
SCALAR_AND_VECTOR = Form((), (67,), runs=3)
# Compilers rewrite an op whose right operand is one of these constants.
CONSTANTS = (0, 1, -1, 2, 3, 8, 0.5)
# These two forms test a compiler's rewrites more than a type's kernels, so a few types serve.
REWRITTEN_TYPES = ("s32", "u32", "bf16", "f32", "f64")


def cases() -> Iterator[Case]:
    for op, element in product(OPS.values(), ARRAY_TYPES):
        if op.is_elementwise and op.arity == 2 and op.takes(element):
            stem = f"binary/{op.name}/{element}"
            for name, form in FORMS.items():
                yield Case(f"{stem}/{name}", partial(_random_operands, op.name, element, form))
            yield Case(f"{stem}/special-values", partial(_special_operands, op.name, element))
            if element.name in REWRITTEN_TYPES:
                yield Case(f"{stem}/broadcast-scalar", partial(_random_operands, op.name, element, SCALAR_AND_VECTOR))
                yield Case(f"{stem}/constant", partial(_constant_operand, op.name, element))
            if op.name == "compare" and element.is_float:
                yield Case(f"{stem}/total-order", partial(_special_operands, "total-order", element))


def _apply(b: Builder, opcode: str, element: ElementType, x: Operand, y: Operand, form: Form = _ALIKE) -> Operand:
    """A compare is made in several directions at once. XLA orders no complex numbers."""
    mapping = form.broadcast_dimensions
    if opcode not in ("compare", "total-order"):
        return b.op(opcode, x, y, broadcast_dimensions=mapping)
    order = {"type": "TOTALORDER"} if opcode == "total-order" else {}
    directions = ("EQ", "NE") if element.is_complex else form.directions
    return b.tuple(*(b.compare(x, y, direction=d, broadcast_dimensions=mapping, **order) for d in directions))


def _content(opcode: str, element: ElementType, runs: list[tuple[Array, Array]], form: Form = _ALIKE) -> Content:
    b = Builder(opcode)
    x, y = (b.parameter(str(ArrayShape(element, operand.shape))) for operand in runs[0])
    return Content(b.build(_apply(b, opcode, element, x, y, form)), runs)


def _random_operands(opcode: str, element: ElementType, form: Form, random: Generator) -> Content:
    runs = [_operands(opcode, element, form, random) for _ in range(form.runs)]
    if form.left == (LARGE,) and element.is_float:
        # Subnormals are left to special-values, so that a known fault with them does not hide one at this size.
        special = inputs.without_subnormals(inputs.special(element))
        for operand, pairs in zip(runs[0], inputs.all_pairs(special), strict=True):
            operand[1000 : 1000 + len(pairs)] = pairs
    return _content(opcode, element, runs, form)


def _operands(opcode: str, element: ElementType, form: Form, random: Generator) -> tuple[Array, Array]:
    """Mostly where the result is defined, since an open value checks nothing."""
    x = inputs.ordinary(random, element, form.left)
    y = inputs.ordinary(random, element, form.right)
    if opcode.startswith("shift"):
        y = inputs.whole(random, element, form.right, 0, min(element.bits - 1, element.highest))
    elif opcode == "power" and element.is_integer:
        x = inputs.whole(random, element, form.left, max(element.lowest, -7), min(element.highest, 7))
        y = inputs.whole(random, element, form.right, 0, max(1, element.bits // 3))
    elif opcode == "power" and element.is_float:
        x = np.where(random.random(form.left) < 0.8, np.abs(x), x)
        y = np.where(random.random(form.right) < 0.3, inputs.typed(np.ceil(widen(y)), element), y)
    elif opcode in ("compare", "maximum", "minimum") and form.left == form.right:
        y = np.where(random.random(form.left) < 0.2, x, y)
    return x, y


def _special_operands(opcode: str, element: ElementType, random: Generator) -> Content:
    return _content(opcode, element, [inputs.all_pairs(inputs.special(element))])


def _constant_operand(opcode: str, element: ElementType, random: Generator) -> Content:
    operand = np.concatenate([inputs.special(element), inputs.ordinary(random, element, (41,))])
    b = Builder(opcode)
    x = b.parameter(str(ArrayShape(element, operand.shape)))
    values = [v for v in CONSTANTS if element.is_float or (v == int(v) and v >= element.lowest)]
    results = [_apply(b, opcode, element, x, b.constant(value, element.name)) for value in values]
    return Content(b.build(b.tuple(*results)), [[operand]])
