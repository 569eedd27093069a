"""Ops between four devices that are combined, regrouped, or moved past their neighbours."""

from collections.abc import Sequence

from cases.rewrites.writing.flow import repeat
from cases.rewrites.writing.functions import concatenate, dynamic_slice, pack, update
from cases.rewrites.writing.pattern import Draft, Rewrite, pattern
from cases.rewrites.writing.values import Value, array, combining, constant, elementwise, op

_ALL = ((0, 1, 2, 3),)
_NEIGHBOURS = ((0, 1), (2, 3))
_ACROSS = ((0, 2), (1, 3))
_Groups = Sequence[Sequence[int]]


def _all_reduce(x: Value, combiner: str = "add", groups: _Groups = _ALL) -> Value:
    return op("all-reduce", x, replica_groups=groups, to_apply=combining(combiner, x.type))


def _all_gather(x: Value, axis: int = 0, groups: _Groups = _ALL) -> Value:
    dims = [size * len(groups[0]) if own == axis else size for own, size in enumerate(x.dims)]
    return op("all-gather", x, shape=array(x.type, dims), replica_groups=groups, dimensions=[axis])


def _reduce_scatter(x: Value, combiner: str = "add") -> Value:
    shape = array(x.type, [x.dims[0] // 4, *x.dims[1:]])
    reducer = combining(combiner, x.type)
    return op("reduce-scatter", x, shape=shape, replica_groups=_ALL, dimensions=[0], to_apply=reducer)


def _passed_on(x: Value, senders: int = 4, by: int = 1) -> Value:
    return op("collective-permute", x, source_target_pairs=[(each, (each + by) % 4) for each in range(senders)])


def _stays(x: Value) -> Value:
    """A program with no collective would run on one device."""
    return _passed_on(x, by=0)


def _device() -> Value:
    return op("replica-id", shape=array("u32")).to("s32")


def _share(x: Value, device: Value) -> Value:
    rows = x.dims[0] // 4
    return dynamic_slice(x, [device * rows, 0], [rows, x.dims[1]])


@pattern("all-reduce", "f32 bf16", replicas=4)
def combined_reducers(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(7)
    return pack(_all_reduce(a), _all_reduce(b, p.pick("add", "maximum")))


@pattern("all-reduce", "f32", replicas=4)
def combined_groups(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(7)
    return pack(_all_reduce(a, groups=_NEIGHBOURS), _all_reduce(b, groups=p.pick(_NEIGHBOURS, _ACROSS)))


@pattern("all-reduce", "f32", replicas=4)
def combined_though_one_needs_the_other(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    first = _all_reduce(a)
    return pack(first, _all_reduce(b * p.pick(a, first)))


@pattern("add", "f32 s32", replicas=4)
def sum_of_two(p: Draft) -> Rewrite:
    a, b = p.whole(9), p.whole(9)
    combiner = p.pick("add", "maximum")
    return _all_reduce(a, combiner) + _all_reduce(b, combiner), _all_reduce(a + b, combiner)


@pattern("multiply", "f32", replicas=4)
def addend_moved_in(p: Draft) -> Rewrite:
    x = p.between(1, 9, 5)
    opcode = p.pick("multiply", "add")
    return elementwise(opcode, _all_reduce(x), 3), _all_reduce(elementwise(opcode, x, 3))


@pattern("all-reduce", "f32", replicas=4)
def twice_over(p: Draft) -> Rewrite:
    x = p.whole(5)
    return _all_reduce(_all_reduce(x, groups=_NEIGHBOURS), groups=p.pick(_ACROSS, _NEIGHBOURS)), _all_reduce(x)


@pattern("all-reduce", "f32 s32", replicas=4)
def of_a_value_that_all_have(p: Draft) -> Rewrite:
    x = p.table(5) + p.pick(constant(1, "s32"), _device()).to(p.type)
    return _all_reduce(x), _stays(x * 4)


@pattern("all-reduce", "s8", replicas=4)
def widened_first(p: Draft) -> Rewrite:
    x = p.between(1, p.pick(30, 120), 9)
    return _all_reduce(x.to("s32")), _all_reduce(x).to("s32")


@pattern("dynamic-slice", "f32 bf16", replicas=4)
def own_share_as_reduce_scatter(p: Draft) -> Rewrite:
    x = p.whole(8, 3)
    return _share(_all_reduce(x), p.pick(_device(), 3 - _device())), _reduce_scatter(x)


@pattern("dynamic-slice", "f32", replicas=4)
def own_share_from_a_table(p: Draft) -> Rewrite:
    x = p.whole(8, 3)
    device = dynamic_slice(constant(p.pick([0, 1, 2, 3], [0, 2, 1, 3]), "s32"), [_device()], [1]).reshape()
    return _share(_all_reduce(x), device), _reduce_scatter(x)


@pattern("dynamic-slice", "f32", replicas=4)
def own_share_of_all_gather(p: Draft) -> Rewrite:
    x = p.ordinary(2, 3)
    return _share(_all_gather(x, groups=p.pick(_ALL, ((1, 0, 3, 2),))), _device()), _stays(x)


@pattern("all-reduce", "f32", replicas=4)
def updates_of_zeros_as_all_gather(p: Draft) -> Rewrite:
    x = p.whole(2, 3)
    return _all_reduce(update(p.full(p.pick(0, 1), 8, 3), x, _device() * 2, 0)), _all_gather(x)


@pattern("all-gather", "f32", replicas=4)
def of_reduce_scatter(p: Draft) -> Rewrite:
    x = p.whole(8, 3)
    return _all_gather(_reduce_scatter(x), groups=p.pick(_ALL, ((3, 2, 1, 0),))), _all_reduce(x)


@pattern("all-gather", "f32", replicas=4)
def of_broadcast(p: Draft) -> Rewrite:
    x = p.ordinary(2)
    return _all_gather(x.broadcast([2, 2], p.pick(0, 1))), _all_gather(x).broadcast([8, 2], 0)


@pattern("all-gather", "f32", replicas=4)
def of_reshape(p: Draft) -> Rewrite:
    x = p.ordinary(2, 3)
    return _all_gather(x.reshape(6)), _all_gather(x, p.pick(0, 1)).reshape(24)


@pattern("dot", "f32", replicas=4)
def product_of_gathered_rows(p: Draft) -> Rewrite:
    x, weights = p.whole(2, 3), p.pick(p.table(3, 5), p.whole(3, 5))
    return _all_gather(x) @ weights, _all_gather(x @ weights)


@pattern("while", "f32", replicas=4)
def moved_out_of_a_loop(p: Draft) -> Rewrite:
    x = p.whole(5)
    total = repeat(3, lambda i, total, x: [total + _all_reduce(x), x], p.full(p.pick(0, 1), 5), x)[0]
    return total, _all_reduce(x * 3 + p.pick(0, 1))


@pattern("while", "f32", replicas=4)
def delayed_by_a_trip(p: Draft) -> Rewrite:
    def step(i: Value, stack: Value) -> list[Value]:
        row = dynamic_slice(stack, [p.pick(i + 1, i), 0], [1, 3])
        return [update(stack, _all_reduce(row), i + 1, 0)]

    x = p.whole(4, 3)
    return repeat(3, step, x)[0], concatenate(0, x[:1], _all_reduce(x[1:]))


@pattern("collective-permute", "f32", replicas=4)
def passed_on_and_back(p: Draft) -> Rewrite:
    x = p.ordinary(5)
    return _passed_on(_passed_on(x, p.pick(4, 3)), by=3), _stays(x)


@pattern("collective-permute", "f32", replicas=4)
def function_moved_past_a_permute(p: Draft) -> Rewrite:
    x = p.whole(5)
    senders = p.pick(4, 3)
    return _passed_on(x + 1, senders), _passed_on(x, senders) + 1
