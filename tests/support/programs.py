"""Random programs over many ops at once, with arguments. A seed repeats one."""

import numpy as np

from cases.building import inputs
from cases.building.reducers import REDUCERS, single_op
from reference import Builder
from reference.ir.element_types import BY_NAME

UNARY = [
    *("negate", "abs", "sqrt", "rsqrt", "exponential", "log", "tanh", "logistic"),
    *("floor", "sign", "sine", "cosine", "tan", "erf", "round-nearest-afz"),
]
BINARY = ["add", "subtract", "multiply", "divide"] * 3 + ["maximum", "minimum", "remainder", "atan2", "power"]
DIMS = (5, 7)


def random_program(seed, types=("f32", "f64", "bf16", "f16"), with_special_values=False):
    random = np.random.default_rng(seed)
    element = BY_NAME[random.choice(types)]
    b = Builder("random")
    values = [b.parameter(f"{element}[5,7]") for _ in range(3)]

    def pick():
        if random.random() < 0.15:
            return b.broadcast(b.constant(random.choice([0, 1, 2, 3, 0.1, -1.7]), element.name), DIMS)
        return values[-1] if random.random() < 0.4 else values[random.integers(len(values))]

    for _ in range(random.integers(1, 7)):
        values.append(_step(b, random, element, pick))
    arguments = [inputs.ordinary(random, element, DIMS) for _ in range(3)]
    if with_special_values:
        special = inputs.special(element)
        arguments = [np.where(random.random(DIMS) < 0.3, random.choice(special, DIMS), each) for each in arguments]
    return b.build(b.tuple(values[-1], values[random.integers(len(values))])), arguments


def _step(b, random, element, pick):
    kind = random.choice(["binary"] * 6 + ["unary"] * 3 + ["select", "convert", "reduce", "window", "move", "map"])
    if kind == "binary":
        return b.op(str(random.choice(BINARY)), pick(), pick())
    if kind == "unary":
        return b.op(str(random.choice(UNARY)), pick())
    if kind == "select":
        return b.select(b.compare(pick(), pick(), direction=str(random.choice(["LT", "GE", "EQ"]))), pick(), pick())
    if kind == "convert":
        return b.convert(b.convert(pick(), str(random.choice(["bf16", "f16", "f32", "f64", "s32"]))), element.name)
    if kind == "map":
        return b.map(pick(), pick(), dimensions=(0, 1), to_apply=single_op("subtract", element))
    if kind == "move":
        top = b.pad(
            b.slice(pick(), slice=[(0, 2), (1, 7, 2)]), b.constant(1, element.name), padding=[(0, 0), (1, 1, 1)]
        )
        return b.concatenate(top, b.reverse(b.slice(pick(), slice=[(1, 4), (0, 7)]), dimensions=[1]), dimensions=[0])
    name = str(random.choice(["add", "add", "max", "min", "multiply"]))
    reducer = single_op("multiply", element) if name == "multiply" else REDUCERS[name].build(element)
    identity = 1 if name == "multiply" else REDUCERS[name].identity(element)
    init = b.constant(identity if random.random() < 0.8 else 2, element.name)
    if kind == "window":
        return b.reduce_window(pick(), init, reducer, (2, 3), padding="SAME")
    return b.broadcast(b.reduce(pick(), init, reducer, [1]), DIMS, [0])
