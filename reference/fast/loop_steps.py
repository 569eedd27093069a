"""The Python that a hot loop runs for each instruction: plain indexing or arithmetic, or else a kernel's call."""

from collections import Counter
from collections.abc import Callable, Mapping

import numpy as np

from reference.fast.aliasing import makes_new_arrays
from reference.fast.elementwise import ThroughF64, is_native
from reference.fast.inlining import array_shape, count_uses
from reference.fast.lending import with_loan
from reference.fast.ownership import Loan
from reference.fast.source import NUMBER, STATE, Source
from reference.interpreter.core import Consuming, Kernel
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, Shape, compatible

_OPERATORS = {"add": "+", "subtract": "-", "multiply": "*", "and": "&", "or": "|", "xor": "^"}
_DIRECTIONS = {"EQ": "==", "NE": "!=", "GE": ">=", "GT": ">", "LE": "<=", "LT": "<"}


def state_name(slot: int) -> str:
    return f"{STATE}{slot}"


def slot_of(instruction: Instruction, computation: Computation) -> int | None:
    """Its place in the loop's state, if it only reads that."""
    if instruction.is_tuple_element and instruction.operands[0] is computation.parameters[0]:
        return instruction.attributes["index"]
    return 0 if instruction.is_parameter else None


def is_scalar(shape: Shape) -> bool:
    return isinstance(shape, ArrayShape) and not shape.dims


def as_array(name: str, shape: Shape) -> str:
    """Here a value of rank 0 may be a NumPy scalar, which computes ten times as fast. Kernels take arrays."""
    return f"asarray({name})" if is_scalar(shape) else name


def _bare(dims: Dims) -> Dims:
    return tuple(size for size in dims if size != 1)


def _are_scalar_starts(starts: tuple[Instruction, ...]) -> bool:
    return bool(starts) and is_scalar(starts[0].shape)


def _reaching_the_result(computation: Computation) -> set[Instruction]:
    """The values that the result may share memory with."""
    found = {computation.root}
    for instruction in reversed(computation.live):
        if instruction in found and not makes_new_arrays(instruction):
            found.update(instruction.operands)
    return found


