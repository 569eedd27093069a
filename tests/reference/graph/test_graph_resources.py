"""A state machine over variables, TensorArrays and stacks: the direct semantics against the legalizer."""

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from cases.building import inputs
from reference import Error
from reference.graph import GraphBuilder, evaluate_graph, parse_graphdef, print_graphdef
from reference.ir.element_types import BY_NAME
from tests.support.shorthand import assert_same, shape_of
from tests.support.strategies import generators

SIZE = 3
which, places = st.integers(0, 1), st.integers(-1, SIZE)
# Mostly the shape that fits.
shapes = st.sampled_from([(SIZE, 2)] * 7 + [(2,)])
wrappers = st.lists(st.sampled_from(["if-true", "if-false", "once", "twice"]), max_size=2)


def wrapped(g, kinds, effect, *carried):
    """The effect, inside these branches and loops. It takes a builder and what is carried, and returns one value."""
    if not kinds:
        return effect(g, *carried)

    def inner(f, *given):
        return wrapped(f, kinds[1:], effect, *given)

    if kinds[0].startswith("if"):
        branches = {name: g.function(inner, *carried) for name in ("then_branch", "else_branch")}
        return g.If(kinds[0] == "if-true", *carried, **branches)[0]
    state = g.constant(1 + (kinds[0] == "twice")), g.constant(0.0), *carried
    test = g.function(lambda f, count, *_: f.Greater(count, 0), *state)
    body = g.function(lambda f, count, _, *rest: [f.Sub(count, 1), total(f, inner(f, *rest)), *rest], *state)
    return g.While(*state, cond=test, body=body)[1]


def total(g, value):
    """A scalar that depends on every element, so that any value can leave a loop."""
    return g.Reshape(g.BiasAddGrad(g.Reshape(g.Cast(value, DstT="f32"), [-1, 1])), np.zeros(0, "i4"))


