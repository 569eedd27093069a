"""Ops that read or write at indices that are operands. The plain forms keep them in range."""

from collections.abc import Sequence

from cases.building import inputs
from cases.building.table import F32, Maker, distinct, fixed, within
from cases.stablehlo.parts import COMMON, F32_BF16, F32_S32, ROWS, among, reducer
from cases.stablehlo.table import Row

_REPLACE = "({; ^bb0(%old: T[], %new: T[]):; return %new; })"
_ADD = reducer("add")
_TO_ROWS = (
    "update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1"
)
_TO_ELEMENTS = "inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1"
_TO_WINDOWS = "update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1"
_TO_BLOCKS = "update_window_dims = [1, 2], scatter_dims_to_operand_dims = [1, 0], index_vector_dim = 1"
_PROMISES = ", indices_are_sorted = true, unique_indices = true"
_updates = within(20, 40)


def _starts(*runs: tuple[int, ...], before: Sequence[Maker] = (distinct,)) -> list[tuple[Maker, ...]]:
    return [(*before, *map(fixed, starts)) for starts in runs]


def _updating(*runs: tuple[int, ...]) -> list[tuple[Maker, ...]]:
    return _starts(*runs, before=(inputs.modest, _updates))


def _gather(shapes: tuple[str, str, str], numbers: str, sizes: str, indices: Maker, types: Sequence[str] = F32) -> Row:
    """`shapes` are the operand's sizes, the indices' type, and the result's sizes."""
    source, index_type, result = shapes
    attributes = f"dimension_numbers = #stablehlo.gather<{numbers}>, slice_sizes = array<i64: {sizes}>"
    text = f'%x: T[{source}]; %i: {index_type}; %r = "gather"(%x, %i) <{{{attributes}}}> -> T[{result}]'
    return Row(text, types, [(distinct, indices)])


def _scatter(
    shapes: tuple[str, str, str], numbers: str, body: str, indices: Maker, types: Sequence[str] = F32, flags: str = ""
) -> Row:
    """`shapes` are the sizes of the operand, the indices and the updates."""
    target, index_dims, updates = shapes
    text = (
        f"%x: T[{target}]; %i: s32[{index_dims}]; %u: T[{updates}]; "
        f'%r = "scatter"(%x, %i, %u) <{{scatter_dimension_numbers = #stablehlo.scatter<{numbers}>{flags}}}> {body}'
    )
    return Row(text, types, [(inputs.modest, indices, _updates)])


_SLICE = "%x: T[9]; %i: s32[]; %r = dynamic_slice %x, %i, sizes = [3] -> T[3]"
_BLOCK = "%x: T[5,7]; %i: s32[]; %j: s32[]; %r = dynamic_slice %x, %i, %j, sizes = [2, 3] -> T[2,3]"
_UPDATE = "%x: T[9]; %u: T[3]; %i: s32[]; %r = dynamic_update_slice %x, %u, %i"
_SLICES = {
    "dynamic_slice/plain": Row(_SLICE, COMMON, _starts((2,), (0,), (6,))),
    "dynamic_slice/block": Row(_BLOCK, F32, _starts((1, 4), (3, 0))),
    # Counted from the end, as NumPy would, these starts are in range.
    "dynamic_slice/negative-start": Row(_SLICE, F32_S32, _starts((-5,), (-7,))),
    "dynamic_slice/start-past-end": Row(_BLOCK, F32, _starts((4, 1), (0, 7), (2**31 - 1, 99))),
    "dynamic_slice/unsigned-start": Row(_SLICE.replace("s32", "u32"), F32, _starts((4,), (2**32 - 5,))),
    "dynamic_update_slice/plain": Row(_UPDATE, COMMON, _updating((2,), (0,), (6,))),
    "dynamic_update_slice/out-of-range": Row(_UPDATE, F32_S32, _updating((-5,), (7,), (2**31 - 1,))),
    "dynamic_update_slice/cache": Row(
        "%x: T[2,6,4]; %u: T[2,1,4]; %i: s32[]; %zero = constant 0 -> s32[]; "
        "%r = dynamic_update_slice %x, %u, %zero, %i, %zero",
        F32_BF16,
        _updating((3,), (5,)),
    ),
}

