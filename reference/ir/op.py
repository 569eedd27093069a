"""The record that holds all that is known about an op."""

import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias, TypedDict, Unpack

import numpy as np

from reference.ir.element_types import Array, ElementType, Kind
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Shape
from reference.ir.syntax.attributes import Attribute
from reference.ir.traits import Trait

Definition: TypeAlias = Callable[..., Any]


class OpClass(enum.Enum):
    """How an op treats values. Bounds follow from this."""

    STRUCTURE = "structure"  # Passes values on without looking at them.
    MOVEMENT = "movement"  # Each element of the result is an element of an operand.
    EXACT = "exact"  # No rounding.
    MONOTONE = "monotone"  # No rounding, and monotone in each operand between its turns.
    ROUNDED = "rounded"  # Monotone between its turns, and correctly rounded.
    APPROXIMATE = "approximate"  # Monotone between its turns, within some ULPs.
    ACCUMULATING = "accumulating"  # Combines many elements, in any order.
    DISCRETE = "discrete"  # Decides between answers.
    CONTROL = "control"  # Loops, branches and transfers: it passes values on, but may read an index or a condition.
    RANDOM = "random"
    EXTERNAL = "external"  # Defined outside HLO.


class Region(Protocol):
    """A called computation, as definitions see it."""

    @property
    def computation(self) -> Computation: ...

    @property
    def is_elementwise(self) -> bool:
        """Whether it takes whole arrays in place of its scalar parameters."""

    def __call__(self, *arguments: Any) -> Any: ...

    def run(self, arguments: list[Any]) -> Any:
        """A call that empties the list, so that arguments which nothing else holds can be updated in place."""

    def up_to(self, instruction: Instruction) -> "Region":
        """The same region, returning one of its inner values."""


@dataclass(frozen=True)
class SumForm:
    """How an op adds up many terms. Cuts and probes follow from this."""

    # The most terms that one result has.
    terms: Callable[[Instruction], int]
    # From the number of operands, those that hold the terms or their factors.
    summed: Callable[[int], Sequence[int]] = lambda count: (0, 1)
    # If the op adds only when a computation says so: the attribute that names it. Otherwise each term is a product.
    reducer: str | None = None
    # The operands that only scale the factors.
    scales: tuple[int, ...] = ()


EVERY_OPERAND = slice(None)


