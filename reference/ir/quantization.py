"""What the integers of a quantized tensor stand for. See https://openxla.org/stablehlo/spec#types."""

import math
from dataclasses import dataclass

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import ElementType, Kind


@dataclass(frozen=True)
class Quantization:
    """An integer i stands for (i - zero point) * scale."""

    storage: ElementType
    expressed: ElementType
    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    lowest: int
    highest: int
    axis: int | None = None  # If there is one, each slice along it has a scale and a zero point of its own.

    def __str__(self) -> str:
        """As MLIR writes what stands inside `!quant.uniform<...>`."""
        storage = ("i" if self.storage.kind is Kind.SIGNED else "u") + str(self.storage.bits)
        if (self.lowest, self.highest) != (self.storage.lowest, self.storage.highest):
            storage += f"<{self.lowest}:{self.highest}>"
        pairs = [f"{_with_point(scale)}:{zero}" for scale, zero in zip(self.scales, self.zero_points, strict=True)]
        if self.axis is None:
            return f"{storage}:{self.expressed}, {pairs[0]}"
        return f"{storage}:{self.expressed}:{self.axis}, {{{', '.join(pairs)}}}"

    def check(self, dims: tuple[int | None, ...]) -> None:
        if not self.storage.lowest <= self.lowest < self.highest <= self.storage.highest:
            raise Error(f"the storage range {self.lowest} to {self.highest} must rise, and lie within {self.storage}")
        if not all(0 < scale < math.inf for scale in self.scales):
            raise Error("a scale must be positive and finite")
        if not all(self.lowest <= zero <= self.highest for zero in self.zero_points):
            raise Error(f"a zero point must lie within the storage range, {self.lowest} to {self.highest}")
        if self.axis is None:
            return
        if not 0 <= self.axis < len(dims):
            raise Error(f"the quantization dimension is {self.axis}, but the tensor's rank is {len(dims)}")
        if dims[self.axis] not in (None, len(self.scales)):
            raise Error(f"dimension {self.axis} has size {dims[self.axis]}, but there are {len(self.scales)} scales")


def _with_point(scale: float) -> str:
    """The fewest digits that give it back. MLIR needs the point."""
    return np.format_float_scientific(scale, trim="0")
