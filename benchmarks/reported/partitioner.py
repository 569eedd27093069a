"""Faults of the SPMD partitioner."""

from collections.abc import Iterator
from functools import partial, reduce

from benchmarks.reported.backend import Fault
from benchmarks.reported.editing import Edit, built
from benchmarks.reported.patterns import array_of, combiner, named, splat
from benchmarks.reported.shardings import later_shardings, sharding_of, tiles, unconstrained
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import other_axes
from reference.transforms.builder import Builder, Operand


class ScatterSummedAfterSlicing(Fault):
    """openxla/xla#42481. The cause is stated.

    Devices scatter-add their own updates into zeros, and the unreduced result is then sharded on the indexed axis.
    Each takes its shard before the all-reduce, so rows at the same place in different shards are added together.
    """

    report = "openxla/xla#42481"
    needs = frozenset({"scatter"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for scatter in named(computation, "scatter"):
            if len(scatter.operands) != 3 or combiner(scatter) != "add":
                continue
            table, _, updates = scatter.operands
            indexed = scatter.attributes["scatter_dims_to_operand_dims"]
            shardings = later_shardings(scatter, computation)
            if len(indexed) != 1 or splat(unconstrained(table)) != 0:
                continue
            if not any("unreduced" in each for each in shardings):
                continue
            (axis,) = indexed
            count = tiles(shardings[-1], scatter)[axis]
            if count == 1 or array_of(scatter).dims[axis] % count:
                continue
            given = tiles(sharding_of(updates), updates)
            batch = other_axes(len(given), scatter.attributes["update_window_dims"])
            split = [each for each in batch if given[each] == count]
            if split:
                yield Edit(scatter, partial(_summed_after_slicing, axis, split[-1], count))


def _summed_after_slicing(axis: int, split: int, count: int, scatter: Instruction) -> Instruction:
    def body(b: Builder, table: Operand, indices: Operand, updates: Operand) -> Operand:
        dims = b.dims_of(updates)
        places = b.iota(shape=f"s32{list(dims)}", iota_dimension=split)
        owners = b.divide(places, b.constant(-(-dims[split] // count), "s32"))
        zeros = b.broadcast(b.constant(0, array_of(scatter).type.name), dims)
        length = b.dims_of(table)[axis] // count
        ranges = [(0, size) for size in b.dims_of(table)]
        shards = []
        for device in range(count):
            is_own = b.compare(owners, b.constant(device, "s32"), direction="EQ")
            whole = b.scatter(table, indices, b.select(is_own, updates, zeros), **scatter.attributes)
            ranges[axis] = device * length, (device + 1) * length
            shards.append(b.slice(whole, slice=ranges))
        total = reduce(b.add, shards)
        return b.concatenate(*[total] * count, dimensions=[axis])

    return built(scatter, scatter.operands, body)


class ShardedShiftTakesLastRow(Fault):
    """jax-ml/jax#18434. No cause is stated; the trigger is inferred from the program, and the symptom is copied.

    A scatter overwrites all rows of a matrix but one with a slice of that matrix, whose rows are in 2 or 8 shards.
    The row that ends the first half gets the matrix's last row.
    """

    report = "jax-ml/jax#18434"
    needs = frozenset({"scatter"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for scatter in named(computation, "scatter"):
            if len(scatter.operands) != 3 or array_of(scatter).rank != 2:
                continue
            matrix, _, updates = scatter.operands
            window = unconstrained(updates)
            if window.op.name not in ("slice", "dynamic-slice"):
                continue
            rows, columns = array_of(scatter).dims
            is_own = unconstrained(window.operands[0]) is unconstrained(matrix)
            is_shift = is_own and array_of(window).dims == (rows - 1, columns)
            is_one_window = len(scatter.attributes["update_window_dims"]) == 2
            overwrites = scatter.attributes["to_apply"].root.is_parameter
            count = tiles(sharding_of(matrix) or sharding_of(scatter), scatter)[0]
            if is_shift and is_one_window and overwrites and count in (2, 8) and rows % count == 0:
                yield Edit(scatter, lambda new: built(new, [new, new.operands[0]], _with_last_row))


def _with_last_row(b: Builder, result: Operand, matrix: Operand) -> Operand:
    rows, columns = b.dims_of(matrix)
    last = b.slice(matrix, slice=[(rows - 1, rows), (0, columns)])
    return b.dynamic_update_slice(result, last, b.constant(rows // 2 - 1, "s32"), b.constant(0, "s32"))
