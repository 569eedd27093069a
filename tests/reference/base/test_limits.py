"""Input past a limit is refused, and the refusal says how to raise it."""

import resource

import numpy as np
import pytest

from reference import Error, evaluate, parse_hlo
from reference.base.machine import available_memory
from reference.formats.hlo import parser
from reference.formats.npz import load_arrays
from reference.ir.shapes import leaves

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


TWICE = {
    "call": "a = call(x), to_apply=k{0}\n ROOT r = call(a), to_apply=k{0}",
    "fusion": "a = fusion(x), kind=kLoop, calls=k{0}\n ROOT r = fusion(a), kind=kLoop, calls=k{0}",
    "map": """a = s32[2] broadcast(x), dimensions={{}}
        m = map(a), dimensions={{0}}, to_apply=k{0}
        s = slice(m), slice={{[0:1]}}
        ROOT r = s32[] reshape(s)""",
}


def doubling_calls(depth, how="call"):
    lines = ["k0 { ROOT r = add(s32[] parameter(0), s32[] constant(1)) }"]
    lines += [f"k{i + 1} {{ x = s32[] parameter(0)\n {TWICE[how].format(i)} }}" for i in range(depth)]
    return "\n".join(lines)


@pytest.mark.parametrize("how", TWICE)
def test_calls_that_double_at_each_level_are_refused(how):
    with pytest.raises(Error, match="HLO_MAX_CALLS"):
        evaluate(parse_hlo(doubling_calls(40, how)), 0)


def test_the_limit_on_calls_is_set_by_its_variable(monkeypatch):
    module = parse_hlo(doubling_calls(3))
    monkeypatch.setenv("HLO_MAX_CALLS", str(2 + 4 + 8))
    assert evaluate(module, 0) == 8
    monkeypatch.setenv("HLO_MAX_CALLS", "13")
    with pytest.raises(Error, match="the number of calls is 14"):
        evaluate(module, 0)


def test_a_reducer_of_scalars_counts_as_one_call(monkeypatch):
    monkeypatch.setenv("HLO_MAX_CALLS", "1")
    add = "add { ROOT r = add(s32[] parameter(0), s32[] parameter(1)) }"
    total = "ENTRY m { r = reduce(s32[100] parameter(0), s32[] constant(0)), dimensions={0}, to_apply=add }"
    assert evaluate(parse_hlo(f"{add} {total}"), [1] * 100) == 100


def test_too_many_instructions_are_refused_before_any_is_parsed(monkeypatch):
    # Brackets that open no operands: in signatures, tuples, tiles, strings and comments.
    line = 'x{0} = (f32[2]{{0:T(2)}}) tuple (p), metadata={{op_name="jit(f)/g(h)"}} // see(here)'
    lines = "\n".join(map(line.format, range(2000)))
    text = f"ENTRY main(p: f32[2]) -> (f32[2]) {{\n p = f32[2] parameter(0)\n{lines} \n}}"
    monkeypatch.setenv("HLO_MAX_INSTRUCTIONS", "2001")
    assert len(parse_hlo(text).entry.instructions) == 2001
    monkeypatch.setenv("HLO_MAX_INSTRUCTIONS", "2000")
    monkeypatch.delattr(parser, "make_instruction")
    with pytest.raises(Error, match="HLO_MAX_INSTRUCTIONS") as refusal:
        parse_hlo(text)
    assert refusal.value.line == 2002


@pytest.mark.parametrize("limited", [resource.RLIMIT_AS, resource.RLIMIT_DATA])
def test_a_ulimit_bounds_the_memory(monkeypatch, tmp_path, limited):
    none = resource.RLIM_INFINITY
    monkeypatch.setattr(resource, "getrlimit", lambda kind: (5000 if kind == limited else none, none))
    assert available_memory(tmp_path) == 5000


@pytest.mark.parametrize(
    ("groups", "limits"),
    [
        ("0::/a/b", {"a/b/memory.max": "5000", "a/memory.max": "max"}),
        ("0::/a/b", {"a/b/memory.max": "7000", "a/memory.max": "5000", "other/memory.max": "1"}),
        ("0::/seen/only/outside", {"memory.max": "5000"}),
        ("5:cpu:/x\n4:memory:/a", {"memory/a/memory.limit_in_bytes": "5000", "memory/x/memory.limit_in_bytes": "1"}),
    ],
    ids=["own", "enclosing", "container", "version-1"],
)
def test_a_cgroup_bounds_the_memory(tmp_path, groups, limits):
    assert available_memory(tmp_path) > 7000
    texts = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{name}": text for name, text in limits.items()}
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert available_memory(tmp_path) == 5000
