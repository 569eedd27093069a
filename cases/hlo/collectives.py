"""Ops between four devices. Each argument and result has a leading dimension with an entry for each device."""

from collections.abc import Iterator
from dataclasses import replace

from cases.building import inputs
from cases.building.table import F32, NUMBERS, SIZES, Row, fixed, from_table, signs, within
from cases.case import Case

_REPLICAS = ", replica_count=4"
_PARTITIONS = ", num_partitions=4"
_BOTH = ", replica_count=2, num_partitions=2"
_PAIRS = "replica_groups={{3,0},{1,2}}"
_SUMS = ((signs,), (inputs.modest,))
_RING = "source_target_pairs={{0,1},{1,2},{2,3},{3,0}}"
_LINE = 'frontend_attributes={_xla_send_recv_source_target_pairs="{{0,1},{1,2},{2,3}}"}'
_EXCHANGE = (
    f"x: T[5]; t = after-all(); r = (T[5], u32[], token[]) recv(t), channel_id=1, {_LINE}; "
    f"s = send(x, t), channel_id=1, {_LINE}; rd = recv-done(r), channel_id=1; sd = send-done(s), channel_id=1; "
    f"y = get-tuple-element(rd), index=0"
)
_RAGGED_ROWS = (
    "x: T[6,2]; y: T[8,2]; a: s32[4]; b: s32[4]; c: s32[4]; d: s32[4]; "
    "r = ragged-all-to-all(x, y, a, b, c, d), replica_groups={{0,1,2,3}}"
)
_RAGGED = (
    signs,
    within(2, 9),
    fixed([0, 1, 3, 4]),
    fixed([1, 2, 0, 2]),
    fixed([[0], [2], [4], [6]]),
    fixed([[1], [2], [0], [2]]),
)

ON_REPLICAS = {
    "replica-id/own": Row("r = T[] replica-id()", ("u32",)),
    "all-reduce/everyone": Row("x: T[5]; r = all-reduce(x), replica_groups={}, to_apply=add_T", NUMBERS, _SUMS),
    "all-reduce/groups": Row(f"x: T[2,3]; r = all-reduce(x), {_PAIRS}, to_apply=maximum_T"),
    "all-reduce/two-operands": Row(f"x: T[5]; y: T[]; r = all-reduce(x, y), {_PAIRS}, to_apply=multiply_T"),
    "all-reduce/large": Row("x: T[32771]; r = all-reduce(x), replica_groups=[1,4]<=[4], to_apply=add_T", runs=_SUMS),
    "all-gather/everyone": Row("x: T[2,3]; r = T[8,3] all-gather(x), replica_groups={}, dimensions={0}", SIZES),
    "all-gather/groups-minor": Row(f"x: T[2,3]; r = T[2,6] all-gather(x), {_PAIRS}, dimensions={{1}}"),
    "reduce-scatter/everyone": Row(
        "x: T[8,3]; r = T[2,3] reduce-scatter(x), replica_groups={}, dimensions={0}, to_apply=add_T", runs=_SUMS
    ),
    "reduce-scatter/groups-minor": Row(
        f"x: T[2,6]; r = T[2,3] reduce-scatter(x), {_PAIRS}, dimensions={{1}}, to_apply=minimum_T"
    ),
    "all-to-all/split": Row("x: T[3,8]; r = all-to-all(x), replica_groups={{0,1,2,3}}, dimensions={1}", SIZES),
    "all-to-all/operands": Row(f"x: T[5]; y: T[5]; r = all-to-all(x, y), {_PAIRS}"),
    "ragged-all-to-all/replicas": Row(_RAGGED_ROWS, F32, (_RAGGED,)),
    "collective-permute/ring": Row(f"x: T[5]; r = collective-permute(x), {_RING}", SIZES),
    "collective-permute/with-gaps": Row("x: T[5]; r = collective-permute(x), source_target_pairs={{0,2},{3,3}}"),
    "collective-broadcast/groups": Row(f"x: T[5]; r = collective-broadcast(x), {_PAIRS}"),
    "all-reduce-start/groups": Row(
        f"x: T[5]; s = all-reduce-start(x), {_PAIRS}, to_apply=add_T; r = all-reduce-done(s)", F32
    ),
    "all-reduce-done/out-of-order": Row(
        "x: T[5]; s = all-reduce-start(x), to_apply=add_T; t = all-reduce-start(x), to_apply=maximum_T; "
        "b = all-reduce-done(t); r = tuple(all-reduce-done(s), b)",
        F32,
    ),
    "all-gather-start/groups": Row(
        f"x: T[5]; s = (T[5], T[10]) all-gather-start(x), {_PAIRS}, dimensions={{0}}; r = all-gather-done(s)", F32
    ),
    "all-gather-done/two-operands": Row(
        "x: T[5]; y: s32[1]; s = ((T[5], s32[1]), (T[20], s32[4])) all-gather-start(x, y), dimensions={0}; "
        "r = all-gather-done(s)",
        F32,
    ),
    "collective-permute-start/ring": Row(
        f"x: T[5]; s = (T[5], T[5], u32[], u32[]) collective-permute-start(x), {_RING}; r = collective-permute-done(s)",
        F32,
    ),
    "collective-permute-done/used": Row(
        f"x: T[5]; s = (T[5], T[5]) collective-permute-start(x), {_RING}; r = subtract(collective-permute-done(s), x)",
        F32,
    ),
}
ON_PARTITIONS = {
    "partition-id/own": Row("r = T[] partition-id()", ("u32",)),
    "all-reduce/partitions": Row(
        f"x: T[5]; r = all-reduce(x), channel_id=1, {_PAIRS}, use_global_device_ids=true, to_apply=add_T", F32
    ),
    "collective-permute/partitions": Row(f"x: T[5]; r = collective-permute(x), channel_id=1, {_RING}", F32),
    "ragged-all-to-all/partitions": Row(f"{_RAGGED_ROWS}, channel_id=1", runs=(_RAGGED,)),
    "send-done/along-a-line": Row(_EXCHANGE, F32),
    "recv-done/along-a-line": Row(f"{_EXCHANGE}; z = add(x, y)", ("s32",)),
}
ON_BOTH = {
    "replica-id/with-partition-id": Row("r = tuple(T[] replica-id(), T[] partition-id())", ("u32",)),
    "all-reduce/across-replicas": Row("x: T[5]; r = all-reduce(x), replica_groups={{0,1}}, to_apply=add_T", F32),
    "all-reduce/whole-replicas": Row(
        "x: T[5]; r = all-reduce(x), channel_id=1, replica_groups={{0},{1}}, to_apply=add_T", F32
    ),
    "all-gather/global-ids": Row(
        "x: T[5]; r = T[10] all-gather(x), channel_id=1, replica_groups={{0,3},{2,1}}, use_global_device_ids=true, "
        "dimensions={0}",
        F32,
    ),
    "all-to-all/across-partitions": Row(
        "x: T[5]; y: T[5]; r = all-to-all(x, y), channel_id=1, replica_groups={{0,1}}", F32
    ),
}


def cases() -> Iterator[Case]:
    for header, table in ((_REPLICAS, ON_REPLICAS), (_PARTITIONS, ON_PARTITIONS), (_BOTH, ON_BOTH)):
        yield from from_table("collectives", {key: replace(row, header=header) for key, row in table.items()})
