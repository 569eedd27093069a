"""Shardings in HLO's words and in Shardy's. The tiles that each device holds are checked against JAX's."""

import numpy as np
import pytest
from jax.sharding import AbstractMesh, NamedSharding, PartitionSpec
from jaxlib import xla_client

from reference import Error
from reference.ir.sharding.shardy import parse_meshes, parse_shardings
from reference.ir.sharding.tiling import parse_tilings

MESHES = parse_meshes('{m = #sdy.mesh<["a"=2, "b"=3, "c"=4]>, "shuffled" = <["a"=2, "b"=2], device_ids=[3, 0, 2, 1]>}')


def by_xla(text):
    sharding = xla_client.HloSharding.from_string(text)
    return tuple(sharding.tile_assignment_dimensions()), tuple(sharding.tile_assignment_devices())


@pytest.mark.parametrize(
    "text",
    [
        "{devices=[2,2]<=[4]}",
        "{devices=[2,1,2]<=[2,2]T(1,0) last_tile_dim_replicate}",
        "{devices=[1,4]3,1,0,2}",
        "{devices=[3,1,2,2]<=[2,3,2]T(1,2,0) last_tile_dims={manual, replicated}}",
        '{devices=[2]0,1 metadata={op_name="a}b"}}',
    ],
)
def test_a_tiling_is_read_and_written_as_xla_does(text):
    (tiling,) = parse_tilings(text)
    assert (tiling.array.shape, tiling.devices) == by_xla(text) == by_xla(str(tiling))


@pytest.mark.parametrize(
    ("dimensions", "spec"),
    [
        ('[{"a"}, {}]', ("a", None)),
        ('[{"c", "a"}, {"b", ?}p1]', (("c", "a"), "b")),
        ('[{?}, {"b"}], replicated={"c"}', (None, "b")),
    ],
)
def test_shardy_places_tiles_as_jax_does(dimensions, spec):
    (sharding,) = parse_shardings(f"#sdy.sharding<@m, {dimensions}>", MESHES)
    jaxs = NamedSharding(AbstractMesh((2, 3, 4), ("a", "b", "c")), PartitionSpec(*spec))._to_xla_hlo_sharding(2)
    assert by_xla(str(sharding.tiling)) == by_xla(str(jaxs))
    assert parse_shardings(str(sharding), {}) == (sharding,)


def test_factors_of_an_axis_and_listed_devices():
    (factor,) = parse_shardings('<mesh<["x"=4]>, [{"x":(2)2}]>', {})
    assert factor.devices().tolist() == [[0, 2], [1, 3]]
    (listed,) = parse_shardings('<@shuffled, [{"b"}, {"a"}]>', MESHES)
    assert listed.devices()[..., 0].tolist() == [[3, 2], [0, 1]]


def test_the_last_shards_of_an_uneven_split_are_short():
    (tiling,) = parse_tilings("{devices=[4]<=[4]}")
    assert [np.arange(5)[tiling.window(device, (5,))].tolist() for device in range(4)] == [[0, 1], [2, 3], [4], []]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<@other, [{"a"}]>', "no mesh @other"),
        ('<@m, [{"z"}]>', 'no axis "z"'),
        ('<@m, [{"a"}, {"a"}]>', "overlap"),
        ('<@m, [{"c"}, {"c":(1)2}]>', "overlap"),
        ('<@m, [{"b":(1)2}]>', "no part of an axis"),
        ('<@m, [{}], unreduced={"a"}>', "unreduced"),
        ('<mesh<["a"=99999, "b"=99999]>, []>', "devices"),
        ('<mesh<["a"=2], device_ids=[0, 0]>, []>', "each of the mesh's 2 devices once"),
        ("<@m, [{a}]>", "name in quotes"),
    ],
)
def test_a_bad_shardy_sharding_is_refused(text, cause):
    with pytest.raises(Error, match=cause):
        parse_shardings(text, MESHES)


@pytest.mark.parametrize("text", ["{devices=[2,2]0,1,2}", "{devices=[2]0,0}", "{devices=[2]<=[3]}", "{devices=2}"])
def test_a_bad_tiling_is_refused(text):
    with pytest.raises(Error, match="in the sharding"):
        parse_tilings(text)
