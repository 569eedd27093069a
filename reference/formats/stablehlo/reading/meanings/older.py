"""Deprecated operations, and CHLO's that broadcast. Each is read as the ops that have taken its place."""

import re
from dataclasses import replace

import numpy as np

from reference.base.errors import Error
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.meanings.usual import by_form
from reference.formats.stablehlo.reading.scopes import Scope
from reference.formats.stablehlo.reading.site import Site
from reference.ir import spelling
from reference.ir.element_types import ElementType, convert
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, leaves

_EINSUM = re.compile(r"([a-zA-Z]*)(?:,([a-zA-Z]*))?->([a-zA-Z]*)")
_BROADCASTING = {
    **{name: f"chlo.{name}" for name in ("next_after", "polygamma", "zeta")},
    **{
        name: f"stablehlo.{name}"
        for name in (
            *("add", "and", "atan2", "compare", "complex", "divide", "maximum", "minimum", "multiply", "or", "power"),
            *("remainder", "select", "shift_left", "shift_right_arithmetic", "shift_right_logical", "subtract", "xor"),
        )
    },
}


@means("dot")
def _dot(site: Site) -> list[Instruction]:
    site.takes(operands=2)
    numbers = {"lhs_contracting_dims": (site.array(0).rank - 1,), "rhs_contracting_dims": (0,)}
    return by_form(site, BY_NAME["stablehlo.dot"], numbers)


@means("broadcast")
def _broadcast(site: Site) -> list[Instruction]:
    site.takes(operands=1, results=1)
    sizes = site.given.integers("broadcast_sizes")
    dims = (*sizes, *site.array(0).dims)
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.broadcast"
    kept = tuple(range(len(sizes), len(dims)))
    return [site.add("broadcast", site.operands, site.shaped(dims), {"dimensions": kept})]


def _adder(site: Site, element: ElementType) -> Computation:
    scope = Scope()
    pair = [scope.add("parameter", shape=ArrayShape(element), attributes={"number": number}) for number in (0, 1)]
    return site.program.finished("sum", scope, scope.add("add", pair))


@means("cross-replica-sum")
def _cross_replica_sum(site: Site) -> list[Instruction]:
    site.takes(operands=1, results=1)
    attributes = {"replica_groups": site.given.rows("replica_groups"), "to_apply": _adder(site, site.array(0).type)}
    return [site.add("all-reduce", site.operands, attributes=attributes)]


@means("einsum", "unary_einsum")
def _einsum(site: Site) -> list[Instruction]:
    site.takes(results=1)
    found = _EINSUM.fullmatch(site.given.text("einsum_config").replace(" ", ""))
    if not found:
        raise Error("einsum_config must be written as ab,bc->ac is")
    *inputs, output = [each for each in found.groups() if each is not None]
    ranks = [site.array(number).rank for number in range(len(site.operands))]
    has_repeats = any(len(set(each)) < len(each) for each in (*inputs, output))
    if list(map(len, inputs)) != ranks or not ranks or has_repeats or not set(output) <= set("".join(inputs)):
        raise Error("einsum_config must name each dimension of each tensor once, as ab,bc->ac does")
    operands = []
    for number, operand in enumerate(site.operands):
        needed = output + "".join(inputs[:number] + inputs[number + 1 :])
        operands.append(_summed(site, operand, inputs[number], needed))
        inputs[number] = "".join(letter for letter in inputs[number] if letter in needed)
    result, letters = _contracted(site, operands, inputs, output) if len(operands) == 2 else (operands[0], inputs[0])
    return [site.add("transpose", [result], attributes={"dimensions": tuple(map(letters.index, output))})]


def _summed(site: Site, operand: Instruction, letters: str, needed: str) -> Instruction:
    axes = tuple(axis for axis, letter in enumerate(letters) if letter not in needed)
    if not axes:
        return operand
    assert isinstance(operand.shape, ArrayShape)
    element = operand.shape.type
    zero = site.scope.constant(np.zeros((), element.dtype))
    return site.scope.add("reduce", [operand, zero], attributes={"dimensions": axes, "to_apply": _adder(site, element)})


