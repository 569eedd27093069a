"""The one interpreter. A domain says what values are, and how each op acts on them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, TypeAlias

from reference.interpreter.dynamic_shapes import with_dynamic_shapes
from reference.ir.module import Computation, Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import leaves
from reference.ir.traits import Trait

# What a value is depends on the domain, so values have no static type here.
Kernel: TypeAlias = Callable[..., Any]
# An instruction's attributes by name, with computations made callable.
Attributes: TypeAlias = dict[str, Any]
# Given an instruction and its attributes, returns a function of its operands.
Domain: TypeAlias = Callable[[Instruction, Attributes], Kernel]
# Sees each instruction's operands and result, and returns the result to go on with.
Hook: TypeAlias = Callable[[Instruction, list[Any], Any], Any]


class Consuming:
    """A kernel that can take its operands as a list, and empty it, so that each is freed as soon as it is dead."""

    def __init__(self, consume: Callable[[list[Any]], Any]) -> None:
        self.consume = consume

    def __call__(self, *operands: object) -> Any:
        return self.consume(list(operands))


def literal_domain(instruction: Instruction, attributes: Attributes) -> Kernel:
    return partial(instruction.op.define, **attributes)


class Interpreter:
    def __init__(self, domain: Domain, hook: Hook | None = None, has_dynamic_shapes: bool = False) -> None:
        self.domain = domain
        self.hook = hook
        self._has_dynamic_shapes = has_dynamic_shapes
        self._plans: dict[Computation, Plan] = {}

    def plan(self, computation: Computation) -> "Plan":
        if computation not in self._plans:
            self._plans[computation] = self._new_plan(computation)
        return self._plans[computation]

    def _new_plan(self, computation: Computation) -> "Plan":
        return Plan(computation, self)

    def scheduled(self, computation: Computation) -> Computation:
        """What is run in its place."""
        return computation

    def kernel(self, instruction: Instruction) -> Kernel:
        if self._has_dynamic_shapes:
            return with_dynamic_shapes(instruction, self._static_kernel)
        return self._static_kernel(instruction)

    def _static_kernel(self, instruction: Instruction) -> Kernel:
        if _only_passes_a_scalar_on(instruction):
            return lambda operand, *_: operand
        op = instruction.op
        attributes = instruction.attributes_with(self.plan)
        if op.needs_shape:
            attributes["shape"] = instruction.shape
        if op.derived:
            attributes |= op.derived(instruction)
        return self.domain(instruction, attributes)


class Plan:
    """A computation made ready to run many times. It is what definitions know as a Region."""

    def __init__(self, computation: Computation, interpreter: Interpreter) -> None:
        self.computation = computation
        self._interpreter = interpreter
        self.scheduled = interpreter.scheduled(computation)
        parameters = self.scheduled.parameters
        work = [instruction for instruction in self.scheduled.live if not instruction.is_parameter]
        # Arguments fill the first slots, and each step appends its result.
        slots = {instruction: slot for slot, instruction in enumerate([*parameters, *work])}
        dead_after = last_uses(self.scheduled)
        self._root = slots[self.scheduled.root]
        self._unused = [slots[each] for each in parameters if each not in dead_after]
        self._steps = []
        for instruction in work:
            kernel = self._kernel(instruction)
            # A hook needs the operands after the kernel has run.
            consume = kernel.consume if isinstance(kernel, Consuming) and not interpreter.hook else None
            operand_slots = [slots[operand] for operand in instruction.operands]
            dead_slots = [slots[dead] for dead in dead_after[instruction]]
            self._steps.append((instruction, kernel, consume, operand_slots, dead_slots))

    def _kernel(self, instruction: Instruction) -> Kernel:
        return self._interpreter.kernel(instruction)

    def __call__(self, *arguments: Any) -> Any:
        return self.run(list(arguments))

    def run(self, values: list[Any]) -> Any:
        hook = self._interpreter.hook
        for slot in self._unused:
            values[slot] = None
        for instruction, kernel, consume, operand_slots, dead_slots in self._steps:
            operands = [values[slot] for slot in operand_slots]
            for slot in dead_slots:
                values[slot] = None
            result = consume(operands) if consume else kernel(*operands)
            values.append(hook(instruction, operands, result) if hook else result)
            del result
        result = values[self._root]
        values.clear()
        return result

    def up_to(self, instruction: Instruction) -> "Plan":
        return type(self)(replace(self.computation, root=instruction), self._interpreter)

    @cached_property
    def is_elementwise(self) -> bool:
        return all(map(self._acts_on_arrays_as_on_scalars, self.computation.live))

    def _acts_on_arrays_as_on_scalars(self, instruction: Instruction) -> bool:
        op = instruction.op
        if any(leaf.dims for leaf in leaves(instruction.shape)):
            return False
        if op.op_class is OpClass.STRUCTURE or op.has(Trait.MAPS):
            return all(self._interpreter.plan(callee).is_elementwise for callee in instruction.callees)
        # A scalar has no axis to be quantized along.
        is_quantizer = "quantization" in op.attributes
        return op.is_elementwise or is_quantizer or _only_passes_a_scalar_on(instruction)


def _only_passes_a_scalar_on(instruction: Instruction) -> bool:
    """True of a broadcast, reshape or bitcast from scalar to scalar, which compilers leave in reducers."""
    op = instruction.op
    if not op.only_moves or op.indices:
        return False
    arrays = leaves(instruction.shape, *(operand.shape for operand in instruction.operands))
    return all(not each.dims and each.type is arrays[0].type for each in arrays)


def last_uses(computation: Computation) -> dict[Instruction, list[Instruction]]:
    """For each live instruction, the operands that nothing after it needs."""
    last_user = {operand: user for user in computation.live for operand in user.operands}
    dead_after: dict[Instruction, list[Instruction]] = {instruction: [] for instruction in computation.live}
    for operand, user in last_user.items():
        if operand is not computation.root:  # An effect may use the root.
            dead_after[user].append(operand)
    return dead_after
