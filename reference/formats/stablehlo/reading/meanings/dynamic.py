"""Operations that take sizes as operands. Those follow from constants and the arguments, or else from the type."""

from collections.abc import Callable

import numpy as np

from reference.base.errors import Error
from reference.formats.stablehlo.fields.field import Values
from reference.formats.stablehlo.fields.windows import with_padding
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.meanings.usual import by_form, read_fields
from reference.formats.stablehlo.reading.site import Site, whole_numbers
from reference.ir.element_types import BY_NAME as TYPES
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.op import OPS
from reference.ir.shapes import ArrayShape, Dims, other_axes
from reference.ir.syntax.attributes import Padding, Range
from reference.ir.window import Window, dilated
from reference.ops.convolution import Labels

_PACKING = {OPS[name] for name in ("broadcast", "concatenate", "convert", "reshape")}
_DEEPEST_COMPARISON = 4


def _sizes(site: Site, number: int, implied: Callable[[Dims], Dims] = tuple) -> Dims:
    """The numbers in an operand. If only a run gives them, `implied` has those that suit the result's stated sizes."""
    operand = site.array(number)
    rank = 2 if site.operation.name == "stablehlo.dynamic_conv" else 1
    if not operand.type.is_integer or operand.rank != rank:
        raise Error(f"operand {number} of {site.operation.name} must hold integers, and have rank {rank}")
    known = site.known(site.operands[number])
    if known is not None:
        return whole_numbers(known)
    result = site.result()
    if not isinstance(result, ArrayShape):
        raise Error(f"the sizes of what {site.operation.name} gives do not follow from the arguments")
    try:
        numbers = implied(result.dims)
        value = np.array(numbers, np.int64).reshape(operand.dims)
    except (ValueError, IndexError, OverflowError):
        raise Error(f"operand {number} of {site.operation.name} does not suit the ranks of its tensors") from None
    site.program.arguments.pin(site.operands[number], value)
    return numbers


def _dynamic(site: Site, sizes: tuple[Dims, ...], more: Values, dims: Dims | None = None) -> list[Instruction]:
    form = BY_NAME[site.operation.name]
    return by_form(site, form, {**more, "sizes": sizes}, None if dims is None else [site.shaped(dims)])


@means("dynamic_broadcast_in_dim", "dynamic_iota")
def _to_given_sizes(site: Site) -> list[Instruction]:
    site.takes(results=1)
    dims = _sizes(site, max(len(site.operands) - 1, 0))
    return _dynamic(site, (dims,), {}, dims)


@means("dynamic_reshape")
def _reshape(site: Site) -> list[Instruction]:
    site.takes(operands=2, results=1)
    result = site.result()
    if not isinstance(result, ArrayShape) or not (result.bounded or site.array(0).bounded):
        return _to_given_sizes(site)
    vector = site.scope.add("convert", site.operands[1:], ArrayShape(TYPES["s32"], site.array(1).dims))
    return [site.add("dynamic-reshape", [site.operands[0], *_scalars(site, vector, result.rank)], result)]


def _scalars(site: Site, vector: Instruction, count: int) -> list[Instruction]:
    assert isinstance(vector.shape, ArrayShape)
    slices = (site.scope.add("slice", [vector], attributes={"slice": (Range(k, k + 1),)}) for k in range(count))
    return [site.scope.add("reshape", [each], ArrayShape(vector.shape.type)) for each in slices]


@means("dynamic_pad")
def _pad(site: Site) -> list[Instruction]:
    site.takes(operands=5, results=1)
    dims = site.array(0).dims
    low = _sizes(site, 2, lambda _: (0,) * len(dims))
    interior = _sizes(site, 4, lambda _: (0,) * len(dims))

    def the_rest(result: Dims) -> Dims:
        rows = zip(result, dims, low, interior, strict=True)
        return tuple(wanted - before - dilated(size, gap + 1) for wanted, size, before, gap in rows)

    high = _sizes(site, 3, the_rest)
    if not len(low) == len(high) == len(interior):
        raise Error("the three paddings must be equally long")
    return _dynamic(site, (low, high, interior), {"padding": tuple(map(Padding, low, high, interior))})


