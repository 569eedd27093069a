"""The interpreter that `evaluate` uses: the fast kernels, on computations rewritten to need fewer and cheaper steps."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from reference.fast.aliasing import sends_operands_away
from reference.fast.chains import CHAIN, chain_kernel, chained
from reference.fast.elementwise import typed_kernel
from reference.fast.hot_loops import Advance, written_out
from reference.fast.inlining import Inliner
from reference.fast.lending import OwningPlan, Value
from reference.fast.views import fast_broadcast, fast_iota
from reference.interpreter.core import Attributes, Consuming, Interpreter, Kernel
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import map_leaves
from reference.ir.traits import Trait
from reference.kernels.in_place import reused
from reference.kernels.table import fast_domain

# Writing a loop out costs about as much as this many trips.
HOT_TRIPS = 24

# Each makes a kernel from the op's attributes.
_VIEWS: dict[str, Callable[..., Kernel]] = {"broadcast": fast_broadcast, "iota": fast_iota}


def _typed_domain(instruction: Instruction, attributes: Attributes) -> Kernel:
    if instruction.op.name in _VIEWS:
        return _VIEWS[instruction.op.name](**attributes)
    return typed_kernel(instruction) or fast_domain(instruction, attributes)


class FastInterpreter(Interpreter):
    """For modules with static shapes. It has no hook, because it does not make every instruction's value."""

    def __init__(self) -> None:
        super().__init__(self._domain)
        self._inliner = Inliner()
        self._scheduled = cache(lambda each: chained(self._inliner.flat(each), self._inliner.originals))

    def scheduled(self, computation: Computation) -> Computation:
        return self._scheduled(computation)

    def _new_plan(self, computation: Computation) -> OwningPlan:
        return OwningPlan(computation, self)

    def kernel(self, instruction: Instruction) -> Kernel:
        """It may overwrite an operand that is not lent."""
        if instruction.op is CHAIN:
            return chain_kernel(instruction, Interpreter(_typed_domain))
        return super().kernel(self._inliner.originals.get(instruction, instruction))

    def _domain(self, instruction: Instruction, attributes: Attributes) -> Kernel:
        op = instruction.op
        if op.has(Trait.LOOPS):
            assert op.consume
            advance = _OnceHot(attributes["condition"], attributes["body"], self.kernel)
            return Consuming(partial(op.consume, **attributes, advance=advance))
        if op.has(Trait.OVERWRITES):
            return partial(fast_domain(instruction, attributes), writable=reused)
        kernel = _typed_domain(instruction, attributes)
        return partial(_on_copies, kernel) if sends_operands_away(instruction) else kernel


def _on_copies(kernel: Kernel, *operands: Value) -> Value:
    """What has left the device must not see a later update."""
    return kernel(*map_leaves(np.array, operands))


class _OnceHot:
    """Called after each trip of a loop. It makes no trips of its own until the loop is worth writing out."""

    def __init__(self, condition: OwningPlan, body: OwningPlan, kernel: Callable[[Instruction], Kernel]) -> None:
        self._condition = condition
        self._body = body
        self._kernel = kernel
        self._trips = 0
        self._advance: Advance | None = None

    def __call__(self, state: list[Value], most: int) -> int:
        self._trips += 1
        if self._trips == HOT_TRIPS:
            body = self._body
            self._advance = written_out(self._condition.scheduled, body.scheduled, body.ownership, self._kernel)
        return self._advance(state, most) if self._advance else 0


# glibc gives freed memory back to the system, and the next array then waits for each of its pages. It keeps twice the
# largest block that it has seen freed, up to 32 MiB; this one is never touched.
np.empty(31 * 2**20, np.uint8)
