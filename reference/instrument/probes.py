"""Probes: inputs that leave a long sum no room for rounding.

Small whole numbers sum exactly in any order, so one lost term shows. They are positive, so that several cannot cancel.
A few terms of full precision show operands that were rounded.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from reference.instrument.cut_points import moves_or_converts
from reference.instrument.sums import Sum, sum_of
from reference.instrument.tracing import first_values
from reference.ir.element_types import Array, ElementType, Kind, convert, type_of
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.kernels.monoids import monoids_of
from reference.ops import OPS
from reference.ops.custom_calls.targets import MARKERS
from reference.ops.loops import Loop
from reference.transforms.flow import Flow
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction

_LARGEST_WHOLE = 4
_SPARSE_TERMS = 4
# Where a type cannot count to n, the terms are shared out among runs, by chance, to fill this much of its room.
_FILL = 0.625
_MOST_RUNS = 256
_MOST_ELEMENTS = 2**26


@dataclass(frozen=True)
class Probe:
    module: Module
    runs: list[list[Array]]
    covers: frozenset[Instruction] = frozenset()  # The sums of which every term is checked exactly.


class Prober:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._flow = Flow(module)
        self._places = {
            leaf: place
            for place, leaf in enumerate(
                (each, k) for each in module.entry.parameters for k in range(len(leaves(each.shape)))
            )
        }
        computations = [] if module.has_dynamic_shapes else computations_on_arrays(module.entry)
        found = filter(None, (sum_of(each) for computation in computations for each in computation.live))
        self.sums = [each for each in found if each.may_hide_a_term and _has_room(each)]

    def in_place(self, inputs: Sequence[Array]) -> Probe:
        """Other inputs for the program itself, so that its own kernels run."""
        if not self.sums or any(map(_needs_its_inputs, self._module.instructions())):
            return Probe(self._module, [])
        random = np.random.default_rng(0)
        sources = {each: [self._arguments(x, _keeps_whole) for x in each.operands] for each in self.sums}
        is_shallow = all(all(places) for places in sources.values())
        if not is_shallow:
            return Probe(self._module, self._sparse(inputs, is_shallow, random))
        runs, reaches_every_term = self._whole(self._with_unit_scales(inputs), sources, random)
        runs += self._sparse(inputs, is_shallow, random)
        if not reaches_every_term:
            return Probe(self._module, runs)
        fed_directly = (each for each in self.sums if all(map(self._arguments, (*each.operands, *each.scales))))
        return Probe(self._module, runs, frozenset(each.instruction for each in fed_directly))

    def apart(self, inputs: Sequence[Array], covered: frozenset[Instruction]) -> Iterator[Probe]:
        """Each other sum as a program of its own. Sums that are alike share one."""
        alike: dict[object, list[Sum]] = {}
        for each in self.sums:
            old = each.instruction
            if old not in covered:
                form = old.op, old.shape, *(x.shape for x in old.operands), repr(old.attributes_with(monoids_of))
                alike.setdefault(form, []).append(each)
        indices = {x for first, *_ in alike.values() for x in _indices_of(first)}
        seen = first_values(self._module, inputs, indices)
        for sums in alike.values():
            module, given = _alone(self._module.name, sums[0], seen)
            probe = Prober(module).in_place(given)
            yield replace(probe, covers=frozenset(each.instruction for each in sums if probe.covers))

    def _with_unit_scales(self, inputs: Sequence[Array]) -> list[Array]:
        places = {place for each in self.sums for scale in each.scales for place in self._arguments(scale)}
        return [np.ones_like(given) if place in places else given for place, given in enumerate(inputs)]

    def _arguments(self, operand: Instruction, through: Callable[[Instruction], bool] = moves_or_converts) -> list[int]:
        """The places of the arguments that the operand is made of. None, if more than scalar constants join them."""
        origins = self._flow.origins((operand, 0), through)
        others = (each for each, place in origins if (each, place) not in self._places)
        if any(not each.is_constant or leaves(each.shape)[0].dims for each in others):
            return []
        return sorted(self._places[leaf] for leaf in origins if leaf in self._places)

    def _whole(
        self, inputs: Sequence[Array], sources: dict[Sum, list[list[int]]], random: np.random.Generator
    ) -> tuple[list[list[Array]], bool]:
        """The runs, and whether they reach every term."""
        turns = max(1 if each.terms <= _room(each) else math.ceil(each.terms / _room(each) / _FILL) for each in sources)
        largest = min(int((_room(each) / each.terms) ** (0.5 if each.is_product else 1)) for each in sources)
        dense = list(inputs)
        turn_of = {}
        for place in {place for operands in sources.values() for places in operands for place in places}:
            element = type_of(inputs[place])
            dims = inputs[place].shape
            top = int(min(max(largest, 1), _LARGEST_WHOLE, element.highest))
            dense[place] = _typed(element, *(random.integers(1, top, dims, endpoint=True) for _ in range(2)))
        # One zero factor leaves a product out.
        shared_out = (operands[:1] if each.is_product else operands for each, operands in sources.items())
        for place in {place for operands in shared_out for places in operands for place in places} if turns > 1 else ():
            turn_of[place] = random.integers(0, turns, inputs[place].shape)
            turn_of[place].flat[:1] = turn_of[place].flat[-1:] = 0  # If not all turns are run, the ends still are.
        affordable = min(_MOST_RUNS, max(1, _MOST_ELEMENTS // (sum(each.size for each in inputs) or 1)))
        runs = [
            [np.where(turn_of[p] == turn, x, np.zeros_like(x)) if p in turn_of else x for p, x in enumerate(dense)]
            for turn in range(min(turns, affordable))
        ]
        return runs, turns <= affordable

    def _sparse(self, inputs: Sequence[Array], is_shallow: bool, random: np.random.Generator) -> list[list[Array]]:
        """In a deep program only the weights thin out, and they grow to keep the sums their size."""
        shares: dict[int, float] = {}
        for each in self.sums:
            if each.terms > 4 * _SPARSE_TERMS and (each.is_product or is_shallow):
                places = next(filter(None, map(self._arguments, reversed(each.operands))), [])
                shares |= {place: min(shares.get(place, 1), _SPARSE_TERMS / each.terms) for place in places}
        run = list(inputs)
        for place, share in shares.items():
            given = inputs[place]
            element = type_of(given)
            if element.kind in Kind.INEXACT:
                sizes = np.abs(given.astype(element.widest))
                size = sizes.mean(where=np.isfinite(sizes)) if np.isfinite(sizes).any() else 0
                kept = random.random(given.shape) < share
                run[place] = np.zeros(given.shape, given.dtype)
                values = random.normal(size=(2, kept.sum())) * (size or 1) / (1 if is_shallow else share**0.5)
                if is_shallow:  # Terms that cancelled would leave a bound too wide to pass.
                    values = np.abs(values)
                run[place][kept] = _typed(element, *values.clip(element.lowest, element.highest))
        if is_shallow:  # The other operands must fill their mantissas too.
            others = {p for each in self.sums for x in each.operands for p in self._arguments(x)} - shares.keys()
            for place in sorted(others) if shares else ():
                run[place] = _typed(type_of(inputs[place]), *random.uniform(1, 2, (2, *inputs[place].shape)))
        return [run] if any(new is not old for new, old in zip(run, inputs, strict=True)) else []


def computations_on_arrays(entry: Computation) -> list[Computation]:
    """Those that run, but for reducers and comparators."""
    computations = [entry]
    seen = {entry}
    for computation in computations:
        for each in computation.live:
            if each.op.has(Trait.RUNS_ON_ARRAYS):
                computations += [callee for callee in each.callees if callee not in seen]
                seen.update(each.callees)
    return computations


def _needs_its_inputs(instruction: Instruction) -> bool:
    """On other inputs a loop might not end, and a custom-call might not be defined."""
    if instruction.op.has(Trait.LOOPS):
        return not Loop(instruction).is_counted
    return instruction.attributes.get("custom_call_target", "TopK") not in ("TopK", *MARKERS)


def _keeps_whole(instruction: Instruction) -> bool:
    return moves_or_converts(instruction) or instruction.op.has(Trait.KEEPS_WHOLE)


def _room(found: Sum) -> int:
    """The type holds every whole number up to this."""
    return int(min(2 ** (found.element.mantissa_bits + 1), found.element.highest))


def _has_room(found: Sum) -> bool:
    return _room(found) >= 8 and all(shape.type.lowest <= 0 for shape in leaves(*(x.shape for x in found.operands)))


def _typed(element: ElementType, real: Array, imaginary: Array) -> Array:
    with np.errstate(all="ignore"):
        return convert(np.asarray(real + 1j * imaginary if element.is_complex else real), element)


def _indices_of(found: Sum) -> list[Instruction]:
    """The operands that say which terms go together, such as a ragged dot's group sizes."""
    others = (x for x in found.instruction.operands if x not in found.operands)
    return [x for x in others if leaves(x.shape)[0].type.is_integer and leaves(x.shape)[0].dims]