class Resources(RuleBasedStateMachine):
    """Each rule adds an op if both routes take it, and checks all that has been observed so far."""

    @initialize(type_name=st.sampled_from(["s32", "f32", "bf16"]), random=generators, is_declared=st.booleans())
    def start(self, type_name, random, is_declared):
        self.element, self.random, self.is_declared = BY_NAME[type_name], random, is_declared
        self.steps, self.variables = [], {}

    def graph(self, steps):
        g = GraphBuilder()
        handles = {"variable": [g.VarHandleOp(dtype=self.element, shape=None, shared_name=name) for name in "ba"]}
        handles["array"] = [
            g.TensorArrayV3(SIZE, dtype=self.element, element_shape=(2,) if self.is_declared else None)[0] for _ in "ab"
        ]
        handles["stack"] = [g.StackV2(SIZE, elem_type=self.element) for _ in "ab"]
        arguments, outputs = [], []
        for kind, number, kinds, effect, values in steps:
            given = [g.input(shape_of(each)) for each in values]
            outputs.append(wrapped(g, kinds, effect, handles[kind][number], *given))
            arguments += values
        return g.build(*outputs), arguments

    def outcome(self, steps, through_hlo):
        (graph, arguments), variables = self.graph(steps), dict(self.variables)
        try:
            graph = parse_graphdef(print_graphdef(graph)) if through_hlo and len(steps) % 4 == 0 else graph
            outputs = evaluate_graph(graph, *arguments, variables=variables, through_hlo=through_hlo)
        except Error as error:
            return error.cause.rpartition("): ")[2]
        return outputs, variables

    def attempt(self, kind, number, kinds, effect, *values):
        steps = [*self.steps, (kind, number, kinds, effect, list(values))]
        direct, legalized = (self.outcome(steps, through_hlo) for through_hlo in (False, True))
        if isinstance(direct, str) or isinstance(legalized, str):
            assert direct == legalized
            return
        assert direct[1].keys() == legalized[1].keys()
        assert_same(
            (direct[0], tuple(direct[1].values())), (legalized[0], tuple(legalized[1][name] for name in direct[1]))
        )
        self.steps, self.latest = steps, direct[1]

    def value(self, dims):
        return np.array(inputs.whole(self.random, self.element, dims, 1, 3))

    @staticmethod
    def index(numbers):
        return np.array(numbers, "i4")

    def reading(self, op, **attributes):
        def effect(g, handle, *given):
            g.op(op, handle, *given, **attributes)
            return g.ReadVariableOp(handle, dtype=self.element)

        return effect

    @rule(number=which, kinds=wrappers, dims=shapes, op=st.sampled_from(["Assign", "AssignAdd", "AssignSub"]))
    def assign(self, number, kinds, dims, op):
        self.attempt("variable", number, kinds, self.reading(f"{op}VariableOp"), self.value(dims))

    @rule(
        number=which,
        kinds=wrappers,
        rows=st.lists(places, max_size=4),
        op=st.sampled_from(["Update", "Add", "Sub", "Mul", "Div", "Min", "Max"]),
    )
    def scatter(self, number, kinds, rows, op):
        self.attempt(
            "variable",
            number,
            kinds,
            self.reading(f"ResourceScatter{op}"),
            self.index(rows),
            self.value((len(rows), 2)),
        )

    @rule(number=which, begin=places, end=places, step=st.sampled_from([1, 2, -1, -2]))
    def assign_slice(self, number, begin, end, step):
        def effect(g, handle, value):
            return self.reading("ResourceStridedSliceAssign")(g, handle, [begin], [end], [step], value)

        self.attempt("variable", number, [], effect, self.value((len(range(SIZE)[begin:end:step]), 2)))

    @rule(number=which, kinds=wrappers, rows=st.lists(places, max_size=3))
    def gather(self, number, kinds, rows):
        self.attempt(
            "variable", number, kinds, lambda g, *given: g.ResourceGather(*given, dtype=self.element), self.index(rows)
        )

    @rule(number=which)
    def is_initialized(self, number):
        self.attempt("variable", number, [], lambda g, handle: g.VarIsInitializedOp(handle))

    @rule()
    def next_run(self):
        self.steps, self.variables = [], getattr(self, "latest", {})

    def on_array(self, op, source):
        def effect(g, handle, *given):
            handle = g.TensorArrayGradV3(handle, 0.0, source=source)[0] if source else handle
            lengths = [np.full(SIZE, 2)] if op == "Split" else []
            found = g.op(
                f"TensorArray{op}V3",
                handle,
                *given,
                *lengths,
                0.0,
                **{"dtype": self.element} if op in ("Read", "Gather") else {},
            )
            return found if op in ("Read", "Gather") else g.TensorArrayConcatV3(handle, found, dtype=self.element)[0]

        return effect

    @rule(
        number=which,
        kinds=wrappers,
        rows=st.lists(places, min_size=1, max_size=4),
        source=st.sampled_from(["", "", "a", "b"]),
        op=st.sampled_from(["Write", "Scatter", "Split", "Read", "Gather"]),
        width=st.sampled_from([2] * 7 + [1]),
    )
    def use_array(self, number, kinds, rows, source, op, width):
        values = {
            "Write": [self.index(rows[0]), self.value((width,))],
            "Scatter": [self.index(rows), self.value((len(rows), width))],
            "Split": [self.value((SIZE * width,))],
            "Read": [self.index(rows[0])],
            "Gather": [self.index(rows)],
        }
        self.attempt("array", number, kinds, self.on_array(op, source), *values[op])

    @rule(number=which, kinds=wrappers, dims=shapes)
    def push(self, number, kinds, dims):
        self.attempt("stack", number, kinds, lambda g, *given: g.StackPushV2(*given), self.value(dims))

    @rule(number=which, kinds=wrappers)
    def pop(self, number, kinds):
        self.attempt("stack", number, kinds, lambda g, handle: g.StackPopV2(handle, elem_type=self.element))


Resources.TestCase.settings = settings(max_examples=settings().max_examples // 6, stateful_step_count=14)
TestResources = pytest.mark.hypothesis(Resources.TestCase)
