"""The ways to combine elements, each with its identity and with values on which any order gives one answer."""

from typing import NamedTuple

import numpy as np

from cases.contexts.ops import values
from cases.contexts.ops.values import Maker
from reference import Module
from reference.ir.element_types import PRED, ElementType, Kind
from reference.transforms.tensors import Tensor, combiner, constant


class Fold(NamedTuple):
    opcode: str
    element: ElementType
    identity: float
    maker: Maker

    @property
    def init(self) -> Tensor:
        return constant(self.identity, self.element)

    @property
    def region(self) -> Module:
        return combiner(self.opcode, self.element)


def fold(opcode: str, element: ElementType, count: int) -> Fold:
    """Of `count` elements. A type that lacks the op gets the nearest that it has."""
    if element is PRED:
        opcode = {"add": "or", "maximum": "or", "multiply": "and", "minimum": "and"}.get(opcode, opcode)
    if element.is_complex or (opcode in ("and", "or", "xor") and element.kind not in Kind.BITS):
        opcode = "add"
    match opcode:
        case "maximum":
            return Fold(opcode, element, -np.inf if element.has_infinity else element.lowest, values.ordinary)
        case "minimum":
            return Fold(opcode, element, np.inf if element.has_infinity else element.highest, values.ordinary)
        case "multiply" | "and":
            return Fold(opcode, element, 1 if opcode == "multiply" else -1, values.factors(count))
        case "xor":
            return Fold(opcode, element, 0, values.ordinary)
    return Fold(opcode, element, 0, values.terms(count))
