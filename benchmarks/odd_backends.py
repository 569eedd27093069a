"""XLA:CPU with one thing changed, for timing runs that fail."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

import reference
from conformance.protocol import Program, Source
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ops import OPS
from reference.transforms.rewriting import rewrite

Execute = Callable[[list[Array]], list[Array]]


class LoadsLate:
    """It loads its compiler on first use."""

    @cached_property
    def _compiler(self) -> Any:
        from conformance.backends.xla_cpu import XlaCpu

        return XlaCpu()

    def compile(self, program: Program) -> Execute:
        execute: Execute = self._compiler.compile(program)
        return execute


class LoadsLateAndFails(LoadsLate):
    """Every output has its bits inverted."""

    def compile(self, program: Program) -> Execute:
        execute = super().compile(program)
        return lambda arguments: [_inverted(each) for each in execute(arguments)]


def _inverted(array: Array) -> Array:
    if array.dtype == bool:
        return ~array
    return np.invert(np.frombuffer(array.tobytes(), np.uint8)).view(array.dtype).reshape(array.shape)


class WrongInOneLayer(LoadsLate):
    """In the named layer of a Llama-style model, the rotation of queries and keys loses a sign."""

    chlo = True

    def __init__(self, layer: str) -> None:
        self._scope = f"/{layer}/"

    def compile(self, program: Program) -> Execute:
        module = rewrite(reference.parse_stablehlo(program.stablehlo_text), self._spoilt)
        source = Source(reference.print_hlo(module), reference.print_stablehlo(module), keeps_chlo=True)
        return super().compile(Program(source))

    def _spoilt(self, instruction: Instruction) -> Instruction:
        is_in_layer = self._scope in instruction.annotations.get("metadata", "").replace('"', "/")
        return replace(instruction, op=OPS["abs"]) if is_in_layer and instruction.op is OPS["negate"] else instruction
