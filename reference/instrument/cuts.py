"""Cuts: values inside a program that a second copy of it also returns.

Worst-case bounds outgrow a value within a few dots. So each cut is checked against its bound, and the bounds go on
from the value that the backend gave.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from reference.base.garbage import paused_collector
from reference.devices.grid import grid_of
from reference.devices.partitions import evaluated_grid
from reference.evaluation import execute_flat
from reference.instrument.reading import Met
from reference.instrument.recording import Copies, Manner, Recorder
from reference.interpreter.core import Interpreter, Kernel
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.ir.shapes import TupleShape, leaves
from reference.ir.traits import Trait
from reference.kernels.table import fast_domain
from reference.ops.loops import Loop
from reference.transforms.expansions import expanded
from reference.transforms.flat_boundary import inner_annotations
from reference.transforms.flow import Flow
from reference.transforms.rewriting import as_call, link, rewrite

_SPARE_TRIPS = 8


class Cuts:
    @paused_collector()
    def __init__(self, module: Module, capacities: Mapping[Instruction, int], manner: Manner) -> None:
        """See `with_scans_as_loops` and `loop_record_capacities` first."""
        self._module = module
        recorder = Recorder(Flow(module), capacities, manner, evaluated_grid(module).partitions)
        self._entry = Copies(recorder, module.entry)
        self.originals = recorder.originals
        self.are_useful = self._entry.is_deep
        self.marked = self._entry.marked
        self.recording = _recording_module(module, self._entry)

    def split(self, outputs: Sequence[Array]) -> tuple[list[Array], list[Array]]:
        """The recording copy's outputs, as the program's own and the records."""
        start = len(leaves(self._module.result_shape))
        stop = start + len(self._entry.records)
        return [*outputs[:start], *outputs[stop:]], list(outputs[start:stop])

    def met(self, records: Sequence[Array]) -> list[Met]:
        """For each device."""
        devices = grid_of(self._module).size
        if devices == 1:
            return [self._entry.read(iter(records)) for _ in range(evaluated_grid(self._module).size)]
        met = []
        for device in range(devices):
            own = [record[device, ...] for record in records]
            met.append(self._entry.read(iter(own)))
        return met


def _recording_module(module: Module, entry: Copies) -> Module:
    """It returns one flat tuple: the program's arrays, then the records."""
    root = entry.draft.add("tuple", *entry.draft.arrays(entry.result), *entry.records)
    record_shapes = leaves(*(record.shape for record in entry.records))
    without_layouts = [replace(shape, layout=None) for shape in record_shapes]
    return replace(
        link(module.name, entry.draft.finished(root)),
        parameter_shapes=module.parameter_shapes,
        result_shape=TupleShape((*leaves(module.result_shape), *without_layouts)),
        annotations=inner_annotations(module),
        source_tables=module.source_tables,
    )


def with_scans_as_loops(module: Module) -> Module:
    def as_loop(instruction: Instruction) -> Instruction:
        if not instruction.op.has(Trait.SCANS):
            return instruction
        return as_call(instruction, expanded(instruction))

    return rewrite(module, as_loop) if module.has(Trait.SCANS) else module


def fixed_trips(module: Module) -> dict[Instruction, int] | None:
    """Of every loop, if each is sure to run, and counts from one constant to another, as those of `lax.scan` do."""
    if module.has(Trait.BRANCHES):
        return None
    loops = [each for computation in module.computations for each in computation.live if each.op.has(Trait.LOOPS)]
    trips = {each: Loop(each).trips_from(_constants_in(each.operands[0])) for each in loops}
    fixed = {loop: count for loop, count in trips.items() if count}
    return fixed if len(fixed) == len(loops) else None


def _constants_in(state: Instruction) -> Any:
    """None stands for each value that is no constant."""
    if state.is_tuple:
        return tuple(map(_constants_in, state.operands))
    return state.attributes["value"] if state.is_constant else None


def loop_record_capacities(module: Module, runs: Sequence[Sequence[Array]]) -> dict[Instruction, int]:
    """The trips that each loop makes in the reference, with room to spare if rounding may add some."""
    capacities: dict[Instruction, int] = {}
    if not module.has(Trait.LOOPS):
        return capacities
    fixed = fixed_trips(module)
    if fixed is not None:
        return fixed

    def counting(instruction: Instruction, *state: object, loop: Loop, condition: Kernel, **others: object) -> object:
        tests = 0

        def counted_condition(*state: object) -> object:
            nonlocal tests
            tests += 1
            return condition(*state)

        result = instruction.op.define(*state, condition=counted_condition, loop=loop, **others)
        # The last test ends the loop, and starts no trip.
        needed = tests - 1 if loop.is_counted else 2 * tests + _SPARE_TRIPS
        capacities[instruction] = max(capacities.get(instruction, 1), needed)
        return result

    def domain(instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
        if instruction.op.has(Trait.LOOPS):
            return partial(counting, instruction, **attributes)
        return fast_domain(instruction, attributes)

    for inputs in runs:
        with np.errstate(all="ignore"):
            execute_flat(module, Interpreter(domain).plan(module.entry), inputs)
    return capacities
