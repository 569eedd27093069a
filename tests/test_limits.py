"""Input past a limit is refused, and the refusal says how to raise it."""

import numpy as np
import pytest

from reference import Error, evaluate, parse_hlo
from reference.hlo.shapes import leaves
from reference.storage import load_arrays

SMALL = "ENTRY m {\n a = f32[2,2] parameter(0)\n b = negate(a)\n c = negate(b)\n}"


def nested_calls(depth):
    lines = ["k0 { ROOT r = negate(s32[] parameter(0)) }"]
    lines += [f"k{i + 1} {{ ROOT r = call(s32[] parameter(0)), to_apply=k{i} }}" for i in range(depth)]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("variable", "enough"),
    [
        ("HLO_MAX_TEXT_BYTES", len(SMALL)),
        ("HLO_MAX_INSTRUCTIONS", 3),
        ("HLO_MAX_RANK", 2),
        ("HLO_MAX_MEMORY_BYTES", 48),
    ],
)
def test_each_limit_is_set_by_its_variable(monkeypatch, variable, enough):
    monkeypatch.setenv(variable, str(enough))
    assert evaluate(parse_hlo(SMALL), np.ones((2, 2), "f4")).sum() == 4
    monkeypatch.setenv(variable, str(enough - 1))
    with pytest.raises(Error, match=variable):
        evaluate(parse_hlo(SMALL), np.ones((2, 2), "f4"))


@pytest.mark.parametrize(
    ("text", "variable"),
    [
        (f"ENTRY m {{ x = {'(' * 100_000} }}", "HLO_MAX_NESTING"),
        (f"ENTRY m {{ x = {'negate(' * 100_000} }}", "HLO_MAX_NESTING"),
        (nested_calls(201), "HLO_MAX_NESTING"),
        (f"ENTRY m {{ x = f32[{','.join('1' * 33)}] parameter(0) }}", "HLO_MAX_RANK"),
        ("ENTRY m { x = f32[1000000,1000000,1000] iota(), iota_dimension=0 }", "HLO_MAX_MEMORY_BYTES"),
        (
            "ENTRY m { t0 = tuple()\n" + "\n".join(f"t{i + 1} = tuple(t{i}, t{i})" for i in range(60)) + "}",
            "HLO_MAX_INSTRUCTIONS",
        ),
    ],
    ids=["tuples", "operands", "calls", "rank", "memory", "doubling-tuples"],
)
def test_default_limits(text, variable):
    with pytest.raises(Error, match=variable):
        evaluate(parse_hlo(text))


def test_nesting_works_up_to_its_limit_and_past_it_when_raised(monkeypatch):
    assert evaluate(parse_hlo(nested_calls(200)), 1) == -1
    monkeypatch.setenv("HLO_MAX_NESTING", "600")
    assert evaluate(parse_hlo(nested_calls(600)), 1) == -1


def test_an_npz_counts_at_its_unpacked_size(tmp_path, monkeypatch):
    np.savez_compressed(tmp_path / "a.npz", in0=np.zeros(10**6, "f4"))
    monkeypatch.setenv("HLO_MAX_MEMORY_BYTES", str(10**6))
    with pytest.raises(Error, match="HLO_MAX_MEMORY_BYTES"):
        load_arrays(tmp_path / "a.npz", "in", leaves(parse_hlo(SMALL).result_shape))
