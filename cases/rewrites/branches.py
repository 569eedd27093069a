"""Branches and calls that are inlined, turned into selects, or have their common work moved out."""

from collections.abc import Callable

from cases.rewrites.writing.flow import branch, callable_as, switch
from cases.rewrites.writing.functions import barrier, pack, select, update
from cases.rewrites.writing.pattern import Draft, Rewrite, pattern
from cases.rewrites.writing.values import Value, combining, constant, op, region


def _either(p: Draft) -> Value:
    return p.each(1, 0, of="pred")


def _three_ways() -> list[Callable[[Value], Value]]:
    return [lambda x: -x, lambda x: x * 2, lambda x: x + 20]


@pattern("conditional", "f32")
def constant_predicate(p: Draft) -> Rewrite:
    x = p.whole(5)
    return branch(constant(2, "s32") < p.pick(3, 2), lambda x: -x, lambda x: x * 2, x), -x


@pattern("conditional", "f32")
def constant_index(p: Draft) -> Rewrite:
    x = p.whole(5)
    return switch(constant(p.pick(0, -1), "s32"), _three_ways(), x), -x


@pattern("conditional", "f32")
def two_cases_as_predicate(p: Draft) -> Rewrite:
    x, i = p.whole(5), p.each(0, 1, 7, p.pick(2, -1))
    return switch(i, _three_ways()[:2], x), select(i > 0, x * 2, -x)


@pattern("conditional", "f32")
def index_from_a_predicate(p: Draft) -> Rewrite:
    x, c = p.whole(5), _either(p)
    return switch(p.pick(c, ~c).to("s32"), _three_ways()[:2], x), select(c, x * 2, -x)


@pattern("conditional", "f32")
def branches_alike(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    return branch(_either(p), lambda a, b: a - b, lambda a, b: p.pick(a - b, b - a), a, b), a - b


@pattern("conditional", "f32")
def one_computation_on_other_operands(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    negated = region(lambda x: -x, a.shape)
    return op("conditional", _either(p), a, p.pick(a, b), true_computation=negated, false_computation=negated), -a


@pattern("conditional", "f32")
def common_last_op_moved_out(p: Draft) -> Rewrite:
    x, c = p.whole(4, 4), _either(p)
    result = branch(c, lambda x: (x * 2).sum(0), lambda x: (x + 1).sum(p.pick(0, 1)), x)
    return result, select(c, x * 2, x + 1).sum(0)


@pattern("conditional", "f32")
def result_passed_through(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    result = branch(_either(p), lambda a, b: pack(a, b, a + b), lambda a, b: pack(*p.pick((a, b), (b, a)), -a), a, b)
    return result.parts()[0], a


@pattern("conditional", "f32")
def results_alike(p: Draft) -> Rewrite:
    x = p.whole(5)
    first, second = branch(_either(p), lambda x: pack(x, x), lambda x: pack(-x, p.pick(-x, x)), x).parts()
    return pack(first, second), pack(first, first)


@pattern("conditional", "f32")
def predicate_known_inside(p: Draft) -> Rewrite:
    def inner(c: Value, d: Value, x: Value) -> Value:
        return branch(p.pick(c, d), lambda x: x * 2, lambda x: x + 20, x)

    x, c, d = p.whole(5), p.each(1, 1, 0, of="pred"), _either(p)
    return branch(c, inner, lambda c, d, x: -x, c, d, x), select(c, x * 2, -x)


@pattern("add", "f32")
def update_in_one_branch(p: Draft) -> Rewrite:
    x, c = p.whole(33) * 2, _either(p)
    changed = branch(c, lambda x: update(x, -x[:5], 9), lambda x: x, x)
    return changed + p.pick(changed, x)


@pattern("add", "f32")
def callee_given_constants(p: Draft) -> Rewrite:
    x = p.whole(5)
    scaled = callable_as(lambda x, scale: x * scale, x, p.constant(0))
    return scaled(x, p.constant(2)) + scaled(x, p.constant(p.pick(2, 3))), x * 4


@pattern("call", "f32")
def callee_with_operands_swapped(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    difference = callable_as(lambda a, b: a - b, a, b)
    return pack(difference(a, b), difference(*p.pick((a, b), (b, a))))


@pattern("call", "f32")
def callee_that_updates_in_place(p: Draft) -> Rewrite:
    x = p.whole(33) * 2
    bumped = callable_as(lambda x: update(x, x[4:7] + 1, 4), x)
    once = bumped(x)
    return pack(once, bumped(p.pick(once, x)))


@pattern("map", "f32")
def map_of_one_op(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    mapped = combining(p.pick(lambda a, b: a - b, lambda a, b: b - a), p.type)
    return op("map", a, b, dimensions=[0], to_apply=mapped), a - b


@pattern("opt-barrier", "f32")
def tuple_rebuilt(p: Draft) -> Rewrite:
    a, b = p.whole(5), p.whole(5)
    first, second = barrier(pack(a, b)).parts()
    return pack(*p.pick((first, second), (second, first))), pack(a, b)
