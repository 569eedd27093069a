"""Programs of many ops: chains that compilers rewrite, layers, whole models, and loops that round on every trip."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.reducers import REDUCERS, single_op
from cases.building.table import F32, Row, from_table, positive
from cases.case import Case, Content
from cases.hlo.control import loop_parts
from reference import Builder
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.window import WindowAxis
from reference.transforms.builder import Operand

_FLOATS = ("bf16", "f32", "f64")
_ABC = "a: T[331]; b: T[331]; c: T[331]; "
_MATRICES = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
_TOTAL = "T[] constant(0)), dimensions={0}, to_apply=add_T"
_ONE_MORE = "add(v0, s32[] constant(1))"
TABLE = {
    "chain/multiply-add": Row(f"{_ABC}r = subtract(add(multiply(a, b), c), multiply(c, c))", _FLOATS),
    "chain/regrouped": Row(
        f"{_ABC}k = T[331] broadcast(T[] constant(1.1)), dimensions={{}}; "
        "r = tuple(add(add(add(a, k), b), k), divide(divide(multiply(a, k), c), k))",
        _FLOATS,
    ),
    "chain/identities": Row(
        f"{_ABC}r = tuple(multiply(exponential(a), exponential(b)), log(exponential(c)), divide(a, sqrt(b)))",
        _FLOATS,
        ((positive,),),
    ),
    "chain/narrowed-and-widened": Row(f"{_ABC}r = f32[331] convert(subtract(add(a, b), c))", ("bf16", "f16")),
    "long-sum/million": Row(f"x: T[1000003]; r = reduce(x, {_TOTAL}", F32),
    "long-sum/narrow": Row(f"x: T[4099,3]; r = reduce(x, {_TOTAL}", ("bf16", "f16")),
    "long-sum/of-products": Row(f"a: T[65537]; b: T[65537]; r = reduce(multiply(a, b), {_TOTAL}", F32),
    "recurrence/dense": Row(
        "h: T[3,19]; w: T[19,19]; r = while(tuple(s32[] constant(0), h, w)), condition=test, body=body",
        ("f32", "f64"),
        before=loop_parts(
            "s32[], T[3,19], T[19,19]",
            "compare(v0, s32[] constant(24)), direction=LT",
            f"d = dot(v1, v2), {_MATRICES}; ROOT r = tuple({_ONE_MORE}, tanh(d), v2)",
        ),
    ),
    "recurrence/until-converged": Row(
        "a: T[19]; r = while(tuple(s32[] constant(0), a, a)), condition=test, body=body",
        ("f32", "f64"),
        ((positive,),),
        loop_parts(
            "s32[], T[19], T[19]",
            "compare(largest, T[] constant(1e-5)), direction=GT",
            "half = T[19] broadcast(T[] constant(0.5)), dimensions={}; "
            f"ROOT r = tuple({_ONE_MORE}, multiply(add(v1, divide(v2, v1)), half), v2)",
            "error = abs(subtract(multiply(v1, v1), v2)); "
            "largest = reduce(error, T[] constant(0)), dimensions={0}, to_apply=maximum_T; ",
        ),
    ),
}


class _Model:
    """A builder that also makes each parameter's value."""

    def __init__(self, element: ElementType, random: Generator) -> None:
        self.b = Builder("model")
        self.element = element
        self._random = random
        self.arguments: list[Array] = []

    def given(self, *dims: int, scale: float = 1) -> Operand:
        self.arguments.append(inputs.typed(self._random.normal(size=dims) * scale, self.element))
        return self.b.parameter(f"{self.element}{list(dims)}")

    def number(self, value: float) -> Operand:
        return self.b.constant(value, self.element.name)

    def dot(self, x: Operand, y: Operand, axis: int = 0) -> Operand:
        return self.b.dot(
            x, y, lhs_contracting_dims=[1], rhs_contracting_dims=[axis], operand_precision=["highest"] * 2
        )

    def dense(self, x: Operand, width: int) -> Operand:
        length = self.b.dims_of(x)[1]
        return self.dot(x, self.given(length, width, scale=length**-0.5))

    def of_rows(self, opcode: str, x: Operand) -> Operand:
        """Each row's reduction, spread over the row."""
        start = self.number(0 if opcode == "add" else -np.inf)
        return self.b.broadcast(self.b.reduce(x, start, single_op(opcode, self.element), [1]), self.b.dims_of(x), [0])

    def softmax(self, x: Operand) -> Operand:
        powers = self.b.exponential(self.b.subtract(x, self.of_rows("maximum", x)))
        return self.b.divide(powers, self.of_rows("add", powers))

    def normalized(self, x: Operand) -> Operand:
        b = self.b
        length = self.number(self.b.dims_of(x)[1])
        centred = b.subtract(x, b.divide(self.of_rows("add", x), length))
        variance = b.divide(self.of_rows("add", b.multiply(centred, centred)), length)
        return b.multiply(centred, b.rsqrt(b.add(variance, self.number(1e-5))))


