"""Cuts: values inside a program that a second copy of it also returns.

Worst-case bounds outgrow a value within a few dots. So each cut is checked against its bound, and the bounds go on
from the value that the backend gave.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from reference.devices.grid import grid_of
from reference.evaluation import execute_flat
from reference.instrument.recording import Copies, Manner, Met, Recorder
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
    def __init__(self, module: Module, capacities: Mapping[Instruction, int], manner: Manner) -> None:
        """See `with_scans_as_loops` and `tape_capacities` first."""
        self._module = module
        recorder = Recorder(Flow(module), capacities, manner)
        self._entry = entry = Copies(recorder, module.entry)
        self.originals = recorder.originals
        self.are_useful = entry.is_deep
        self.marked = entry.marked
        root = entry.draft.add("tuple", *entry.draft.arrays(entry.result), *entry.records)
        records = (replace(shape, layout=None) for shape in leaves(*(each.shape for each in entry.records)))
        self.recording = replace(
            link(module.name, entry.draft.finished(root)),
            parameter_shapes=module.parameter_shapes,
            result_shape=TupleShape((*leaves(module.result_shape), *records)),
            annotations=inner_annotations(module),
            source_tables=module.source_tables,
        )

    def split(self, outputs: Sequence[Array]) -> tuple[list[Array], list[Array]]:
        """The recording copy's outputs, as the program's own and the records."""
        start = len(leaves(self._module.result_shape))
        stop = start + len(self._entry.records)
        return [*outputs[:start], *outputs[stop:]], list(outputs[start:stop])

    def met(self, records: Sequence[Array]) -> list[Met]:
        """For each device."""
        devices = grid_of(self._module).size
        if devices == 1:
            return [self._entry.read(iter(records))]
        return [self._entry.read(iter([each[number, ...] for each in records])) for number in range(devices)]


def with_scans_as_loops(module: Module) -> Module:
    if not module.has(Trait.SCANS):
        return module
    return rewrite(module, lambda each: as_call(each, expanded(each)) if each.op.has(Trait.SCANS) else each)


def tape_capacities(module: Module, runs: Sequence[Sequence[Array]]) -> dict[Instruction, int]:
    """The trips that each loop makes in the reference, with room to spare if rounding may add some."""
    capacities: dict[Instruction, int] = {}

    def counting(instruction: Instruction, *state: Any, loop: Loop, condition: Kernel, **attributes: Any) -> Any:
        answers = []

        def asked(*state: Any) -> Any:
            answers.append(condition(*state))
            return answers[-1]

        result = instruction.op.define(*state, condition=asked, loop=loop, **attributes)
        needed = len(answers) - 1 if loop.is_counted else 2 * len(answers) + _SPARE_TRIPS
        capacities[instruction] = max(capacities.get(instruction, 1), needed)
        return result

    def domain(instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
        is_loop = instruction.op.has(Trait.LOOPS)
        return partial(counting, instruction, **attributes) if is_loop else fast_domain(instruction, attributes)

    for inputs in runs if module.has(Trait.LOOPS) else ():
        with np.errstate(all="ignore"):
            execute_flat(module, Interpreter(domain).plan(module.entry), inputs)
    return capacities
