"""Ops that move or make elements at places that the program fixes."""

from collections.abc import Sequence

from cases.building import inputs
from cases.building.table import F32, distinct, fixed
from cases.stablehlo.parts import COMMON, F32_BF16, F32_S32, MOVED, S32, splat
from cases.stablehlo.table import Row

_DISTINCT = ((distinct,),)


def _moved(operation: str, source: str, result: str, types: Sequence[str] = F32) -> Row:
    return Row(f"%x: T[{source}]; %r = {operation} -> T[{result}]", types)


def _broadcast(source: str, dims: list[int], result: str, types: Sequence[str] = F32) -> Row:
    return _moved(f"broadcast_in_dim %x, dims = {dims}", source, result, types)


def _pad(source: str, low: list[int], high: list[int], gaps: list[int], result: str, types: Sequence[str] = F32) -> Row:
    padding = f"low = {low}, high = {high}, interior = {gaps}"
    text = f"%x: T[{source}]; %value: T[]; %r = pad %x, %value, {padding} -> T[{result}]"
    return Row(text, types, [(inputs.modest, fixed(77))])


def _concatenate(sources: Sequence[str], dim: int, result: str, types: Sequence[str] = F32) -> Row:
    names = [f"%x{number}" for number in range(len(sources))]
    arguments = "; ".join(f"{name}: T[{dims}]" for name, dims in zip(names, sources, strict=True))
    return Row(f"{arguments}; %r = concatenate {', '.join(names)}, dim = {dim} -> T[{result}]", types)


_BROADCASTS = {
    "broadcast_in_dim/plain": _broadcast("5", [1], "3,5", MOVED),
    "broadcast_in_dim/scalar": Row("%x: T[]; %r = broadcast_in_dim %x, dims = [] -> T[3,5]", F32_S32, [(fixed(7),)]),
    "broadcast_in_dim/new-minor": _broadcast("3", [0], "3,5"),
    "broadcast_in_dim/new-middle": _broadcast("2,5", [0, 2], "2,3,5"),
    "broadcast_in_dim/new-unit": _broadcast("3,5", [0, 1], "3,5,1"),
    "broadcast_in_dim/expands-major": _broadcast("1,5", [0, 1], "3,5"),
    "broadcast_in_dim/expands-minor": _broadcast("7,1", [0, 1], "7,5", MOVED),
    "broadcast_in_dim/expands-middle": _broadcast("2,1,5", [0, 1, 2], "2,3,5"),
    "broadcast_in_dim/expands-several": _broadcast("1,3,1,1", [0, 1, 2, 3], "2,3,4,5"),
    "broadcast_in_dim/expands-and-adds": _broadcast("4,1", [1, 2], "2,4,3"),
    "broadcast_in_dim/expands-to-none": Row(
        "%x: T[3,1]; %y: T[3,2]; %none = broadcast_in_dim %x, dims = [0, 1] -> T[3,0]; "
        "%r = concatenate %y, %none, %x, dim = 1 -> T[3,3]"
    ),
    "broadcast_in_dim/unsorted": _broadcast("3,5", [2, 0], "5,2,3", F32_S32),
    # Where the sizes are equal, a wrong order gives wrong values and no error.
    "broadcast_in_dim/unsorted-square": _broadcast("4,4", [1, 0], "4,4"),
    "broadcast_in_dim/unsorted-cycle": _broadcast("3,3,3", [2, 3, 0], "3,2,3,3"),
    "broadcast_in_dim/unsorted-expands": _broadcast("3,1,4", [2, 1, 0], "4,2,3"),
    "broadcast_in_dim/minus-row-mean": Row(
        "%x: T[5,8]; %zero = constant 0 -> T[]; "
        "%sum = reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] -> T[5]; "
        f"%kept = broadcast_in_dim %sum, dims = [0] -> T[5,1]; {splat('%count', 8, '5,1')}; "
        "%mean = divide %kept, %count; %wide = broadcast_in_dim %mean, dims = [0, 1] -> T[5,8]; "
        "%r = subtract %x, %wide",
        F32_BF16,
        _DISTINCT,
    ),
    "broadcast_in_dim/outer-sum": Row(
        "%x: T[4,1]; %y: T[1,5]; %rows = broadcast_in_dim %x, dims = [0, 1] -> T[4,5]; "
        "%columns = broadcast_in_dim %y, dims = [0, 1] -> T[4,5]; %r = add %rows, %columns",
        F32_S32,
    ),
}

