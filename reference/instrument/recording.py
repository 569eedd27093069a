"""Two copies of a computation: one that returns its cuts too, for the backend, and one that marks them, for bounds."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from reference.devices.manual import exits_in
from reference.instrument.cut_points import (
    LONG_STREAM,
    Fineness,
    carried_cuts,
    cut_edges,
    draws_bits,
    is_cut,
    is_fine_cut,
    is_narrow_addition,
    is_plumbing,
)
from reference.instrument.drafts import Draft
from reference.instrument.loop_records import recording_branches, recording_loop
from reference.instrument.manual_records import recording_manual_computation, through_an_exit
from reference.instrument.reading import Met, Reader, read_branches, read_cut, read_loop
from reference.ir.element_types import Array
from reference.ir.module import Computation, Computations, Instruction
from reference.ir.op import OpClass
from reference.ir.traits import Trait
from reference.ops.custom_calls.lapack import is_lapack
from reference.transforms.flow import Flow


class Manner(NamedTuple):
    fineness: Fineness = Fineness.COARSE
    fenced: bool = False  # With a barrier at each cut, so that no rewrite may reach across it.
    exposed: frozenset[Instruction] = frozenset()  # Further values to return, for `conformance explain`.


class Recorder:
    """`capacities` has the trips that each loop's records hold."""

    def __init__(self, flow: Flow, capacities: Mapping[Instruction, int], manner: Manner, partitions: int) -> None:
        self.flow = flow
        self.partitions = partitions
        self.capacities = capacities
        self.manner = manner
        self.originals: dict[Instruction, Instruction] = {}  # For each mark, the instruction whose value it is.
        self._copies: dict[tuple[Computation, bool], Copies] = {}

    def copies(self, computation: Computation, is_body: bool = False) -> "Copies":
        if (computation, is_body) not in self._copies:
            self._copies[computation, is_body] = Copies(self, computation, is_body)
        return self._copies[computation, is_body]


class _Pair(NamedTuple):
    """One value in both copies."""

    marked: Instruction
    recording: Instruction


