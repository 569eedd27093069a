"""Loops whose trips are counted, whose state is trimmed or shared, and whose work is moved out."""

from collections.abc import Callable

from cases.rewrites.writing.flow import branch, loop, on_parts, repeat
from cases.rewrites.writing.functions import concatenate, dot, dynamic_slice, pack, select, sign, update
from cases.rewrites.writing.pattern import Draft, Rewrite, pattern
from cases.rewrites.writing.values import Value, constant, op


def _tally(goes_on: Callable[[Value], Value], step: Callable[[Value], Value], start: Value, x: Value) -> Value:
    """The last counter, and a value that shows how many trips were made."""
    return pack(*loop(lambda i, x: goes_on(i), lambda i, x: [step(i), x + 1], start, x))


def _row(x: Value, i: Value) -> Value:
    return dynamic_slice(x, [i, 0], [1, x.dims[1]])


@pattern("while", "s32 u8")
def limit_included(p: Draft) -> Rewrite:
    return _tally(lambda i: p.pick(i < 6, i <= 6), lambda i: i + 1, p.constant(2), p.whole(3))


@pattern("while", "s32")
def limit_on_the_left(p: Draft) -> Rewrite:
    limit = p.constant(6)
    return _tally(lambda i: p.pick(limit > i, limit < i), lambda i: i + 1, p.constant(2), p.whole(3))


@pattern("while", "s32 s64")
def step_that_overshoots(p: Draft) -> Rewrite:
    return _tally(lambda i: i < p.pick(5, 6), lambda i: i + 3, p.constant(-7), p.whole(3))


@pattern("while", "s32")
def counter_doubled(p: Draft) -> Rewrite:
    return _tally(lambda i: i < 20, lambda i: p.pick(i + 2, i * 2), p.constant(2), p.whole(3))


@pattern("while", "s32")
def counter_tested_with_an_offset(p: Draft) -> Rewrite:
    return _tally(lambda i: p.pick(i, i + 2) < 7, lambda i: i + 1, p.constant(0), p.whole(3))


@pattern("while", "u8 s8")
def counter_that_wraps(p: Draft) -> Rewrite:
    start = p.constant(p.pick(0, 12))
    return _tally(lambda i: i.differs(8), lambda i: i + 4, start, p.whole(3, of="s32"))


@pattern("while", "f32")
def counter_with_a_fraction(p: Draft) -> Rewrite:
    return _tally(lambda i: i < 4, lambda i: i + p.pick(1, 0.75), p.constant(0), p.whole(3))


@pattern("while", "s32")
def single_trip(p: Draft) -> Rewrite:
    x = p.whole(3)
    return _tally(lambda i: i < p.pick(1, 2), lambda i: i + 1, p.constant(0), x), pack(p.constant(1), x + 1)


@pattern("while", "s32")
def counter_after_the_loop(p: Draft) -> Rewrite:
    start = p.each(0, 3, p.pick(5, 8))
    return _tally(lambda i: i < 5, lambda i: i + 1, start, p.whole(3)).parts()[0], p.constant(5)


@pattern("while", "s32")
def second_way_out(p: Draft) -> Rewrite:
    start = p.each(p.pick(1, 30))
    return loop(lambda i, x: (i < 5) & (x < 100), lambda i, x: [i + 1, x * 2], 0, start)[1], start * 32


@pattern("while", "s32")
def counters_merged(p: Draft) -> Rewrite:
    last = loop(lambda i, j: i < 6, lambda i, j: [i + 1, p.pick(j + 1, j + i)], 0, p.each(4))
    return last[1], last[0] + 4


@pattern("while", "s32")
def compare_decided_by_the_counter(p: Draft) -> Rewrite:
    x = p.whole(3)
    return repeat(5, lambda i, x: [select(i < p.pick(5, 4), x + 1, -x)], x)[0], x + 5


@pattern("while", "f32")
def state_that_never_changes(p: Draft) -> Rewrite:
    x, y = p.whole(5), p.whole(5)
    return repeat(3, lambda i, x, y: [x + y, p.pick(y, -y)], x, y)[0], x + y * 3


@pattern("while", "f32")
def state_that_trades_places(p: Draft) -> Rewrite:
    a, b, c = p.whole(5), p.whole(5), p.whole(5)
    return pack(*repeat(p.pick(3, 4), lambda i, a, b, c: [b, c, a], a, b, c)), pack(a, b, c)