_ARRANGEMENTS = {
    "reshape/plain": _moved("reshape %x", "3,4", "12", (*COMMON, "pred")),
    "reshape/splits-and-joins": _moved("reshape %x", "4,3,5", "2,6,1,5"),
    "reshape/to-scalar": _moved("reshape %x", "1,1", ""),
    "transpose/plain": _moved("transpose %x, dims = [1, 0]", "3,5", "5,3", (*COMMON, "pred")),
    "transpose/cycle": _moved("transpose %x, dims = [1, 2, 0]", "3,3,3", "3,3,3"),
    "transpose/heads": _moved("transpose %x, dims = [0, 2, 1, 3]", "2,5,3,4", "2,3,5,4"),
    "reverse/plain": _moved("reverse %x, dims = [0]", "7", "7", COMMON),
    "reverse/unsorted": _moved("reverse %x, dims = [2, 0]", "2,3,4", "2,3,4"),
    "slice/plain": _moved("slice %x [2:7]", "9", "5", (*COMMON, "u8")),
    "slice/block": _moved("slice %x [1:3, 0:4, 2:5]", "4,4,6", "2,4,3"),
    "slice/strided": _moved("slice %x [1:8:3, 0:5:2]", "9,6", "3,3"),
    "concatenate/plain": _concatenate(("3", "5"), 0, "8", (*COMMON, "pred")),
    "concatenate/minor": _concatenate(("3,2", "3,1", "3,4"), 1, "3,7"),
    "concatenate/one-has-none": _concatenate(("2,3", "0,3", "1,3"), 0, "3,3"),
    "pad/plain": _pad("5", [2], [1], [0], "8", (*COMMON, "u8")),
    "pad/edges": _pad("2,3,4", [0, 1, 2], [0, 3, 0], [0, 0, 0], "2,7,6"),
    "pad/crops": _pad("5,6", [-1, 2], [1, -3], [0, 0], "5,5", F32_S32),
    "pad/interior": _pad("3,4", [0, 0], [0, 0], [2, 1], "7,7", F32_S32),
    "pad/interior-and-crops": _pad("3,4", [-1, 1], [2, -2], [1, 2], "6,9"),
    "pad/of-none": _pad("0,3", [1, 0], [1, 1], [2, 0], "2,4"),
}

_SOURCES = {
    "iota/plain": Row("%r = iota dim = 0 -> T[7]", ("s32", "f32", "u32", "bf16")),
    "iota/middle": Row("%r = iota dim = 1 -> T[2,3,4]", S32),
    "iota/causal-mask": Row(
        "%rows = iota dim = 0 -> T[5,5]; %columns = iota dim = 1 -> T[5,5]; "
        "%r = compare GE, %rows, %columns, SIGNED -> pred[5,5]",
        S32,
    ),
    "constant/plain": Row("%r = constant [[1.5, 0, 3.25], [100, 7, 0.1]] -> T[2,3]", (*MOVED, "f16")),
    "constant/splat": Row("%r = constant -3 -> T[2,3]", F32_S32),
    "constant/extremes": Row("%r = constant [-Infinity, -0.0, Infinity, NaN, 1] -> T[5]", (*COMMON, "u32")),
    "get_dimension_size/plain": Row("%x: T[3,5]; %r = get_dimension_size %x, dim = 1 -> s32[]"),
}

TABLE = _BROADCASTS | _ARRANGEMENTS | _SOURCES
