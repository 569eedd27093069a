"""Reduce-window: geometries, layouts, kinds of operand and init value, and programs to be refused."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

from numpy.random import Generator

from cases.building import inputs
from cases.building.reducers import REDUCERS
from cases.case import Case, Content
from reference import Builder, parse_hlo
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import ArrayShape, Dims, Layout, with_layouts
from reference.transforms.builder import Operand


class Row(NamedTuple):
    dims: Dims
    size: Dims
    strides: Dims | None = None
    padding: str | Sequence[tuple[int, int]] = "VALID"
    base_dilations: Dims | None = None
    window_dilations: Dims | None = None
    layout: Dims | None = None
    operand: str = "parameter"
    pad_first: Sequence[Dims] = ()  # A pad instruction, which compilers fold into the window's own padding.
    init: int | None = None  # The identity, unless this is set.


POOL = Row((2, 9, 11, 3), (1, 3, 3, 1), (1, 2, 2, 1), "SAME")
WINDOWS = {
    "rank-0": Row((), ()),
    "rank-1": Row((19,), (4,), (2,)),
    "rank-2": Row((7, 10), (2, 3), (1, 2)),
    "rank-3": Row((5, 6, 7), (2, 1, 3), (2, 1, 1), "SAME"),
    "rank-4": Row((4, 5, 6, 3), (2, 2, 2, 2), (1, 2, 1, 1)),
    "rank-5": Row((3, 4, 2, 5, 3), (2, 1, 2, 3, 1), (1, 2, 1, 2, 1), "SAME"),
    "rank-6": Row((3, 2, 4, 3, 2, 4), (2, 1, 2, 1, 2, 2), (1, 1, 2, 1, 1, 2)),
    "same-pool": POOL,
    "same-even-window": Row((6, 9), (4, 2), padding="SAME"),
    "valid-pool": POOL._replace(padding="VALID"),
    "lopsided-padding": Row((5, 8), (3, 2), (1, 2), ((4, 0), (0, 3))),
    "negative-padding": Row((11,), (3,), padding=((-2, 1),)),
    "negative-padding-both-sides": Row((9, 12), (2, 3), (2, 1), ((-1, -2), (-3, -1))),
    "negative-padding-removes-all": Row((3,), (2,), padding=((-4, 5),)),
    "unit-window": Row((4, 5), (1, 1)),
    "unit-window-padded": Row((4, 5), (1, 1), (2, 1), ((1, 2), (0, 1))),
    "larger-than-input": Row((3,), (7,), padding="SAME"),
    "larger-than-input-valid": Row((3, 4), (5, 2)),
    "whole-input": Row((6, 7), (6, 7)),
    "whole-minor-dimension": Row((5, 33), (1, 33)),
    "empty-input": Row((0, 3), (2, 2), padding=((2, 1), (0, 0))),
    "stride-skips-elements": Row((13,), (2,), (5,)),
    "stride-larger-than-input": Row((4, 9), (2, 2), (7, 4), "SAME"),
    "prime-sizes": Row((13, 17), (5, 3), (3, 2), "SAME"),
    "prime-length": Row((1009,), (11,), (7,), ((3, 5),)),
    "base-dilation": Row((5, 4), (3, 2), (1, 2), ((1, 1), (0, 2)), (2, 3)),
    "window-dilation": Row((11, 12), (3, 2), (2, 1), "SAME", None, (2, 4)),
    "both-dilations": Row((7, 6), (3, 3), (2, 3), ((2, -1), (-1, 3)), (3, 2), (2, 3)),
    "running-total": Row((3, 100), (1, 100), padding=((0, 0), (99, 0))),
    "running-total-reversed": Row((70, 2), (70, 1), padding=((0, 69), (0, 0))),
    "constant": POOL._replace(operand="constant"),
    "broadcast-constant": POOL._replace(operand="broadcast-constant"),
    "after-pad": Row((4, 7), (2, 3), padding=((0, 1), (1, 0)), pad_first=((1, 0), (2, 1))),
    "after-crop": Row((4, 9), (1, 3), padding=((0, 0), (2, 0)), pad_first=((0, 0), (-2, 0))),
    "after-crop-with-holes": Row((1, 9), (1, 3), padding=((0, 0), (2, 0)), pad_first=((0, 0, 1), (-2, 0, 0))),
    "large-4099": Row((4099,), (3,), padding="SAME"),
    "large-pool": Row((2, 37, 41, 11), (1, 3, 3, 1), (1, 2, 2, 1), "SAME"),
    "large-window": Row((2, 4201), (1, 4099), (1, 51)),
}
LAYOUTS = {
    f"layout-{''.join(map(str, order))}": Row((3, 4, 5, 6), (2, 1, 3, 2), (1, 1, 2, 2), "SAME", layout=order)
    for order in permutations(range(4))
}
# The reducer has one element to combine, so one reducer is as good as another.
CROPS = {"unit-window-cropped": Row((3, 5), (1, 1), padding=((0, 0), (0, -2)))}
INITS = {
    "init-not-identity": Row((6, 9), (2, 3), (1, 2), init=5),
    "init-parameter": Row((6, 9), (2, 3), (1, 2), operand="init-parameter", init=5),
}
# A sum may take its init value any number of times, so padding leaves it checkable.
PADDED_INITS = {
    "init-not-identity-padded": Row((7, 5), (3, 2), padding="SAME", init=5),
    "init-not-identity-holes": Row((5,), (3,), padding=((1, 2),), base_dilations=(2,), init=5),
}
TYPES = ("f32", "bf16", "s32")
TABLES = (
    (WINDOWS, tuple(REDUCERS), TYPES),
    (LAYOUTS | CROPS, ("add",), TYPES),
    (INITS, ("add", "max", "min"), TYPES),
    (PADDED_INITS, ("add",), TYPES),
)
# The operands of reduce-window and its attributes, in a program that has an f32[4,6] called x.
REFUSED = {
    "wrong-rank": ("(x, zero), window={size=2}, to_apply=add", "The window's rank is not the operand's."),
    "zero-size": ("(x, zero), window={size=0x1}, to_apply=add", "The window has a dimension of size 0."),
    "zero-stride": ("(x, zero), window={size=1x1 stride=1x0}, to_apply=add", "A stride is 0."),
    "zero-dilation": ("(x, zero), window={size=1x1 rhs_dilate=0x1}, to_apply=add", "A dilation is 0."),
    "fields-disagree": ("(x, zero), window={size=2x2 pad=1_1}, to_apply=add", "The padding's rank is not the size's."),
    "init-not-scalar": ("(x, x), window={size=2x2}, to_apply=add", "The init value is not a scalar."),
    "init-wrong-type": ("(x, s32[] constant(0)), window={size=2x2}, to_apply=add", "The init value is s32."),
    "init-missing": ("(x), window={size=2x2}, to_apply=add", "There is no init value."),
    "reducer-wrong-arity": ("(x, x, zero, zero), window={size=2x2}, to_apply=add", "The reducer needs 4 parameters."),
}
_REFUSED_PROGRAM = """HloModule refused
add {
  ROOT sum = f32[] add(f32[] parameter(0), f32[] parameter(1))
}
ENTRY main {
  x = f32[4,6] parameter(0)
  zero = f32[] constant(0)
  ROOT result = reduce-window%s
}
"""


def cases() -> Iterator[Case]:
    for table, reducers, types in TABLES:
        for (name, row), reducer, type_name in product(table.items(), reducers, types):
            yield Case(
                f"reduce_window/{name}/{reducer}/{type_name}", partial(_content, row, reducer, BY_NAME[type_name])
            )
    for name, (call, cause) in REFUSED.items():
        yield Case(f"reduce_window/refused-{name}/add/f32", partial(_refused, call), refusal=cause)


def _refused(call: str, random: Generator) -> Content:
    return Content(parse_hlo(_REFUSED_PROGRAM % call), [])


def _content(row: Row, reducer_name: str, element: ElementType, random: Generator) -> Content:
    reducer = REDUCERS[reducer_name]
    b = Builder("reduce_window")
    terms = math.prod(map(min, row.size, row.dims))
    runs = (
        reducer.runs(random, element, row.dims, terms)
        if row.init is None
        else [inputs.whole(random, element, row.dims, -3, 9)]
    )
    start = inputs.typed(reducer.identity(element) if row.init is None else row.init, element)
    operand, arguments = _operand(b, row, element, runs, start)
    operands = [operand]
    inits = [b.parameter(f"{element}[]") if row.operand == "init-parameter" else b.constant(start)]
    if reducer_name == "argmax":
        dims = b.dims_of(operand)
        operands.append(b.reshape(b.iota(shape=f"s32[{math.prod(dims)}]", iota_dimension=0), dims))
        inits.append(b.constant(BY_NAME["s32"].highest, "s32"))
    geometry = row.size, row.strides, row.padding, row.base_dilations, row.window_dilations
    return Content(b.build(b.reduce_window(operands, inits, reducer.build(element), *geometry)), arguments)


def _operand(
    b: Builder, row: Row, element: ElementType, runs: list[Array], init: Array
) -> tuple[Operand, list[list[Array]]]:
    """What the window slides over, and each run's arguments."""
    if row.operand == "constant":
        return b.constant(runs[0]), [[]]
    if row.operand == "broadcast-constant":
        return b.broadcast(b.constant(3, element.name), row.dims), [[]]
    x = b.parameter(with_layouts(ArrayShape(element, row.dims, None if row.layout is None else Layout(row.layout))))
    if row.pad_first:
        x = b.pad(x, b.constant(init), padding=row.pad_first)
    return x, [[run, init] if row.operand == "init-parameter" else [run] for run in runs]