class Copies:
    def __init__(self, recorder: Recorder, computation: Computation, is_body: bool = False) -> None:
        self._recorder = recorder
        self._marked = Draft(computation)
        self.draft = Draft(computation)  # The recording copy.
        self.records: list[Instruction] = []
        self._readers: list[Reader] = []
        # Whether any cut comes before other arithmetic. If none does, the results show all that there is to see.
        self.is_deep = False

        self._cut_edges = cut_edges(recorder.flow, computation)
        self._exits = exits_in(computation)
        # For each instruction of the old computation.
        self._pairs: dict[Instruction, _Pair] = {}
        self._roundings: dict[Instruction, int] = {}
        self._additions: dict[Instruction, int] = {}
        self._at_or_after_cut: set[Instruction] = set()
        for old in dict.fromkeys((*computation.parameters, *computation.live)):
            self._add(old)

        root = self._pairs[computation.root]
        if is_body:
            root = self._with_carried_cuts(computation, root)
        self.roundings = self._roundings[computation.root]
        self.result = root.recording
        self.marked = self._marked.finished(root.marked)
        self.recording = self.draft.finished(self.draft.add("tuple", self.result, *self.records))

    def read(self, records: Iterator[Array]) -> Met:
        for reader in self._readers:
            yield from reader(records)

    def _add(self, old: Instruction) -> None:
        records_before = len(self.records)
        readers_before = len(self._readers)
        operands = [self._pairs[each] for each in old.operands]
        for number, operand in enumerate(old.operands):
            if (old, number) in self._cut_edges:
                operands[number] = self._cut_edge(operand, operands[number])
                self.is_deep = True
        pair = self._copied(old, operands)

        roundings = self._count_roundings(old)
        is_in_long_stream = self._count_additions(old) >= LONG_STREAM
        if is_in_long_stream or (not is_cut(old) and is_fine_cut(old, roundings, self._recorder.manner.fineness)):
            pair = self._fine_cut(old, pair)
            roundings = 0
        self._pairs[old] = pair
        self._roundings[old] = roundings
        has_cut = len(self.records) > records_before
        self._note_depth(old, has_cut)
        if has_cut:
            self._leave_manual_regions(old, records_before, readers_before)

    def _leave_manual_regions(self, old: Instruction, first_record: int, first_reader: int) -> None:
        """The instruction's records are a shard's own, if it lies between the ends of a GSPMD region."""
        for end in reversed(self._exits.get(old, ())):
            records = self.records[first_record:]
            readers = self._readers[first_reader:]
            wholes, reader = through_an_exit(self.draft, end, self._recorder.partitions, records, readers)
            self.records[first_record:] = wholes
            self._readers[first_reader:] = [reader]

    def _note_depth(self, old: Instruction, has_cut: bool) -> None:
        follows_cut = not self._at_or_after_cut.isdisjoint(old.operands)
        if follows_cut or has_cut:
            self._at_or_after_cut.add(old)
        passes_on = old.op.only_moves or is_plumbing(old) or old.op.has(Trait.TAKES_A_SHARD | Trait.JOINS_SHARDS)
        if follows_cut and not passes_on:
            self.is_deep = True
        if is_lapack(old):  # Only a cut can be judged by its residual.
            self.is_deep = True
        # Their law is lost when they move, and only a second run shows that they repeat.
        if has_cut and draws_bits(old):
            self.is_deep = True

    def _count_roundings(self, old: Instruction) -> int:
        """The most on any path to the instruction from a cut or a parameter."""
        before = max((self._roundings[each] for each in old.operands), default=0)
        if old.op.has(Trait.CALLS | Trait.RUNS_ON_SHARDS):
            return before + self._recorder.copies(old.callees[0]).roundings
        if is_cut(old):
            return 0
        rounds = old.op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
        return before + 1 if rounds else before

    def _count_additions(self, old: Instruction) -> int:
        """Of the narrow additions in a row that end in this one, those that join two values from earlier cuts."""
        if not is_narrow_addition(old):
            return 0
        before = max(self._additions.get(each, 0) for each in old.operands)
        self._additions[old] = before + self._at_or_after_cut.issuperset(old.operands)
        return self._additions[old]

    def _copied(self, old: Instruction, operands: list[_Pair]) -> _Pair:
        marked = [each.marked for each in operands]
        recording = [each.recording for each in operands]
        pair = self._with_inner_cuts(old, marked, recording)
        if pair:
            return pair
        pair = _Pair(self._marked.clone(old, marked), self.draft.clone(old, recording))
        if is_cut(old) or old in self._recorder.manner.exposed:
            return self._cut(old, pair)
        return pair

    def _with_inner_cuts(
        self, old: Instruction, marked: list[Instruction], recording: list[Instruction]
    ) -> _Pair | None:
        """None, unless it runs a computation that has cuts."""
        if old.op.has(Trait.CALLS):
            return self._call(old, marked, recording)
        if old.op.has(Trait.RUNS_ON_SHARDS):
            return self._manual(old, marked, recording)
        if old.op.has(Trait.LOOPS):
            return self._loop(old, marked, recording)
        if old.op.has(Trait.BRANCHES):
            return self._branches(old, marked, recording)
        return None

    def _fenced(self, value: Instruction) -> Instruction:
        return self.draft.add("opt-barrier", value) if self._recorder.manner.fenced else value

    def _cut(self, original: Instruction, value: _Pair) -> _Pair:
        self._recorder.originals[value.marked] = original
        fenced = self._fenced(value.recording)
        self.records += self.draft.arrays(fenced)
        self._readers.append(partial(read_cut, value.marked))
        return _Pair(value.marked, fenced)

    def _cut_edge(self, original: Instruction, value: _Pair) -> _Pair:
        """Only the users of what this returns see the cut. Others may compute the value anew, and keep its bound."""
        return self._cut(original, _Pair(self._marked.add("copy", value.marked), value.recording))

    def _fine_cut(self, original: Instruction, value: _Pair) -> _Pair:
        """An instruction that is a mark already, or that calls a computation, gets a mark of its own."""
        if value.marked in self._recorder.originals or original.callees:
            return self._cut_edge(original, value)
        return self._cut(original, value)

    def _with_carried_cuts(self, body: Computation, root: _Pair) -> _Pair:
        places = carried_cuts(self._recorder.flow, body)
        if not places:
            return root
        arrays = list(map(_Pair, self._marked.arrays(root.marked), self.draft.arrays(root.recording)))
        is_flat_tuple = body.root.is_tuple and len(body.root.operands) == len(arrays)
        for place in places:
            original = body.root.operands[place] if is_flat_tuple else body.root
            arrays[place] = self._cut_edge(original, arrays[place])
        return _Pair(
            self._marked.nested(body.root.shape, (each.marked for each in arrays)),
            self.draft.nested(body.root.shape, (each.recording for each in arrays)),
        )

    def _unpacked(self, returned: Instruction, reader: Reader) -> Instruction:
        """The result of a recording computation. Its records join this one's."""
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
            result = self._fenced(self.draft.clone(old, recording))
            self.records.append(result)
            self._readers.append(inner.read)
        else:
            returned = self.draft.add("call", *recording, to_apply=inner.recording)
            result = self._unpacked(returned, inner.read)
        return _Pair(self._marked.add("call", *marked, to_apply=inner.marked), result)

    def _manual(self, old: Instruction, marked: list[Instruction], recording: list[Instruction]) -> _Pair | None:
        inner = self._recorder.copies(old.callees[0])
        if not inner.records:
            return None
        self.is_deep |= inner.is_deep
        result, records, reader = recording_manual_computation(self.draft, old, recording, inner.recording, inner.read)
        self.records += records
        self._readers.append(reader)
        return _Pair(self._marked.clone(old, marked, to_apply=inner.marked), result)

    def _loop(self, old: Instruction, marked: list[Instruction], recording: list[Instruction]) -> _Pair | None:
        condition = old.attributes["condition"]
        body = self._recorder.copies(old.attributes["body"], is_body=True)
        if not body.records:
            return None
        self.is_deep = True

        # The condition's answer is a cut too, so that the bounds make the trips that the backend made.
        test = Draft(condition)
        goes_on = test.add("call", test.clone(condition.parameters[0], ()), to_apply=condition)
        self._recorder.originals[goes_on] = condition.root
        marked_loop = self._marked.clone(old, marked, condition=test.finished(goes_on), body=body.marked)

        capacity = self._recorder.capacities.get(old, 1)
        returned = self.draft.add("call", *recording, to_apply=recording_loop(condition, body.recording, capacity))
        result = self._unpacked(returned, partial(read_loop, goes_on, body, capacity))
        return _Pair(marked_loop, result)

    def _branches(self, old: Instruction, marked: list[Instruction], recording: list[Instruction]) -> _Pair | None:
        branches = [self._recorder.copies(each) for each in _branches_of(old)]
        if not any(each.records for each in branches):
            return None
        marked_branches = _as_branches_of(old, [each.marked for each in branches])
        marked_conditional = self._marked.clone(old, marked, **marked_branches)

        with_all_records = recording_branches([each.recording for each in branches])
        returned = self.draft.add("conditional", *recording, **_as_branches_of(old, with_all_records))
        self.records.append(recording[0])  # The choice once more, for the reader of the branches.
        result = self._unpacked(returned, partial(read_branches, branches))
        return _Pair(marked_conditional, result)


def _branches_of(conditional: Instruction) -> Sequence[Computation]:
    attributes = conditional.attributes
    if attributes["true_computation"]:
        return [attributes["true_computation"], attributes["false_computation"]]
    return attributes["branch_computations"]


def _as_branches_of(conditional: Instruction, branches: Sequence[Computation]) -> dict[str, object]:
    """Attributes that name other branches, in the way that the conditional names its own."""
    if conditional.attributes["true_computation"]:
        return {"true_computation": branches[0], "false_computation": branches[1]}
    return {"branch_computations": Computations(branches)}
