"""MLIR as it is written: operations, with their attributes and regions. No meaning has been given to them yet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from reference.formats.stablehlo.dense import read_dense
from reference.formats.stablehlo.types import Type
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape

# The attributes that hold a sharding, in Shardy's words and in GSPMD's.
SHARDY = "sdy.sharding"
GSPMD = "mhlo.sharding"


@dataclass(frozen=True)
class Dense:
    text: str
    shape: ArrayShape

    @cached_property
    def array(self) -> Array:
        return read_dense(self.text, self.shape)


@dataclass(frozen=True)
class Raw:
    """An attribute whose grammar is not ours, as it was written."""

    text: str


@dataclass(frozen=True)
class Signature:
    operands: tuple[Type, ...]
    results: tuple[Type, ...]


# A word, a symbol's name and a string are all `str`. An attribute with no value is True.
Attribute: TypeAlias = "int | float | str | Dense | Raw | Signature | tuple[Attribute, ...] | Mapping[str, Attribute]"


@dataclass(slots=True)
class Argument:
    name: str
    type: Type
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    location: str = ""


@dataclass
class Region:
    arguments: list[Argument]
    operations: list["Operation"]

    @cached_property
    def free_names(self) -> tuple[str, ...]:
        """The values that it takes from the regions around it."""
        defined = {argument.name for argument in self.arguments}
        free: dict[str, None] = {}
        for operation in self.operations:
            inner = (name for region in operation.regions for name in region.free_names)
            free.update((name, None) for name in (*operation.operands, *inner) if name not in defined)
            defined.update(operation.results)
        return tuple(free)

    def walk(self) -> Iterator["Operation"]:
        for operation in self.operations:
            yield operation
            for region in operation.regions:
                yield from region.walk()


@dataclass(slots=True)
class Operation:
    name: str
    results: Sequence[str]
    operands: Sequence[str]
    # Operations that are written alike share one mapping.
    attributes: Mapping[str, Attribute]
    regions: Sequence[Region]
    operand_types: Sequence[Type]  # Empty if the pretty form leaves them out.
    result_types: Sequence[Type]
    position: int
    location: str = ""  # What stands inside `loc(...)`.

    @property
    def target(self) -> str:
        """Of a custom-call. Any other operation's is empty."""
        name = self.attributes.get("call_target_name")
        return name if isinstance(name, str) and self.name == "stablehlo.custom_call" else ""
