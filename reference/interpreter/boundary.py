"""What crosses a module's boundary: arguments and results on every device, and what the host feeds and is fed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from reference.base.errors import Error, counted
from reference.devices.device import Device, run_on
from reference.devices.grid import grid_of
from reference.devices.partitions import evaluated_grid
from reference.interpreter.core import Kernel
from reference.ir.element_types import TOKEN
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape, Shape, TupleShape, flatten, leaves, map_leaves, unflatten
from reference.ir.values import dims_of, stack, take
from reference.ops.transfers import emitted_shape, fed_shape


def on_all_devices(module: Module, shape: Shape) -> Shape:
    """With a leading dimension for the devices, if there are several. Tokens stay as they are."""
    size = grid_of(module).size
    if size == 1:
        return shape
    if isinstance(shape, TupleShape):
        return TupleShape(tuple(on_all_devices(module, part) for part in shape.parts))
    bounded = frozenset(axis + 1 for axis in shape.bounded)
    return shape if shape.type is TOKEN else ArrayShape(shape.type, (size, *shape.dims), None, bounded)


def execute(
    module: Module,
    plan: Kernel,
    arguments: tuple[object, ...],
    infeed: Sequence[object],
    admit: Callable[[Any, Shape, str], object],
    devices_must_agree: bool = False,
    **settings: Any,
) -> tuple[Any, ...]:
    """The result, then each value given to the host. `admit` checks a value from it; `settings` are a Device's."""
    grid = evaluated_grid(module)
    takes_whole_arrays = grid_of(module).size == 1

    def own(number: int, value: object) -> Any:
        if takes_whole_arrays:
            return value
        return map_leaves(lambda leaf: take(leaf, number) if dims_of(leaf) else leaf, value)

    def next_from_host(number: int, turns: Iterator[int], shape: Shape) -> object:
        turn = next(turns)
        if turn >= len(infeed):
            raise Error(f"the program waits for a {shape} from the host, but infeed has only {counted(turn, 'value')}")
        return own(number, admit(infeed[turn], on_all_devices(module, shape), f"value {turn} of the infeed"))

    def work(device: Device) -> tuple[object, ...]:
        return plan(*own(device.number, arguments)), *device.outfeed

    devices = [Device(n, grid, infeed=partial(next_from_host, n, count()), **settings) for n in range(grid.size)]
    results = run_on(devices, work)
    if not takes_whole_arrays:
        return _stacked(results, module.result_shape)
    if devices_must_agree:
        _check_agreement(results)
    return results[0]


def _check_agreement(results: list[tuple[object, ...]]) -> None:
    """A manual region may call a result replicated although it is not. A backend could then give any device's."""
    for number, (first, *others) in enumerate(zip(*map(flatten, results), strict=True)):
        if any(np.asarray(each).tobytes() != np.asarray(first).tobytes() for each in others):
            cause = "a manual region gives a value as replicated that is not"
            raise Error(f"the devices differ in output {number}, so it has no one right answer: {cause}")


def _stacked(results: list[tuple[object, ...]], result_shape: Shape) -> tuple[object, ...]:
    """From each device's result and outfeed to one of each. Tokens stay as they are."""
    if len({tuple(map(dims_of, flatten(each))) for each in results}) > 1:
        raise Error("the devices' results or outfeeds differ in number or in size, so they cannot be stacked")
    tokens = {number for number, leaf in enumerate(leaves(result_shape)) if leaf.type is TOKEN}
    by_leaf = zip(*map(flatten, results), strict=True)
    stacked = (values[0] if number in tokens else stack(list(values)) for number, values in enumerate(by_leaf))
    return map_leaves(lambda _: next(stacked), results[0])


def _check_transfers_are_in_entry(module: Module) -> None:
    for computation in module.computations:
        if computation is module.entry:
            continue
        for each in computation.live:
            if fed_shape(each) or emitted_shape(each):
                raise Error(
                    f"{each.name} is a host transfer outside the entry computation, so a case cannot say how "
                    "often it runs; use reference.evaluate with infeed and outfeed"
                )


@dataclass(frozen=True)
class Signature:
    """A module as backends and case files see it: flat arrays in and out, with the host's transfers last."""

    parameters: tuple[Shape, ...]
    infeed: tuple[Shape, ...]
    result: Shape
    outfeed: tuple[Shape, ...]

    @classmethod
    def of(cls, module: Module) -> "Signature":
        def lifted(shapes: Iterable[Shape | None]) -> tuple[Shape, ...]:
            return tuple(on_all_devices(module, shape) for shape in shapes if shape is not None)

        infeed: tuple[Shape, ...] = ()
        outfeed: tuple[Shape, ...] = ()
        if module.entry.has_effect:
            _check_transfers_are_in_entry(module)
            infeed = lifted(map(fed_shape, module.entry.live))
            outfeed = lifted(map(emitted_shape, module.entry.live))
        return cls(lifted(module.parameter_shapes), infeed, on_all_devices(module, module.result_shape), outfeed)

    @property
    def inputs(self) -> list[ArrayShape]:
        return leaves(*self.parameters, *self.infeed)

    @property
    def outputs(self) -> list[ArrayShape]:
        return leaves(self.result, *self.outfeed)

    def split(self, inputs: Sequence[object]) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
        """The arguments and the infeed, each nested as its shape is."""
        nested = unflatten((*self.parameters, *self.infeed), inputs)
        return nested[: len(self.parameters)], nested[len(self.parameters) :]