@dataclass(frozen=True, eq=False, repr=False)
class Op:
    name: str
    op_class: OpClass
    # Both take the operands, then the attributes by name. `infer` takes shapes, `define` values.
    infer: Callable[..., Shape]
    define: Definition
    arity: int | None = None
    traits: Trait = Trait.NONE
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    annotations: tuple[str, ...] = ()  # Attributes of this op that never affect values.
    needs_shape: bool = False  # The result's shape is declared, and passed to both as `shape`.
    infers_type: bool = False  # With `needs_shape`: if no shape is declared, `infer` gets None.
    gives_tuple: bool = False
    # More keywords for `define`, from what only the instruction knows, such as an operand's layout.
    derived: Callable[[Instruction], Mapping[str, object]] | None = None
    # `define`, but taking its operands as a list that it may empty.
    consume: Definition | None = None
    indices: slice | None = None  # The operands that say where elements go.
    # The operands whose elements can reach the result unchanged, although the op does more than move.
    passes_on: slice = field(default_factory=lambda: slice(0))
    sum: SumForm | None = None
    has_effect: Callable[[Instruction], bool] | None = None  # Then it runs even if nothing uses its result.
    no_value: str = ""  # Why the op has no value of its own to check, if it has none.
    kinds: Kind = Kind.ANY
    least_bits: int = 0  # It takes no type whose real part is narrower.
    is_elementwise: bool = False
    # Elementwise ops: the result before it is rounded or wrapped, from operands of any width.
    formula: Callable[..., Array] | None = None
    ufunc: np.ufunc | None = None  # The formula, if it is just one of NumPy's.
    turns: tuple[float, ...] = (-0.0, 0.0)
    wraps: bool = False  # Integer results can overflow.
    # For each allowance that applies, a mask of where the specs leave the result open.
    open_where: Mapping[str, Callable[..., Array]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<op {self.name}>"

    def has(self, traits: Trait) -> bool:
        """Any of them."""
        return bool(self.traits._value_ & traits._value_)  # An enum's `value` is a slow property.

    @property
    def is_stablehlo(self) -> bool:
        """Whether HLO lacks it."""
        return "." in self.name

    @property
    def works_on_storage(self) -> bool:
        """Of a quantized tensor: whether it takes the integers as they are, or else the floats that they stand for."""
        has_region = "to_apply" in self.attributes or "select" in self.attributes
        return self.takes_tuples or self.only_moves or has_region or self.has(Trait.KEEPS_STORAGE)

    @property
    def is_stored(self) -> bool:
        return self.op_class is OpClass.ACCUMULATING or self.has(Trait.STORED)

    @property
    def only_moves(self) -> bool:
        return self.op_class is OpClass.MOVEMENT or self.has(Trait.REREADS)

    @property
    def is_product(self) -> bool:
        """Whether each result is a sum of products of an element of each of its two operands."""
        return self.sum is not None and self.sum.reducer is None and self.arity == 2

    @property
    def takes_tuples(self) -> bool:
        return self.op_class in (OpClass.STRUCTURE, OpClass.CONTROL, OpClass.EXTERNAL)

    def takes(self, element: ElementType) -> bool:
        return element.kind in self.kinds and element.part.bits >= self.least_bits


# HLO's ops, by opcode.
OPS: dict[str, Op] = {}
# Those that only StableHLO or CHLO has. Their names start with the dialect's.
STABLEHLO_OPS: dict[str, Op] = {}
# Those that speak to a partitioner.
SHARDING_OPS: dict[str, Op] = {}


def _add(record: Op) -> None:
    if record.has(Trait.SHARDS):
        SHARDING_OPS[record.name] = record
    else:
        (STABLEHLO_OPS if record.is_stablehlo else OPS)[record.name] = record


class FormulaDetails(TypedDict, total=False):
    """The optional fields of `Op` that an elementwise formula may set."""

    traits: Trait
    passes_on: slice
    least_bits: int
    turns: tuple[float, ...]
    wraps: bool
    open_where: Mapping[str, Callable[..., Array]]


class OpDetails(FormulaDetails, total=False):
    """The optional fields of `Op`, as keywords."""

    arity: int | None
    attributes: Mapping[str, Attribute]
    annotations: tuple[str, ...]
    needs_shape: bool
    infers_type: bool
    gives_tuple: bool
    derived: Callable[[Instruction], Mapping[str, object]]
    indices: slice
    sum: SumForm
    has_effect: Callable[[Instruction], bool]
    no_value: str
    kinds: Kind
    is_elementwise: bool
    formula: Callable[..., Array]
    ufunc: np.ufunc | None


def op(
    name: str, op_class: OpClass, infer: Callable[..., Shape], **details: Unpack[OpDetails]
) -> Callable[[Definition], Definition]:
    """Register the decorated function as the literal definition of an op."""

    def register(define: Definition) -> Definition:
        _add(Op(name, op_class, infer, define, **details))
        return define

    return register


def consuming_op(
    name: str, op_class: OpClass, infer: Callable[..., Shape], **details: Unpack[OpDetails]
) -> Callable[[Definition], Definition]:
    """As `op`, for a definition that takes its operands as a list, and hands them on to a computation."""

    def register(consume: Definition) -> Definition:
        def define(*operands: object, **attributes: object) -> object:
            return consume(list(operands), **attributes)

        _add(Op(name, op_class, infer, define, consume=consume, **details))
        return consume

    return register
