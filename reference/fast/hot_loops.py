"""A loop that has made many trips is written out as one Python function, with its state in local variables.

The source holds only numbers and names made here, never a program's own text.
"""

import sys
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from reference.fast.elementwise import ThroughF64, is_native
from reference.fast.inlining import array_shape
from reference.interpreter.core import Consuming, Kernel
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, compatible

# Takes the state in a list, which it changes, and the most trips to make. Returns how many it made.
Advance: TypeAlias = Callable[[list[Any], int], int]

_OPERATORS = {"add": "+", "subtract": "-", "multiply": "*", "and": "&", "or": "|", "xor": "^"}
_DIRECTIONS = {"EQ": "==", "NE": "!=", "GE": ">=", "GT": ">", "LE": "<=", "LT": "<"}


def _references_to_a_local() -> int:
    array = np.empty(1)
    return sys.getrefcount(array)


class _Line(NamedTuple):
    text: str
    reads: tuple[str, ...]
    only_makes: str | None  # The line is dropped if nothing reads this.


def written_out(condition: Computation, body: Computation, kernel: Callable[[Instruction], Kernel]) -> Advance | None:
    """Applies if the condition has no effect, and a state that is a tuple is only taken apart and made anew."""
    shape = body.root.shape
    is_tuple = isinstance(shape, TupleShape)
    if condition.has_effect or (is_tuple and not unpacks_its_state(condition, body)):
        return None
    parts = shape.parts if isinstance(shape, TupleShape) else (shape,)
    following = body.root.operands if is_tuple else (body.root,)
    if not parts:
        return None
    state = [f"s{index}" for index in range(len(parts))]
    invariants = {name for index, name in enumerate(state) if slot_of(following[index], body) == index}
    writer = _Writer(kernel, invariants, dict(zip(state, following, strict=True)))
    writer.write(condition)
    writer.line("if not {}: break", writer.names[condition.root])
    writer.write(body, body.root if is_tuple else None)
    moves = {name: writer.names[each] for name, each in zip(state, following, strict=True) if name not in invariants}
    if moves:
        writer.line(f"{', '.join(moves)} = {', '.join(['{}'] * len(moves))}", *moves.values())
    packed = "{}," if is_tuple else "{}"
    source = [
        "def advance(state, most):",
        f" {packed.format(', '.join(state))} = state.pop()",
        *(f" {name} = {name}[()]" for name, part in zip(state, parts, strict=True) if _is_scalar(part)),
        *(f" {line}" for line in writer.set_up),
        " for made in range(most):",
        *(f"  {line}" for line in writer.lines_with_deletions(set(moves))),
        " else: made = most",
        f" state.append(({packed.format(', '.join(map(_as_array, state, parts)))}))",
        " return made",
    ]
    exec(compile("\n".join(source), "<loop>", "exec"), writer.scope)
    return writer.scope["advance"]


def unpacks_its_state(condition: Computation, body: Computation) -> bool:
    users = (user for each in (condition, body) for user in each.live if each.parameters[0] in user.operands)
    return body.root.is_tuple and all(user.is_tuple_element for user in users)


def slot_of(instruction: Instruction, computation: Computation) -> int | None:
    if instruction.is_tuple_element and instruction.operands[0] is computation.parameters[0]:
        return instruction.attributes["index"]
    return 0 if instruction.is_parameter else None


def _is_scalar(shape: Shape) -> bool:
    return isinstance(shape, ArrayShape) and not shape.dims


def _as_array(name: str, shape: Shape) -> str:
    """Here a value of rank 0 may be a NumPy scalar, which computes ten times as fast. Kernels take arrays."""
    return f"asarray({name})" if _is_scalar(shape) else name


def _bare(dims: Dims) -> Dims:
    return tuple(size for size in dims if size != 1)


