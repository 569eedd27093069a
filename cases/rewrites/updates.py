"""Dynamic slices and updates: starts are clamped, and an update in place must not disturb what is still to be read."""

from cases.rewrites.writing.functions import clamp, concatenate, dynamic_slice, gather, iota, pack, select, update
from cases.rewrites.writing.pattern import Draft, Rewrite, pattern
from cases.rewrites.writing.values import Value, constant


def _start(p: Draft, last: int) -> Value:
    """In range for the match. The near miss goes past both ends."""
    return p.each(0, 1, last, *p.pick((), (last + 1, last + 9, -1)))


@pattern("dynamic-slice", "f32")
def of_dynamic_slice(p: Draft) -> Rewrite:
    x, i, j = p.ordinary(12), p.each(3, 0, 6), _start(p, 4)
    return dynamic_slice(dynamic_slice(x, [i], [6]), [j], [2]), dynamic_slice(x, [i + j], [2])


@pattern("dynamic-slice", "f32")
def of_slice(p: Draft) -> Rewrite:
    x, i = p.ordinary(12), _start(p, 4)
    return dynamic_slice(x[3:9], [i], [2]), dynamic_slice(x, [i + 3], [2])


@pattern("slice", "f32")
def slice_of_dynamic_slice(p: Draft) -> Rewrite:
    x, i = p.ordinary(12), _start(p, 6)
    return dynamic_slice(x, [i], [6])[2:4], dynamic_slice(x, [i + 2], [2])


@pattern("dynamic-slice", "f32")
def of_transpose(p: Draft) -> Rewrite:
    x, i, j = p.ordinary(5, 5, 5), p.each(1, 9), p.each(3, -2)
    part = dynamic_slice(x.transpose(*p.pick((1, 2, 0), (2, 0, 1))), [i, j, 0], [2, 2, 2])
    return part, dynamic_slice(x, [0, i, j], [2, 2, 2]).transpose(1, 2, 0)


@pattern("dynamic-slice", "f32")
def of_reshape(p: Draft) -> Rewrite:
    x, i = p.ordinary(4, 6), p.each(0, 6, p.pick(18, 14))
    return dynamic_slice(x.reshape(24), [i], [6]), dynamic_slice(x, [i / 6, 0], [1, 6]).reshape(6)


@pattern("dynamic-slice", "f32")
def of_broadcast(p: Draft) -> Rewrite:
    x, i = p.ordinary(6), p.each(2, 7)
    part = dynamic_slice(x.broadcast([6, 6], p.pick(0, 1)), [1, i], [3, 3])
    return part, x[1:4].broadcast([3, 3], 0)


@pattern("dynamic-slice", "s32")
def of_iota(p: Draft) -> Rewrite:
    i = _start(p, 6)
    return dynamic_slice(iota(p.type, [9]), [i], [3]), iota(p.type, [3]) + i


@pattern("dynamic-slice", "s32")
def of_a_table_of_multiples(p: Draft) -> Rewrite:
    i = p.each(0, 2, 3, 7, -1)
    return dynamic_slice(p.constant([0, 5, 10, p.pick(15, 16)]), [i], [1]), (clamp(0, i, 3) * 5).reshape(1)


@pattern("dynamic-slice", "f32")
def of_pad(p: Draft) -> Rewrite:
    x, i = p.ordinary(7), _start(p, 4)
    return dynamic_slice(x.pad(0, (2, 2)), [i + 2], [3]), dynamic_slice(x, [i], [3])


@pattern("dynamic-slice", "f32")
def as_a_roll(p: Draft) -> Rewrite:
    x, i = p.ordinary(7), _start(p, 7)
    places = (iota("s32", [7, 1]) + i + 7) % 7
    return dynamic_slice(concatenate(0, x, x), [i], [7]), gather(x, places, 0)


