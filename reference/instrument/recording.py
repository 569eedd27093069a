"""Two copies of a computation: one that returns its cuts too, for the backend, and one that marks them, for bounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from reference.instrument.cut_points import Fineness, carried_cuts, cut_operands, is_cut, is_fine_cut
from reference.instrument.tapes import recording_branches, recording_loop
from reference.ir.element_types import Array
from reference.ir.module import Computation, Computations, Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import Shape, TupleShape, leaves, unflatten
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.custom_calls.lapack import is_lapack
from reference.transforms.flow import Flow
from reference.transforms.verifier import make_computation, make_instruction

# The cuts that a run met, in order: each as its instruction in the marked copy, and the backend's value.
Met: TypeAlias = Iterator[tuple[Instruction, Any]]


class TapeOverflow(Exception):
    """The backend's loop made more trips than its tapes hold."""


class Manner(NamedTuple):
    fineness: Fineness = Fineness.COARSE
    fenced: bool = False  # With a barrier at each cut, so that no rewrite may reach across it.
    exposed: frozenset[Instruction] = frozenset()  # Further values to return, for `conformance explain`.


class Recorder:
    """`capacities` has the trips that each loop's tapes hold."""

    def __init__(self, flow: Flow, capacities: Mapping[Instruction, int], manner: Manner) -> None:
        self.flow = flow
        self.capacities = capacities
        self.manner = manner
        self.originals: dict[Instruction, Instruction] = {}  # For each mark, the instruction whose value it is.
        self._copies: dict[tuple[Computation, bool], Copies] = {}

    def copies(self, computation: Computation, is_body: bool = False) -> "Copies":
        if (computation, is_body) not in self._copies:
            self._copies[computation, is_body] = Copies(self, computation, is_body)
        return self._copies[computation, is_body]


class Draft:
    """A computation in the making, whose instructions keep the names that they had."""

    def __init__(self, old: Computation) -> None:
        self._old = old
        self._written: list[Instruction] = []
        taken = {each.name for each in old.instructions}
        self._names = (name for number in count() if (name := f"cut.{number}") not in taken)

    def add(self, opcode: str, *operands: Instruction, **attributes: Any) -> Instruction:
        self._written.append(make_instruction(next(self._names), OPS[opcode], None, operands, attributes))
        return self._written[-1]

    def clone(self, old: Instruction, operands: Sequence[Instruction], **attributes: Any) -> Instruction:
        annotations = {key: text for key, text in old.annotations.items() if key != "control-predecessors"}
        self._written.append(
            replace(old, operands=tuple(operands), attributes={**old.attributes, **attributes}, annotations=annotations)
        )
        return self._written[-1]

    def parts(self, value: Instruction) -> list[Instruction]:
        assert isinstance(value.shape, TupleShape)
        return [self.add("get-tuple-element", value, index=index) for index in range(len(value.shape.parts))]

    def arrays(self, value: Instruction) -> list[Instruction]:
        is_tuple = isinstance(value.shape, TupleShape)
        return [array for part in self.parts(value) for array in self.arrays(part)] if is_tuple else [value]

    def nested(self, shape: Shape, arrays: Iterator[Instruction]) -> Instruction:
        if not isinstance(shape, TupleShape):
            return next(arrays)
        return self.add("tuple", *[self.nested(part, arrays) for part in shape.parts])

    def finished(self, root: Instruction) -> Computation:
        return make_computation(self._old.name, self._written, root)


class _Pair(NamedTuple):
    marked: Instruction
    recording: Instruction


