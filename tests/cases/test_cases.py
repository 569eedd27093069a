"""The built-in cases: their ids and inputs, the faults that they catch, and the backends that they let pass."""

import json
import re
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import cases
from cases.tensorflow import suites
from conformance.gate.selection import matcher
from conformance.tools.op_table import cased_types
from reference import print_hlo
from reference.bounds.policy.profile import Profile
from reference.interpreter.core import Interpreter
from reference.ir.element_types import ARRAY_TYPES, convert, type_of
from reference.ir.shapes import flatten, unflatten
from reference.kernels.table import fast_domain
from reference.ops import OPS
from reference.verdict.bounded.search import judge

ALL = cases.built_in()
IDS = [case.id for case in ALL]


def test_ids_are_unique_and_name_family_op_and_type():
    assert len(set(IDS)) == len(IDS)
    assert sum(case.refusal is None for case in ALL) >= 3000
    pattern = r"(stablehlo/(chlo\.)?[a-z0-9_]+(/[a-z0-9-]+){2})|[a-z][a-z0-9_]+(/[A-Za-z0-9-]+){3,4}"
    assert all(re.fullmatch(pattern, each) for each in IDS)
    assert {"binary/add/f32/broadcast", "reduce_window/negative-padding/max/s32"} <= set(IDS)


def test_every_binary_op_has_every_form_on_every_type_that_it_takes():
    for op in OPS.values():
        for element in ARRAY_TYPES:
            if op.is_elementwise and op.arity == 2 and element.kind in op.kinds and op.name != "complex":
                forms = ("scalar", "empty", "broadcast", "rank-4", "large", "special-values")
                assert {f"binary/{op.name}/{element}/{form}" for form in forms} <= set(IDS)


def test_a_case_is_the_same_on_each_load():
    def fingerprint(case):
        content = case.load()
        return print_hlo(content.module), [[each.tobytes() for each in run] for run in content.inputs]

    for case in ALL[::37]:
        assert case.refusal or fingerprint(case) == fingerprint(case)


def is_hlo(case):
    return not case.refusal and not case.id.startswith("stablehlo/")


def statuses(expression, opcode, change):
    """Of a backend whose `opcode` is change(right kernel, *operands, **attributes)."""

    def domain(instruction, attributes):
        if instruction.op.name != opcode:
            return fast_domain(instruction, attributes)
        return partial(change, lambda *operands, **changed: fast_domain(instruction, changed)(*operands), **attributes)

    selects = matcher(expression)
    for content in (case.load() for case in ALL if selects(case.id) and is_hlo(case)):
        module = content.module
        for run in content.inputs:
            arguments = unflatten(module.parameter_shapes, run)
            with np.errstate(all="ignore"):
                results = list(map(np.asarray, flatten(Interpreter(domain).plan(module.entry)(*arguments))))
            yield judge(module, arguments, results, Profile()).status


def truncating_add(right, a, b):
    exact, rounded = a.astype("f8") + b.astype("f8"), right(a, b)
    return np.where(np.abs(rounded) > np.abs(exact), np.nextafter(rounded, 0), rounded)


def dropped_tail(right, a, b):
    result = np.array(right(a, b))
    result.reshape(-1)[32768:] = 0
    return result


def zero_padding(right, a, init, window, to_apply):
    padded = OPS["pad"].define(a, np.zeros_like(init), [(axis.low, axis.high, 0) for axis in window])
    return right(padded, init, window=tuple(axis._replace(low=0, high=0) for axis in window), to_apply=to_apply)


def changed_axes(change):
    return lambda right, *operands, window, to_apply: right(
        *operands, window=tuple(map(change, window)), to_apply=to_apply
    )


def ignored_layout(right, a, init, **attributes):
    return right(a.T.reshape(a.shape), init, **attributes)


def through(type_name):
    def change(right, a, init, **attributes):
        narrow = next(element for element in ARRAY_TYPES if element.name == type_name)
        return convert(convert(right(a, init, **attributes), narrow), type_of(a))

    return change