def transformer(model: _Model, layers: int, width: int = 48, tokens: int = 17) -> Operand:
    b = model.b
    x = model.given(tokens, width)
    for _ in range(layers):
        normalized = model.normalized(x)
        query, key, value = (model.dense(normalized, width) for _ in range(3))
        attention = model.softmax(b.multiply(model.dot(query, key, axis=1), model.number(width**-0.5)))
        x = b.add(x, model.dense(model.dot(attention, value), width))
        hidden = model.dense(model.normalized(x), 4 * width)
        x = b.add(x, model.dense(b.multiply(hidden, b.logistic(hidden)), width))
    return x


def _convolutions(model: _Model) -> Operand:
    b = model.b
    x = model.given(2, 12, 12, 5)
    for features in (7, 11):
        kernel = model.given(3, 3, b.dims_of(x)[3], features, scale=0.2)
        x = b.convolution(x, kernel, window=[WindowAxis(3, low=1, high=1)] * 2, dim_labels="b01f_01io->b01f")
        pool = (1, 2, 2, 1)
        x = b.reduce_window(
            b.maximum(x, model.number(0)), model.number(-np.inf), single_op("maximum", model.element), pool, pool
        )
    return model.softmax(model.dense(b.reshape(x, [2, 99]), 10))


def _greedy_choice(model: _Model) -> Operand:
    """An index that comes from rounded values, and picks the next row."""
    b = model.b
    scores = model.dense(model.b.tanh(model.dense(model.given(1, 19), 37)), 67)
    places = b.iota(shape="s32[1,67]", iota_dimension=1)
    starts = [model.number(-np.inf), b.constant(67, "s32")]
    best = b.get_tuple_element(
        b.reduce([scores, places], starts, REDUCERS["argmax"].build(model.element), [0, 1]), index=1
    )
    return model.dense(b.dynamic_slice(model.given(67, 19), best, b.constant(0, "s32"), dynamic_slice_sizes=[1, 19]), 5)


MODELS: dict[str, tuple[Callable[[_Model], Operand], tuple[str, ...]]] = {
    "softmax/{}/rows": (lambda model: model.softmax(model.given(5, 131)), _FLOATS),
    "layer-norm/{}/rows": (lambda model: model.normalized(model.given(5, 67)), ("f32", "f64")),
    "classifier/{}/convolutions": (_convolutions, F32),
    "classifier/{}/greedy-choice": (_greedy_choice, F32),
    "transformer/{}/two-layers": (partial(transformer, layers=2), _FLOATS),
    "transformer/{}/large": (partial(transformer, layers=12), F32),
}


def cases() -> Iterator[Case]:
    yield from from_table("models", TABLE)
    for name, (make, types) in MODELS.items():
        yield from (Case(f"models/{name.format(each)}", partial(content, make, BY_NAME[each])) for each in types)


def content(make: Callable[[_Model], Operand], element: ElementType, random: Generator) -> Content:
    model = _Model(element, random)
    return Content(model.b.build(make(model)), [model.arguments])
