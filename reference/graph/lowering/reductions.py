"""Reductions, scans and segments."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from reference.graph import checks
from reference.graph.direct.arithmetic import REAL
from reference.graph.graph import Node
from reference.graph.record import lowering
from reference.graph.selections import put, take
from reference.ir.element_types import BY_NAME, Array, ElementType, Kind
from reference.ir.window import WindowAxis
from reference.transforms.formulas import exp, log1p, maximum, minimum, sqrt
from reference.transforms.tensors import S32, Tensor, elementwise, full, hlo, iota, where


def _mean(x: Tensor, axes: Sequence[int], keepdims: bool) -> Tensor:
    """Integers are summed in a wider type, and truncate."""
    if x.type.is_integer:
        bits = 32 if x.type.bits < 32 else 64
        wide = x.astype(BY_NAME[f"{x.type.name[0]}{bits}"])
    else:
        wide = x.widened()
    return (wide.sum(axes, keepdims) / math.prod(x.shape[axis] for axis in axes)).astype(x.type)


def _norm(x: Tensor, axes: Sequence[int], keepdims: bool) -> Tensor:
    wide = x.astype(BY_NAME["f64"]) if x.type.is_integer else x.widened()
    squares = elementwise("real", wide * wide.conj()) if x.type.is_complex else wide * wide
    return sqrt(squares.sum(axes, keepdims)).astype(x.type)


def _reduction(formula: Callable[..., Tensor], x: Tensor, axes: Array, *, keep_dims: bool = False) -> Tensor:
    return formula(x, checks.axes_of(axes, x.ndim), keep_dims)


_REDUCTIONS: dict[str, tuple[Callable[..., Tensor], Kind]] = {
    "Sum": (Tensor.sum, Kind.NUMBER),
    "Prod": (lambda x, *how: x.widened().reduce("multiply", 1, *how).astype(x.type), Kind.NUMBER),
    "Mean": (_mean, Kind.NUMBER),
    "EuclideanNorm": (_norm, Kind.NUMBER),
    "Max": (Tensor.max, REAL),
    "Min": (Tensor.min, REAL),
}
for _name, (_formula, _kinds) in _REDUCTIONS.items():
    lowering(_name, "T Tidx! -> output:T", _kinds)(partial(_reduction, _formula))
lowering("All", "pred Tidx! -> output:pred")(partial(_reduction, lambda x, *how: x.reduce("and", True, *how)))
lowering("Any", "pred Tidx! -> output:pred")(partial(_reduction, lambda x, *how: x.reduce("or", False, *how)))


@lowering("L2Loss", "T -> output:T", Kind.FLOAT)
def l2_loss(x: Tensor) -> Tensor:
    wide = x.widened()
    return (wide * wide).sum(range(x.ndim)).astype(x.type) / 2


@lowering("ArgMax ArgMin", "T Tidx! -> output:output_type=s64", REAL | Kind.PRED)
def extreme_place(x: Tensor, axis: Array, *, output_type: ElementType, node: Node) -> Tensor:
    """The first of equals. A NaN counts as the extreme."""
    along = checks.axis_of(axis, x.ndim)
    checks.require(x.shape[along], f"the axis {along} of the shape {list(x.shape)} is empty")
    checks.require(output_type.is_integer, f"output_type is {output_type}, but must be an integer type")
    best = (x.max if node.op == "ArgMax" else x.min)([along], keepdims=True)
    places = where(x.equals(best) | x.differs(x), iota(x.shape, along), x.shape[along] - 1)
    return places.min([along]).astype(output_type)


@lowering("TopKV2", "T Tk! -> values:T indices:index_type=s32", REAL)
def top_k(x: Tensor, k: Array, *, index_type: ElementType) -> tuple[Tensor, Tensor]:
    values, places = hlo("topk", x, k=checks.count(k, "k"))
    return values, places.astype(index_type)


@lowering("InTopKV2", "f32 T T -> precision:pred", Kind.INTEGER)
def in_top_k(scores: Tensor, targets: Tensor, k: Tensor) -> Tensor:
    checks.rank(scores, 2, "the predictions")
    checks.shape(targets, scores.shape[:1], "the targets")
    checks.scalars(k=k)
    own = take(scores, targets, 1, 1)
    is_valid = (targets >= 0) & (targets < scores.shape[1]) & elementwise("is-finite", own)
    return is_valid & ((scores > own[:, None]).astype(S32).sum([1]) < k.astype(S32))


def _shifted(x: Tensor, axis: int, count: int, value: float) -> Tensor:
    """Moved toward the axis's end by this many places, or toward its start by a negative number."""
    return x.pad([(count, -count) if each == axis else (0, 0) for each in range(x.ndim)], value) if x.size else x


def scan(opcode: str, init: int, x: Tensor, axis: Array, *, exclusive: bool = False, reverse: bool = False) -> Tensor:
    along = checks.axis_of(axis, x.ndim)
    reach = max(x.shape[along] - 1, 0)
    running = WindowAxis(reach + 1, high=reach) if reverse else WindowAxis(reach + 1, low=reach)
    window = tuple(running if each == along else WindowAxis() for each in range(x.ndim))
    terms = _shifted(x, along, -1 if reverse else 1, init) if exclusive else x
    return terms.widened().reduce_window(opcode, init, window).astype(x.type)


lowering("Cumsum", "T Tidx! -> out:T", Kind.NUMBER)(partial(scan, "add", 0))
lowering("Cumprod", "T Tidx! -> out:T", Kind.NUMBER)(partial(scan, "multiply", 1))


@lowering("CumulativeLogsumexp", "T Tidx! -> out:T", Kind.FLOAT)
def log_sum_scan(x: Tensor, axis: Array, *, exclusive: bool = False, reverse: bool = False) -> Tensor:
    """Each round doubles the number of terms that an element holds."""
    along = checks.axis_of(axis, x.ndim)
    way = -1 if reverse else 1
    totals = (_shifted(x, along, way, -math.inf) if exclusive else x).widened()
    for doubling in range(max(x.shape[along] - 1, 0).bit_length()):
        earlier = _shifted(totals, along, way * 2**doubling, -math.inf)
        high = maximum(totals, earlier)
        low = minimum(totals, earlier)
        totals = where(abs(high).equals(math.inf), high, high + log1p(exp(low - high)))
    return totals.astype(x.type)


def _segments(opcode: str, data: Tensor, ids: Tensor, count: Array) -> Tensor:
    """An id out of range is dropped. An empty segment's maximum is the least finite value."""
    checks.shape(ids, data.shape[: ids.ndim], "the segment ids")
    empty = {"add": 0, "multiply": 1, "maximum": data.type.lowest, "minimum": data.type.highest}[opcode]
    dims = (checks.count(count, "the number of segments"), *data.shape[ids.ndim :])
    return put(full(dims, empty, data.type), ids[..., None], data, opcode)


for _name, _opcode in {"Sum": "add", "Prod": "multiply", "Max": "maximum", "Min": "minimum"}.items():
    lowering(
        f"UnsortedSegment{_name} Segment{_name}V2",
        "T Tindices Tnumsegments! -> output:T",
        REAL if _name in ("Max", "Min") else Kind.NUMBER,
    )(partial(_segments, _opcode))