class _Writer:
    def __init__(
        self, kernel: Callable[[Instruction], Kernel], invariants: set[str], following: dict[str, Instruction]
    ) -> None:
        self._kernel = kernel
        self._invariants = invariants
        self._following = following
        self._uses: Counter[Instruction] = Counter()
        self._new_arrays: set[Instruction] = set()
        self.scope: dict[str, Any] = {"asarray": np.asarray, "empty": np.empty, "references": sys.getrefcount}
        self.set_up: list[str] = []
        self.names: dict[Instruction, str] = {}
        self._bare_names: dict[Instruction, str] = {}  # Of values without their dimensions of size 1.
        self._made: dict[tuple[str, ...], str] = {}
        self._lines: list[_Line] = []

    def write(self, computation: Computation, left_out: Instruction | None = None) -> None:
        self._uses = Counter([computation.root, *(operand for each in computation.live for operand in each.operands)])
        for each in computation.live:
            slot = slot_of(each, computation)
            if slot is not None:
                self.names[each] = f"s{slot}"
            elif each is not left_out:
                self.names[each] = self._special(each) or self._call(each)

    def line(self, text: str, *reads: str) -> None:
        self._lines.append(_Line(text.format(*reads), reads, None))

    def lines_with_deletions(self, replaced: set[str]) -> list[str]:
        """A value is deleted after its last use, so that an update finds its operand unshared."""
        lines: list[str] = []
        needed: set[str] = set()
        is_last = bool(replaced)
        is_in_body = True
        for text, reads, only_makes in reversed(self._lines):
            if only_makes and only_makes not in needed:
                continue
            is_in_body &= not text.endswith("break")
            # The last line gives the state its new values, and the condition leaves it whole.
            may_go = replaced if is_in_body and not is_last else set()
            dead = sorted(name for name in set(reads) - needed if name[0] == "v" or name in may_go)
            lines += [f"del {', '.join(dead)}"] * bool(dead) + [text]
            needed.update(reads)
            is_last = False
        return lines[::-1]

    def _bound(self, value: Any) -> str:
        self.scope[name := f"k{len(self.scope)}"] = value
        return name

    def _variable(self, expression: str, *reads: str, is_pure: bool = False, prefix: str = "v") -> str:
        name = f"{prefix}{len(self._lines)}"
        self._lines.append(_Line(f"{name} = {expression.format(*reads)}", reads, name if is_pure else None))
        return name

    def _pure(self, expression: str, *reads: str, prefix: str = "v") -> str:
        key = (expression, *reads)
        if key not in self._made:
            self._made[key] = self._variable(expression, *reads, is_pure=True, prefix=prefix)
        return self._made[key]

    def _call(self, instruction: Instruction) -> str:
        kernel = self._kernel(instruction)
        reads = [self.names[operand] for operand in instruction.operands]
        operands = ", ".join(_as_array("{}", operand.shape) for operand in instruction.operands)
        if isinstance(kernel, Consuming):
            return self._variable(f"{self._bound(kernel.consume)}({{}})", self._variable(f"[{operands}]", *reads))
        if not isinstance(kernel, np.ufunc | ThroughF64):
            return self._variable(f"{self._bound(kernel)}({operands})", *reads)
        spare = (each for each in instruction.operands if each in self._new_arrays and self._uses[each] == 1)
        out = next((self.names[each] for each in spare if compatible(each.shape, instruction.shape)), None)
        self._new_arrays.add(instruction)
        if out and isinstance(kernel, ThroughF64):
            wide = f"w{len(self.set_up)}"
            self.set_up.append(f"{wide} = empty({array_shape(instruction).dims})")
            self.line(f"{wide}[...] = {{0}}; {{0}}[...] = {self._bound(kernel.ufunc)}({wide}, {wide})", out)
            return self._variable("{}", out)
        operands, reads = (operands + ", {}", [*reads, out]) if out else (operands, reads)
        return self._variable(f"{self._bound(kernel)}({operands})", *reads)

    def _special(self, instruction: Instruction) -> str | None:
        name = instruction.op.name
        shape = instruction.shape
        operands = instruction.operands
        if name == "constant":
            value = instruction.attributes["value"]
            return self._bound(value[()] if _is_scalar(shape) else value)
        if name == "reshape" and _bare(array_shape(operands[0]).dims) == _bare(array_shape(instruction).dims):
            return self._from_bare(instruction, self._bare_name(operands[0]))
        if name == "dynamic-slice" and len(operands) > 1 and _is_scalar(operands[1].shape):
            return self._slice(instruction)
        if name == "dynamic-update-slice" and len(operands) > 2 and _is_scalar(operands[2].shape):
            return self._update(instruction)
        if not instruction.op.is_elementwise or not _is_scalar(shape):
            return None
        reads = [self.names[operand] for operand in operands]
        if name == "select":
            return self._pure("{1} if {0} else {2}", *reads, prefix="n")
        symbol = _DIRECTIONS[instruction.attributes["direction"]] if name == "compare" else _OPERATORS.get(name)
        if symbol and is_native(array_shape(operands[0]).type) and instruction.attributes.get("type") != "TOTALORDER":
            return self._pure(f"{{}} {symbol} {{}}", *reads, prefix="n")
        return None

    def _bare_name(self, instruction: Instruction) -> str:
        dims = array_shape(instruction).dims
        if 1 not in dims:
            return self.names[instruction]
        return self._bare_names.get(instruction) or self._pure(f"{{}}.reshape({_bare(dims)})", self.names[instruction])

    def _from_bare(self, instruction: Instruction, name: str) -> str:
        self._bare_names[instruction] = name
        dims = array_shape(instruction).dims
        return self._pure(f"{{}}.reshape({dims})", name) if 1 in dims else name

    def _index(self, operand: Instruction, starts: tuple[Instruction, ...], sizes: Dims) -> tuple[str, list[str]]:
        """Of the clamped window, without its dimensions of size 1, and the variables in it."""
        parts = []
        reads = []
        for start, length, size in zip(starts, array_shape(operand).dims, sizes, strict=True):
            room = length - size
            if room:
                number = self._pure("int({})", self.names[start], prefix="n")
                reads.append(self._pure(f"0 if {{0}} < 0 else {room} if {{0}} > {room} else {{0}}", number, prefix="n"))
                parts.append(reads[-1] if size == 1 else f"{reads[-1]}:{reads[-1]} + {size}")
            else:
                parts.append("0" if size == 1 else ":")
        while len(parts) > 1 and parts[-1] == ":":
            parts.pop()
        return ", ".join(parts), reads

    def _slice(self, instruction: Instruction) -> str:
        operand = instruction.operands[0]
        dims = array_shape(instruction).dims
        index, reads = self._index(operand, instruction.operands[1:], dims)
        # A view would make the next update of its operand copy that.
        is_kept = self.names[operand] in self._invariants or not _bare(dims)
        found = self._variable(f"{{}}[{index}]{'' if is_kept else '.copy()'}", self.names[operand], *reads)
        return self._from_bare(instruction, found)

    def _update(self, instruction: Instruction) -> str:
        operand, update = instruction.operands[:2]
        index, reads = self._index(operand, instruction.operands[2:], array_shape(update).dims)
        values = self._bare_name(update)
        result = self._variable("{}", self.names[operand])
        is_foreign = "({0}.base is not None or not {0}.flags.writeable)"
        if self._following.get(self.names[operand]) is instruction:  # After the first trip it is this line's own.
            is_foreign = f"not made and {is_foreign}"
        self.line(f"if references({{0}}) > {_references_to_a_local()} or {is_foreign}: {{0}} = {{0}}.copy()", result)
        self.line(f"{{}}[{index}] = {{}}", result, values, *reads)
        return result
