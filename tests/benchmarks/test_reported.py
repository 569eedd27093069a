"""Each reported fault fails a program like its report's, which the sound backend passes."""

import math

import numpy as np
import pytest

from benchmarks.reported import FAULTS, HugeInverseFftUnscaled, Sound
from benchmarks.reported.__main__ import main, scores_on
from benchmarks.reported.driver import driver_of
from conformance import Program
from conformance.gate.checking import check_case
from conformance.gate.suite import Suite
from reference import parse_hlo
from reference.bounds.policy.profile import Profile

BY_NAME = {fault.name: fault for fault in FAULTS}


def reducer(opcode, type_name):
    return f"""
        {opcode}_{type_name} {{
          p = {type_name}[] parameter(0)
          q = {type_name}[] parameter(1)
          ROOT r = {type_name}[] {opcode}(p, q)
        }}"""


def softmax(t):
    """A computation on a 2 by 5 matrix of this type."""
    return f"""{reducer("maximum", t)} {reducer("add", t)}
        softmax {{
          x = {t}[2,5] parameter(0)
          least = {t}[] constant(-inf)
          zero = {t}[] constant(0)
          top = {t}[2] reduce(x, least), dimensions={{1}}, to_apply=maximum_{t}
          tops = {t}[2,5] broadcast(top), dimensions={{0}}
          shifted = {t}[2,5] subtract(x, tops)
          powers = {t}[2,5] exponential(shifted)
          total = {t}[2] reduce(powers, zero), dimensions={{1}}, to_apply=add_{t}
          totals = {t}[2,5] broadcast(total), dimensions={{0}}
          ROOT weights = {t}[2,5] divide(powers, totals)
        }}"""


DEMOS = {
    "ScatterSummedAfterSlicing": "HloModule m, num_partitions=2"
    + reducer("add", "f32")
    + """
        ENTRY main {
          updates = f32[4,3] parameter(0), sharding={devices=[2,1]<=[2]}
          ids = s32[4,1] constant({{0}, {5}, {2}, {7}})
          zero = f32[] constant(0)
          zeros = f32[8,3] broadcast(zero), dimensions={}
          sums = f32[8,3] scatter(zeros, ids, updates), update_window_dims={1}, inserted_window_dims={0},
            scatter_dims_to_operand_dims={0}, index_vector_dim=1, to_apply=add_f32, sharding={unreduced}
          ROOT r = f32[8,3] custom-call(sums), custom_call_target="Sharding", sharding={devices=[2,1]<=[2]}
        }""",
    "ShardedShiftTakesLastRow": """HloModule m, num_partitions=8
        second {
          p = f32[] parameter(0)
          ROOT q = f32[] parameter(1)
        }
        ENTRY main {
          x = f32[16,16] parameter(0), sharding={devices=[8,1]<=[8]}
          rest = f32[15,16] slice(x), slice={[1:16], [0:16]}
          start = s32[1] constant({0})
          ROOT r = f32[16,16] scatter(x, start, rest), update_window_dims={0,1}, inserted_window_dims={},
            scatter_dims_to_operand_dims={0}, index_vector_dim=0, to_apply=second
        }""",
    "NibbleTransposeReadsEarly": """
        ENTRY main {
          x = s4[2,3] constant({{0, 1, 2}, {3, 4, 5}})
          wide = s8[2,3] convert(x)
          ROOT r = s8[3,2] transpose(wide), dimensions={1,0}
        }""",
    "SoftmaxArgmaxFindsNothing": softmax("bf16")
    + """
        greater {
          a = bf16[] parameter(0)
          i = s32[] parameter(1)
          b = bf16[] parameter(2)
          j = s32[] parameter(3)
          wins = pred[] compare(a, b), direction=GE
          value = bf16[] select(wins, a, b)
          place = s32[] select(wins, i, j)
          ROOT r = (bf16[], s32[]) tuple(value, place)
        }
        ENTRY main {
          x = bf16[2,5] constant({{1, 5, -2, 0, 2}, {-3, 0, 1, 6, 2}})
          p = bf16[2,5] call(x), to_apply=softmax
          places = s32[2,5] iota(), iota_dimension=1
          least = bf16[] constant(-inf)
          zero = s32[] constant(0)
          pair = (bf16[2], s32[2]) reduce(p, places, least, zero), dimensions={1}, to_apply=greater
          ROOT r = s32[2] get-tuple-element(pair), index=1
        }""",
    "IrfftOverwritesOperand": """
        ENTRY main {
          x = c128[2,2] parameter(0)
          signal = f64[2,2] fft(x), fft_type=IRFFT, fft_length={2,2}
          parts = f64[2,2] real(x)
          ROOT r = (f64[2,2], f64[2,2]) tuple(signal, parts)
        }""",
    "ArgumentLayoutIgnored": """HloModule m, entry_computation_layout={(f32[2,2]{0,1})->f32[2,2]{1,0}}
        ENTRY main {
          x = f32[2,2] parameter(0)
          ones = f32[2,2] constant({{1, 1}, {1, 1}})
          ROOT r = f32[2,2] add(x, ones)
        }""",
    "MembershipSpreads": reducer("or", "pred")
    + """
        ENTRY main {
          a = s32[3] constant({123, 2, 4})
          b = s32[2] constant({123, 1})
          rows = s32[3,2] broadcast(a), dimensions={0}
          columns = s32[3,2] broadcast(b), dimensions={1}
          same = pred[3,2] compare(rows, columns), direction=EQ
          no = pred[] constant(false)
          ROOT r = pred[3] reduce(same, no), dimensions={1}, to_apply=or_pred
        }""",
    "MaskPenaltyAbsorbsScores": softmax("f32")
    + """
        ENTRY main {
          x = f32[2,5] parameter(0)
          mask = s32[5] constant({1, 1, 1, 1, 0})
          kept = f32[5] convert(mask)
          ones = f32[5] constant({1, 1, 1, 1, 1})
          hidden = f32[5] subtract(ones, kept)
          penalty = f32[] constant(-1e9)
          penalties = f32[5] broadcast(penalty), dimensions={}
          row = f32[5] multiply(hidden, penalties)
          rows = f32[2,5] broadcast(row), dimensions={1}
          masked = f32[2,5] add(x, rows)
          ROOT r = f32[2,5] call(masked), to_apply=softmax
        }""",
    "OvershootingLoopSkipped": """
        test {
          state = (s32[]) parameter(0)
          i = s32[] get-tuple-element(state), index=0
          bound = s32[] constant(1)
          ROOT r = pred[] compare(i, bound), direction=LT
        }
        trip {
          state = (s32[]) parameter(0)
          i = s32[] get-tuple-element(state), index=0
          step = s32[] constant(2)
          next = s32[] add(i, step)
          ROOT r = (s32[]) tuple(next)
        }
        ENTRY main {
          start = s32[] constant(0)
          state = (s32[]) tuple(start)
          ROOT r = (s32[]) while(state), condition=test, body=trip
        }""",
}
COMPARING_ARGMAX = (
    softmax("bf16")
    + reducer("maximum", "s64")
    + """
        ENTRY main {
          x = bf16[2,5] constant({{1, 5, -2, 0, 2}, {-3, 0, 1, 6, 2}})
          p = bf16[2,5] call(x), to_apply=softmax
          least = bf16[] constant(-inf)
          top = bf16[2] reduce(p, least), dimensions={1}, to_apply=maximum_bf16
          tops = bf16[2,5] broadcast(top), dimensions={0}
          is_top = pred[2,5] compare(p, tops), direction=EQ
          none = s64[] constant(-9223372036854775808)
          nones = s64[2,5] broadcast(none), dimensions={}
          places = s64[2,5] iota(), iota_dimension=1
          found = s64[2,5] select(is_top, places, nones)
          ROOT r = s64[2] reduce(found, none), dimensions={1}, to_apply=maximum_s64
        }"""
)


