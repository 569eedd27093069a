"""The sharding family: what it covers, and that each kind of its cases is a sharded program that can pass."""

import re

from cases import sharding
from reference import print_stablehlo
from reference.devices.partitions import partitions_of
from tests.support.mlir import is_valid
from tests.support.shorthand import reported

CASES = sharding.cases()


def test_each_op_is_split_evenly_and_not_on_meshes_of_one_and_two_axes():
    ids = "\n".join(case.id for case in CASES)
    moving = "broadcast concatenate dynamic-slice dynamic-update-slice gather iota pad reshape reverse scatter slice"
    for opcode in [*moving.split(), "convolution", "dot", "fft", "reduce", "reduce-window", "sort", "topk", "while"]:
        for placement in "even-shardy", "even-gspmd", "uneven", "on-one-of-two-axes":
            assert re.search(f"^sharding/{opcode}/.*-{placement}", ids, re.MULTILINE), (opcode, placement)
    assert all(f"{kind}-parallel" in ids for kind in ("data", "tensor", "expert"))


def test_a_sample_is_sharded_in_its_own_words_and_is_valid_stablehlo():
    for case in CASES[::13]:
        module = case.load().module
        text = print_stablehlo(module)
        assert partitions_of(module) == (2 if "two-shards" in case.id else 8 if "eight-shards" in case.id else 4)
        assert is_valid(text), case.id
        assert ("sdy.mesh" in text, "mhlo.sharding" in text) == (case.id.endswith("shardy"), case.id.endswith("gspmd"))


def test_a_sample_passes_on_the_reference(cli):
    assert cli("run", "--backend", "reference", "-k", "sharding/", "--shard", "1/16")[0] == 0
    assert {each["status"] for each in reported().values()} == {"pass"}
