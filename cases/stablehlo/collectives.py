"""Ops between four devices: on replicas, as from `pmap`, and on partitions, as from `shard_map`."""

from collections.abc import Sequence
from dataclasses import replace

from cases.building import inputs
from cases.building.table import F32, fixed, within
from cases.stablehlo.parts import COMMON, F32_S32, SUMS, reducer
from cases.stablehlo.table import Row

_U32 = ("u32",)
_ALL = "replica_groups = dense<[[0, 1, 2, 3]]> : s64[1,4]"
_PAIRS = "replica_groups = dense<[[3, 0], [1, 2]]> : s64[2,2]"
_RING = "source_target_pairs = dense<[[0, 1], [1, 2], [2, 3], [3, 0]]> : s64[4,2]"
_CHANNEL = "channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>"
_GLOBAL = f"{_CHANNEL}, use_global_device_ids"
_ADD = reducer("add")


def _collective(op: str, source: str, attributes: str, result: str, body: str = "", types: Sequence[str] = F32) -> Row:
    text = f'%x: T[{source}]; %r = "{op}"(%x) <{{{attributes}}}> {body} -> {result}'
    return Row(text, types, SUMS if body else [(inputs.modest,)])


def _all_to_all(groups: str, count: int, split: int, concat: int, result: str) -> Row:
    numbers = f"concat_dimension = {concat} : i64, split_count = {count} : i64, split_dimension = {split} : i64"
    return _collective("all_to_all", "4,8", f"{numbers}, {groups}", result)


def _with_root(op: str, body: str = "") -> Row:
    text = f'%x: T[5]; %root: s32[1]; %r = "{op}"(%x, %root) <{{has_dynamic_root, {_ALL}}}> {body}'
    return Row(text, runs=[(within(1, 9), fixed(root)) for root in (2, 0)])


_ON_REPLICAS = {
    "replica_id/plain": Row("%r = replica_id -> T[]", _U32),
    "all_reduce/plain": _collective("all_reduce", "5", _ALL, "T[5]", _ADD, COMMON),
    "all_reduce/groups": _collective("all_reduce", "2,3", _PAIRS, "T[2,3]", reducer("maximum")),
    "all_reduce/two-operands": Row(
        f'%x: T[5]; %y: T[2,2]; %r, %s = "all_reduce"(%x, %y) <{{{_ALL}}}> {_ADD} -> T[5], T[2,2]', runs=SUMS
    ),
    "all_reduce/wider-reducer": replace(
        _collective("all_reduce", "5", _ALL, "f32[5]", reducer("add", "f32"), ("bf16",)), runs=[(within(65, 127),)]
    ),
    "all_gather/plain": _collective("all_gather", "3", f"all_gather_dim = 0 : i64, {_ALL}", "T[12]", types=F32_S32),
    "all_gather/groups-minor": _collective("all_gather", "2,3", f"all_gather_dim = 1 : i64, {_PAIRS}", "T[2,6]"),
    "reduce_scatter/plain": _collective("reduce_scatter", "8", f"scatter_dimension = 0 : i64, {_ALL}", "T[2]", _ADD),
    "reduce_scatter/groups-minor": _collective(
        "reduce_scatter", "2,6", f"scatter_dimension = 1 : i64, {_PAIRS}", "T[2,3]", _ADD
    ),
    "all_to_all/plain": _all_to_all(_ALL, 4, 0, 0, "T[4,8]"),
    "all_to_all/other-dimension": _all_to_all(_PAIRS, 2, 1, 0, "T[8,4]"),
    "collective_permute/plain": _collective("collective_permute", "5", _RING, "T[5]", types=F32_S32),
    "collective_permute/with-gaps": _collective(
        "collective_permute", "5", "source_target_pairs = dense<[[0, 2], [3, 3]]> : s64[2,2]", "T[5]"
    ),
    "collective_broadcast/plain": _collective("collective_broadcast", "5", _ALL, "T[5]"),
    "collective_broadcast/groups": _collective("collective_broadcast", "5", _PAIRS, "T[5]"),
    "collective_broadcast/dynamic-root": _with_root("collective_broadcast"),
    "collective_reduce/plain": _collective("collective_reduce", "5", _ALL, "T[5]", _ADD),
    "collective_reduce/dynamic-root": _with_root("collective_reduce", _ADD),
    "async_start/all-reduce": Row(
        f'%x: T[5]; %future = "async_start"(%x) ({{; ^bb0(%a: T[5]):; %sum = "all_reduce"(%a) <{{{_ALL}}}> {_ADD}; '
        'return %sum; }) -> !stablehlo.future<T[5]>; %r = "async_done"(%future) -> T[5]',
        runs=SUMS,
    ),
}

_LINE = f"{_CHANNEL}, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 2], [2, 3]]> : s64[3,2]"
_ON_PARTITIONS = {
    "partition_id/plain": Row("%r = partition_id -> T[]", _U32),
    "all_reduce/partitions": _collective("all_reduce", "5", f"{_ALL}, {_GLOBAL}", "T[5]", _ADD),
    "all_gather/partitions": _collective("all_gather", "3", f"all_gather_dim = 0 : i64, {_PAIRS}, {_GLOBAL}", "T[6]"),
    "reduce_scatter/partitions": _collective(
        "reduce_scatter", "8", f"scatter_dimension = 0 : i64, {_ALL}, {_GLOBAL}", "T[2]", _ADD
    ),
    "all_to_all/partitions": _all_to_all(f"{_ALL}, {_CHANNEL}", 4, 1, 0, "T[16,2]"),
    "collective_permute/partitions": _collective("collective_permute", "5", f"{_RING}, {_CHANNEL}", "T[5]"),
    "send/between-devices": Row(
        f'%x: T[5]; %t = "after_all"() -> token[]; %u = "send"(%x, %t) <{{{_LINE}}}> -> token[]; '
        f'%y, %v = "recv"(%u) <{{{_LINE}}}> -> T[5], token[]; %r = subtract %y, %x'
    ),
}

TABLE = {
    **{key: replace(row, replicas=4) for key, row in _ON_REPLICAS.items()},
    **{key: replace(row, partitions=4) for key, row in _ON_PARTITIONS.items()},
}
