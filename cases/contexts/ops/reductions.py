"""Reductions over whole axes, and over windows."""

import math
from functools import partial

from cases.building.reducers import REDUCERS
from cases.contexts.ops import values
from cases.contexts.ops.folds import fold
from cases.contexts.ops.record import USUAL, Form, Operands, Subject
from cases.contexts.transforms.record import Need
from reference.ir.element_types import PRED, Kind
from reference.ir.shapes import ArrayShape, Dims
from reference.ir.window import Window, WindowAxis, make_window, window_result_dims
from reference.transforms.tensors import S32, Tensor, combiner, constant, hlo, iota, region


def _reduced(new: Operands, opcode: str, dims: Dims, axes: list[int]) -> Tensor:
    how = fold(opcode, new.type, math.prod(dims[axis] for axis in axes))
    return hlo("reduce", new.of(*dims, maker=how.maker), how.init, dimensions=axes, to_apply=how.region)


def _each_row(opcode: str, new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    return _reduced(new, opcode, (kept, length), [1])


def _each_column(opcode: str, new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    return _reduced(new, opcode, (length, kept), [0])


def _middle(opcode: str, new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    return _reduced(new, opcode, (2, length, kept), [1])


def _all_but_the_middle(opcode: str, new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    return _reduced(new, opcode, (2, kept, length), [0, 2])


def _everything(opcode: str, new: Operands, *, length: int = 11) -> Tensor:
    return _reduced(new, opcode, (2, length), [0, 1])


def _argmax(new: Operands, *, length: int = 11, kept: int = 5) -> list[Tensor]:
    if new.type.is_complex or new.type is PRED:
        return []
    reducer = REDUCERS["argmax"]
    x = new.of(kept, length)
    inits = constant(reducer.identity(new.type), new.type), constant(length, S32)
    return hlo("reduce", x, iota(x.shape, 1), *inits, dimensions=[1], to_apply=reducer.build(new.type))


def _windowed(new: Operands, opcode: str, dims: Dims, window: Window) -> Tensor:
    how = fold(opcode, new.type, math.prod(axis.size for axis in window))
    return hlo("reduce-window", new.of(*dims, maker=how.maker), how.init, window=window, to_apply=how.region)


def _max_pool(new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    dims = (kept, length)
    return _windowed(new, "maximum", dims, make_window(dims, (1, 3), (1, 2), "SAME"))


def _sum_pool(new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    dims = (1, length, 3, kept)
    return _windowed(new, "add", dims, make_window(dims, (1, 2, 2, 1), (1, 2, 1, 1), "SAME"))


def _dilated_pool(new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    return _windowed(new, "minimum", (length, kept), (WindowAxis(2, low=1, high=1, window_dilation=2), WindowAxis()))


def _prefix_scan(opcode: str, new: Operands, *, scanned: int = 9, kept: int = 5) -> Tensor:
    return _windowed(new, opcode, (scanned, kept), (WindowAxis(scanned, low=scanned - 1), WindowAxis()))


def _suffix_scan(opcode: str, new: Operands, *, scanned: int = 9, kept: int = 5) -> Tensor:
    return _windowed(new, opcode, (kept, scanned), (WindowAxis(), WindowAxis(scanned, high=scanned - 1)))


def _pool_gradient(new: Operands, *, length: int = 11, kept: int = 5) -> Tensor:
    x = new.of(kept, length)
    window = make_window(x.shape, (1, 3), (1, 2), "SAME")
    source = new.of(*window_result_dims(window, x.shape), maker=values.terms(2))
    select = region("select", lambda a, b: a >= b, *[ArrayShape(new.type)] * 2)
    zero = constant(0, new.type)
    return hlo("select-and-scatter", x, source, zero, window=window, select=select, scatter=combiner("add", new.type))


_REDUCES: list[Form] = [
    partial(_each_row, "add"),
    partial(_each_column, "add"),
    partial(_each_row, "maximum"),
    partial(_middle, "minimum"),
    partial(_all_but_the_middle, "multiply"),
    partial(_everything, "xor"),
    _argmax,
]
_WINDOWS: list[Form] = [
    _max_pool,
    _sum_pool,
    _dilated_pool,
    partial(_prefix_scan, "add"),
    partial(_suffix_scan, "add"),
    partial(_suffix_scan, "maximum"),
]
SUBJECTS = [
    Subject("reduce", _REDUCES, USUAL | Need.SUM, summed=["length"]),
    Subject("reduce-window", _WINDOWS, longest={"scanned": 1025}, summed=["scanned"]),
    Subject("select-and-scatter", [_pool_gradient], USUAL & ~Need.FUSION, Kind.INTEGER | Kind.FLOAT, is_costly=True),
]