_LOOKUP = ("7,4", "s32[5,1]", "5,4")
_GATHERS = {
    "gather/plain": _gather(_LOOKUP, ROWS, "1, 4", within(0, 6), COMMON),
    "gather/negative-indices": _gather(_LOOKUP, ROWS, "1, 4", among(-1, -3, -6, 2, 5)),
    "gather/indices-past-end": _gather(_LOOKUP, ROWS, "1, 4", among(7, 8, 2**31 - 1, 0, 3)),
    "gather/unsigned-indices": _gather(("7,4", "u8[5,1]", "5,4"), ROWS, "1, 4", among(255, 253, 1, 0, 3)),
    "gather/implied-index-vector": _gather(("7,4", "s32[5]", "5,4"), ROWS, "1, 4", within(0, 6)),
    "gather/embedding": _gather(
        ("11,4", "s32[2,5,1]", "2,5,4"),
        "offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2",
        "1, 4",
        within(0, 10),
        F32_BF16,
    ),
    "gather/columns": _gather(
        ("4,7", "s32[5,1]", "4,5"),
        "offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1",
        "4, 1",
        within(0, 6),
    ),
    "gather/points": _gather(
        ("5,5", "s32[7,2]", "7"),
        "collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1",
        "1, 1",
        within(0, 4),
    ),
    "gather/blocks-unsorted-map": _gather(
        ("6,7", "s32[2,5]", "2,5,3"),
        "offset_dims = [0, 2], start_index_map = [1, 0], index_vector_dim = 0",
        "2, 3",
        within(-1, 6),
    ),
    "gather/along-axis": _gather(
        ("3,7", "s32[3,4,1]", "3,4"),
        "collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], "
        "start_index_map = [1], index_vector_dim = 2",
        "1, 1",
        within(0, 6),
    ),
    "gather/unsorted-batching": _gather(
        ("3,3,6", "s32[3,3,1]", "3,3,2"),
        "offset_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [1, 0], "
        "start_index_map = [2], index_vector_dim = 2",
        "1, 1, 2",
        within(0, 4),
    ),
}

_ROW_UPDATES = ("7,4", "3,1", "3,4")
_ELEMENT_UPDATES = ("5", "9,1", "9")
_SCATTERS = {
    "scatter/plain": _scatter(_ROW_UPDATES, _TO_ROWS, _REPLACE, among(5, 0, 2), COMMON),
    "scatter/sorted-unique": _scatter(_ROW_UPDATES, _TO_ROWS, _ADD, fixed([[1], [2], [6]]), flags=_PROMISES),
    "scatter/repeated-indices": _scatter(_ELEMENT_UPDATES, _TO_ELEMENTS, _ADD, within(0, 3), F32_S32),
    "scatter/maximum": _scatter(_ELEMENT_UPDATES, _TO_ELEMENTS, reducer("maximum"), within(0, 3)),
    "scatter/out-of-range": _scatter(_ROW_UPDATES, _TO_ROWS, _ADD, among(-1, 3, 7)),
    "scatter/blocks-unsorted-map": _scatter(("6,6", "3,2", "3,2,3"), _TO_BLOCKS, _ADD, within(0, 3)),
    # The spec drops each element that is out of range, and keeps the rest of its window.
    "scatter/partial-window": _scatter(("9", "3,1", "3,3"), _TO_WINDOWS, _REPLACE, among(-2, 3, 7), F32_S32),
    "scatter/partial-block": _scatter(("4,5", "3,2", "3,2,3"), _TO_BLOCKS, _ADD, fixed([[3, 1], [0, -1], [0, 2]])),
    "scatter/along-axis": _scatter(
        ("3,7", "3,4,1", "3,4"),
        "inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], "
        "scatter_dims_to_operand_dims = [1], index_vector_dim = 2",
        _ADD,
        within(0, 6),
    ),
    "scatter/wider-reducer": _scatter(
        ("3", "19,1", "19"), _TO_ELEMENTS, f"{reducer('add', 's32')} -> s32[3]", within(0, 1), ("s8",)
    ),
    "scatter/two-operands": Row(
        "%x: T[7]; %y: s32[7]; %i: s32[3,1]; %u: T[3]; %v: s32[3]; "
        f'%r, %s = "scatter"(%x, %y, %i, %u, %v) <{{scatter_dimension_numbers = #stablehlo.scatter<{_TO_ELEMENTS}>}}> '
        "({; ^bb0(%a: T[], %b: s32[], %c: T[], %d: s32[]):; %sum = add %a, %c; return %sum, %d; }) -> T[7], s32[7]",
        runs=[(inputs.modest, inputs.modest, among(6, 1, 3), _updates)],
    ),
}

TABLE = _SLICES | _GATHERS | _SCATTERS
