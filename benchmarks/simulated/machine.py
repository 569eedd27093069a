"""The reference, with some instructions computed another way."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from conformance import Program
from reference import Module, parse_hlo
from reference.base import limits
from reference.devices.device import current_device
from reference.evaluation import execute_flat
from reference.interpreter.core import Attributes, Interpreter, Kernel
from reference.ir.element_types import Array, ElementType, convert
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.kernels.table import fast_domain


@dataclass(frozen=True)
class Step:
    """One instruction, as a change sees it."""

    instruction: Instruction
    attributes: Attributes
    _notes: dict[tuple[int, Instruction], Any]

    @property
    def opcode(self) -> str:
        return self.instruction.op.name

    @property
    def element(self) -> ElementType:
        return leaves(self.instruction.shape)[0].type

    def right(self, *operands: object, **changed: object) -> Any:
        """What the reference gives, with these attributes changed."""
        return fast_domain(self.instruction, self.attributes | changed)(*operands)

    def typed(self, values: ArrayLike) -> Array:
        return convert(np.asarray(values), self.element)

    def note(self, value: object) -> None:
        """Leave something for the instruction's users."""
        self._notes[current_device().number, self.instruction] = value

    def note_of(self, operand: int) -> Any:
        return self._notes.get((current_device().number, self.instruction.operands[operand]))


# Takes a Step and the operands, and gives the result.
Change: TypeAlias = Callable[..., Any]


@dataclass(frozen=True)
class Simulated:
    name: str
    is_faulty: bool
    change: Change
    opcodes: Collection[str]
    types: Collection[str] = ()  # Of the first operand, or else of the result. If there are none, all are changed.
    devices: int = field(default=limits.DEVICES.value, init=False)
    host_transfers = True

    def changed_in(self, module: Module) -> set[Instruction]:
        return set(filter(self._has_opcode_and_type, module.instructions()))

    def _has_opcode_and_type(self, instruction: Instruction) -> bool:
        if instruction.op.name not in self.opcodes:
            return False
        arrays = leaves(*(each.shape for each in instruction.operands), instruction.shape)
        return bool(arrays) and (not self.types or arrays[0].type.name in self.types)

    def differs_on(self, module: Module, graphdef_text: str | None) -> bool:
        """Whether it may: the program has an instruction that it changes."""
        return bool(self.changed_in(module))

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        module = parse_hlo(program.hlo_text)
        changed = self.changed_in(module)
        notes: dict[tuple[int, Instruction], Any] = {}

        def domain(instruction: Instruction, attributes: Attributes) -> Kernel:
            if instruction in changed:
                return partial(self.change, Step(instruction, attributes, notes))
            return fast_domain(instruction, attributes)

        plan = Interpreter(domain, has_dynamic_shapes=module.has_dynamic_shapes).plan(module.entry)

        def run(inputs: list[Array]) -> list[Array]:
            with np.errstate(all="ignore"):
                return execute_flat(module, plan, inputs)

        return run


BACKENDS: dict[str, Simulated] = {}


def _registered(
    is_faulty: bool, opcodes: str, types: str = "", kind: type[Simulated] = Simulated
) -> Callable[[Change], Change]:
    def register(change: Change) -> Change:
        BACKENDS[change.__name__] = kind(change.__name__, is_faulty, change, opcodes.split(), types.split())
        return change

    return register


fault = partial(_registered, True)
correct = partial(_registered, False)


def wide(values: ArrayLike) -> Array:
    return np.asarray(values).astype(np.float64)


def cut_to(values: Array, mantissa_bits: int) -> Array:
    """With the later bits dropped."""
    fraction, exponent = np.frexp(wide(values))
    return np.asarray(np.ldexp(np.trunc(np.ldexp(fraction, mantissa_bits + 1)), exponent - mantissa_bits - 1))


def off_by(step: Step, operands: tuple[Array, ...], ulps: float) -> Array:
    """The exact result, made larger."""
    assert step.instruction.op.formula
    exact = step.instruction.op.formula(*map(wide, operands), element=step.element)
    larger = exact + np.sign(exact) * ulps * step.element.ulp(exact)
    return step.typed(np.where(np.isfinite(exact) & (exact != 0), larger, exact))