class Copies:
    def __init__(self, recorder: Recorder, computation: Computation, is_body: bool = False) -> None:
        self._recorder = recorder
        self._marked = Draft(computation)
        self.draft = Draft(computation)
        self.records: list[Instruction] = []
        self._readers: list[Callable[[Iterator[Array]], Met]] = []
        # Whether any cut comes before other arithmetic. If none does, the results show all that there is to see.
        self.is_deep = False
        pairs: dict[Instruction, _Pair] = {}
        after_cut: set[Instruction] = set()
        roundings: dict[Instruction, int] = {}
        for old in dict.fromkeys((*computation.parameters, *computation.live)):
            before = len(self.records)
            operands = [pairs[each] for each in old.operands]
            for number in cut_operands(recorder.flow, old):
                operands[number] = self._cut_edge(old.operands[number], operands[number])
                self.is_deep = True
            pairs[old] = self._copied(old, operands)
            roundings[old] = self._roundings(old, [roundings[each] for each in old.operands])
            if not is_cut(old) and is_fine_cut(old, roundings[old], recorder.manner.fineness):
                is_marked = pairs[old].marked in recorder.originals
                cut = self._cut_edge if is_marked or old.callees else self._cut
                pairs[old] = cut(old, pairs[old])
                roundings[old] = 0
            follows_cut = not after_cut.isdisjoint(old.operands)
            if follows_cut or len(self.records) > before:
                after_cut.add(old)
            passes_on = old.op.only_moves or (old.op.op_class is OpClass.STRUCTURE and not old.callees)
            self.is_deep |= follows_cut and not passes_on
            self.is_deep |= is_lapack(old)  # Only a cut can be judged by its residual.
        root = self._with_carried_cuts(computation, pairs[computation.root]) if is_body else pairs[computation.root]
        self.roundings = roundings[computation.root]
        self.result, self.marked = root.recording, self._marked.finished(root.marked)
        self.recording = self.draft.finished(self.draft.add("tuple", self.result, *self.records))

    def read(self, records: Iterator[Array]) -> Met:
        for reader in self._readers:
            yield from reader(records)

    def _roundings(self, old: Instruction, before: list[int]) -> int:
        """The most on any path to the instruction from a cut or a parameter."""
        if old.op.has(Trait.CALLS):
            return max(before, default=0) + self._recorder.copies(old.callees[0]).roundings
        rounds = old.op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
        return 0 if is_cut(old) else max(before, default=0) + rounds

    def _copied(self, old: Instruction, operands: list[_Pair]) -> _Pair:
        marked = [each.marked for each in operands]
        recording = [each.recording for each in operands]
        special = {"call": self._call, "fusion": self._call, "while": self._loop, "conditional": self._branches}
        if old.op.name in special and (pair := special[old.op.name](old, marked, recording)):
            return pair
        pair = _Pair(self._marked.clone(old, marked), self.draft.clone(old, recording))
        return self._cut(old, pair) if is_cut(old) or old in self._recorder.manner.exposed else pair

    def _fenced(self, value: Instruction) -> Instruction:
        return self.draft.add("opt-barrier", value) if self._recorder.manner.fenced else value

    def _cut(self, original: Instruction, value: _Pair) -> _Pair:
        self._recorder.originals[value.marked] = original
        fenced = self._fenced(value.recording)
        self.records += self.draft.arrays(fenced)
        self._readers.append(partial(_read_cut, value.marked))
        return _Pair(value.marked, fenced)

    def _cut_edge(self, original: Instruction, value: _Pair) -> _Pair:
        """Only the users of what this returns see the cut. Others may compute the value anew, and keep its bound."""
        return self._cut(original, _Pair(self._marked.add("copy", value.marked), value.recording))

    def _with_carried_cuts(self, body: Computation, root: _Pair) -> _Pair:
        places = carried_cuts(self._recorder.flow, body)
        if not places:
            return root
        arrays = list(map(_Pair, self._marked.arrays(root.marked), self.draft.arrays(root.recording)))
        is_flat_tuple = body.root.is_tuple and len(body.root.operands) == len(arrays)
        for place in places:
            arrays[place] = self._cut_edge(body.root.operands[place] if is_flat_tuple else body.root, arrays[place])
        return _Pair(
            self._marked.nested(body.root.shape, (each.marked for each in arrays)),
            self.draft.nested(body.root.shape, (each.recording for each in arrays)),
        )

    def _unpacked(self, returned: Instruction, reader: Callable[[Iterator[Array]], Met]) -> Instruction:
        result, *records = self.draft.parts(returned)
        self.records += records
        self._readers.append(reader)
        return result

    def _call(self, old: Instruction, marked: list[Instruction], recording: list[Instruction]) -> _Pair | None:
        inner = self._recorder.copies(old.callees[0])
        if not inner.records:
            return None
        self.is_deep |= inner.is_deep
        if inner.records == [inner.result]:  # So a fusion that ends in its one cut stays a fusion.
            self.records.append(result := self._fenced(self.draft.clone(old, recording)))
            self._readers.append(inner.read)
        else:
            result = self._unpacked(self.draft.add("call", *recording, to_apply=inner.recording), inner.read)
        return _Pair(self._marked.add("call", *marked, to_apply=inner.marked), result)

    def _loop(self, old: Instruction, marked: list[Instruction], recording: list[Instruction]) -> _Pair | None:
        condition = old.attributes["condition"]
        body = self._recorder.copies(old.attributes["body"], is_body=True)
        if not body.records:
            return None
        self.is_deep, capacity, test = True, self._recorder.capacities.get(old, 1), Draft(condition)
        goes_on = test.add("call", test.clone(condition.parameters[0], ()), to_apply=condition)
        self._recorder.originals[goes_on] = condition.root
        returned = self.draft.add("call", *recording, to_apply=recording_loop(condition, body.recording, capacity))
        return _Pair(
            self._marked.clone(old, marked, condition=test.finished(goes_on), body=body.marked),
            self._unpacked(returned, partial(_read_loop, goes_on, body, capacity)),
        )

    def _branches(self, old: Instruction, marked: list[Instruction], recording: list[Instruction]) -> _Pair | None:
        keys = [key for key in ("true_computation", "false_computation") if old.attributes[key]]
        callees = [old.attributes[key] for key in keys] or old.attributes["branch_computations"]
        branches = list(map(self._recorder.copies, callees))
        if not any(each.records for each in branches):
            return None

        def named(computations: Sequence[Computation]) -> dict[str, Any]:
            return dict(zip(keys, computations, strict=False)) or {"branch_computations": Computations(computations)}

        widened = recording_branches([each.recording for each in branches])
        returned = self.draft.add("conditional", *recording, **named(widened))
        self.records.append(recording[0])  # Once more, for the reader of the branches.
        return _Pair(
            self._marked.clone(old, marked, **named([each.marked for each in branches])),
            self._unpacked(returned, partial(_read_branches, branches)),
        )


def _read_cut(mark: Instruction, records: Iterator[Array]) -> Met:
    yield mark, unflatten([mark.shape], islice(records, len(leaves(mark.shape))))[0]


def _read_loop(goes_on: Instruction, body: Copies, capacity: int, records: Iterator[Array]) -> Met:
    trips, *tapes = islice(records, 1 + len(body.records))
    for trip in range(min(int(trips), capacity)):
        yield goes_on, np.asarray(True)
        yield from body.read(tape[trip, ...] for tape in tapes)
    if trips > capacity:
        raise TapeOverflow
    yield goes_on, np.asarray(False)


def _read_branches(branches: list[Copies], records: Iterator[Array]) -> Met:
    choice = next(records)
    index = 1 - int(choice) if choice.dtype == bool else int(choice)
    own = [list(islice(records, len(branch.records))) for branch in branches]
    index = index if 0 <= index < len(branches) else -1
    yield from branches[index].read(iter(own[index]))
