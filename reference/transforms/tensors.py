"""HLO values that broadcast and index as NumPy's arrays do, so that code which builds HLO reads as formulas."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from types import EllipsisType
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME, Array, ElementType, convert, type_of
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape
from reference.ir.window import Window
from reference.transforms.builder import Builder, Operand

# Where a number or an array stands for a tensor, it becomes a constant of the type beside it.
TensorLike: TypeAlias = "Tensor | ArrayLike"
IndexItem: TypeAlias = int | slice | EllipsisType | None
# One of NumPy's that holds no array.
BasicIndex: TypeAlias = IndexItem | tuple[IndexItem, ...]

S32 = BY_NAME["s32"]
_BUILDER: ContextVar[Builder] = ContextVar("builder")


@contextmanager
def building(name: str) -> Iterator[Builder]:
    """Tensors that are made inside go into this builder."""
    previous = _BUILDER.set(Builder(name))
    try:
        yield _BUILDER.get()
    finally:
        _BUILDER.reset(previous)


def _binary(opcode: str, is_mirrored: bool = False, **attributes: str) -> Callable[["Tensor", TensorLike], "Tensor"]:
    if is_mirrored:
        return lambda a, b: elementwise(opcode, b, a, **attributes)
    return lambda a, b: elementwise(opcode, a, b, **attributes)


@dataclass(frozen=True, eq=False)
class Tensor:
    operand: Operand
    type: ElementType
    shape: Dims
    # Gives the value, if it is known without running the program.
    fold: Callable[[], Array] | None = None

    __array_ufunc__ = None  # So that an array on the left leaves the operator to this class.
    __add__ = _binary("add")
    __radd__ = _binary("add", True)
    __sub__ = _binary("subtract")
    __rsub__ = _binary("subtract", True)
    __mul__ = _binary("multiply")
    __rmul__ = _binary("multiply", True)
    __truediv__ = _binary("divide")
    __rtruediv__ = _binary("divide", True)
    __pow__ = _binary("power")
    __and__ = _binary("and")
    __or__ = _binary("or")
    __xor__ = _binary("xor")
    __lt__ = _binary("compare", direction="LT")
    __le__ = _binary("compare", direction="LE")
    __gt__ = _binary("compare", direction="GT")
    __ge__ = _binary("compare", direction="GE")
    equals = _binary("compare", direction="EQ")
    differs = _binary("compare", direction="NE")

    def __neg__(self) -> "Tensor":
        return hlo("negate", self)

    def __invert__(self) -> "Tensor":
        return hlo("not", self)

    def __abs__(self) -> "Tensor":
        return hlo("abs", self) if self.type.lowest < 0 else self

    @property
    def dtype(self) -> np.dtype[Any]:
        return self.type.dtype

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def folding(self, fold: Callable[[], Array] | None) -> "Tensor":
        return replace(self, fold=fold)

    def known(self) -> Array:
        if not self.fold:
            raise Error("an input that fixes a shape depends on a run-time value, but HLO needs it to be a constant")
        return self.fold()

    def astype(self, element: ElementType) -> "Tensor":
        return self if element is self.type else hlo("convert", self, shape=ArrayShape(element, self.shape))

    def view(self, element: ElementType) -> "Tensor":
        return hlo("bitcast-convert", self, shape=ArrayShape(element, self.shape))

    def widened(self) -> "Tensor":
        """Sums of narrow floats are taken in f32, as TensorFlow takes them."""
        return self.astype(BY_NAME["f32"]) if self.type.is_float and self.type.bits < 32 else self

    def conj(self) -> "Tensor":
        return hlo("complex", hlo("real", self), -hlo("imag", self)) if self.type.is_complex else self

    def reshape(self, *dims: int) -> "Tensor":
        sizes = np.broadcast_to(False, self.shape).reshape(dims).shape if -1 in dims else tuple(map(int, dims))
        return self if sizes == self.shape else hlo("reshape", self, shape=ArrayShape(self.type, sizes))

    def transpose(self, *order: int) -> "Tensor":
        return self if list(order) == list(range(self.ndim)) else hlo("transpose", self, dimensions=order)

    def moved(self, source: int, target: int) -> "Tensor":
        order = list(range(self.ndim))
        order.insert(target % self.ndim, order.pop(source))
        return self.transpose(*order)

    def broadcast_to(self, dims: Sequence[int]) -> "Tensor":
        dims = np.broadcast_to(np.broadcast_to(False, self.shape), dims).shape
        if dims == self.shape:
            return self
        kept = [axis for axis, size in enumerate(self.shape, len(dims) - self.ndim) if size == dims[axis]]
        return hlo(
            "broadcast",
            self.reshape(*(dims[axis] for axis in kept)),
            shape=ArrayShape(self.type, dims),
            dimensions=kept,
        )

    def __getitem__(self, index: BasicIndex) -> "Tensor":
        ranges, dims = index_ranges(self.shape, index)
        rising = [each[::-1] if each.step < 0 else each for each in ranges]
        limits = [(each[0], each[-1] + 1, each.step) if each else (0, 0) for each in rising]
        found = hlo("slice", self, slice=limits) if ranges else self
        backward = [axis for axis, each in enumerate(ranges) if each.step < 0]
        if backward:
            found = hlo("reverse", found, dimensions=backward)
        return found.reshape(*dims)

    def along(self, axis: int, index: int | slice) -> "Tensor":
        return self[*[slice(None)] * (axis % self.ndim), index]

    def pad(self, widths: Sequence[Sequence[int]], value: TensorLike = 0) -> "Tensor":
        return hlo("pad", self, like(value, self), padding=widths) if self.shape else self

    def reduce(self, opcode: str, init: TensorLike, axes: Sequence[int], keepdims: bool = False) -> "Tensor":
        axes = sorted({axis % self.ndim for axis in axes})
        found = hlo("reduce", self, like(init, self), dimensions=axes, to_apply=combiner(opcode, self.type))
        if not keepdims:
            return found
        return found.reshape(*(1 if axis in axes else size for axis, size in enumerate(self.shape)))

    def sum(self, axes: Sequence[int], keepdims: bool = False) -> "Tensor":
        return self.widened().reduce("add", 0, axes, keepdims).astype(self.type)

    def max(self, axes: Sequence[int], keepdims: bool = False) -> "Tensor":
        return self.reduce("maximum", least(self.type), axes, keepdims)

    def min(self, axes: Sequence[int], keepdims: bool = False) -> "Tensor":
        return self.reduce("minimum", np.inf if self.type.is_float else self.type.highest, axes, keepdims)

    def reduce_window(self, opcode: str, init: TensorLike, window: Window) -> "Tensor":
        return hlo("reduce-window", self, like(init, self), window=window, to_apply=combiner(opcode, self.type))


def least(element: ElementType) -> float:
    return -np.inf if element.is_float else element.lowest


def index_ranges(dims: Dims, index: BasicIndex) -> tuple[list[range], Dims]:
    """For a basic index of NumPy's: what it takes of each dimension, and the result's dimensions."""
    result = np.broadcast_to(False, dims)[index].shape
    written = index if isinstance(index, tuple) else (index,)
    gap = next((place for place, item in enumerate(written) if item is ...), len(written))
    before = [item for item in written[:gap] if item is not None and item is not ...]
    after = [item for item in written[gap:] if item is not None and item is not ...]
    whole = [slice(None)] * (len(dims) - len(before) - len(after))
    return list(map(_taken, [*before, *whole, *after], dims)), result


def _taken(item: int | slice, size: int) -> range:
    if isinstance(item, slice):
        return range(size)[item]
    return range(item % size, item % size + 1)


def _checked(operand: Operand) -> Any:
    """As a Tensor, or a tuple as a list of them. The builder's error is raised at once, so that it names its node."""
    b = _BUILDER.get()
    if b.first_error:
        raise Error(b.first_error.cause.partition(": ")[2])
    shape = b.shape_of(operand)
    if isinstance(shape, TupleShape):
        return [_checked(b.get_tuple_element(operand, index=index)) for index in range(len(shape.parts))]
    return Tensor(operand, shape.type, shape.dims)


