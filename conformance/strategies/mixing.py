"""The fuzzer's programs: steps, samples of the built-in families, contexts and shardings, all mixed."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from hypothesis import strategies as st
from numpy.random import Generator

from cases.building.demands import Demand, demands_of
from cases.case import Content
from cases.contexts.transforms.stage import is_plain
from conformance.strategies.chance import by_weight, one_of
from conformance.strategies.coverage import Coverage, Meeting, working
from conformance.strategies.draft import Draft, Source, Step, Unfit, shape_of
from conformance.strategies.limits import Limits
from conformance.strategies.parts import generators
from conformance.strategies.samples import Samples
from conformance.strategies.spreading import spread
from conformance.strategies.steps import STEPS, grow
from conformance.strategies.surroundings import (
    AFTER,
    AROUND,
    BEFORE,
    BOUNDARY,
    LAYOUT,
    STORAGE,
    Drawn,
    Place,
    surrounded,
)
from conformance.strategies.whole import VALUES, finished, start
from reference.devices.grid import grid_of
from reference.ir.element_types import type_of
from reference.ir.module import Dialect, Instruction
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.transforms.donation import ALIASES
from reference.transforms.flat_boundary import inner_annotations, with_flat_boundary

MOST_STEPS = 50
# The most steps that a program may take, and how often that is its limit.
_LENGTHS = {6: 11, 20: 6, MOST_STEPS: 3}
# How often a sample gets a context in each place, from the inside out. A program of many steps gets half as many.
_CONTEXT_SHARES = ((BEFORE, 0.6), (AFTER, 0.4), (AROUND, 0.3))
_OUTERMOST_SHARE = 0.35
_SPREAD_SHARE = 0.2
_FOLLOWED_SHARE = 0.3
_WIDE_SHARE = 0.12
_WIDE = "wide"  # Coverage counts it as a context.
# A sample is about one step in six.
_SAMPLE_STEPS = len(STEPS) // 5
# Past this, a program's contexts would make it slow.
_MOST_FOR_MANY_CONTEXTS = 2**15


@dataclass(frozen=True)
class Devices:
    count: int = 1
    spmd: bool = False  # Whether the backend partitions a sharded program.


def mixed_programs(limits: Limits, devices: Devices, coverage: Coverage | None = None) -> st.SearchStrategy[Drawn]:
    """They are steered toward what `coverage` lacks when each is drawn. Hypothesis cannot shrink them."""
    samples = Samples(limits, devices.count)

    @st.composite
    def mixed(draw: st.DrawFn) -> Drawn:
        return _Mixer(draw, draw(generators), limits, devices, coverage, samples).program()

    return mixed()


@dataclass(frozen=True)
class _Mixer:
    """Draws one program."""

    draw: st.DrawFn
    random: Generator
    limits: Limits
    devices: Devices
    coverage: Coverage | None
    samples: Samples

    def program(self) -> Drawn:
        drawn = self._core()
        if ALIASES in drawn.content.module.annotations:  # A later context would drop them.
            return drawn
        if self.devices.spmd and self._happens(_SPREAD_SHARE):
            return spread(drawn, self.devices.count, self.limits, self.random)
        # Each would undo the other, and so would any other context.
        return self._in_contexts(drawn, [(one_of(self.random, (LAYOUT, BOUNDARY)), _OUTERMOST_SHARE)])

    def _core(self) -> Drawn:
        samples = self.samples
        if self._happens(_WIDE_SHARE):
            with contextlib.suppress(Unfit):
                return self._wide()
        kinds: dict[Callable[[Generator], Content] | None, float] = {
            None: 45,
            samples.op: 34,
            samples.pattern: 12,
            samples.collective: 8,
            samples.layer: 1,
        }
        sample = by_weight(self.random, kinds)
        if sample:
            with contextlib.suppress(Unfit):
                return self._around(Drawn(sample(self.random)))
        return self._in_contexts(self._grown(), [(place, share / 2) for place, share in _CONTEXT_SHARES])

    def _wide(self) -> Drawn:
        """Backends choose a kernel by op, type, size and layout together, which chance seldom brings about."""
        met = self.coverage.meetings if self.coverage else Counter[Meeting]()
        content = self.samples.wide(self.random, lambda opcode: met[opcode, _WIDE])
        meetings = frozenset((each.op.name, _WIDE) for each in working(content.module.entry))
        return surrounded(Drawn(content, meetings), STORAGE, self.limits, self.coverage, self.random)

    def _around(self, sample: Drawn) -> Drawn:
        drawn = self._in_contexts(sample, _CONTEXT_SHARES)
        if self._happens(_FOLLOWED_SHARE):
            with contextlib.suppress(Unfit):
                return self._followed(drawn)
        return drawn

    def _happens(self, share: float) -> bool:
        return self.random.random() < share

    def _in_contexts(self, drawn: Drawn, shares: Iterable[tuple[Place, float]]) -> Drawn:
        module = drawn.content.module
        places = [place for place, share in shares if self._happens(share)]
        if any(each.size > _MOST_FOR_MANY_CONTEXTS for each in leaves(*module.parameter_shapes, module.result_shape)):
            places = places and [one_of(self.random, places)]
        for place in places:
            drawn = surrounded(drawn, place, self.limits, self.coverage, self.random)
        return drawn

    def _draft(self) -> Draft:
        source = Source(
            self.draw,
            self.random,
            one_of(self.random, VALUES),
            self.limits.weighted_types,
            self.limits.admits,
            is_shrinkable=False,
            seen=self.coverage.pairs if self.coverage else None,
        )
        return Draft(source)

    def _grown(self) -> Drawn:
        draft = self._draft()
        start(draft)
        met: dict[Instruction, frozenset[Meeting]] = {}
        sample: Step = partial(self._sample_step, met)
        steps = STEPS + (sample,) * _SAMPLE_STEPS
        example = finished(draft, grow(draft, draft.between(1, by_weight(self.random, _LENGTHS)), steps))
        kept = (met[each] for each in draft.instructions if each in met)  # Some steps were taken back.
        return Drawn(Content(example.module, [example.arguments]), frozenset().union(*kept))

    def _sample_step(self, met: dict[Instruction, frozenset[Meeting]], draft: Draft, x: Instruction) -> Instruction:
        """An op or a pattern in its own contexts. The value is one of its operands, if it can fill much of one."""
        is_op = self._happens(0.7)
        sample = self.samples.op(self.random, may_be_long=False) if is_op else self.samples.pattern(self.random)
        content, meetings = self._in_contexts(Drawn(sample), _CONTEXT_SHARES)
        if not _can_be_spliced(content) or grid_of(content.module).size > 1:
            raise Unfit
        module = with_flat_boundary(content.module)
        arrays = one_of(self.random, content.inputs)
        open_places = [
            place
            for place, (array, demand) in enumerate(zip(arrays, demands_of(module), strict=True))
            if demand is Demand.NOTHING and array.ndim and array.size <= 4 * shape_of(x).size
        ]
        # Other values could make a loop endless.
        taken = [] if module.has(Trait.LOOPS) else open_places[:1]
        operands = [
            draft.fitted(x, type_of(array), array.shape) if place in taken else draft.given(array)
            for place, array in enumerate(arrays)
        ]
        result = draft.splice(module.entry, operands)
        met[result] = meetings
        return result

    def _followed(self, drawn: Drawn) -> Drawn:
        """By a few steps. Their arguments are the same in every run, and on every device."""
        content = drawn.content
        if not _can_be_spliced(content):
            raise Unfit
        module = with_flat_boundary(content.module)
        draft = self._draft()
        parameters = [draft.parameter(shape) for shape in module.parameter_shapes]
        draft.pool += draft.elements(draft.splice(module.entry, parameters))
        example = finished(draft, grow(draft, draft.between(1, min(_LENGTHS))))
        added = example.arguments[len(parameters) :]
        devices = grid_of(module).size
        if devices > 1:
            added = [np.stack([each] * devices) for each in added]
        followed = replace(example.module, annotations=inner_annotations(module))
        if grid_of(followed) != grid_of(module):  # It no longer returns what its collective gave.
            raise Unfit
        return Drawn(Content(followed, [[*run, *added] for run in content.inputs]), drawn.meetings)


def _can_be_spliced(content: Content) -> bool:
    """A draft would lose its aliases, and what it keeps of StableHLO's spelling."""
    module = content.module
    return is_plain(content) and module.written_in is Dialect.HLO and ALIASES not in module.annotations
