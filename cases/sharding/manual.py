"""Manual regions: each collective as `shard_map` emits it, on meshes of one and two axes."""

from collections.abc import Iterator, Mapping
from functools import partial

from cases.building.table import Row, distinct, within
from cases.case import Case
from cases.sharding.annotating import LINE, SQUARE, Words
from cases.sharding.regions import Region, content_of_region
from reference.ir.sharding.shardy import Mesh

ALL = "channel_id=1, replica_groups={{0,1,2,3}}"
GLOBAL = "use_global_device_ids=true"
RING = "channel_id=2, source_target_pairs={{0,1},{1,2},{2,3},{3,0}}"
_ALONG_X = "channel_id=1, replica_groups={{0,2},{1,3}}"
_ALONG_Y = "channel_id=1, replica_groups={{0,1},{2,3}}"
_SHUFFLED = Mesh((("x", 4),), (2, 0, 3, 1))
_TYPES = ("f32", "bf16", "s32")
_F32 = ("f32",)
_SMALL = ((within(-9, 9),),)
_NEGATIVE = ((within(-99, -1),),)
_DISTINCT = ((distinct,),)
_OWN_ID = "id = T[] convert(partition-id()); ids = T[2,3] broadcast(id), dimensions={}; out = add(x, ids)"

_REGIONS = {
    "call/no-collective": Region(LINE, "x,. .,.", "x,.", Row("x: T[2,3]; y: T[2,3]; out = subtract(x, y)", _F32)),
    "call/to-another-dimension": Region(LINE, "x,.", ".,x", Row("x: T[2,3]; out = negate(x)", _F32, _DISTINCT)),
    "call/minor-axis-first": Region(SQUARE, "yx,.", "x,y", Row("x: T[2,3]; out = negate(x)", _F32, _DISTINCT)),
    "partition-id/added": Region(LINE, "x,.", "x,.", Row(f"x: T[2,3]; {_OWN_ID}", ("s32",))),
    "partition-id/two-axes": Region(SQUARE, "y,x", "y,x", Row(f"x: T[2,3]; {_OWN_ID}", ("s32",))),
    "partition-id/shuffled-mesh": Region(_SHUFFLED, "x,.", "x,.", Row(f"x: T[2,3]; {_OWN_ID}", ("s32",))),
    "all-reduce/add": Region(
        LINE, "x,.", ".,.", Row(f"x: T[2,5]; out = all-reduce(x), {ALL}, {GLOBAL}, to_apply=add_T", _TYPES, _SMALL)
    ),
    "all-reduce/maximum": Region(
        LINE,
        "x,.",
        ".,.",
        Row(f"x: T[2,5]; out = all-reduce(x), {ALL}, {GLOBAL}, to_apply=maximum_T", _TYPES, _NEGATIVE),
    ),
    "all-reduce/one-of-two-axes": Region(
        SQUARE, "x,y", ".,y", Row(f"x: T[2,5]; out = all-reduce(x), {_ALONG_X}, {GLOBAL}, to_apply=add_T", _F32, _SMALL)
    ),
    "all-reduce/one-manual-axis": Region(
        SQUARE,
        "x,.",
        ".,.",
        Row(f"x: T[2,6]; out = all-reduce(x), {_ALONG_X}, {GLOBAL}, to_apply=add_T", _F32, _SMALL),
        manual_axes="x",
    ),
    "all-gather/tiled": Region(
        LINE, ".,x", ".,.", Row(f"x: T[2,3]; out = T[2,12] all-gather(x), {ALL}, {GLOBAL}, dimensions={{1}}", _TYPES)
    ),
    "all-gather/one-of-two-axes": Region(
        SQUARE,
        "x,y",
        "x,.",
        Row(f"x: T[2,3]; out = T[2,6] all-gather(x), {_ALONG_Y}, {GLOBAL}, dimensions={{1}}", _F32, _DISTINCT),
    ),
    "reduce-scatter/add": Region(
        LINE,
        ".,x",
        "x,.",
        Row(
            f"x: T[8,3]; out = T[2,3] reduce-scatter(x), {ALL}, {GLOBAL}, dimensions={{0}}, to_apply=add_T",
            _TYPES,
            _SMALL,
        ),
    ),
    "all-to-all/tiled": Region(
        LINE, "x,.", "x,.", Row(f"x: T[2,8]; out = all-to-all(x), {ALL}, dimensions={{1}}", _TYPES, _DISTINCT)
    ),
    "collective-permute/ring": Region(
        LINE, "x,.", "x,.", Row(f"x: T[2,3]; out = collective-permute(x), {RING}", _TYPES, _DISTINCT)
    ),
    "collective-permute/shift": Region(
        LINE,
        "x,.",
        "x,.",
        Row("x: T[2,3]; out = collective-permute(x), channel_id=1, source_target_pairs={{0,1},{1,2},{2,3}}", _F32),
    ),
}


def cases() -> Iterator[Case]:
    return from_regions(_REGIONS)


def from_regions(regions: Mapping[str, Region]) -> Iterator[Case]:
    for key, region in regions.items():
        subject, form = key.split("/")
        for type_name in region.row.types:
            for words in [Words.SHARDY] if region.manual_axes else Words:
                make = partial(content_of_region, region, type_name, words)
                yield Case(f"sharding/{subject}/{type_name}/manual/{form}-{words.value}", make)
