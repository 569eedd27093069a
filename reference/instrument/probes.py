"""Probes: inputs that leave a long sum no room for rounding. This says which sums get them, and in which program."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reference.instrument.cut_points import moves_or_converts
from reference.instrument.implied import as_identity, conversions_before, keeps_numbers, quantization_in, quantizers_in
from reference.instrument.probe_inputs import (
    Sources,
    can_be_probed,
    sparse_runs_of_deep_program,
    sparse_runs_of_shallow_program,
    whole_number_runs,
)
from reference.instrument.probe_programs import index_operands, sum_alone
from reference.instrument.sharded_parts import shardings_of
from reference.instrument.sums import Sum, sum_of
from reference.instrument.tracing import computations_on_arrays, first_values
from reference.ir import spelling
from reference.ir.element_types import Array
from reference.ir.module import Instruction, Module
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.kernels.monoids import monoids_of
from reference.ops.custom_calls.targets import MARKERS
from reference.ops.loops import Loop
from reference.transforms.flow import Flow


@dataclass(frozen=True)
class Probe:
    module: Module
    runs: list[list[Array]]
    covers: frozenset[Instruction] = frozenset()  # The sums of which every term is checked exactly.


def _keeps_values(instruction: Instruction) -> bool:
    is_dequantize = keeps_numbers(instruction) and leaves(instruction.shape)[0].type.is_float
    return moves_or_converts(instruction) or is_dequantize


class Prober:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._flow = Flow(module)
        self._place_of = _argument_places(module)
        self.sums = _sums_to_probe(module)

    def in_place(self, inputs: Sequence[Array]) -> Probe:
        """Other inputs for the program itself, so that its own kernels run."""
        if not self.sums or any(map(_needs_its_inputs, self._module.instructions())):
            return Probe(self._module, [])
        random = np.random.default_rng(0)
        direct = self._sources(_keeps_values)
        keeping_whole = self._sources(_keeps_whole)
        # In a shallow program, whole arguments give every sum whole terms.
        is_shallow = all(places for operands in keeping_whole.values() for places in operands)
        if not is_shallow:
            return Probe(self._module, sparse_runs_of_deep_program(inputs, direct, random))

        runs, reaches_every_term = whole_number_runs(self._with_unit_scales(inputs), keeping_whole, random)
        runs += sparse_runs_of_shallow_program(inputs, direct, random)
        if not reaches_every_term:
            return Probe(self._module, runs)
        covers = frozenset(each.instruction for each in self.sums if self._is_fed_directly(each))
        return Probe(self._module, runs, covers)

    def apart(self, inputs: Sequence[Array], covered: frozenset[Instruction]) -> Iterator[Probe]:
        """Each other sum as a program of its own. Sums that are alike share one."""
        alike: dict[object, list[Sum]] = {}
        for each in self.sums:
            if each.instruction not in covered:
                alike.setdefault(_form(each), []).append(each)
        indices = {operand for sums in alike.values() for operand in index_operands(sums[0])}
        seen = first_values(self._module, inputs, indices)
        for sums in alike.values():
            module, given = sum_alone(self._module, sums[0], seen)
            probe = Prober(module).in_place(given)
            if probe.covers:
                probe = replace(probe, covers=frozenset(each.instruction for each in sums))
            yield probe

    def _sources(self, through: Callable[[Instruction], bool]) -> Sources:
        return {each: [self._arguments(operand, through) for operand in each.operands] for each in self.sums}

    def _is_fed_directly(self, found: Sum) -> bool:
        if found.quantizer and not keeps_numbers(found.quantizer):
            return False
        return all(self._arguments(operand) for operand in (*found.operands, *found.scales))

    def _with_unit_scales(self, inputs: Sequence[Array]) -> list[Array]:
        scales = [scale for each in self.sums for scale in each.scales]
        places = {place for scale in scales for place in self._arguments(scale)}
        return [np.ones_like(given) if place in places else given for place, given in enumerate(inputs)]

    def _arguments(self, operand: Instruction, through: Callable[[Instruction], bool] = _keeps_values) -> list[int]:
        """The places of the arguments that the operand is made of. None, if more than scalar constants join them."""
        places = []
        for instruction, leaf in self._flow.origins((operand, 0), through):
            if (instruction, leaf) in self._place_of:
                places.append(self._place_of[instruction, leaf])
            elif not _is_scalar_constant(instruction):
                return []
        return sorted(places)


def _argument_places(module: Module) -> dict[tuple[Instruction, int], int]:
    """For each array of each parameter, its place among the flat inputs."""
    arrays: list[tuple[Instruction, int]] = []
    for parameter in module.entry.parameters:
        arrays += [(parameter, leaf) for leaf in range(len(leaves(parameter.shape)))]
    return {array: place for place, array in enumerate(arrays)}


def _sums_to_probe(module: Module) -> list[Sum]:
    if module.has_dynamic_shapes:
        return []
    sums = []
    for computation in computations_on_arrays(module.entry):
        quantizers = quantizers_in(computation)
        for instruction in computation.live:
            found = sum_of(instruction)
            found = found and replace(found, quantizer=quantizers.get(instruction))
            if found and found.may_hide_a_term and can_be_probed(found):
                sums.append(found)
    return sums


def _form(found: Sum) -> tuple[object, ...]:
    """Equal for sums that are alike."""
    instruction = found.instruction
    form: list[object] = [instruction.op, instruction.shape, instruction.annotations.get(spelling.ALGORITHM)]
    form.append(tuple(shardings_of(instruction).values()))
    form.append(repr(instruction.attributes_with(monoids_of)))
    for operand in instruction.operands:
        form.append(
            (operand.shape, *shardings_of(operand).values(), *map(_form_of_conversion, conversions_before(operand)))
        )
    form.append(found.quantizer and _form_of_conversion(found.quantizer))
    return tuple(form)


def _form_of_conversion(step: Instruction) -> object:
    """A probe has scales of its own, so sums that differ only in theirs are alike."""
    quantization = quantization_in(step)
    return as_identity(quantization) if quantization else step.operands[0].shape


def _is_scalar_constant(instruction: Instruction) -> bool:
    return instruction.is_constant and not leaves(instruction.shape)[0].dims


def _needs_its_inputs(instruction: Instruction) -> bool:
    """On other inputs a loop might not end, and a custom-call might not be defined."""
    if instruction.op.has(Trait.LOOPS):
        return not Loop(instruction).is_counted
    target = instruction.attributes.get("custom_call_target")
    return target is not None and target != "TopK" and target not in MARKERS


def _keeps_whole(instruction: Instruction) -> bool:
    return _keeps_values(instruction) or instruction.op.has(Trait.KEEPS_WHOLE)