FAULTS = {
    "truncating add": ("binary/add/f32", "add", truncating_add),
    "maximum drops NaN": ("binary/maximum/bf16", "maximum", lambda right, a, b: np.where(a != a, b, right(a, b))),
    "minimum ignores zero's sign": (
        "binary/minimum/f32",
        "minimum",
        lambda right, a, b: np.where(a == b, a, right(a, b)),
    ),
    "flooring division": ("binary/divide/s32", "divide", lambda right, a, b: a // b),
    "remainder takes the divisor's sign": ("binary/remainder/f64", "remainder", lambda right, a, b: a % b),
    "logical shift copies the sign": ("shift-right-logical/s16", "shift-right-logical", lambda right, a, b: a >> b),
    "signed compare of unsigned": (
        "compare/u32",
        "compare",
        lambda right, a, b, **k: right(a.view("i4"), b.view("i4"), **k),
    ),
    "s64 through f64": ("binary/add/s64", "add", lambda right, a, b: (a * 1.0 + b).astype("i8")),
    "power 16 ULP off": (
        "binary/power/f32/rank-4",
        "power",
        lambda right, a, b: right(a, b) * np.float32(1 + 2.0**-19),
    ),
    "complex product conjugated": ("binary/multiply/c64", "multiply", lambda right, a, b: right(a, b.conj())),
    "tail past a tile dropped": ("binary/xor/u8", "xor", dropped_tail),
    "padding with zero": ("same-pool/max", "reduce-window", zero_padding),
    "window off by one": (
        "rank-1/add",
        "reduce-window",
        changed_axes(lambda a: a._replace(low=a.low + 1, high=a.high - 1)),
    ),
    "padding sides swapped": ("lopsided", "reduce-window", changed_axes(lambda a: a._replace(low=a.high, high=a.low))),
    "last cell dropped": (
        "large-window/add",
        "reduce-window",
        changed_axes(lambda a: a._replace(size=a.size - 1, high=a.high - 1) if a.size > 1 else a),
    ),
    "layout ignored": ("layout-0123", "reduce-window", ignored_layout),
    "bf16 accumulation": ("rank-2/add/f32", "reduce-window", through("bf16")),
    "init value doubled and off": (
        "init-parameter/add",
        "reduce-window",
        lambda right, a, init, **k: right(a, 2 * init + 1, **k),
    ),
    "argmax takes the last of equals": (
        "rank-2/argmax",
        "compare",
        lambda right, a, b, **k: right(*((b, a) if k["direction"] == "LT" else (a, b)), **k),
    ),
    "fusion outputs swapped": (
        "two-outputs/kLoop",
        "fusion",
        lambda right, *operands, **k: right(*operands, **k)[::-1],
    ),
    "dot rounds to tf32 at HIGHEST": (
        "dot/f32/full-precision",
        "dot",
        lambda right, a, b, **k: right((a.view("u4") >> 13 << 13).view("f4"), b, **k),
    ),
    "dot drops its last term": ("dot/f32/long-sum", "dot", lambda right, a, b, **k: right(a[:, :-1], b[:-1], **k)),
    "kernel not reversed": ("convolution/f32/reversed", "convolution", lambda right, a, b, **k: right(a, b[::-1], **k)),
    "index wraps": ("gather/f32/rows", "gather", lambda right, a, i, **k: right(a, i % len(a), **k)),
    "scatter clamps": ("scatter/f32/add", "scatter", lambda right, a, i, u, **k: right(a, i.clip(0, 6), u, **k)),
    "sort is not stable": ("sort/f32/stable", "sort", lambda right, a, b, **k: right(a[:, ::-1], b[:, ::-1], **k)),
    "transform conjugated": ("fft/c64/fft-prime", "fft", lambda right, a, **k: right(a.conj(), **k).conj()),
    "solve 0.01% off": (
        "triangular-solve/f32/left",
        "triangular-solve",
        lambda right, a, b, **k: right(a, b * np.float32(1.0001), **k),
    ),
    "epsilon ignored": (
        "batch-norm-training/f32",
        "batch-norm-training",
        lambda right, *x, **k: right(*x, **k | {"epsilon": 0}),
    ),
    "reduces share an init value": (
        "three-reduces-minor",
        "reduce",
        lambda right, a, init, **k: right(a, np.ones_like(init), **k),
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught(name):
    assert "fail" in statuses(*FAULTS[name])


def mirrored(right, *operands, window, to_apply):
    """Each window from its last element to its first."""
    flipped = []
    for axis, length in zip(window, operands[0].shape, strict=True):
        used = (axis.positions(length) - 1) * axis.stride + axis.extent
        flipped.append(axis._replace(low=used - axis.low - ((length - 1) * axis.base_dilation + 1), high=axis.low))
    return np.flip(right(np.flip(operands[0]), operands[1], window=tuple(flipped), to_apply=to_apply))


def padding_holds_init(right, a, init, window, to_apply):
    padded = OPS["pad"].define(a, init, [(axis.low, axis.high, axis.base_dilation - 1) for axis in window])
    plain = tuple(axis._replace(low=0, high=0, base_dilation=1) for axis in window)
    return right(padded, init, window=plain, to_apply=to_apply)


def flushing(right, *operands):
    def flushed(values):
        return np.where(np.abs(values) < 2.0**-126, np.copysign(0, values), values).astype("f4")

    return flushed(right(*map(flushed, operands)))


UNUSUAL = {
    "reversed order": ("reduce_window and (rank-2 or prime or dilations) and not argmax", "reduce-window", mirrored),
    "padding holds the init value": ("reduce_window/init", "reduce-window", padding_holds_init),
    "init value 33 times": (
        "reduce_window/init and /add/",
        "reduce-window",
        lambda right, a, init, **k: right(a, init * init.dtype.type(33), **k),
    ),
    "init value never": (
        "reduce_window/init and /add/",
        "reduce-window",
        lambda right, a, init, **k: right(a, np.zeros_like(init), **k),
    ),
    "reciprocal division": ("binary/divide/f32", "divide", lambda right, a, b: a * (1 / b)),
    "flushing": ("binary/multiply/f32", "multiply", flushing),
    "division by zero gives zero": ("binary/divide/s32", "divide", lambda right, a, b: right(a, b) * (b != 0)),
    "shift counts wrap": ("binary/shift-left/u32", "shift-left", lambda right, a, b: right(a, b % 32)),
}


@pytest.mark.parametrize("name", UNUSUAL)
def test_an_unusual_but_correct_backend_is_not_failed(name):
    found = set(statuses(*UNUSUAL[name]))
    assert "pass" in found
    assert "fail" not in found


def test_every_op_has_a_case_on_a_type_that_it_takes():
    for name, types in cased_types(ALL).items():
        assert types and all(map(OPS[name].takes, types)), name


def test_a_case_of_each_form_passes_on_the_reference(cli):
    tested_apart = (
        "binary|unary|fusion|reduce_window|stablehlo|contexts|sizes|layers|library|loops|reread|rewrites|sharding"
    )
    elsewhere = "|".join([tested_apart, *(f"{family}/" for family in suites.TABLES)])
    chosen = [case.id for case in ALL if not re.match(elsewhere, case.id) and "/f32/" in case.id]
    assert cli("run", "--backend", "reference", "-k", " or ".join(chosen))[0] == 0
    assert {
        result["status"] for result in json.loads(Path("conformance-report/results.json").read_text())["results"]
    } == {"pass"}