@pattern("while", "f32")
def state_that_starts_alike(p: Draft) -> Rewrite:
    x = p.whole(5)
    first, second = repeat(3, lambda i, a, b: [a + 1, p.pick(b + 1, a + b)], x, x)
    return pack(first, second), pack(first, first)


@pattern("while", "f32")
def state_that_ends_alike(p: Draft) -> Rewrite:
    def step(i: Value, a: Value, b: Value) -> list[Value]:
        total = a + b
        return [total, total]

    x, y = p.whole(5), p.whole(5)
    return repeat(3, step, x, p.pick(x, y))[0], x * 8


@pattern("while", "f32")
def state_read_only_by_other_state(p: Draft) -> Rewrite:
    x, y, z = p.whole(5), p.whole(5), p.whole(5)
    return repeat(4, lambda i, x, y, z: [x + y, p.pick(y, z), z + 1], x, y, z)[0], x + y * 4


@pattern("while", "f32")
def state_a_trip_behind(p: Draft) -> Rewrite:
    x = p.whole(5)

    def step(i: Value, now: Value, before: Value) -> list[Value]:
        doubled = now * 2
        return [doubled, p.pick(doubled, now)]

    return repeat(3, step, x, x)[1], x * 8


@pattern("while", "f32")
def constant_sunk_into_the_body(p: Draft) -> Rewrite:
    x = p.whole(3)
    steps = p.constant([1, 2, 3])
    return repeat(3, lambda i, x, s: [x + s, p.pick(s, p.constant([4, 5, 6]))], x, steps)[0], x + steps * 3


@pattern("while", "f32")
def body_shared_by_two_loops(p: Draft) -> Rewrite:
    x = p.whole(3)
    states = [pack(constant(0, "s32"), x, p.constant(step)) for step in (2, p.pick(2, 5))]
    test = on_parts(lambda i, x, step: i < 3, states[0])
    body = on_parts(lambda i, x, step: pack(i + 1, x + step, step), states[0])
    return pack(*(op("while", state, condition=test, body=body).parts()[1] for state in states))


@pattern("while", "f32")
def result_hoisted_with_no_trip(p: Draft) -> Rewrite:
    x, y, trips = p.whole(5), p.whole(5), p.each(2, p.pick(1, 0))
    return loop(lambda i, n, x, y: i < n, lambda i, n, x, y: [i + 1, n, y * y, y], 0, trips, x, y)[2], y * y


@pattern("while", "f32")
def product_hoisted(p: Draft) -> Rewrite:
    def step(i: Value, total: Value, a: Value) -> list[Value]:
        return [total + a @ a, p.pick(a, a.T)]

    total, a = p.whole(4, 4), p.whole(4, 4)
    return repeat(2, step, total, a)[0], total + (a @ a) * 2


@pattern("transpose", "f32")
def transposes_around_the_loop(p: Draft) -> Rewrite:
    x, bias = p.whole(4, 4), p.whole(4)
    last = repeat(3, lambda i, x, b: [p.pick(x, x.T) + b.along(x, 0), b], x.T, bias)[0]
    return last.T, x + bias.along(x, 1) * 3


@pattern("while", "f32 bf16")
def rows_as_a_map(p: Draft) -> Rewrite:
    x = p.whole(5, 3)
    last = repeat(p.pick(5, 4), lambda i, x, y: [x, update(y, -_row(x, i), i, 0)], x, p.full(0, 5, 3))[1]
    return last, -x


@pattern("while", "f32")
def rows_read_backward(p: Draft) -> Rewrite:
    x = p.whole(5, 3)
    last = repeat(5, lambda i, x, y: [x, update(y, -_row(x, p.pick(i, 4 - i)), i, 0)], x, p.full(0, 5, 3))[1]
    return last, -x


@pattern("while", "f32")
def rows_read_past_the_end(p: Draft) -> Rewrite:
    x = p.whole(5, 3)
    last = repeat(p.pick(5, 7), lambda i, x, total: [x, total + _row(x, i)], x, p.full(0, 1, 3))[1]
    return last, x.sum(0).reshape(1, 3)


