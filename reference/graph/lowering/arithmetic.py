"""Elementwise ops."""

from functools import partial, reduce

from reference.graph import checks
from reference.graph.direct.arithmetic import SELU_LIMIT, SELU_SCALE
from reference.graph.graph import Node
from reference.graph.record import lowering
from reference.ir.element_types import BY_NAME, PRED, ElementType, Kind
from reference.transforms.formulas import floor, log, log1p, remainder
from reference.transforms.tensors import Tensor, TensorLike, constant, elementwise, where

_OPCODES = {
    "Add AddV2": "add",
    "Sub": "subtract",
    "Mul": "multiply",
    "Div RealDiv": "divide",
    "Pow": "power",
    "Mod TruncateMod": "remainder",
    "Maximum": "maximum",
    "Minimum": "minimum",
    "Atan2": "atan2",
    "BitwiseAnd LogicalAnd": "and",
    "BitwiseOr LogicalOr": "or",
    "BitwiseXor": "xor",
    "Invert LogicalNot": "not",
    "LeftShift": "shift-left",
    "Complex": "complex",
    "Neg": "negate",
    "Abs ComplexAbs": "abs",
    "Log": "log",
    "Sin": "sine",
}
for _names, _opcode in _OPCODES.items():
    lowering(_names)(partial(elementwise, _opcode))


def clip(x: Tensor, low: TensorLike, high: TensorLike) -> Tensor:
    return elementwise("clamp", low, x, high)


lowering("Less")(lambda x, y: x < y)
lowering("LessEqual")(lambda x, y: x <= y)
lowering("Greater")(lambda x, y: x > y)
lowering("GreaterEqual")(lambda x, y: x >= y)
lowering("SelectV2")(where)
lowering("Square")(lambda x: x * x)
lowering("Inv Reciprocal")(lambda x: 1 / x)
lowering("MulNoNan")(lambda x, y: where(y.equals(0), 0, x * y))
lowering("DivNoNan")(lambda x, y: where(y.equals(0), 0, x / y))
lowering("Xdivy")(lambda x, y: where(x.equals(0), 0, x / y))
lowering("Xlogy")(lambda x, y: where(x.equals(0), 0, x * log(y)))
lowering("Xlog1py")(lambda x, y: where(x.equals(0), 0, x * log1p(y)))

lowering("ReciprocalGrad InvGrad")(lambda y, dy: -(dy * (y * y)))
lowering("SqrtGrad")(lambda y, dy: dy * 0.5 / y)
lowering("RsqrtGrad")(lambda y, dy: y * y * y * (dy / -2))
lowering("SigmoidGrad")(lambda y, dy: dy * y * (1 - y))
lowering("TanhGrad")(lambda y, dy: dy * (1 - y * y))
lowering("ReluGrad")(lambda dy, x: where(x > 0, dy, 0))
lowering("Relu6Grad")(lambda dy, x: where((x > 0) & (x < 6), dy, 0))
lowering("LeakyReluGrad")(lambda dy, x, *, alpha=0.2: where(x > 0, dy, dy * alpha))
lowering("EluGrad")(lambda dy, y: where(y > 0, dy, dy * (y + 1)))
lowering("SeluGrad")(lambda dy, y: where(y > 0, dy * SELU_SCALE, dy * (y + SELU_LIMIT)))
lowering("SoftplusGrad")(lambda dy, x: dy * elementwise("logistic", x))


@lowering("SoftsignGrad")
def softsign_gradient(dy: Tensor, x: Tensor) -> Tensor:
    size = 1 + abs(x)
    return dy / (size * size)


@lowering("SquaredDifference")
def squared_difference(x: Tensor, y: Tensor) -> Tensor:
    gap = x - y
    return gap.conj() * gap


@lowering("Equal NotEqual")
def equal(x: Tensor, y: Tensor, *, node: Node, incompatible_shape_error: bool = True) -> Tensor | bool:
    if not incompatible_shape_error and not checks.can_broadcast(x, y):
        return node.op == "NotEqual"
    return x.equals(y) if node.op == "Equal" else x.differs(y)


@lowering("ApproximateEqual")
def approximate_equal(x: Tensor, y: Tensor, *, tolerance: float = 1e-5) -> Tensor:
    checks.shape(y, x.shape, "y")
    return abs(x - y) < tolerance


@lowering("RightShift")
def right_shift(x: Tensor, y: Tensor) -> Tensor:
    return elementwise("shift-right-arithmetic" if x.type.kind is Kind.SIGNED else "shift-right-logical", x, y)


@lowering("FloorMod")
def floor_mod(x: Tensor, y: Tensor) -> Tensor:
    rest = remainder(x, y)
    return where(rest.differs(0) & (rest < 0).differs(y < 0), rest + y, rest)


@lowering("FloorDiv")
def floor_divide(x: Tensor, y: Tensor) -> Tensor:
    if x.type.is_float:
        return floor(x / y)
    return x / y - (remainder(x, y).differs(0) & (x < 0).differs(y < 0)).astype(x.type)


@lowering("TruncateDiv")
def truncate_divide(x: Tensor, y: Tensor) -> Tensor:
    quotient = x / y
    return where(quotient < 0, elementwise("ceil", quotient), floor(quotient)) if x.type.is_float else quotient


@lowering("NextAfter")
def next_after(x: Tensor, y: Tensor) -> Tensor:
    """On bit patterns alone, so that a backend that flushes subnormals still steps through them."""
    bits = BY_NAME[f"s{x.type.bits}"]
    a = x.view(bits)
    b = y.view(bits)
    size = a & bits.highest
    target = b & bits.highest
    shrinks = (size > target) | ((a ^ b) < 0)
    stepped = where(size.equals(0), b & bits.lowest | 1, where(shrinks, a - 1, a + 1))
    result = where(a.equals(b) | (size | target).equals(0), b, stepped).view(x.type)
    return where(x.differs(x) | y.differs(y), float("nan"), result)


@lowering("AddN")
def add_all(terms: list[Tensor]) -> Tensor:
    for term in terms:
        checks.shape(term, terms[0].shape, "a term")
    return reduce(Tensor.__add__, terms)


@lowering("Cast")
def cast(x: Tensor, *, DstT: ElementType, Truncate: bool = False) -> Tensor:
    if DstT is PRED:
        return x.differs(0)
    if Truncate and x.type.is_float and DstT.is_float and x.type.mantissa_bits > DstT.mantissa_bits:
        dropped = x.type.mantissa_bits - DstT.mantissa_bits
        bits = BY_NAME[f"s{x.type.bits}"]
        x = where(x.differs(x), x, (x.view(bits) & constant(-(2**dropped), bits)).view(x.type))
    return (elementwise("real", x) if x.type.is_complex and not DstT.is_complex else x).astype(DstT)
