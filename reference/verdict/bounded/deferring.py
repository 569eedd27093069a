"""Putting bounds off until something needs them, so that a trial passes quickly over cuts that are settled."""

from collections.abc import Callable
from functools import partial
from typing import Any

from reference.interpreter.core import Domain, Hook, Interpreter, Kernel, Plan
from reference.ir.module import Computation, Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import ArrayShape, flatten, map_leaves
from reference.ir.traits import Trait


class Deferred:
    """The bound of one array: a kernel and its operands until it is forced, and then its value alone."""

    def __init__(self, kernel: Kernel, operands: tuple[Any, ...]) -> None:
        self.kernel = kernel
        self.operands = operands
        self.value: Any = None


_MAY_HOLD_DEFERRED = (Deferred, tuple)


def forced(value: Any) -> Any:
    # A chain may be longer than Python's stack is deep.
    pending = [each for each in flatten(value) if isinstance(each, Deferred)]
    while pending:
        last = pending[-1]
        waiting = [each for each in last.operands if isinstance(each, Deferred) and each.value is None]
        if waiting:
            pending.append(waiting[0])
        elif pending.pop().value is None:
            last.value = last.kernel(*map(_value_of, last.operands))
            last.operands = ()
    return map_leaves(_value_of, value)


def _value_of(value: Any) -> Any:
    return value.value if isinstance(value, Deferred) else value


class _ForcingPlan(Plan):
    def run(self, values: list[Any]) -> Any:
        return forced(super().run(values))


class DeferringInterpreter(Interpreter):
    """Only the hook, and ops that pass values on, ever see a Deferred."""

    def __init__(self, domain: Domain, hook: Hook, defers: Callable[[], bool]) -> None:
        super().__init__(domain, hook)
        self._defers = defers

    def _new_plan(self, computation: Computation) -> Plan:
        return _ForcingPlan(computation, self)

    def kernel(self, instruction: Instruction) -> Kernel:
        op = instruction.op
        if op.has(Trait.CALLS):
            plan = self.plan(instruction.callees[0])
            return lambda *operands: Plan.run(plan, list(operands))
        kernel = super().kernel(instruction)
        if op.op_class is OpClass.STRUCTURE and op.name != "opt-barrier":  # That one rounds its operands.
            return kernel
        is_pure = op.is_elementwise or op.op_class is OpClass.MOVEMENT or op.is_product or op.has(Trait.REDUCES)
        return partial(self._applied, kernel, is_pure and isinstance(instruction.shape, ArrayShape))

    def _applied(self, kernel: Kernel, may_wait: bool, *operands: Any) -> Any:
        if may_wait and self._defers():
            return Deferred(kernel, operands)
        return kernel(*[forced(each) if isinstance(each, _MAY_HOLD_DEFERRED) else each for each in operands])
