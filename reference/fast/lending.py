"""Plans that update arrays in place, and lend those that `ownership` says they must leave alone."""

from functools import cached_property
from typing import Any, TypeAlias

from reference.fast.aliasing import takes_over_operands
from reference.fast.ownership import Loan, Ownership, Sources, ownership_of
from reference.interpreter.core import Consuming, Kernel, Plan
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction

Value: TypeAlias = "Array | tuple[Value, ...]"


def lend(value: Value, loan: Loan) -> Value:
    if not loan:
        return value
    if isinstance(value, tuple):
        return lend_each(value, loan)
    return value.view() if value.ndim else value


def lend_each(values: tuple[Value, ...], loan: Loan) -> tuple[Value, ...]:
    loans = loan if isinstance(loan, tuple) else (loan,) * len(values)
    return tuple(map(lend, values, loans))


def with_loan(kernel: Kernel, loan: Loan) -> Kernel:
    if not loan:
        return kernel
    if not isinstance(kernel, Consuming):
        return lambda *operands: kernel(*lend_each(operands, loan))

    def consume(operands: list[Value]) -> Value:
        operands[:] = lend_each(tuple(operands), loan)
        return kernel.consume(operands)

    return Consuming(consume)


class OwningPlan(Plan):
    """`run` is for callers that have lent what they must. A plain call changes no argument."""

    @cached_property
    def ownership(self) -> Ownership:
        return ownership_of(self.scheduled, self._sources_of)

    def _sources_of(self, callee: Computation) -> Sources:
        plan = self._interpreter.plan(callee)
        assert isinstance(plan, OwningPlan)
        return plan.ownership.sources

    @cached_property
    def _may_overwrite(self) -> bool:
        return any(map(takes_over_operands, self.scheduled.live))

    def _kernel(self, instruction: Instruction) -> Kernel:
        kernel = self._interpreter.kernel(instruction)
        if not self._may_overwrite:
            return kernel
        return with_loan(kernel, self.ownership.operand_loans.get(instruction, False))

    def __call__(self, *arguments: Value) -> Any:
        if self._may_overwrite:
            arguments = lend_each(arguments, True)
        return Plan.run(self, list(arguments))

    def run(self, values: list[Value]) -> Value:
        return lend(Plan.run(self, values), self.ownership.result_loan)
