"""The one model of a resource, for arrays and for HLO values alike."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from reference.base import limits
from reference.base.errors import Error
from reference.graph.graph import ANY_SHAPE, PartialShape
from reference.ir.element_types import ElementType
from reference.ir.shapes import ArrayShape, Dims

VARIABLE = "variable"
TENSOR_ARRAY = "TensorArray"
STACK = "stack"
_FIRST_USE = {
    VARIABLE: "anything is assigned to it",
    TENSOR_ARRAY: "a write or element_shape gives it a shape",
    STACK: "any push",
}


@dataclass(eq=False)
class Resource:
    kind: str
    name: str
    type: ElementType
    value: Any = None  # Absent until initialized. A TensorArray or a stack is one array, [size] + element shape.
    size: int = 0
    declared: PartialShape = ANY_SHAPE
    top: Any = None  # How many elements a stack holds.
    gradients: dict[str, "Resource"] = field(default_factory=dict)

    @property
    def is_initialized(self) -> bool:
        return self.value is not None

    def used_as(self, kind: str, element: ElementType | None = None) -> "Resource":
        if kind != self.kind:
            raise Error(f"the resource {self.name} is a {self.kind}, not a {kind}")
        if element not in (None, self.type):
            raise Error(f"the op's dtype is {element}, but the {kind} {self.name} holds {self.type}")
        return self

    def read(self, kind: str, element: ElementType | None = None) -> Any:
        if not self.used_as(kind, element).is_initialized:
            raise Error(f"the {kind} {self.name} is uninitialized: it is used before {_FIRST_USE[kind]}")
        return self.value

    def assign(self, value: Any, element: ElementType) -> None:
        self.used_as(VARIABLE, element)
        if self.is_initialized and value.shape != self.value.shape:
            raise Error(
                f"the value's shape is {list(value.shape)}, but the variable {self.name} has {list(self.value.shape)}"
            )
        self.value = value

    def rows(self, kind: str, element: ElementType, dims: Dims, zeros: Callable[[Dims, ElementType], Any]) -> Any:
        """The array, for elements of these dimensions. It starts as zeros."""
        known = PartialShape(self.value.shape[1:]) if self.used_as(kind, element).is_initialized else self.declared
        if not known.admits(dims):
            raise Error(f"the element's shape is {list(dims)}, but the elements of the {kind} {self.name} have {known}")
        if not self.is_initialized:
            limits.MEMORY.check(ArrayShape(element, (self.size, *dims)).bytes)
            self.value = zeros((self.size, *dims), element)
        return self.value

    def with_gradients(self) -> list["Resource"]:
        return [self, *(each for gradient in self.gradients.values() for each in gradient.with_gradients())]
