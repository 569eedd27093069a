"""An operation with the shapes that its operands and results turned out to have."""

from collections.abc import Sequence
from dataclasses import dataclass

from reference.base.errors import Error
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Operation
from reference.ir.shapes import Shape


@dataclass(frozen=True)
class Typed:
    operation: Operation
    operands: Sequence[Shape]
    results: Sequence[Shape]

    @property
    def name(self) -> str:
        return self.operation.name.removeprefix("stablehlo.")

    @property
    def given(self) -> Given:
        return Given(self.operation.attributes)

    def require(self, holds: object, constraint: str) -> None:
        if not holds:
            raise Error(f"{self.operation.name}: {constraint}")
