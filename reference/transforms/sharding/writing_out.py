"""A program with manual regions as one for a single device, which does the work of each shard in turn.

The devices are followed in step. Each value is kept for each device, and those that are alike are one instruction.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from reference.base.errors import Unsupported
from reference.devices.device import Device
from reference.devices.grid import Grid, Ids, listed_ids
from reference.devices.manual import exits_in
from reference.devices.partitions import partitions_of
from reference.ir.module import Computation, Computations, Instruction, Module
from reference.ir.shapes import Shape, TupleShape, leaves, unflatten
from reference.ir.traits import Trait
from reference.ops.sharding import Split, splits_of
from reference.transforms.rewriting import link
from reference.transforms.sharding.exchanges import Exchange, collected, joined_shards, own_shard
from reference.transforms.sharding.sheet import Sheet, Value

_TRANSFERS = Trait.SENDS | Trait.RECEIVES | Trait.READS_INFEED | Trait.WRITES_OUTFEED

ByDevice: TypeAlias = dict[int, Value]
# For each device and each array of a value, the array's place in a tuple that holds those of all devices.
_Places: TypeAlias = dict[int, tuple[int, ...]]


def without_manual_regions(module: Module) -> Module:
    """Its shardings are still to be dropped. Raises Unsupported, with the cause, if it has no such form."""
    if module.has(Trait.REREADS):
        raise Unsupported("it has a bitcast, which reads a layout that would be lost")
    grid = Grid(1, partitions_of(module))
    sheet = Sheet(module.entry.name)
    writer = _Writer(sheet, grid, tuple(range(grid.size)), _telling_devices_apart(module))
    arguments = [writer.on_all(sheet.copy(each, ())) for each in module.entry.parameters]
    linked = link(module.name, sheet.finished(writer.run(module.entry, arguments)[0]))
    return replace(module, computations=linked.computations, entry=linked.entry)


def _telling_devices_apart(module: Module) -> frozenset[Computation]:
    """The others can be called as they are."""
    found: set[Computation] = set()
    for computation in module.computations:
        for each in computation.live:
            if each.op.has(Trait.MANUAL | _TRANSFERS) or listed_ids(each) is not None or found & set(each.callees):
                found.add(computation)
    return frozenset(found)


@dataclass(frozen=True)
class _Writer:
    sheet: Sheet
    grid: Grid
    devices: tuple[int, ...]  # Those that get here together.
    telling_apart: frozenset[Computation]
    is_manual: bool = False

    def on_all(self, value: Value) -> ByDevice:
        return dict.fromkeys(self.devices, value)

    def on_each(self, make: Callable[[int], Value]) -> ByDevice:
        return {device: make(device) for device in self.devices}

    def run(self, computation: Computation, arguments: Sequence[ByDevice]) -> ByDevice:
        values = dict(zip(computation.parameters, arguments, strict=True))
        between_marks = exits_in(computation)
        inside = replace(self, is_manual=True)
        for each in computation.live:
            if not each.is_parameter:
                writer = inside if each in between_marks else self
                values[each] = writer.written(each, [values[operand] for operand in each.operands])
        return values[computation.root]

    def written(self, old: Instruction, operands: Sequence[ByDevice]) -> ByDevice:
        op = old.op
        if op.has(Trait.MANUAL):
            return self._at_an_edge(old, operands)
        if op.has(_TRANSFERS) and self.is_manual:
            raise Unsupported(f"the {op.name} {old.name} is in a manual region")
        if op.has(Trait.READS_DEVICE_ID):
            ids = Ids.PARTITIONS if op.name == "partition-id" else Ids.REPLICAS
            return self.on_each(lambda own: self.sheet.filled(leaves(old.shape)[0], Device(own, self.grid).id(ids)))
        if listed_ids(old) is not None:
            return self.on_each(lambda own: collected(self._exchange(old, operands, own)))
        if self.telling_apart & set(old.callees):
            return self._entered(old, operands)
        if old.has_effect and not self.is_manual:
            return self.on_all(self._copied(old, [each[0] for each in operands]))
        return self.on_each(lambda own: self._copied(old, [each[own] for each in operands]))

    def _copied(self, old: Instruction, operands: list[Value]) -> Value:
        if old.is_tuple:
            return tuple(operands)
        if old.is_tuple_element:
            return self.sheet.element(operands[0], old.attributes["index"])
        if old.op.has(Trait.SHARDS):
            return operands[0]
        return self.sheet.copy(old, operands)

    def _exchange(self, old: Instruction, operands: Sequence[ByDevice], device: int) -> Exchange:
        arrays = {own: [self.sheet.whole(each[own]) for each in operands] for own in self.devices}
        return Exchange(self.sheet, old, Device(device, self.grid), arrays)

    def _at_an_edge(self, old: Instruction, operands: Sequence[ByDevice]) -> ByDevice:
        given = old.attributes
        if old.op.has(Trait.TAKES_A_SHARD):
            return self._shards(operands[0], given["split"])
        if old.op.has(Trait.JOINS_SHARDS):
            return self._joined(old, operands[0], given["split"])
        shards = list(map(self._shards, operands, splits_of(given["in_shardings"], given["manual_axes"])))
        region = old.callees[0]
        results = self._arrays(replace(self, is_manual=True).run(region, shards), region.root.shape)
        wholes = [
            self._joined(old, {own: arrays[number] for own, arrays in results.items()}, split)
            for number, split in enumerate(splits_of(given["out_shardings"], given["manual_axes"]))
        ]
        return self.on_each(lambda own: _nested(old.shape, (each[own] for each in wholes)))

    def _shards(self, whole: ByDevice, split: Split) -> ByDevice:
        return self.on_each(lambda own: own_shard(self.sheet, self.sheet.whole(whole[own]), split, own))

    def _joined(self, old: Instruction, shards: ByDevice, split: Split) -> ByDevice:
        def seen_by(device: int) -> Instruction:
            (parts,) = self._exchange(old, [shards], device).from_devices(split.partners_of(device))
            return joined_shards(self.sheet, parts, split)

        # Past the last manual region a value is the same on every device.
        return self.on_each(seen_by) if self.is_manual else self.on_all(seen_by(0))

    def _entered(self, old: Instruction, operands: Sequence[ByDevice]) -> ByDevice:
        if old.op.has(Trait.CALLS):
            return self.run(old.callees[0], operands)
        if old.op.has(Trait.LOOPS):
            return self._loop(old, operands[0])
        if old.op.has(Trait.BRANCHES):
            return self._branches(old, operands)
        raise Unsupported(f"the computation of the {old.op.name} {old.name} has a collective or a device id")

    def _loop(self, old: Instruction, start: ByDevice) -> ByDevice:
        """One loop carries the state of all devices. They share an array if they do before and after each trip."""
        first = self._arrays(start, old.shape)
        places = _places_for(first)
        while True:
            inside, state = self._region(old.attributes["body"], first, places)
            following = inside._arrays(inside.run(old.attributes["body"], [state]), old.shape)
            finer = _places_for(places, following)
            if finer == places:
                break
            places = finer
        body = inside.sheet.finished(_packed(following, places))
        inside, state = self._region(old.attributes["condition"], first, places)
        goes_on = inside.run(old.attributes["condition"], [state])
        if len(set(goes_on.values())) > 1:
            return self._apart(old, [start], goes_on)
        condition = inside.sheet.finished(goes_on[self.devices[0]])
        loop = self.sheet.add("while", self.sheet.whole(_packed(first, places)), condition=condition, body=body)
        return self._unpacked(loop, places, old.shape)

    def _branches(self, old: Instruction, operands: Sequence[ByDevice]) -> ByDevice:
        choice, *given = operands
        if len(set(choice.values())) > 1:
            return self._apart(old, operands, choice)
        attributes = old.attributes
        branches = attributes["branch_computations"] or [
            attributes["true_computation"],
            attributes["false_computation"],
        ]
        arguments, sheets, results = [], [], []
        for branch, operand in zip(branches, given, strict=True):
            arrays = self._arrays(operand, branch.parameters[0].shape)
            places = _places_for(arrays)
            inside, argument = self._region(branch, arrays, places)
            arguments.append(self.sheet.whole(_packed(arrays, places)))
            sheets.append(inside.sheet)
            results.append(inside._arrays(inside.run(branch, [argument]), old.shape))
        places = _places_for(*results)
        new = [sheet.finished(_packed(arrays, places)) for sheet, arrays in zip(sheets, results, strict=True)]
        chosen = self.sheet.whole(choice[self.devices[0]])
        if attributes["branch_computations"]:
            whole = self.sheet.add("conditional", chosen, *arguments, branch_computations=Computations(new))
        else:
            whole = self.sheet.add("conditional", chosen, *arguments, true_computation=new[0], false_computation=new[1])
        return self._unpacked(whole, places, old.shape)

    def _apart(self, old: Instruction, operands: Sequence[ByDevice], decision: ByDevice) -> ByDevice:
        """A loop or branch of its own for each set of devices that decide alike."""
        results: ByDevice = {}
        for shared in dict.fromkeys(decision.values()):
            devices = tuple(own for own in self.devices if decision[own] is shared)
            theirs = [{own: each[own] for own in devices} for each in operands]
            results |= replace(self, devices=devices)._entered(old, theirs)
        return results

    def _region(
        self, old: Computation, arrays: dict[int, list[Instruction]], places: _Places
    ) -> tuple["_Writer", ByDevice]:
        """A writer for a computation that takes the arrays of all devices in one tuple, and each device's argument."""
        inside = replace(self, sheet=Sheet(old.name))
        shape = TupleShape(tuple(each.shape for each in _packed(arrays, places)))
        parameter = inside.sheet.add("parameter", shape=shape, number=0)
        return inside, inside._unpacked(parameter, places, old.parameters[0].shape)

    def _arrays(self, value: ByDevice, shape: Shape) -> dict[int, list[Instruction]]:
        return {own: self.sheet.arrays(value[own], shape) for own in self.devices}

    def _unpacked(self, whole: Instruction, places: _Places, shape: Shape) -> ByDevice:
        return self.on_each(lambda own: _nested(shape, (self.sheet.element(whole, place) for place in places[own])))


def _places_for(*samples: Mapping[int, Sequence[Hashable]]) -> _Places:
    """Devices share the place of an array if they have the same one there in every sample."""
    numbers: dict[Hashable, int] = {}
    places = {}
    for device in samples[0]:
        by_array = enumerate(zip(*(sample[device] for sample in samples), strict=True))
        places[device] = tuple(numbers.setdefault(key, len(numbers)) for key in by_array)
    return places


def _packed(arrays: dict[int, list[Instruction]], places: _Places) -> tuple[Instruction, ...]:
    by_place = {place: array for own in places for place, array in zip(places[own], arrays[own], strict=True)}
    return tuple(by_place[place] for place in sorted(by_place))


def _nested(shape: Shape, arrays: Iterable[Value]) -> Value:
    return unflatten([shape], arrays)[0]
