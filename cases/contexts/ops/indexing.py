"""The ops that take indices. `length` is the axis that is indexed, so the indices are as large as it is."""

from cases.contexts.ops import values
from cases.contexts.ops.folds import fold
from cases.contexts.ops.record import USUAL, Operands, Subject
from cases.contexts.transforms.record import Need
from reference.transforms.tensors import Tensor, combiner, constant, hlo


def _indices(new: Operands, dims: tuple[int, ...], highest: list[int], axis: int = -1) -> Tensor:
    return new.of(*dims, maker=values.indices(highest, axis), element=new.index_type(max(highest)))


def _starts(new: Operands, *highest: int) -> list[Tensor]:
    return [new.of(maker=values.start(each), element=new.index_type(max(highest))) for each in highest]


def _slice_block(new: Operands, *, length: int = 11, width: int = 5) -> Tensor:
    x = new.of(length + 2, width + 1)
    return hlo("dynamic-slice", x, *_starts(new, length, 1), dynamic_slice_sizes=(2, width))


def _slice_row(new: Operands, *, length: int = 11, width: int = 5) -> Tensor:
    x = new.of(length, width)
    (row,) = _starts(new, length - 1)
    return hlo("dynamic-slice", x, row, constant(0, row.type), dynamic_slice_sizes=(1, width))


def _slice_columns(new: Operands, *, length: int = 11, width: int = 5) -> Tensor:
    x = new.of(width, length)
    (column,) = _starts(new, length // 2)
    sizes = (width, length - length // 2)
    return hlo("dynamic-slice", x, constant(0, column.type), column, dynamic_slice_sizes=sizes)


def _update_block(new: Operands, *, length: int = 11, width: int = 5) -> Tensor:
    return hlo("dynamic-update-slice", new.of(length + 2, width + 1), new.of(2, width), *_starts(new, length, 1))


def _update_row(new: Operands, *, length: int = 11, width: int = 5) -> Tensor:
    x = new.of(length, width)
    update = new.of(1, width)
    (row,) = _starts(new, length - 1)
    return hlo("dynamic-update-slice", x, update, row, constant(0, row.type))


def _update_columns(new: Operands, *, length: int = 11, width: int = 5) -> Tensor:
    x = new.of(width, length)
    update = new.of(width, length - length // 2)
    (column,) = _starts(new, length // 2)
    return hlo("dynamic-update-slice", x, update, constant(0, column.type), column)


def _gather_rows(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    return hlo(
        "gather",
        new.of(length, width),
        _indices(new, (count, 1), [length - 1]),
        offset_dims=[1],
        collapsed_slice_dims=[0],
        start_index_map=[0],
        index_vector_dim=1,
        slice_sizes=[1, width],
    )


def _gather_columns(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    """The window is not innermost, and the indices have no axis for their one coordinate."""
    return hlo(
        "gather",
        new.of(width, length),
        _indices(new, (count,), [length - 1]),
        offset_dims=[0],
        collapsed_slice_dims=[1],
        start_index_map=[1],
        index_vector_dim=1,
        slice_sizes=[width, 1],
    )


def _gather_elements(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    return hlo(
        "gather",
        new.of(length, width),
        _indices(new, (count, 2, 2), [length - 1, width - 1]),
        offset_dims=[],
        collapsed_slice_dims=[0, 1],
        start_index_map=[0, 1],
        index_vector_dim=2,
        slice_sizes=[1, 1],
    )


def _gather_windows(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    """The coordinates are out of order and outermost, and the windows overlap."""
    return hlo(
        "gather",
        new.of(3, length + 1, width),
        _indices(new, (2, count), [length - 1, 2], axis=0),
        offset_dims=[0, 2],
        collapsed_slice_dims=[0],
        start_index_map=[1, 0],
        index_vector_dim=0,
        slice_sizes=[1, 2, width],
    )


def _gather_along_axis(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    return hlo(
        "gather",
        new.of(width, length),
        _indices(new, (width, count, 1), [length - 1]),
        offset_dims=[],
        collapsed_slice_dims=[1],
        start_index_map=[1],
        operand_batching_dims=[0],
        start_indices_batching_dims=[0],
        index_vector_dim=2,
        slice_sizes=[1, 1],
    )


def _scatter_rows(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    adding = fold("add", new.type, count + 1)
    return hlo(
        "scatter",
        new.of(length, width, maker=adding.maker),
        _indices(new, (count, 1), [length - 1]),
        new.of(count, width, maker=adding.maker),
        update_window_dims=[1],
        inserted_window_dims=[0],
        scatter_dims_to_operand_dims=[0],
        index_vector_dim=1,
        to_apply=adding.region,
    )


def _scatter_columns(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    """It replaces them, and promises that no two indices are equal."""
    length = max(length, count)
    return hlo(
        "scatter",
        new.of(width, length),
        new.of(count, maker=values.distinct_indices(length), element=new.index_type(length)),
        new.of(width, count),
        update_window_dims=[0],
        inserted_window_dims=[1],
        scatter_dims_to_operand_dims=[1],
        index_vector_dim=1,
        unique_indices=True,
        to_apply=combiner("replace", new.type),
    )


def _scatter_elements(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    greatest = fold("maximum", new.type, count + 1)
    return hlo(
        "scatter",
        new.of(length, width, maker=greatest.maker),
        _indices(new, (count, 2), [width - 1, length - 1]),
        new.of(count, maker=greatest.maker),
        update_window_dims=[],
        inserted_window_dims=[0, 1],
        scatter_dims_to_operand_dims=[1, 0],
        index_vector_dim=1,
        to_apply=greatest.region,
    )


def _scatter_windows(new: Operands, *, length: int = 11, count: int = 6, width: int = 5) -> Tensor:
    """They overlap, in a batch of operands."""
    least = fold("minimum", new.type, 2 * count + 1)
    return hlo(
        "scatter",
        new.of(width, length + 1, maker=least.maker),
        _indices(new, (width, count, 1), [length - 1]),
        new.of(width, count, 2, maker=least.maker),
        update_window_dims=[2],
        inserted_window_dims=[],
        scatter_dims_to_operand_dims=[1],
        input_batching_dims=[0],
        scatter_indices_batching_dims=[0],
        index_vector_dim=2,
        to_apply=least.region,
    )


_READS = USUAL | Need.INDICES
_WRITES = _READS | Need.FEEDBACK
_GATHERS = [_gather_rows, _gather_columns, _gather_elements, _gather_windows, _gather_along_axis]
SUBJECTS = [
    Subject("dynamic-slice", [_slice_row, _slice_columns, _slice_block], _READS, takes_packed=True),
    Subject("dynamic-update-slice", [_update_row, _update_columns, _update_block], _WRITES, takes_packed=True),
    Subject("gather", _GATHERS, _READS, takes_packed=True),
    Subject(
        "scatter", [_scatter_rows, _scatter_columns, _scatter_elements, _scatter_windows], _WRITES, summed=["count"]
    ),
]