@means("dynamic_gather")
def _gather(site: Site) -> list[Instruction]:
    site.takes(operands=3, results=1)
    numbers = site.given.fields("dimension_numbers")
    rank = site.array(0).rank

    def from_result(result: Dims) -> Dims:
        dropped = numbers.integers("collapsed_slice_dims", ()) + numbers.integers("operand_batching_dims", ())
        kept = dict(zip(other_axes(rank, dropped), numbers.integers("offset_dims", ()), strict=True))
        return tuple(result[kept[axis]] if axis in kept else 1 for axis in range(rank))

    sizes = _sizes(site, 2, from_result)
    return _dynamic(site, (sizes,), {"slice_sizes": sizes})


@means("dynamic_conv")
def _convolution(site: Site) -> list[Instruction]:
    site.takes(operands=3, results=1)
    attributes: Values = read_fields(site, BY_NAME["stablehlo.dynamic_conv"])
    window: Window = attributes["window"]
    labels: Labels = attributes["dim_labels"]
    dims = site.array(0).dims

    def all_at_the_high_end(result: Dims) -> Dims:
        padding: list[int] = []
        for axis, source, target in zip(window, labels.lhs[2:], labels.result[2:], strict=True):
            needed = (result[target] - 1) * axis.stride + axis.extent
            padding += [0, needed - dilated(dims[source], axis.base_dilation)]
        return tuple(padding)

    padding = _sizes(site, 2, all_at_the_high_end)
    rows = [padding[place : place + 2] for place in range(0, len(padding), 2)]
    return _dynamic(site, (padding,), {"window": with_padding(window, rows)})


@means("rng")
def _rng(site: Site) -> list[Instruction]:
    site.takes(operands=3, results=1)
    dims = _sizes(site, 2)
    site.operands = site.operands[:2]
    return by_form(site, BY_NAME["stablehlo.rng"], types=[site.shaped(dims)])


@means("real_dynamic_slice")
def _slice(site: Site) -> list[Instruction]:
    """It is not in the spec, but JAX writes it for polymorphic shapes. Only its start may wait for the run."""
    site.takes(operands=4, results=1)
    operand, start, limit, _ = site.operands
    if any(site.array(number).dims != (site.array(0).rank,) for number in (1, 2, 3)):
        raise Error("the starts, limits and strides must each have a number for each dimension")
    strides = _sizes(site, 3, lambda result: (1,) * len(result))
    lengths = _lengths(site, start, limit) if set(strides) <= {1} else None
    if lengths is not None:
        operands = [operand, *_scalars(site, start, site.array(0).rank)]
        attributes = {"dynamic_slice_sizes": whole_numbers(lengths)}
        return site.results(BY_NAME["stablehlo.dynamic_slice"].op, operands, attributes)
    starts = site.known(start)
    limits = site.known(limit)
    if starts is None or limits is None:
        raise Error("the sizes of what real_dynamic_slice gives do not follow from the arguments")
    ranges = tuple(map(Range, whole_numbers(starts), whole_numbers(limits), strides))
    return site.results(BY_NAME["stablehlo.slice"].op, [operand], {"slice": ranges})


def _lengths(site: Site, start: Instruction, limit: Instruction) -> Array | None:
    """If the limit is written as the start and something more."""
    is_sum = limit.op is OPS["add"] and _are_alike(limit.operands[0], start)
    return site.known(limit.operands[1]) if is_sum else None


def _are_alike(a: Instruction, b: Instruction, depth: int = _DEEPEST_COMPARISON) -> bool:
    """JAX writes the start twice, each time by packing the same scalars into a vector."""
    if a is b:
        return True
    if not depth or (a.op, a.shape) != (b.op, b.shape):
        return False
    if a.is_constant:
        return np.array_equal(a.attributes["value"], b.attributes["value"])
    if a.op not in _PACKING or a.attributes != b.attributes or len(a.operands) != len(b.operands):
        return False
    pairs = dict.fromkeys(zip(a.operands, b.operands, strict=True))
    return all(_are_alike(x, y, depth - 1) for x, y in pairs)