@pattern("dynamic-slice", "f32")
def with_a_wrapped_start(p: Draft) -> Rewrite:
    x, i = p.ordinary(8, 3), p.each(0, 5, p.pick(7, -2))
    return dynamic_slice(x, [select(i < 0, i + 8, i), 0], [1, 3]), dynamic_slice(x, [i, 0], [1, 3])


@pattern("dynamic-slice", "f32")
def with_a_narrowed_start(p: Draft) -> Rewrite:
    x, i = p.ordinary(9), p.each(2, 5, p.pick(70, 2**32 + 1), of="s64")
    return dynamic_slice(x, [i], [3]), dynamic_slice(x, [i.to("s32")], [3])


@pattern("dynamic-slice", "f32")
def of_an_update(p: Draft) -> Rewrite:
    x, new, i = p.ordinary(9), p.ordinary(3), p.each(0, 4, 7, -1)
    return dynamic_slice(update(x, new, i), [p.pick(i, i + 1)], [3]), new


@pattern("dynamic-slice", "f32")
def part_of_an_update(p: Draft) -> Rewrite:
    x, new, i = p.ordinary(9), p.ordinary(4), _start(p, 5)
    return dynamic_slice(update(x, new, i), [i], [2]), new[:2]


@pattern("slice", "f32")
def slice_beside_an_update(p: Draft) -> Rewrite:
    x, new = p.ordinary(9), p.ordinary(4)
    return update(x, new, p.pick(0, 8))[4:7], x[4:7]


@pattern("dynamic-update-slice", "f32")
def put_back(p: Draft) -> Rewrite:
    x, i, j = p.ordinary(5, 5), p.each(1, 7), p.each(3, 0)
    return update(x, dynamic_slice(x, [i, j], [2, 2]), *p.pick((i, j), (j, i))), x


@pattern("dynamic-update-slice", "f32")
def covered_by_the_next(p: Draft) -> Rewrite:
    x, a, b, i = p.ordinary(9), p.ordinary(3), p.ordinary(p.pick(3, 2)), p.each(1, 8)
    return update(update(x, a, i), b, i), update(x, b, i)


@pattern("dynamic-update-slice", "f32 c64")
def neighbours_joined(p: Draft) -> Rewrite:
    x, a, b, i = p.whole(9), p.whole(2), p.whole(3), _start(p, 4)
    return update(update(x, a, i), b, i + 2), update(x, concatenate(0, a, b), i)


@pattern("dynamic-update-slice", "f32")
def inside_an_update(p: Draft) -> Rewrite:
    x, new, i, j = p.ordinary(12), p.ordinary(2), p.each(3, 0, 6), _start(p, 3)
    return update(x, update(dynamic_slice(x, [i], [5]), new, j), i), update(x, new, i + j)


@pattern("dynamic-update-slice", "f32 bf16")
def of_zeros_as_pad(p: Draft) -> Rewrite:
    new = p.ordinary(2, 3)
    start = p.pick(2, 4)
    return update(p.full(0, 5, 3), new, start, 0), new.pad(0, (start, 3 - start), (0, 0))


@pattern("dynamic-update-slice", "f32")
def of_a_part_of_concatenate(p: Draft) -> Rewrite:
    a, b, new = p.ordinary(3), p.ordinary(4), p.ordinary(4)
    return update(concatenate(0, a, b), new, p.pick(3, 2)), concatenate(0, a, new)


@pattern("concatenate", "f32")
def concatenate_as_update(p: Draft) -> Rewrite:
    x, new = p.ordinary(8, 2), p.ordinary(2, 2)
    return concatenate(0, x[:3], new, p.pick(x[5:], x[4:7])), update(x, new, 3, 0)


@pattern("add", "f32")
def added_to_an_update_of_zeros(p: Draft) -> Rewrite:
    x, new, i = p.whole(9), p.whole(3), p.each(2, 8, -1)
    return x + update(p.full(p.pick(0, 1), 9), new, i), update(x, dynamic_slice(x, [i], [3]) + new, i)


