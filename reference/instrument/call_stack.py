"""The calls and loop trips that an instruction runs in."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from reference.devices.device import current_device
from reference.evaluation import execute_flat
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction, Module
from reference.kernels.table import fast_domain


class Frame(NamedTuple):
    caller: Instruction
    callee: Computation
    turn: int  # How often the caller has run this computation before: a loop's trip.

    @property
    def is_trip(self) -> bool:
        return self.callee is self.caller.attributes.get("body")


def frames_around(module: Module, inputs: Sequence[Array], wanted: Instruction, visit: int) -> list[Frame]:
    """Outermost first, as they are when the first device runs the instruction after `visit` other times."""
    home_of = {each: computation for computation in module.computations for each in computation.live}
    if home_of.get(wanted, module.entry) is module.entry:
        return []
    follower = _Follower(home_of, wanted, visit)
    interpreter = Interpreter(fast_domain, follower.after, module.has_dynamic_shapes)
    with np.errstate(all="ignore"):
        execute_flat(module, interpreter.plan(module.entry), inputs)
    return follower.frames[::-1]


class _Follower:
    """A caller ends after all that it calls. So the frames show from the inside out, once the wanted one has run."""

    def __init__(self, home_of: dict[Instruction, Computation], wanted: Instruction, visit: int) -> None:
        self._home_of = home_of
        self._wanted = wanted
        self._visits_left = visit
        self._runs: Counter[Computation] = Counter()  # Those that have ended, since its last caller did.
        self._inside: Computation | None = None
        self._turn = 0
        self.frames: list[Frame] = []

    def after(self, instruction: Instruction, _: list[Any], result: Any) -> Any:
        if current_device().number or instruction not in self._home_of:
            return result
        home = self._home_of[instruction]
        if instruction is self._wanted:
            if self._visits_left == 0:
                self._enter(home)
            self._visits_left -= 1
        elif self._inside and self._inside in instruction.callees:
            self.frames.append(Frame(instruction, self._inside, self._turn))
            self._enter(home)
        for callee in instruction.callees:
            del self._runs[callee]
        if instruction is home.live[-1]:
            self._runs[home] += 1
        return result

    def _enter(self, computation: Computation) -> None:
        self._inside = computation
        self._turn = self._runs[computation]
