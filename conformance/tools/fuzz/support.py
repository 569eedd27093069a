"""What a backend declines, learned from its answers."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from cases.case import Content
from conformance.strategies.coverage import ALWAYS_DRAWN
from reference import Module
from reference.devices.grid import listed_ids
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.ir.window import WindowAxis
from reference.ops import OPS
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction

# A declined instruction has several aspects, so one of them is blamed only when it has been in this many.
_STRIKES = 2
_STRIKES_FOR_A_WHOLE_OP = 4


def typed_name(instruction: Instruction) -> str:
    """Such as "convert on f32, s8"."""
    return f"{instruction.op.name} on {', '.join(_types(instruction))}"


def _types(instruction: Instruction) -> list[str]:
    return sorted({leaf.type.name for leaf in leaves(instruction.shape, *(x.shape for x in instruction.operands))})


def features_of(instruction: Instruction) -> set[str]:
    """Such as "reduce-window with negative padding"."""
    op = instruction.op
    given = instruction.attributes
    features = [
        name for name, kind in op.attributes.items() if isinstance(given[name], int) and given[name] != kind.default
    ]
    for axis in given.get("window") or ():
        features += [name for name, usual in WindowAxis()._asdict().items() if getattr(axis, name) != usual]
        if min(axis.low, axis.high) < 0:
            features.append("negative padding")
    if any(not leaf.size for leaf in leaves(instruction.shape)):
        features.append("no elements")
    return {f"{op.name} with {each}" for each in features}


def _aspects(instruction: Instruction) -> set[str]:
    """Each reason that a backend might have to decline it."""
    whole = [] if instruction.op.has(ALWAYS_DRAWN) else [instruction.op.name]
    return {*_types(instruction), *whole, typed_name(instruction), *features_of(instruction)}


class Support:
    def __init__(self, declines: Callable[[Content], bool]) -> None:
        self._declines = declines
        self._proven: set[str] = set()
        self._strikes = Counter[str]()

    def _is_lacking(self, aspect: str) -> bool:
        enough = _STRIKES_FOR_A_WHOLE_OP if aspect in OPS else _STRIKES
        return self._strikes[aspect] >= enough and aspect not in self._proven

    @property
    def lacking(self) -> list[str]:
        """Without what follows from a missing op or type."""
        found = set(filter(self._is_lacking, self._strikes))
        return sorted(each for each in found if not (set(each.replace(",", "").split()) - {each}) & found)

    def admits(self, instruction: Instruction) -> bool:
        return not self._strikes or not any(map(self._is_lacking, _aspects(instruction)))

    def ran(self, module: Module) -> None:
        self._proven.update(*map(_aspects, module.instructions()))

    def declined(self, module: Module) -> None:
        """Offers each doubtful instruction on its own, to find which the backend meant."""
        is_explained = False
        untried: list[str] = []
        for instruction in module.instructions():
            inner = [each for callee in instruction.callees for each in callee.instructions]
            if not all(map(self.admits, [instruction, *inner])):
                is_explained = True
                continue
            doubtful = _aspects(instruction) - self._proven
            if not doubtful:
                continue
            if not _can_stand_alone(instruction):
                untried += doubtful
                continue
            alone = _alone(instruction)
            if self._declines(alone):
                is_explained = True
                self._blame(instruction, doubtful)
            else:
                self.ran(alone.module)
        if not is_explained:
            self._strikes.update(set(untried))

    def _blame(self, instruction: Instruction, doubtful: set[str]) -> None:
        types = doubtful.intersection(_types(instruction))
        if instruction.is_parameter and types:  # A parameter can lack little but its type.
            self._strikes.update(dict.fromkeys(types, _STRIKES))
        else:
            self._strikes.update(doubtful)


def _can_stand_alone(instruction: Instruction) -> bool:
    """On other inputs a loop might never end. What speaks of devices needs the rest of its program."""
    if instruction.op.has(Trait.LOOPS | Trait.SHARDS | Trait.MANUAL) or listed_ids(instruction) is not None:
        return False
    return all(_can_stand_alone(each) for callee in instruction.callees for each in callee.instructions)


def module_of_one(instruction: Instruction) -> Module:
    is_parameter = instruction.is_parameter
    shapes = [each.shape for each in ([instruction] if is_parameter else instruction.operands)]
    parameters = [make_instruction(f"in{n}", OPS["parameter"], x, (), {"number": n}) for n, x in enumerate(shapes)]
    bare = replace(instruction, operands=tuple(parameters), annotations={})
    body = parameters if is_parameter else [*parameters, bare]
    return link("alone", make_computation("main", body, body[-1]))


def _alone(instruction: Instruction) -> Content:
    module = module_of_one(instruction)
    return Content(module, [[np.ones(leaf.dims, leaf.type.dtype) for leaf in leaves(*module.parameter_shapes)]])