def inverse_fft(side):
    return f"""
        ENTRY main {{
          x = c64[{side},{side},{side}] parameter(0)
          ROOT r = c64[{side},{side},{side}] fft(x), fft_type=IFFT, fft_length={{{side},{side},{side}}}
        }}"""


class SmallInverseFftUnscaled(HugeInverseFftUnscaled):
    """The report's arrays take 16 GiB each."""

    least_size = 64


def case_of(text, folder):
    path = folder / "demo.hlo"
    path.write_text(text)
    (case,) = Suite.of([path]).cases
    return case


def status(case, backend):
    return check_case(case, driver_of(backend), Profile(), math.inf).status


@pytest.mark.parametrize(
    ("fault", "text"),
    [
        *(pytest.param(BY_NAME[name], text, id=name) for name, text in DEMOS.items()),
        pytest.param(SmallInverseFftUnscaled(), inverse_fft(4), id="HugeInverseFftUnscaled"),
    ],
)
def test_a_demo_fails_only_with_the_fault(fault, text, tmp_path):
    case = case_of(text, tmp_path)
    assert status(case, Sound()) == "pass"
    assert status(case, fault) in ("fail", "diverged")


@pytest.mark.parametrize("name", DEMOS)
def test_a_demo_meets_only_its_own_trigger(name):
    module = parse_hlo(DEMOS[name])
    assert [fault.name for fault in FAULTS if fault.triggers(module)] == [name]


def test_the_inverse_fft_goes_wrong_from_the_reported_size():
    assert not HugeInverseFftUnscaled().triggers(parse_hlo(inverse_fft(1290)))
    assert HugeInverseFftUnscaled().triggers(parse_hlo(inverse_fft(1292)))


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("NibbleTransposeReadsEarly", [], [[0, 2], [1, 3], [2, 4]]),
        ("IrfftOverwritesOperand", [np.array([[1, 2], [3, 4]]) * (1 + 1j)], [[4, 6], [-2, -2]]),
        ("ArgumentLayoutIgnored", [np.float32([[10, 20], [30, 40]])], [[11, 31], [21, 41]]),
        ("MembershipSpreads", [], [True, True, True]),
        ("SoftmaxArgmaxFindsNothing", [], [-(2**31)] * 2),
        ("OvershootingLoopSkipped", [], 0),
    ],
)
def test_the_wrong_values_are_the_reported_ones(name, arguments, expected):
    assert BY_NAME[name].execute(Program(DEMOS[name]), arguments)[-1].tolist() == expected


def test_an_argmax_by_comparison_finds_nothing_too():
    """The verdict accepts these values, so this form cannot serve as the demo."""
    (places,) = BY_NAME["SoftmaxArgmaxFindsNothing"].execute(Program(COMPARING_ARGMAX), [])
    assert places.tolist() == [-(2**63)] * 2


def test_the_benchmark_scores_given_files(tmp_path, capsys):
    for name, text in DEMOS.items():
        (tmp_path / f"{name}.hlo").write_text(text)
    assert main([str(tmp_path)]) == 0
    printed = capsys.readouterr().out
    assert printed.count("MISSED") == 1
    assert printed.endswith("caught 9 of 10; the smoke tier caught 0\n")


def test_a_catch_in_the_smoke_tier_is_noted(tmp_path):
    case = case_of(DEMOS["MembershipSpreads"], tmp_path)
    scores = scores_on([case], {case.id})
    assert [each.fault.name for each in scores if each.is_caught_in_smoke] == ["MembershipSpreads"]
