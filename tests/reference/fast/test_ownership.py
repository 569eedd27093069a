"""Updates in place: they change nothing that is still needed, and loops copy a buffer once, not on each trip."""

import random
from unittest.mock import patch

import numpy as np
import pytest

import cases
from benchmarks.tensor_array import writes_in_a_loop
from reference import evaluate
from reference.evaluation import execute_flat
from reference.fast import interpreter
from reference.fast.aliasing import makes_new_arrays
from reference.graph import evaluate_graph
from reference.interpreter.core import Interpreter
from reference.ir.shapes import flatten
from reference.kernels import blocks, in_place
from tests.support.shorthand import assert_same, program, reducer, run

STATE = "(s32[], s32[6], s32[6], s32[6])"
UNPACK = f"s = {STATE} parameter(0)\n" + "".join(
    f"{name} = get-tuple-element(s), index={index}\n" for index, name in enumerate("iabc")
)
SCATTER = "update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=0"
GATHER = "offset_dims={0}, collapsed_slice_dims={}, start_index_map={0}, index_vector_dim=0, slice_sizes={2}"
OVERWRITE = (
    "p{n} = s32[2] broadcast(add(i, s32[] constant({n}))), dimensions={{}}\nv{n} = dynamic-update-slice({x}, p{n}, i)"
)
# Each makes an s32[6] of two others, x and y. Many give a view of one, or the very same array.
STEPS = [
    *[OVERWRITE] * 4,
    "p{n} = slice({y}), slice={{[0:3]}}\nv{n} = dynamic-update-slice({x}, p{n}, i)",
    "p{n} = dynamic-slice({y}, i), dynamic_slice_sizes={{2}}\n"
    "v{n} = dynamic-update-slice({x}, p{n}, s32[] constant(3))",
    "v{n} = scatter({x}, i, s32[] constant({n})), {scatter}, to_apply=f",
    "v{n} = add({x}, {y})",
    "v{n} = subtract(negate({x}), {y})",
    "v{n} = clamp({x}, {y}, {y})",
    "v{n} = select(pred[] constant(true), {x}, {y})",
    "v{n} = s32[6] convert({x})",
    "v{n} = s32[6] bitcast-convert({x})",
    "v{n} = copy({x})",
    "v{n} = reverse({x}), dimensions={{0}}",
    "v{n} = dynamic-slice({x}, i), dynamic_slice_sizes={{6}}",
    "v{n} = s32[6] constant({{1, 2, 3, 4, 5, 6}})",
    "p{n} = slice({x}), slice={{[1:2]}}\nq{n} = select(pred[] constant(true), s32[] reshape(p{n}), i)\n"
    "m{n} = dynamic-update-slice({x}, {y}, i)\nv{n} = scatter(m{n}, i, q{n}), {scatter}, to_apply=f",
    "o{n} = outfeed({x}, after-all()), outfeed_shape=s32[6]\nv{n} = copy({x})",
]


def loop_test(name, trips, work=""):
    return f"{name} {{\n{UNPACK}{work or 'k = copy(i)'}\nr = compare(k, s32[] constant({trips})), direction=LT\n}}\n"


