"""Instructions as Python expressions, so that a pattern reads like the formula that it is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from cases.building.inputs import typed
from reference.ir.element_types import BY_NAME
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, Layout, Shape, TupleShape
from reference.ir.window import WindowAxis
from reference.ops import OPS
from reference.transforms.verifier import make_computation, make_instruction

# A number takes the type and the dimensions of the operands beside it.
Operand: TypeAlias = "Value | complex"
# An opcode, or a function of scalars.
Combiner: TypeAlias = "str | Callable[..., Value]"


def _operator(opcode: str, **attributes: str) -> Callable[["Value", Operand], "Value"]:
    return lambda self, other: elementwise(opcode, self, other, **attributes)


def _reflected(opcode: str) -> Callable[["Value", complex], "Value"]:
    return lambda self, other: elementwise(opcode, other, self)


@dataclass(frozen=True, eq=False)
class Value:
    """Operators mean what HLO's ops do: `/` on integers truncates, and `%` takes the dividend's sign."""

    instruction: Instruction

    __add__, __radd__ = _operator("add"), _reflected("add")
    __sub__, __rsub__ = _operator("subtract"), _reflected("subtract")
    __mul__, __rmul__ = _operator("multiply"), _reflected("multiply")
    __truediv__, __rtruediv__ = _operator("divide"), _reflected("divide")
    __pow__, __rpow__ = _operator("power"), _reflected("power")
    __mod__ = _operator("remainder")
    __and__ = _operator("and")
    __or__ = _operator("or")
    __xor__ = _operator("xor")
    __lshift__ = _operator("shift-left")
    __rshift__ = _operator("shift-right-logical")
    __lt__ = _operator("compare", direction="LT")
    __le__ = _operator("compare", direction="LE")
    __gt__ = _operator("compare", direction="GT")
    __ge__ = _operator("compare", direction="GE")
    equals = _operator("compare", direction="EQ")
    differs = _operator("compare", direction="NE")

    def __neg__(self) -> "Value":
        return op("negate", self)

    def __invert__(self) -> "Value":
        return op("not", self)

    def __abs__(self) -> "Value":
        return op("abs", self)

    def __matmul__(self, other: "Value") -> "Value":
        return op("dot", self, other, lhs_contracting_dims=[len(self.dims) - 1], rhs_contracting_dims=[0])

    def __getitem__(self, spans: slice | tuple[slice, ...]) -> "Value":
        given = spans if isinstance(spans, tuple) else (spans,)
        every = given + (slice(None),) * (len(self.dims) - len(given))
        return op("slice", self, slice=[span.indices(size) for span, size in zip(every, self.dims, strict=True)])

    @property
    def shape(self) -> ArrayShape:
        assert isinstance(self.instruction.shape, ArrayShape)
        return self.instruction.shape

    @property
    def dims(self) -> Dims:
        return self.shape.dims

    @property
    def type(self) -> str:
        return self.shape.type.name

    @property
    def T(self) -> "Value":
        return self.transpose(1, 0)

    def parts(self) -> list["Value"]:
        """Of a tuple."""
        assert isinstance(self.instruction.shape, TupleShape)
        return [op("get-tuple-element", self, index=index) for index in range(len(self.instruction.shape.parts))]

    def to(self, type_name: str) -> "Value":
        return op("convert", self, shape=array(type_name, self.dims))

    def bits_as(self, type_name: str, dims: Sequence[int] | None = None) -> "Value":
        return op("bitcast-convert", self, shape=array(type_name, self.dims if dims is None else dims))

    def reshape(self, *dims: int) -> "Value":
        return op("reshape", self, shape=array(self.type, dims))

    def transpose(self, *order: int) -> "Value":
        return op("transpose", self, dimensions=order)

    def reverse(self, *axes: int) -> "Value":
        return op("reverse", self, dimensions=axes)

    def copy(self, *minor_to_major: int) -> "Value":
        return op("copy", self, shape=replace(self.shape, layout=Layout(minor_to_major)))

    def broadcast(self, dims: Sequence[int], *axes: int) -> "Value":
        return op("broadcast", self, shape=array(self.type, dims), dimensions=axes)

    def along(self, other: "Value", *axes: int) -> "Value":
        """Laid along these axes of the other value, and repeated on the rest."""
        return self.broadcast(other.dims, *axes)

    def pad(self, fill: Operand, *padding: Sequence[int]) -> "Value":
        """Each axis gets (low, high) or (low, high, interior)."""
        return op("pad", self, as_value(fill, self.type), padding=padding)

    def reduce(self, combiner: Combiner, *axes: int, init: "Operand | None" = None) -> "Value":
        return op("reduce", self, self._init(combiner, init), dimensions=axes, to_apply=combining(combiner, self.type))

    def sum(self, *axes: int) -> "Value":
        return self.reduce("add", *axes)

    def max(self, *axes: int) -> "Value":
        return self.reduce("maximum", *axes)

    def window(self, combiner: Combiner, *axes: WindowAxis, init: "Operand | None" = None) -> "Value":
        reducer = combining(combiner, self.type)
        return op("reduce-window", self, self._init(combiner, init), window=axes, to_apply=reducer)

    def _init(self, combiner: Combiner, init: "Operand | None") -> "Value":
        if init is not None:
            return as_value(init, self.type)
        element = self.shape.type
        if combiner == "maximum":
            return constant(-np.inf if element.is_float else element.lowest, self.type)
        if combiner == "minimum":
            return constant(np.inf if element.is_float else element.highest, self.type)
        return constant({"add": 0, "or": 0, "xor": 0, "multiply": 1, "and": -1}[str(combiner)], self.type)


def array(type_name: str, dims: Sequence[int] = ()) -> ArrayShape:
    return ArrayShape(BY_NAME[type_name], tuple(dims))


def op(opcode: str, *operands: Value, shape: Shape | None = None, **attributes: Any) -> Value:
    record = OPS[opcode]
    coerced = {name: record.attributes[name].coerce(value) for name, value in attributes.items()}
    return Value(make_instruction(opcode, record, shape, tuple(each.instruction for each in operands), coerced))


def parameter(number: int, shape: Shape) -> Value:
    return Value(make_instruction("parameter", OPS["parameter"], shape, (), {"number": number}))


def constant(values: object, type_name: str) -> Value:
    literal = np.array(typed(values, BY_NAME[type_name]))
    literal.flags.writeable = False
    shape = array(type_name, literal.shape)
    return Value(make_instruction("constant", OPS["constant"], shape, (), {"value": literal}))


def as_value(operand: Operand, type_name: str) -> Value:
    return operand if isinstance(operand, Value) else constant(operand, type_name)


def elementwise(opcode: str, *operands: Operand, **attributes: object) -> Value:
    """Numbers and scalars are broadcast."""
    values = [each for each in operands if isinstance(each, Value)]
    dims = max((each.dims for each in values), key=len)
    # The last, because a select's first is its predicate.
    arrays = [as_value(each, values[-1].type) for each in operands]
    return op(
        opcode, *(each if each.dims == dims else each.broadcast(dims) for each in arrays), shape=None, **attributes
    )


def combining(combiner: Combiner, type_name: str) -> Computation:
    scalars = [array(type_name)] * 2
    if isinstance(combiner, str):
        return region(lambda a, b: op(combiner, a, b), *scalars)
    return region(combiner, *scalars)


def region(function: Callable[..., Value], *shapes: Shape) -> Computation:
    """The function may use constants from outside it, but no other values."""
    parameters = [parameter(number, shape) for number, shape in enumerate(shapes)]
    return computation("region", parameters, function(*parameters))


def computation(name: str, parameters: Sequence[Value], root: Value) -> Computation:
    """Of the parameters, and what the root needs."""
    named: dict[Instruction, Instruction] = {}

    def include(instruction: Instruction) -> Instruction:
        if instruction not in named:
            operands = tuple(map(include, instruction.operands))
            named[instruction] = replace(instruction, name=f"{instruction.name}.{len(named)}", operands=operands)
        return named[instruction]

    for each in parameters:
        include(each.instruction)
    result = include(root.instruction)
    return make_computation(name, list(named.values()), result)