def _contracted(site: Site, operands: list[Instruction], inputs: list[str], output: str) -> tuple[Instruction, str]:
    shared = [letter for letter in inputs[0] if letter in inputs[1]]
    batch = [letter for letter in shared if letter in output]
    attributes = {}
    for side, letters in zip(("lhs", "rhs"), inputs, strict=True):
        attributes[f"{side}_batch_dims"] = tuple(map(letters.index, batch))
        attributes[f"{side}_contracting_dims"] = tuple(letters.index(each) for each in shared if each not in batch)
    free = [letter for letter in "".join(inputs) if letter not in shared]
    sizes: dict[str, int] = {}
    for letters, shape in zip(inputs, leaves(*(each.shape for each in operands)), strict=True):
        sizes.update(zip(letters, shape.dims, strict=True))
    shape = ArrayShape(site.result().type, tuple(sizes[letter] for letter in batch + free))
    return site.scope.add("dot", operands, shape, attributes), "".join(batch + free)


@means("torch_index_select")
def _index_select(site: Site) -> list[Instruction]:
    site.takes(operands=2, results=1)
    operand, indices = site.array(0), site.array(1)
    axis = site.given.integer("dim")
    if axis < 0:
        axis += operand.rank
    batch = tuple(range(min(site.given.integer("batch_dims"), operand.rank)))
    picked = range(axis, axis + indices.rank - len(batch))
    rank = operand.rank - 1 + len(picked)
    attributes = {
        "offset_dims": tuple(each for each in range(len(batch), rank) if each not in picked),
        "collapsed_slice_dims": (axis,),
        "start_index_map": (axis,),
        "operand_batching_dims": batch,
        "start_indices_batching_dims": batch,
        "index_vector_dim": indices.rank,
        "slice_sizes": tuple(1 if each in (*batch, axis) else size for each, size in enumerate(operand.dims)),
    }
    return [site.add("gather", site.operands, attributes=attributes)]


@means("chlo.constant_like")
def _constant_like(site: Site) -> list[Instruction]:
    site.takes(operands=1, results=1)
    like = site.array(0)
    with np.errstate(all="ignore"):
        scalar = site.scope.constant(convert(np.asarray(site.given.number("value")), like.type))
    return [site.add("broadcast", [scalar], ArrayShape(like.type, like.dims))]


@means(*(f"chlo.broadcast_{name}" for name in _BROADCASTING))
def _broadcasting(site: Site) -> list[Instruction]:
    """As NumPy broadcasts, unless broadcast_dimensions places the operand of lower rank."""
    shapes = [site.array(number) for number in range(len(site.operands))]
    rank = max((each.rank for each in shapes), default=0)
    stated = site.given.integers("broadcast_dimensions", ())
    places = [stated if stated and each.rank < rank else tuple(range(rank - each.rank, rank)) for each in shapes]
    sizes = [dict(zip(axes, each.dims, strict=False)) for axes, each in zip(places, shapes, strict=True)]
    try:
        dims = np.broadcast_shapes(*([each.get(axis, 1) for axis in range(rank)] for each in sizes))
    except ValueError:
        raise Error(f"{' and '.join(map(str, shapes))} cannot be broadcast together") from None
    site.operands = [_stretched(site, *pair, dims) for pair in zip(site.operands, places, strict=True)]
    return by_form(site, BY_NAME[_BROADCASTING[site.operation.name.removeprefix("chlo.broadcast_")]])


def _stretched(site: Site, operand: Instruction, axes: Dims, dims: Dims) -> Instruction:
    assert isinstance(operand.shape, ArrayShape)
    if operand.shape.dims == dims:
        return operand
    shape = replace(operand.shape, dims=dims)
    return site.scope.add("stablehlo.broadcast_in_dim", [operand], shape, {"dimensions": axes})