def hlo(opcode: str, *operands: Tensor | Sequence[Tensor], shape: Shape | None = None, **attributes: Any) -> Any:
    """Any instruction. A list among the operands becomes a tuple."""
    b = _BUILDER.get()
    given = (
        each.operand if isinstance(each, Tensor) else b.tuple(*(part.operand for part in each)) for each in operands
    )
    return _checked(b.op(opcode, *given, shape=None if shape is None else str(shape), **attributes))


def inlined(module: Module, operands: Sequence[Tensor]) -> list[Tensor]:
    """The arrays of a module's result, from its own instructions, so that no call stands between them and others."""

    def arrays(found: Any) -> list[Tensor]:
        return [found] if isinstance(found, Tensor) else [array for part in found for array in arrays(part)]

    results = _BUILDER.get().inline(module, *(each.operand for each in operands))
    return arrays(list(map(_checked, results)))


def parameter(shape: ArrayShape | TupleShape, value: Array | None = None) -> Any:
    found = _checked(_BUILDER.get().parameter(str(shape)))
    return found if value is None else found.folding(lambda: value)


def constant(value: ArrayLike, element: ElementType | None = None) -> Tensor:
    array = convert(np.asarray(value), element or type_of(np.asarray(value)))
    tensor: Tensor = _checked(_BUILDER.get().constant(array))
    return tensor.folding(lambda: array)


