"""The interpreter that `evaluate` uses: the fast kernels, on computations rewritten to need fewer and cheaper steps."""

from functools import cache, partial
from typing import Any

import numpy as np

from reference.fast.chains import CHAIN, chain_kernel, chained
from reference.fast.elementwise import typed_kernel
from reference.fast.hot_loops import Advance, written_out
from reference.fast.inlining import Inliner
from reference.fast.views import fast_broadcast, fast_iota
from reference.interpreter.core import Consuming, Interpreter, Kernel
from reference.ir.module import Computation, Instruction
from reference.ir.traits import Trait
from reference.kernels.table import fast_domain

# Writing a loop out costs about as much as this many trips.
HOT_TRIPS = 24


def _typed_domain(instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
    name = instruction.op.name
    if name == "broadcast":
        return fast_broadcast(**attributes)
    if name == "iota":
        return partial(fast_iota, **attributes)
    return typed_kernel(instruction) or fast_domain(instruction, attributes)


class FastInterpreter(Interpreter):
    """For modules with static shapes. It has no hook, because it does not make every instruction's value."""

    def __init__(self) -> None:
        super().__init__(self._domain)
        self._inliner = Inliner()
        self._scheduled = cache(lambda each: chained(self._inliner.flat(each), self._inliner.originals))

    def scheduled(self, computation: Computation) -> Computation:
        return self._scheduled(computation)

    def kernel(self, instruction: Instruction) -> Kernel:
        if instruction.op is CHAIN:
            return chain_kernel(instruction, Interpreter(_typed_domain))
        return super().kernel(self._inliner.originals.get(instruction, instruction))

    def _domain(self, instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
        if not instruction.op.has(Trait.LOOPS):
            return _typed_domain(instruction, attributes)
        assert instruction.op.consume
        return Consuming(
            partial(instruction.op.consume, **attributes, advance=self._once_hot(instruction))
        )

    def _once_hot(self, instruction: Instruction) -> Advance:
        trips = 0
        ways: list[Advance | None] = []

        def advance(state: list[Any], most: int) -> int:
            nonlocal trips
            trips += 1
            if trips == HOT_TRIPS:
                condition, body = (self.scheduled(instruction.attributes[name]) for name in ("condition", "body"))
                ways.append(written_out(condition, body, self.kernel))
            made = 0
            for way in filter(None, ways):
                made += way(state, most - made)
            return made

        return advance


# glibc gives freed memory back to the system, and the next array then waits for each of its pages. It keeps twice the
# largest block that it has seen freed, up to 32 MiB; this one is never touched.
np.empty(31 * 2**20, np.uint8)
