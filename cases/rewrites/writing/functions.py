"""The ops that are neither an operator nor a method of a value."""

from collections.abc import Callable, Sequence
from functools import partial

from cases.rewrites.writing.values import (
    Combiner,
    Operand,
    Value,
    array,
    as_value,
    combining,
    constant,
    elementwise,
    op,
    region,
)
from reference.ir.window import WindowAxis

exp = partial(op, "exponential")
log = partial(op, "log")
sqrt = partial(op, "sqrt")
rsqrt = partial(op, "rsqrt")
tanh = partial(op, "tanh")
logistic = partial(op, "logistic")
floor = partial(op, "floor")
sign = partial(op, "sign")
real = partial(op, "real")
imag = partial(op, "imag")
pack = partial(op, "tuple")
barrier = partial(op, "opt-barrier")
maximum = partial(elementwise, "maximum")
minimum = partial(elementwise, "minimum")
select = partial(elementwise, "select")
clamp = partial(elementwise, "clamp")
from_parts = partial(elementwise, "complex")
shift_with_sign = partial(elementwise, "shift-right-arithmetic")
total_order = partial(elementwise, "compare", type="TOTALORDER")


def iota(type_name: str, dims: Sequence[int], axis: int = 0) -> Value:
    return op("iota", shape=array(type_name, dims), iota_dimension=axis)


def concatenate(axis: int, *parts: Value) -> Value:
    return op("concatenate", *parts, dimensions=[axis])


def conjugate(z: Value) -> Value:
    return from_parts(real(z), -imag(z))


def dynamic_slice(x: Value, starts: Sequence[Operand], sizes: Sequence[int]) -> Value:
    return op("dynamic-slice", x, *(as_value(each, "s32") for each in starts), dynamic_slice_sizes=sizes)


def update(x: Value, new: Value, *starts: Operand) -> Value:
    return op("dynamic-update-slice", x, new, *(as_value(each, "s32") for each in starts))


def dot(labels: str, a: Value, b: Value, batch: str = "", to: str | None = None) -> Value:
    """With labels such as "bik,bkj". A letter on both sides is summed over, unless it is in `batch`."""
    left, right = labels.split(",")
    summed = [letter for letter in left if letter in right and letter not in batch]
    axes = {
        f"{side}_{role}_dims": [own.index(letter) for letter in letters]
        for side, own in (("lhs", left), ("rhs", right))
        for role, letters in (("batch", batch), ("contracting", summed))
    }
    product = op("dot", a, b, shape=None, **axes)
    return op("dot", a, b, shape=array(to, product.dims), **axes) if to else product


def convolve(
    x: Value,
    kernel: Value,
    labels: str = "b01f_01io->b01f",
    groups: int = 1,
    batch_groups: int = 1,
    to: str | None = None,
    **window: int,
) -> Value:
    """`window` has fields of WindowAxis, which hold for every spatial axis."""
    of_kernel = labels.split("_")[1].split("->")[0]
    sizes = [kernel.dims[of_kernel.index(str(axis))] for axis in range(len(of_kernel) - 2)]
    make = partial(
        op,
        "convolution",
        x,
        kernel,
        window=[WindowAxis(size, **window) for size in sizes],
        dim_labels=labels,
        feature_group_count=groups,
        batch_group_count=batch_groups,
    )
    return make(shape=array(to, make().dims)) if to else make()


def gather(x: Value, places: Value, *axes: int, **flags: bool) -> Value:
    """The last axis of `places` has a coordinate for each of `axes`. The other axes of `x` come last, whole."""
    batch_rank = len(places.dims) - 1
    return op(
        "gather",
        x,
        places,
        shape=None,
        offset_dims=range(batch_rank, batch_rank + len(x.dims) - len(axes)),
        collapsed_slice_dims=sorted(axes),
        start_index_map=axes,
        index_vector_dim=batch_rank,
        slice_sizes=[1 if axis in axes else size for axis, size in enumerate(x.dims)],
        **flags,
    )


def overwrite(old: Value, new: Value) -> Value:
    return new


def scatter(x: Value, places: Value, updates: Value, combiner: Combiner, *axes: int, **flags: bool) -> Value:
    """`places` and `updates` are arranged as the indices and the result of `gather` are."""
    batch_rank = len(places.dims) - 1
    is_window = len(updates.dims) - batch_rank == len(x.dims)
    return op(
        "scatter",
        x,
        places,
        updates,
        shape=None,
        update_window_dims=range(batch_rank, len(updates.dims)),
        inserted_window_dims=[] if is_window else sorted(axes),
        scatter_dims_to_operand_dims=axes,
        index_vector_dim=batch_rank,
        to_apply=combining(combiner, x.type),
        **flags,
    )


def sort(axis: int, goes_first: Callable[..., Value], *operands: Value) -> Value:
    """It is stable. `goes_first` takes two elements of each operand in turn."""
    scalars = [array(each.type) for each in operands for _ in range(2)]
    return op("sort", *operands, dimensions=[axis], is_stable=True, to_apply=region(goes_first, *scalars))


def best_of(x: Value, places: Value, axis: int, keeps: Callable[..., Value], init: float) -> Value:
    """A value and its place, as for argmax. `keeps(a, i, b, j)` says whether the first pair wins."""

    def choose(a: Value, i: Value, b: Value, j: Value) -> Value:
        wins = keeps(a, i, b, j)
        return pack(select(wins, a, b), select(wins, i, j))

    scalars = [array(x.type), array(places.type)] * 2
    inits = constant(init, x.type), constant(0, places.type)
    return op("reduce", x, places, *inits, dimensions=[axis], to_apply=region(choose, *scalars))