def like(value: TensorLike, other: Tensor) -> Tensor:
    return value if isinstance(value, Tensor) else constant(value, other.type)


def full(dims: Sequence[int], value: ArrayLike, element: ElementType) -> Tensor:
    return constant(value, element).broadcast_to(dims)


def iota(dims: Sequence[int], axis: int = 0, element: ElementType = S32) -> Tensor:
    return hlo("iota", shape=ArrayShape(element, tuple(dims)), iota_dimension=axis % len(dims))


def broadcast_dims(*shapes: Dims) -> Dims:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        raise Error(f"the shapes {' and '.join(str(list(each)) for each in shapes)} do not broadcast") from None


def elementwise(opcode: str, *operands: TensorLike, **attributes: Any) -> Tensor:
    """Numbers take the tensors' type."""
    given = [like(each, next(each for each in operands if isinstance(each, Tensor))) for each in operands]
    dims = broadcast_dims(*(each.shape for each in given))
    return hlo(opcode, *(each.broadcast_to(dims) for each in given), **attributes)


def where(condition: Tensor, a: TensorLike, b: TensorLike) -> Tensor:
    if isinstance(a, Tensor):
        return elementwise("select", condition, a, like(b, a))
    return elementwise("select", condition, like(a, cast(Tensor, b)), b)


def concatenate(parts: Sequence[Tensor], axis: int) -> Tensor:
    return hlo("concatenate", *parts, dimensions=[range(parts[0].ndim)[axis]])


def stack(parts: Sequence[Tensor], axis: int) -> Tensor:
    axis = range(parts[0].ndim + 1)[axis]
    return concatenate([each.reshape(*each.shape[:axis], 1, *each.shape[axis:]) for each in parts], axis)


def region(name: str, function: Callable[..., Tensor | Sequence[Tensor]], *shapes: ArrayShape | TupleShape) -> Module:
    """A computation from a function of tensors. A tuple is a list."""
    with building(name) as b:
        found = function(*map(parameter, shapes))
        return b.build(found.operand if isinstance(found, Tensor) else b.tuple(*(each.operand for each in found)))


def combiner(opcode: str, element: ElementType) -> Module:
    """`replace` gives its second operand."""
    return region(opcode, lambda a, b: b if opcode == "replace" else hlo(opcode, a, b), *[ArrayShape(element)] * 2)


def shape_of(state: Sequence[Tensor]) -> TupleShape:
    return TupleShape(tuple(ArrayShape(each.type, each.shape) for each in state))


def loop(test: Callable[..., Tensor], step: Callable[..., Sequence[Tensor]], state: Sequence[Tensor]) -> list[Tensor]:
    condition = region("test", lambda parts: test(*parts), shape_of(state))
    body = region("step", lambda parts: step(*parts), shape_of(state))
    return hlo("while", state, condition=condition, body=body)