class StepWriter:
    """`invariants` names the state that no trip changes; `handed_on` gives the next value of state that is not lent."""

    def __init__(
        self,
        source: Source,
        kernel: Callable[[Instruction], Kernel],
        invariants: set[str],
        handed_on: Mapping[str, Instruction],
    ) -> None:
        self.names: dict[Instruction, str] = {}
        self._source = source
        self._kernel = kernel
        self._invariants = invariants
        self._handed_on = handed_on
        self._bare_names: dict[Instruction, str] = {}  # Of values without their dimensions of size 1.
        self._ufunc_results: set[Instruction] = set()
        # These three are of the computation that is being written.
        self._uses: Counter[Instruction] = Counter()
        self._loans: Mapping[Instruction, Loan] = {}
        self._outlive_the_trip: set[Instruction] = set()

    def write(
        self, computation: Computation, loans: Mapping[Instruction, Loan], left_out: Instruction | None = None
    ) -> None:
        self._uses = count_uses(computation)
        self._loans = loans
        self._outlive_the_trip = _reaching_the_result(computation)
        for instruction in computation.live:
            slot = slot_of(instruction, computation)
            if slot is not None:
                self.names[instruction] = state_name(slot)
            elif instruction is not left_out:
                self.names[instruction] = self._step(instruction)

    def _step(self, instruction: Instruction) -> str:
        shortcut = _SHORTCUTS.get(instruction.op.name)
        name = shortcut(self, instruction) if shortcut else None
        return name or self._call(instruction)

    def _reads(self, instruction: Instruction) -> list[str]:
        return [self.names[operand] for operand in instruction.operands]

    def _call(self, instruction: Instruction) -> str:
        source = self._source
        kernel = with_loan(self._kernel(instruction), self._loans.get(instruction, False))
        reads = self._reads(instruction)
        operands = ", ".join(as_array("{}", operand.shape) for operand in instruction.operands)
        if isinstance(kernel, Consuming):
            listed = source.variable(f"[{operands}]", *reads)
            return source.variable(f"{source.bound(kernel.consume)}({{}})", listed)
        spare = None
        if isinstance(kernel, np.ufunc | ThroughF64):
            spare = self._spare_operand(instruction)
            self._ufunc_results.add(instruction)
        if spare is None:
            return source.variable(f"{source.bound(kernel)}({operands})", *reads)
        if isinstance(kernel, ThroughF64):
            return self._through_f64(kernel.ufunc, spare, array_shape(instruction).dims)
        return source.variable(f"{source.bound(kernel)}({operands}, {{}})", *reads, spare)

    def _spare_operand(self, instruction: Instruction) -> str | None:
        """One that a ufunc has made for this instruction alone, and that can hold its result."""
        for operand in instruction.operands:
            is_private = operand in self._ufunc_results and self._uses[operand] == 1
            if is_private and compatible(operand.shape, instruction.shape):
                return self.names[operand]
        return None

    def _through_f64(self, ufunc: np.ufunc, array: str, dims: Dims) -> str:
        source = self._source
        wide = f"w{len(source.set_up)}"
        source.set_up.append(f"{wide} = empty({dims})")
        source.line(f"{wide}[...] = {{}}", array)
        source.line(f"{{}}[...] = {source.bound(ufunc)}({wide}, {wide})", array)
        return source.variable("{}", array)

    def _constant(self, instruction: Instruction) -> str:
        value = instruction.attributes["value"]
        return self._source.bound(value[()] if is_scalar(instruction.shape) else value)

    def _select(self, instruction: Instruction) -> str | None:
        if not is_scalar(instruction.shape):
            return None
        return self._source.pure("{1} if {0} else {2}", *self._reads(instruction), prefix=NUMBER)

    def _compare(self, instruction: Instruction) -> str | None:
        if instruction.attributes["type"] == "TOTALORDER":
            return None
        return self._infix(instruction, _DIRECTIONS[instruction.attributes["direction"]])

    def _arithmetic(self, instruction: Instruction) -> str | None:
        return self._infix(instruction, _OPERATORS[instruction.op.name])

    def _infix(self, instruction: Instruction, symbol: str) -> str | None:
        if not is_scalar(instruction.shape) or not is_native(array_shape(instruction.operands[0]).type):
            return None
        return self._source.pure(f"{{}} {symbol} {{}}", *self._reads(instruction), prefix=NUMBER)

    def _reshape(self, instruction: Instruction) -> str | None:
        (operand,) = instruction.operands
        if _bare(array_shape(operand).dims) != _bare(array_shape(instruction).dims):
            return None
        return self._from_bare(instruction, self._bare_name(operand))

    def _bare_name(self, instruction: Instruction) -> str:
        dims = array_shape(instruction).dims
        if 1 not in dims:
            return self.names[instruction]
        if instruction in self._bare_names:
            return self._bare_names[instruction]
        return self._source.pure(f"{{}}.reshape({_bare(dims)})", self.names[instruction])

    def _from_bare(self, instruction: Instruction, name: str) -> str:
        self._bare_names[instruction] = name
        dims = array_shape(instruction).dims
        return self._source.pure(f"{{}}.reshape({dims})", name) if 1 in dims else name

    def _index(self, operand: Instruction, starts: tuple[Instruction, ...], sizes: Dims) -> tuple[str, list[str]]:
        """Of the clamped window, without its dimensions of size 1, and the variables in it."""
        parts = []
        reads = []
        for start, length, size in zip(starts, array_shape(operand).dims, sizes, strict=True):
            room = length - size
            if not room:
                parts.append("0" if size == 1 else ":")
                continue
            number = self._source.pure("int({})", self.names[start], prefix=NUMBER)
            clamping = f"0 if {{0}} < 0 else {room} if {{0}} > {room} else {{0}}"
            first = self._source.pure(clamping, number, prefix=NUMBER)
            reads.append(first)
            parts.append(first if size == 1 else f"{first}:{first} + {size}")
        while len(parts) > 1 and parts[-1] == ":":
            parts.pop()
        return ", ".join(parts), reads

    def _slice(self, instruction: Instruction) -> str | None:
        operand = instruction.operands[0]
        starts = instruction.operands[1:]
        if not _are_scalar_starts(starts):
            return None
        dims = array_shape(instruction).dims
        index, reads = self._index(operand, starts, dims)
        # Ownership takes a slice for a copy. A view will do if it is gone before its operand can change.
        may_be_a_view = self.names[operand] in self._invariants and instruction not in self._outlive_the_trip
        is_one_element = not _bare(dims)
        copying = "" if may_be_a_view or is_one_element else ".copy()"
        found = self._source.variable(f"{{}}[{index}]{copying}", self.names[operand], *reads)
        return self._from_bare(instruction, found)

    def _update(self, instruction: Instruction) -> str | None:
        operand, update = instruction.operands[:2]
        starts = instruction.operands[2:]
        if not _are_scalar_starts(starts):
            return None
        index, reads = self._index(operand, starts, array_shape(update).dims)
        values = self._bare_name(update)
        result = self._writable(instruction, self.names[operand])
        self._source.line(f"{{}}[{index}] = {{}}", result, values, *reads)
        return result

    def _writable(self, update: Instruction, operand: str) -> str:
        if self._loans.get(update):
            return self._source.variable("{}.copy()", operand)
        result = self._source.variable("{}", operand)
        is_lent = "({0}.base is not None or not {0}.flags.writeable)"
        if self._handed_on.get(operand) is update:  # After the first trip it is this update's own result.
            is_lent = f"not made and {is_lent}"
        self._source.line(f"if {is_lent}: {{0}} = {{0}}.copy()", result)
        return result


# Each gives the variable that holds the result, or None if the op's kernel must be called after all.
_SHORTCUTS: dict[str, Callable[[StepWriter, Instruction], str | None]] = {
    **dict.fromkeys(_OPERATORS, StepWriter._arithmetic),
    "compare": StepWriter._compare,
    "constant": StepWriter._constant,
    "dynamic-slice": StepWriter._slice,
    "dynamic-update-slice": StepWriter._update,
    "reshape": StepWriter._reshape,
    "select": StepWriter._select,
}