@pattern("while", "f32")
def rows_that_read_the_last_written(p: Draft) -> Rewrite:
    x = p.whole(6, 3)
    last = repeat(5, lambda i, x: [update(x, _row(x, p.pick(i + 1, i)) * 2, i + 1, 0)], x)[0]
    return last, concatenate(0, x[:1], x[1:] * 2)


@pattern("while", "f32")
def zeros_that_are_all_overwritten(p: Draft) -> Rewrite:
    def filled(start: Value) -> Value:
        return repeat(4, lambda i, y, x: [update(y, x, i * p.pick(1, 2), 0), x], start, row)[0]

    row = p.whole(1, 3)
    return filled(p.full(0, 4, 3)), filled(p.full(7, 4, 3))


@pattern("while", "f32")
def row_read_before_it_is_written(p: Draft) -> Rewrite:
    def step(i: Value, x: Value, total: Value) -> list[Value]:
        changed = update(x, total, i, 0)
        return [changed, total + _row(p.pick(changed, x), i)]

    return pack(*repeat(4, step, p.whole(4, 33), p.whole(1, 33)))


@pattern("while", "f32")
def product_written_to_a_row(p: Draft) -> Rewrite:
    def step(i: Value, stack: Value, weights: Value) -> list[Value]:
        layer = dynamic_slice(weights, [p.pick(i, 2 - i), 0, 0], [1, 8, 8]).reshape(8, 8)
        return [update(stack, _row(stack, i) @ layer, i + 1, 0), weights]

    return repeat(3, step, p.whole(4, 8), p.between(-1, 1, 3, 8, 8))[0]


@pattern("while", "f32")
def stencil_in_place(p: Draft) -> Rewrite:
    def step(i: Value, x: Value) -> list[Value]:
        return [update(x, p.pick(x[1:-1] + x[1:-1], x[:-2] + x[2:]), 1)]

    return repeat(3, step, p.whole(67))[0]


@pattern("while", "f64")
def one_trip_of_interleaved_products(p: Draft) -> Rewrite:
    def step(i: Value, x: Value) -> list[Value]:
        odd = dot("bik,bkj", x[0::2], x[1::2], "b")
        even = concatenate(0, x[:1], dot("bik,bkj", p.pick(x[1:2], odd[:1]), x[2:3], "b"))
        return [even.pad(0, (0, 1, 1), (0, 0), (0, 0)) + odd.pad(0, (1, 0, 1), (0, 0), (0, 0))]

    return repeat(1, step, p.whole(4, 2, 2))[0]


@pattern("add", "f32")
def start_needed_afterwards(p: Draft) -> Rewrite:
    x = p.whole(33) * 2
    last = repeat(3, lambda i, x: [update(x, -x[:2], i * 3)], x)[0]
    return last + p.pick(last, x)


@pattern("while", "s32")
def inner_limit_from_the_outer_counter(p: Draft) -> Rewrite:
    def outer(i: Value, x: Value) -> list[Value]:
        return loop(lambda j, n, x: j < n, lambda j, n, x: [j + 1, n, x + j], 0, p.pick(p.constant(4), i), x)[2:]

    return repeat(4, outer, p.whole(3))[0]


@pattern("while", "f32")
def outer_state_kept_across_an_inner_loop(p: Draft) -> Rewrite:
    def outer(i: Value, x: Value) -> list[Value]:
        inner = repeat(2, lambda j, y: [update(y, y[:1] + 1, j + 1)], x)[0]
        return [inner + p.pick(inner, x)]

    return repeat(3, outer, p.whole(9))[0]


@pattern("while", "f32")
def branch_on_unchanging_state(p: Draft) -> Rewrite:
    def step(i: Value, c: Value, x: Value) -> list[Value]:
        return [p.pick(c, ~c), branch(c, lambda x: x * 3, lambda x: x, x)]

    return repeat(4, step, p.each(1, 0, of="pred"), p.whole(3))[1]


@pattern("while", "s32")
def floor_division_on_each_trip(p: Draft) -> Rewrite:
    def step(i: Value, x: Value, divisors: Value) -> list[Value]:
        y = dynamic_slice(divisors, [i], [1]).reshape()
        is_rounded_up = sign(x).differs(sign(y)) & (x % y).differs(0)
        return [p.pick(x / y, select(is_rounded_up, x / y - 1, x / y)), divisors]

    return repeat(2, step, p.each(5, -50), p.each([2, -3]))[0]
