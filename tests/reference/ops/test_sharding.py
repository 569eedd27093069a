"""Sharded programs mean what they would unpartitioned, and a manual region runs on each shard."""

import ml_dtypes
import numpy as np
import pytest

from reference import Error, assert_conforms, evaluate, parse_hlo, parse_stablehlo, print_hlo, print_stablehlo
from reference.devices.grid import grid_of
from reference.devices.partitions import partitions_of
from tests.support.mlir import is_valid
from tests.support.sharded import FORMS, PRODUCT, lowered_by_jax

OWN_ROWS = """module attributes {mhlo.num_partitions = 2 : i32} {
  sdy.mesh @mesh = <["x"=2]>
  func.func @main(%x: tensor<4xi32>) -> tensor<4xi32> {
    %r = sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>]
        manual_axes={"x"} (%own: tensor<2xi32>) {
      %turned = stablehlo.reverse %own, dims = [0] : tensor<2xi32>
      sdy.return %turned : tensor<2xi32>
    } : (tensor<4xi32>) -> tensor<4xi32>
    return %r : tensor<4xi32>
  }
}"""
WRITTEN_OUT = """add { ROOT r = add(s32[] parameter(0), s32[] parameter(1)) }
ENTRY main {
  x = s32[4] parameter(0), sharding={devices=[2]1,0}
  own = s32[2] custom-call(x), custom_call_target="SPMDFullToShardShape", sharding={manual}
  total = all-reduce(own), channel_id=1, replica_groups={{0,1}}, use_global_device_ids=true, to_apply=add
  rest = subtract(total, own), sharding={manual}
  ROOT r = s32[4] custom-call(rest), custom_call_target="SPMDShardToFullShape", sharding={devices=[2]0,1}
}"""


@pytest.fixture(scope="module")
def lowered():
    return lowered_by_jax()


@pytest.mark.parametrize("form", FORMS)
def test_what_jax_lowers_gives_jaxs_results_in_every_form_that_it_is_printed_in(lowered, form):
    texts, inputs, outputs = lowered
    module = (parse_hlo if form.endswith(".hlo") else parse_stablehlo)(texts[form])
    pretty = print_stablehlo(module)
    generic = print_stablehlo(module, generic=True)
    assert is_valid(pretty)
    assert is_valid(generic)
    assert ("sdy.manual_computation" in pretty, "SPMDFullToShardShape" in pretty) == ("shardy" in form, "gspmd" in form)
    for each in module, parse_stablehlo(pretty), parse_stablehlo(generic), parse_hlo(print_hlo(module)):
        assert (partitions_of(each), grid_of(each).size) == (4, 1)
        for fast in [True, False] if each is module else [True]:
            for ours, theirs in zip(evaluate(each, *inputs, fast=fast), outputs, strict=True):
                np.testing.assert_allclose(ours, theirs, atol=1e-4)


def test_a_region_sees_only_its_shard():
    assert evaluate(parse_stablehlo(OWN_ROWS), np.int32([1, 2, 3, 4])).tolist() == [2, 1, 4, 3]


def test_a_gspmd_region_needs_no_call_and_heeds_the_order_of_devices():
    """Device 0 holds the second half, and gives the first half of the result."""
    assert evaluate(parse_hlo(WRITTEN_OUT), np.int32([1, 2, 30, 40])).tolist() == [1, 2, 30, 40]


def test_a_collective_outside_any_region_makes_a_program_per_device():
    text = PRODUCT.replace("ROOT r", "id = u32[] partition-id()\n ROOT r")
    module = parse_hlo(text)
    assert (partitions_of(module), grid_of(module).size) == (1, 4)
    assert "sharding" not in print_stablehlo(module)


def test_a_result_that_is_wrongly_called_replicated_has_no_right_answer():
    text = OWN_ROWS.replace('out_shardings=[<@mesh, [{"x"}]>]', "out_shardings=[<@mesh, [{}]>]")
    text = text.replace("-> tensor<4xi32>", "-> tensor<2xi32>").replace("%r : tensor<4", "%r : tensor<2")
    with pytest.raises(Error, match="no one right answer"):
        evaluate(parse_stablehlo(text), np.int32([1, 2, 3, 4]))


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (parse_stablehlo, OWN_ROWS.replace('"x"=2', '"x"=3'), r"f:4:.*cannot be cut into 3 equal shards"),
        (parse_stablehlo, OWN_ROWS.replace('manual_axes={"x"}', 'manual_axes={"y"}'), r'f:4:.*no axis "y"'),
        (parse_stablehlo, OWN_ROWS.replace('"x"=2', '"x"=0'), r"f:2:.*size of at least 1"),
        (parse_stablehlo, OWN_ROWS.replace("in_shardings=[<@mesh", "in_shardings=[<@m"), r"f:4:.*no mesh @m"),
        (parse_hlo, WRITTEN_OUT.replace(", sharding={devices=[2]1,0}", ""), r"f:4:.*x has no such sharding"),
    ],
)
def test_a_bad_region_is_refused_with_its_line(parse, text, message):
    with pytest.raises(Error, match=message):
        parse(text, "f")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("num_partitions=4", "num_partitions=2", "x: .* is for 4 devices, but there are 2"),
        ("[1,4]<=", "[4]<=", "x: .* is for 1 dimension, but the array has 2"),
    ],
)
def test_a_sharding_that_does_not_fit_is_refused(old, new, message):
    with pytest.raises(Error, match=message):
        partitions_of(parse_hlo(PRODUCT.replace(old, new)))


def test_parts_of_a_sum_may_be_rounded_only_if_it_is_sharded(tmp_path):
    """The profile promises sums in f32. But each device's part crosses to the others in bf16."""
    profile = tmp_path / "wide.toml"
    profile.write_text('version = 1\n[accumulators]\nbf16 = "f32"\n')
    text = PRODUCT.replace("f32", "bf16")
    x = np.zeros((8, 16), ml_dtypes.bfloat16)
    x[:, [0, 1, 4, 5, 8]] = 256, 1, -256, 1, 64
    w = np.ones((16, 8), ml_dtypes.bfloat16)
    by_parts = np.full((8, 8), 256 - 255 + 64, ml_dtypes.bfloat16)  # 257 has become 256.
    assert assert_conforms(parse_hlo(text), [x, w], by_parts, profile=profile) == []
    unsharded = text.replace(", num_partitions=4", "").replace("devices=[1,4]<=[4]", "replicated")
    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(
            parse_hlo(unsharded.replace("devices=[4,1]<=[4]", "replicated")), [x, w], by_parts, profile=profile
        )
    with pytest.raises(AssertionError, match="is wrong"):
        assert_conforms(parse_hlo(text), [x, w], by_parts - ml_dtypes.bfloat16(32), profile=profile)


def test_donation_survives_both_dialects():
    text = """HloModule m, input_output_alias={ {1}: (0, {}, may-alias) }, buffer_donor={ (1, {}) }
    ENTRY main { a = f32[2] parameter(0)  b = f32[2] parameter(1)  ROOT r = tuple(negate(b), negate(a)) }"""
    for generic in False, True:
        printed = print_stablehlo(parse_hlo(text), generic=generic)
        assert is_valid(printed)
        assert printed.index("{tf.aliasing_output = 1 : i32}") < printed.index("{jax.buffer_donor = true}")
        again = print_hlo(parse_stablehlo(printed))
        assert "input_output_alias={ {1}: (0, {}, may-alias) }, buffer_donor={ (1, {}) }" in again