@pattern("select", "f32")
def chosen_or_not(p: Draft) -> Rewrite:
    x, y, new, i, c = p.ordinary(9), p.ordinary(9), p.ordinary(3), p.each(2, 8), p.each(0, 1, 1, 0, of="pred")
    return select(c, update(x, new, i), p.pick(x, y)), update(x, select(c, new, dynamic_slice(x, [i], [3])), i)


@pattern("dynamic-update-slice", "f32")
def transpose_of_update(p: Draft) -> Rewrite:
    x, new, i, j = p.ordinary(4, 4, 4), p.ordinary(2, 2, 2), p.each(1), p.each(2)
    zero = constant(0, "s32")
    moved = update(x.transpose(1, 2, 0), new.transpose(1, 2, 0), *p.pick((j, zero, i), (zero, i, j)))
    return moved, update(x, new, i, j, 0).transpose(1, 2, 0)


@pattern("dynamic-update-slice", "f32 s32")
def in_place_from_a_shifted_slice(p: Draft) -> Rewrite:
    x = p.whole(67, 3) * 2
    return update(x, p.pick(x[1:], x[:-1]) + 1, 1, 0)


@pattern("dynamic-update-slice", "f32")
def in_place_from_its_mirror(p: Draft) -> Rewrite:
    x = p.whole(40, 5) * 2
    part = x[3:37]
    return update(x, -p.pick(part, part.reverse(0)), 3, 0)


@pattern("dynamic-update-slice", "f32")
def in_place_from_its_transpose(p: Draft) -> Rewrite:
    x, i = p.whole(19, 19) * 2, p.each(1, 5)
    part = dynamic_slice(x, [i, i], [16, 16])
    return update(x, -p.pick(part, part.T), i, i)


@pattern("dynamic-update-slice", "f32")
def in_place_from_a_row_that_it_covers(p: Draft) -> Rewrite:
    x = p.whole(9, 33) * 2
    row = p.pick(0, 2)
    return update(x, x[1:] - x[row : row + 1].reshape(33).broadcast([8, 33], 1), 1, 0)


@pattern("dynamic-update-slice", "f32")
def rows_swapped(p: Draft) -> Rewrite:
    x, i, j = p.whole(5, 17) * 2, p.each(1, 4), p.each(3, 0)
    first = update(x, dynamic_slice(x, [j, 0], [1, 17]), i, 0)
    return update(first, dynamic_slice(p.pick(first, x), [i, 0], [1, 17]), j, 0)


@pattern("dynamic-update-slice", "f32 s64")
def two_of_one_array(p: Draft) -> Rewrite:
    x, a, b = p.whole(20) * 2, p.whole(3), p.whole(3)
    first = update(x, a, 4)
    return pack(first, update(p.pick(first, x), b, 11))


@pattern("add", "f32")
def old_value_read_later(p: Draft) -> Rewrite:
    x, new, i = p.whole(20) * 2, p.whole(5), p.each(3, 17)
    changed = update(x, new, i)
    return changed + p.pick(changed, x).reverse(0)


@pattern("dynamic-slice", "s32")
def of_a_crop_then_rolled(p: Draft) -> Rewrite:
    x, i, j, shift = p.whole(9, 7, 8), p.each(6, 1), p.each(2, 0), p.each(3, 5)
    cropped = x.pad(0, (-1, -1), (1, 1), (-2, 0))
    k = p.each(1, 3)
    changed = update(cropped, cropped[:3, :4, :2] * 3, *p.pick((i, j, k), (k, i, j)))
    return dynamic_slice(concatenate(1, changed, changed), [0, shift, 0], changed.dims)


@pattern("reshape", "s32 f32")
def reshape_moved_past_an_update_in_place(p: Draft) -> Rewrite:
    x = p.whole(9, 16) + 20
    return update(x, p.pick(x[1:], x[:-1]), 1, 0).reshape(1, 9, 16)
