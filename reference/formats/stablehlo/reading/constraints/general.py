"""The constraints that do not depend on quantization."""

from collections.abc import Callable
from typing import TypeAlias

from reference.formats.stablehlo.fields.devices import ChannelType
from reference.formats.stablehlo.operations import Raw
from reference.formats.stablehlo.reading.constraints.typed import Typed
from reference.formats.stablehlo.types import TOKEN_SHAPE
from reference.ir.shapes import ArrayShape, leaves
from reference.ops.custom_calls.targets import API_VERSIONS

Constraint: TypeAlias = Callable[[Typed], None]

CONSTRAINTS: dict[str, Constraint] = {}

_MAY_BE_ASYNCHRONOUS = (
    *("all_gather", "all_reduce", "all_to_all", "collective_broadcast", "collective_permute", "reduce_scatter"),
    *("slice", "dynamic_slice", "dynamic_update_slice"),
)


def _constrains(*names: str) -> Callable[[Constraint], Constraint]:
    def register(constraint: Constraint) -> Constraint:
        CONSTRAINTS.update({f"stablehlo.{name}": constraint for name in names})
        return constraint

    return register


@_constrains("async_start")
def _async_start(op: Typed) -> None:
    *steps, _ = op.operation.regions[0].operations
    names = [each.name.removeprefix("stablehlo.") for each in steps]
    is_allowed = len(names) == 1 and names[0] in _MAY_BE_ASYNCHRONOUS
    op.require(is_allowed, "its region must hold one collective or slice, and a return")


@_constrains("all_gather", "all_reduce", "all_to_all", "reduce_scatter")
def _groups(op: Typed) -> None:
    """Only an all_reduce may have groups of unequal sizes, which are filled with -1."""
    groups = op.given.rows("replica_groups")
    ids = sorted(each for group in groups for each in group if each != -1 or op.name != "all_reduce")
    op.require(ids == list(range(len(ids))), "replica_groups must hold each id from 0 up, with none left out")
    if op.name == "all_to_all":
        sizes = set(map(len, groups))
        op.require(sizes == {op.given.integer("split_count")}, "each group must have split_count members")


@_constrains("convolution", "dynamic_conv")
def _convolution(op: Typed) -> None:
    lhs, rhs = leaves(*op.operands[:2])
    op.require(lhs.type is rhs.type or rhs.quantization, "lhs and rhs must have one element type")


@_constrains("custom_call")
def _custom_call(op: Typed) -> None:
    given = op.given
    has_both_or_neither = ("operand_layouts" in given) == ("result_layouts" in given)
    op.require(has_both_or_neither, "it must have layouts for both operands and results, or for neither")
    config = given.any("backend_config", "")
    is_typed = given.integer("api_version", 1) == API_VERSIONS.index("API_VERSION_TYPED_FFI")
    op.require(
        not config or isinstance(config, Raw) == is_typed, "backend_config is a dictionary just if api_version is 4"
    )


@_constrains("dynamic_broadcast_in_dim")
def _expansion_hints(op: Typed) -> None:
    given = op.given
    axes = given.integers("known_expanding_dimensions", ()) + given.integers("known_nonexpanding_dimensions", ())
    own_axes = range(leaves(op.operands[0])[0].rank)
    is_sound = len(set(axes)) == len(axes) and set(axes) <= set(own_axes)
    op.require(is_sound, "its hints must name dimensions of the operand, each at most once")


@_constrains("gather", "dynamic_gather")
def _gather(op: Typed) -> None:
    _check_sorted(op, "dimension_numbers", "collapsed_slice_dims", "operand_batching_dims")


@_constrains("scatter")
def _scatter(op: Typed) -> None:
    _check_sorted(op, "scatter_dimension_numbers", "inserted_window_dims", "input_batching_dims")


def _check_sorted(op: Typed, attribute: str, *keys: str) -> None:
    for key in keys:
        axes = op.given.fields(attribute).integers(key, ())
        op.require(list(axes) == sorted(axes), f"{key} must be sorted")


@_constrains("infeed", "outfeed", "recv", "send")
def _transfer(op: Typed) -> None:
    values = op.results[:-1] if op.name in ("infeed", "recv") else op.operands[:-1]
    op.require(all(isinstance(each, ArrayShape) and each != TOKEN_SHAPE for each in values), "it passes only tensors")
    if op.name not in ("recv", "send"):
        return
    for_host = ChannelType.DEVICE_TO_HOST if op.name == "send" else ChannelType.HOST_TO_DEVICE
    wanted = for_host if op.given.flag("is_host_transfer") else ChannelType.DEVICE_TO_DEVICE
    stated = op.given.fields("channel_handle").integer("type")
    op.require(stated == wanted, f"by is_host_transfer, the channel's type must be {wanted}, for {wanted.name}")