class Drawer:
    """Writes computations from one state to the next, with calls, branches and loops inside."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.count = 0
        # The second test overwrites, if it may, an array that the body needs.
        overwrites = f"u = scatter(a, i, i), {SCATTER}, to_apply=f\nz = reduce(u, i), dimensions={{0}}, to_apply=f\n"
        overwrites += "k = add(i, multiply(z, s32[] constant(0)))"
        self.callees = [reducer("add", "s32") + "\n", loop_test("t0", 3), loop_test("t1", 4, overwrites)]

    def state(self, counter, names):
        return f"tuple({counter}, {', '.join(self.random.choices(names[-5:], k=3))})"

    def computation(self, depth):
        lines, names = self.lines(depth)
        self.count += 1
        result = self.state("add(i, s32[] constant(1))", names)
        self.callees.append(f"g{self.count} {{\n{UNPACK}{lines}\nROOT r = {result}\n}}\n")
        return f"g{self.count}"

    def lines(self, depth):
        names = self.random.sample("abc", 3)
        lines = []
        for n in range(self.random.randrange(5)):
            if depth and self.random.random() < 0.4:
                lines.append(f"w{n} = {self.control(depth - 1, names)}")
                for index in self.random.sample([1, 2, 3], 2):
                    lines.append(f"v{n}_{index} = get-tuple-element(w{n}), index={index}")
                    names.append(f"v{n}_{index}")
            else:
                x, y = self.random.choices(names[-4:], k=2)
                lines.append(self.random.choice(STEPS).format(n=n, x=x, y=y, scatter=SCATTER))
                names.append(f"v{n}")
        return "\n".join(lines), names

    def control(self, depth, names):
        callee = self.computation(depth)
        state = self.state("i", names)
        kind = self.random.randrange(4)
        if kind == 0:
            return f"call({state}), to_apply={callee}"
        if kind == 1:
            branches = f"false_computation={callee}, true_computation={self.computation(depth)}"
            is_odd = "pred[] convert(and(i, s32[] constant(1)))"
            return f"conditional({is_odd}, {state}, {self.state('i', names)}), {branches}"
        return f"while({state}), condition=t{kind - 2}, body={callee}"


@pytest.mark.parametrize("seed", range(150))
def test_updates_among_aliases_give_the_literal_bits(seed):
    drawer = Drawer(seed)
    body = drawer.computation(2)
    lines, names = drawer.lines(1)
    loop = f"while({drawer.state('i', names)}), condition=t0, body={body}"
    text = f"i = s32[] constant(0)\n{lines}\nw = {loop}\nROOT r = tuple(w, a, {names[-1]})"
    arguments = [np.arange(6, dtype="i4") * scale for scale in (1, 10, 100)]
    before = tuple(each.copy() for each in arguments)
    module = program(text, *arguments, before="".join(drawer.callees))

    def results(fast):
        outfeed = []
        return evaluate(module, *arguments, fast=fast, outfeed=outfeed), *outfeed

    expected = results(fast=False)
    with (
        patch.object(interpreter, "HOT_TRIPS", drawer.random.choice([1, 1, 24])),
        patch.object(blocks, "BLOCK", drawer.random.choice([2, 8, 2**17])),
        patch("reference.fast.inlining._LONGEST_CALLEE", drawer.random.choice([0, 256])),
    ):
        assert_same(results(fast=True), expected)
        assert_same(results(fast=True), expected)  # No constant has changed.
    assert_same(tuple(arguments), before)


def test_a_row_that_a_hot_loop_read_outlasts_an_update_of_its_table():
    unpack = "s = (s32[], s32[40], s32[2]) parameter(0)\ni = get-tuple-element(s), index=0\n"
    before = f"test {{\n{unpack}r = compare(i, s32[] constant(30)), direction=LT\n}}\n"
    before += f"body {{\n{unpack}t = get-tuple-element(s), index=1\n"
    before += "x = dynamic-slice(t, i), dynamic_slice_sizes={2}\nr = tuple(add(i, s32[] constant(1)), t, x)\n}"
    body = "w = while(tuple(s32[] constant(0), negate(a), b)), condition=test, body=body\n"
    body += "t = get-tuple-element(w), index=1\nx = get-tuple-element(w), index=2\n"
    body += "r = tuple(dynamic-update-slice(t, b, s32[] constant(29)), x)"
    assert run(body, np.arange(40, dtype="i4"), np.int32([7, 7]), before=before)[1].tolist() == [-29, -30]


def test_kernels_that_are_said_to_make_new_arrays_do():
    seen = set()

    def check(instruction, operands, result):
        if makes_new_arrays(instruction):
            seen.add(instruction.op.name)
            for made in flatten(result):
                assert not any(np.may_share_memory(made, each) for each in operands), instruction
        return result

    families = ("unary/", "binary/", "movement/", "indexing/", "products/")
    small = [case for case in cases.built_in() if case.id.startswith(families) and "large" not in case.id]
    for case in small[::5]:
        if not case.refusal:
            content = case.load()
            if not content.module.has_dynamic_shapes:
                plan = Interpreter(interpreter._typed_domain, check).plan(content.module.entry)
                execute_flat(content.module, plan, content.inputs[0])
    assert seen >= {"add", "convert", "dot", "dynamic-slice", "gather", "scatter", "tanh"}


@pytest.fixture
def copies(monkeypatch):
    """The arrays that updates have copied. No loop gets hot, so all go through the kernels."""
    found = []
    monkeypatch.setattr(interpreter, "HOT_TRIPS", 0)
    monkeypatch.setattr("reference.fast.inlining._LONGEST_CALLEE", 0)
    monkeypatch.setattr(in_place, "copied", lambda operand: found.append(operand) or np.array(operand, order="C"))
    return found


NEXT = "add(i, s32[] constant(1))"
UPDATE = "p = s32[2] broadcast(i), dimensions={}\nu = dynamic-update-slice(a, p, i)\n"
IS_ODD = "pred[] convert(and(i, s32[] constant(1)))"
FROM_W = f"x = get-tuple-element(w), index=1\nr = tuple({NEXT}, x, b, c)"
LOOP_BODIES = {
    "update": (f"{UPDATE}r = tuple({NEXT}, u, b, c)", 1),
    "swap": (f"{UPDATE}r = tuple({NEXT}, b, u, c)", 2),
    "gather and scatter": (
        f"g = gather(a, i), {GATHER}\nu = scatter(a, i, i), {SCATTER}, to_apply=f\n"
        f"r = tuple({NEXT}, u, dynamic-update-slice(b, g, i), c)",
        2,
    ),
    "call": ("r = call(s), to_apply=update", 1),
    "branch": (
        f"t = tuple(i, a, b, c)\nw = conditional({IS_ODD}, t, t), "
        f"true_computation=update, false_computation=keep\n{FROM_W}",
        1,
    ),
    "inner loop": (f"w = while(tuple(s32[] constant(0), a, b, c)), condition=few, body=update\n{FROM_W}", 1),
    "inner loop that only reads": (
        f"{UPDATE}w = while(tuple(s32[] constant(0), u, b, c)), condition=few, body=keep\n{FROM_W}",
        1,
    ),
}


@pytest.mark.parametrize("name", LOOP_BODIES)
def test_a_loop_copies_each_buffer_once(name, copies):
    body, buffers = LOOP_BODIES[name]
    before = reducer("add", "s32") + "\n" + loop_test("few", 2) + loop_test("many", 20)
    before += f"update {{\n{UNPACK}{LOOP_BODIES['update'][0]}\n}}\nkeep {{\n{UNPACK}r = tuple({NEXT}, a, b, c)\n}}\n"
    before += f"body {{\n{UNPACK}{body}\n}}"
    arguments = [np.arange(6, dtype="i4") * scale for scale in (1, 10, 100)]
    run("r = while(tuple(s32[] constant(0), a, b, c)), condition=many, body=body", *arguments, before=before)
    assert len(copies) == buffers


def test_writes_to_a_tensor_array_copy_it_once(copies):
    evaluate_graph(writes_in_a_loop(30, 4), np.ones(4, "f4"), through_hlo=True)
    assert len(copies) == 1
