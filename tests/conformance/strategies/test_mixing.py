"""The fuzzer's programs are of every kind, within the limits and the devices, and steered."""

import re
from functools import cache

import numpy as np
import pytest

from cases.case import Content
from cases.contexts.ops import FAULT_PRONE
from cases.contexts.sizes import THRESHOLDS
from cases.contexts.transforms import CONTEXTS
from conformance.protocol import Capabilities
from conformance.strategies.coverage import Coverage, op_pairs, working
from conformance.strategies.limits import Limits
from conformance.strategies.mixing import Devices, mixed_programs
from conformance.strategies.samples import Samples
from conformance.strategies.spreading import spread
from conformance.strategies.surroundings import AFTER, AROUND, BEFORE, BOUNDARY, LAYOUT, Drawn, surrounded
from conformance.tools.fuzz.declared import Declared
from conformance.tools.fuzz.drawing import drawn, ends_soon
from reference import parse_hlo, print_hlo, print_stablehlo
from reference.devices.partitions import compiled_grid, is_sharded
from reference.evaluation import evaluate_flat
from reference.ir.module import Dialect
from reference.ir.shapes import leaves
from reports.declared import Support

NEGATE = Content(
    parse_hlo("ENTRY m { r = negate(s32[4,6] parameter(0)) }"), [[np.arange(24, dtype=np.int32).reshape(4, 6)]]
)


def run_of(count, limits, devices, is_steered=True):
    coverage = Coverage()
    strategy = mixed_programs(limits, devices, coverage if is_steered else None)
    modules = []
    for number in range(count):
        content, meetings = drawn(strategy, 0, number)
        coverage.add(content.module, meetings)
        modules.append(content.module)
    return modules, coverage


@cache
def sample():
    return run_of(60, Limits.of(), Devices(2, spmd=True))


def test_long_and_sharded_programs_are_drawn_within_the_devices():
    modules, _ = sample()
    assert max(len(working(each.entry)) for each in modules) > 50
    kinds = {(compiled_grid(each).size, is_sharded(each)) for each in modules}
    assert kinds == {(1, False), (2, False), (2, True)}


def test_a_seed_repeats_a_steered_run():
    again, _ = run_of(10, Limits.of(), Devices(2, spmd=True))
    assert list(map(print_hlo, again)) == list(map(print_hlo, sample()[0][:10]))


def test_types_opcodes_and_one_device_limit_every_kind():
    opcodes = {"add", "reduce", "transpose", "all-reduce", "broadcast"}
    modules, coverage = run_of(30, Limits.of(["bf16"], opcodes), Devices())
    assert {name for each in modules for name in each.opcodes} <= opcodes - {"all-reduce"} | {
        *("parameter", "constant", "tuple", "get-tuple-element")
    }
    arrays = leaves(*(each.shape for module in modules for each in module.instructions()))
    assert {each.type.name for each in arrays} <= {"bf16", "pred", "s32"}
    assert coverage.meetings and not any(map(is_sharded, modules))


def test_every_context_has_one_place():
    assert sorted(name for each in (BEFORE, AFTER, AROUND, LAYOUT, BOUNDARY) for name in each.names) == sorted(CONTEXTS)


def test_contexts_are_steered_toward_those_not_met():
    def met(is_steered):
        coverage, random = Coverage(), np.random.default_rng(0)
        for _ in range(20):
            found = surrounded(Drawn(NEGATE), BEFORE, Limits.of(), coverage if is_steered else None, random)
            coverage.meetings.update(found.meetings)
        return len(coverage.meetings)

    assert met(True) >= 18 > met(False)


@pytest.mark.long
def test_steps_are_steered_toward_new_pairs():
    steered, by_chance = (run_of(500, Limits.of(), Devices(), each)[1] for each in (True, False))
    assert len(steered.pairs) > 1.1 * len(by_chance.pairs)


def test_a_pair_reaches_through_a_tuple():
    module = parse_hlo(
        "ENTRY m { t = topk(f32[4] parameter(0)), k=2\n v = get-tuple-element(t), index=0\n r = abs(v) }"
    )
    assert op_pairs(module.entry.instructions) == {("topk", "abs")}


def test_sizes_fall_on_both_sides_of_each_threshold():
    samples, random = Samples(Limits.of(["s8"], ["negate"]), 1), np.random.default_rng(0)
    sizes = {size for _ in range(1500) for size in samples.op(random).module.result_shape.dims}
    assert sizes >= {each + step for each in THRESHOLDS[:-1] for step in (-1, 1)}
    assert max(sizes) >= THRESHOLDS[-1] - 1


def test_a_wide_op_often_meets_operands_that_are_stored_in_another_order():
    prone = {each.opcode for each in FAULT_PRONE}

    def has_one(module):
        operands = (x for each in module.entry.live if each.op.name in prone for x in each.operands)
        stored = (x for x in operands if x.op.name == "transpose" or not leaves(x.shape)[0].is_row_major)
        return any(max(leaves(x.shape)[0].dims) >= 1024 for x in stored)

    assert sum(map(has_one, sample()[0])) >= 3


def test_the_draw_keeps_to_a_support_file_by_the_ops_that_are_sent():
    support = Support(Dialect.STABLEHLO, ["f32", "s8"], {"add": None, "exponential": None, "negate": ["s8"]}, 2)
    declared = Declared(support, Capabilities())
    modules, _ = run_of(15, declared.narrowed(Limits.of()), Devices())
    texts = [print_stablehlo(each) for each in modules if declared.takes(Content(each, []))]
    assert len(texts) >= 12
    text = "".join(texts)
    assert set(re.findall(r"stablehlo\.(\w+)", text)) - {"constant"} == {"add", "exponential", "negate"}
    assert not re.search(r"negate.*f32|tensor<(\d+x){3}", text)


def test_shardings_and_regions_come_in_both_words_and_keep_the_meaning():
    random = np.random.default_rng(0)
    found = [spread(Drawn(NEGATE), 4, Limits.of(), random) for _ in range(30)]
    names = {name for each in found for _, name in each.meetings}
    assert names == {f"{kind}-{words}" for kind in ("sharded", "manual") for words in ("shardy", "gspmd")}
    for content, _ in found:
        assert np.array_equal(*evaluate_flat(content.module, content.inputs[0]), -content.inputs[0][0])


def test_a_collective_means_the_same_in_a_manual_region():
    samples, random = Samples(Limits.of(["s32"], ["all-gather"]), 4), np.random.default_rng(0)
    content = samples.collective(random)
    region = spread(Drawn(content), 4, Limits.of(), random).content
    (whole,) = evaluate_flat(region.module, region.inputs[0])
    by_device = evaluate_flat(content.module, content.inputs[0])
    assert is_sharded(region.module) and any(np.array_equal(whole, np.concatenate(each)) for each in by_device)


def test_a_program_whose_loop_has_lost_its_end_is_left_out():
    module = parse_hlo(
        "more { r = compare(s32[] parameter(0), s32[] constant(6)), direction=NE }\n"
        "step { r = add(s32[] parameter(0), s32[] constant(2)) }\n"
        "ENTRY m { r = while(s32[] parameter(0)), condition=more, body=step }"
    )
    assert [ends_soon(Content(module, [[np.array(start, np.int32)]])) for start in (0, 1)] == [True, False]