def _alone(name: str, found: Sum, seen: Mapping[Instruction, Any]) -> tuple[Module, list[Array]]:
    """The sum as a program, and inputs for it: ones, but for indices, which are as the program had them."""
    old = found.instruction
    monoids = iter(monoids_of(old.attributes[found.form.reducer]) or () if found.form.reducer else ())
    operands: list[Instruction] = []
    inputs: list[Array] = []
    for number, operand in enumerate(old.operands):
        shape = leaves(operand.shape)[0]
        is_init = not found.is_product and number not in found.summed and operand not in _indices_of(found)
        if is_init:
            monoid = next(monoids)
            zero = convert(np.asarray(monoid.identity(monoid.element.working) + 0), monoid.element)
            operands.append(make_instruction(f"{old.name}.init{number}", OPS["constant"], shape, (), {"value": zero}))
            continue
        place = {"number": len(inputs)}
        operands.append(make_instruction(f"{old.name}.in{number}", OPS["parameter"], shape, (), place))
        is_seen = operand in seen and number not in found.summed
        inputs.append(np.array(seen[operand]) if is_seen else np.ones(shape.dims, shape.type.dtype))
    annotations = {key: text for key, text in old.annotations.items() if key == "metadata"}
    root = replace(old, operands=tuple(operands), annotations=annotations)
    return link(name, make_computation("probe", [*operands, root], root)), inputs
