"""What the reference computes inside a program: the values that stand in for what is cut away."""

import contextlib
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np

from conformance.tools.reproducers.reproducer import CALLERS, Reproducer, Values
from reference import Error
from reference.devices.device import current_device
from reference.devices.grid import grid_of
from reference.evaluation import execute_flat
from reference.interpreter.core import Hook, Interpreter, Kernel
from reference.ir.element_types import TOKEN, Array, type_of
from reference.ir.module import Computation, Instruction
from reference.ir.op import Region
from reference.ir.shapes import Shape, flatten, leaves
from reference.ir.traits import Trait
from reference.kernels.table import fast_domain

_MOST_RUNS = 24


class _Done(Exception):
    """The trace has what it came for."""


class _Watched:
    """A computation that reports each of its runs."""

    def __init__(self, region: Region, watch: Callable[[Region, list[Any]], Any]) -> None:
        self.run = partial(watch, region)
        self.computation = region.computation
        self.up_to = region.up_to

    def __call__(self, *arguments: Any) -> Any:
        return self.run(list(arguments))


def _trace(reproducer: Reproducer, hook: Hook | None, watch: Callable[..., Any] | None = None) -> None:
    """`watch` takes a caller, its callee and the arguments, and runs it."""

    def domain(instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
        if not watch or not instruction.op.has(CALLERS):
            return fast_domain(instruction, attributes)
        watched = instruction.attributes_with(lambda x: _Watched(interpreter.plan(x), partial(watch, instruction)))
        return partial(instruction.op.define, **attributes | watched)

    module = reproducer.module
    interpreter = Interpreter(domain, hook, module.has_dynamic_shapes)
    with np.errstate(all="ignore"), contextlib.suppress(_Done):
        execute_flat(module, interpreter.plan(module.entry), reproducer.inputs)


def stacked(shapes: Sequence[Shape], by_device: Sequence[Sequence[Any]]) -> list[Array]:
    """Each device's flat arrays, as a program's inputs."""
    if len(by_device) == 1:
        return [np.array(each) for each in by_device[0]]
    arrays = zip(leaves(*shapes), zip(*by_device, strict=True), strict=True)
    return [np.array(each[0] if shape.type is TOKEN else each) for shape, each in arrays]


@lru_cache(maxsize=1)
def entry_values(reproducer: Reproducer) -> Values:
    seen: dict[Instruction, dict[int, list[Any]]] = {each: {} for each in reproducer.module.entry.live}
    devices = grid_of(reproducer.module).size  # The reference runs more, if there is a manual region.

    def hook(instruction: Instruction, _: list[Any], result: Any) -> Any:
        if instruction in seen and current_device().number < devices:
            seen[instruction][current_device().number] = flatten(result)
        return result

    _trace(reproducer, hook)
    found = {}
    for instruction, by_device in seen.items():
        if by_device:
            found[instruction] = stacked([instruction.shape], [by_device[device] for device in sorted(by_device)])
    return found | {each: reproducer.fed[each] for each in reproducer.module.entry.parameters}


def arguments_met(reproducer: Reproducer, caller: Instruction, callee: Computation) -> list[list[Array]]:
    """The flat arguments of some runs of a computation that an instruction of the entry calls."""
    shapes = [each.shape for each in callee.parameters]
    devices = range(grid_of(reproducer.module).size)
    if not caller.op.has(CALLERS):
        return _drawn_elements(reproducer, caller, shapes)
    met: list[dict[int, list[Any]]] = [{} for _ in devices]
    turns = [0 for _ in devices]

    def watch(instruction: Instruction, region: Region, arguments: list[Any]) -> Any:
        if instruction is caller and region.computation is callee and current_device().number in devices:
            number = current_device().number
            own = met[number]
            turn = turns[number]
            if not _is_sampled(turn - 1):
                own.pop(turn - 1, None)  # It was kept in case it was the last.
            own[turn] = [np.array(each) for each in flatten(tuple(arguments))]
            turns[number] = turn + 1
        return region.run(arguments)

    _trace(reproducer, None, watch)
    return [stacked(shapes, [own[turn] for own in met]) for turn in met[0] if all(turn in own for own in met)]


def _is_sampled(turn: int) -> bool:
    return turn < _MOST_RUNS or turn.bit_count() == 1


def _drawn_elements(reproducer: Reproducer, caller: Instruction, shapes: Sequence[Shape]) -> list[list[Array]]:
    """A reducer or comparator meets elements of the operands, in an order that is the backend's to choose."""
    arrays = [array for each in caller.operands for array in entry_values(reproducer)[each]]
    pools = [
        [each.ravel() for each in arrays if type_of(each) is shape.type and each.size] for shape in leaves(*shapes)
    ]
    if not all(pools) or any(shape.dims for shape in leaves(*shapes)):
        return []
    random = np.random.default_rng(0)
    devices = grid_of(reproducer.module).size
    joined = list(map(np.concatenate, pools))
    size = () if devices == 1 else (devices,)
    return [[np.asarray(each[random.integers(each.size, size=size)]) for each in joined] for _ in range(_MOST_RUNS)]


def trips_of(reproducer: Reproducer, most: float = np.inf) -> int:
    """Of all loops together. Raises Error past `most`: an edit may have made a loop endless."""
    trips = 0

    def watch(caller: Instruction, region: Region, arguments: list[Any]) -> Any:
        nonlocal trips
        if region.computation is caller.attributes.get("body"):
            trips += 1
            if trips > most:
                raise Error("its loops make more trips than they did")
        return region.run(arguments)

    if reproducer.module.has(Trait.LOOPS):
        _trace(reproducer, None, watch)
    return trips


def promised_indices(reproducer: Reproducer) -> set[tuple[object, ...]]:
    """The indices that a gather or scatter declares sorted or unique, each with the sizes that they index."""
    promising = {
        each
        for each in reproducer.module.instructions()
        if each.attributes.get("indices_are_sorted") or each.attributes.get("unique_indices")
    }
    found: set[tuple[object, ...]] = set()

    def hook(instruction: Instruction, operands: list[Any], result: Any) -> Any:
        if instruction in promising:
            indices = np.asarray(operands[len(operands) // 2])
            found.add((operands[0].shape, indices.shape, indices.tobytes()))
        return result

    if promising:
        _trace(reproducer, hook)
    return found
