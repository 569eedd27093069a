"""Simulated devices: how many a module has, what each holds during a run, and the messages between them."""

import enum
import re
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from reference.base import limits
from reference.base.errors import Error
from reference.ir.module import Instruction, Module


class Ids(enum.Enum):
    """What the numbers in an op's groups or pairs count."""

    REPLICAS = "replica"  # Each partition has groups of its own.
    PARTITIONS = "partition"  # Each replica has groups of its own.
    WHOLE_REPLICAS = "whole replica"  # A group holds every partition of its replicas.
    DEVICES = "device"


class Grid(NamedTuple):
    """Device number d is partition d % partitions of replica d // partitions."""

    replicas: int = 1
    partitions: int = 1

    @property
    def size(self) -> int:
        return self.replicas * self.partitions

    def count_of(self, ids: Ids) -> int:
        return {Ids.PARTITIONS: self.partitions, Ids.DEVICES: self.size}.get(ids, self.replicas)


def ids_of(instruction: Instruction) -> Ids:
    attributes = instruction.attributes
    if not attributes.get("channel_id"):
        return Ids.REPLICAS
    if "use_global_device_ids" not in attributes:
        return Ids.PARTITIONS
    return Ids.DEVICES if attributes["use_global_device_ids"] else Ids.WHOLE_REPLICAS


_PAIRS = re.compile(r"_xla_send_recv_source_target_pairs=\"?\{((?:\s*\{\s*\d{1,9}\s*,\s*\d{1,9}\s*\}\s*,?)*)\}")


def listed_ids(instruction: Instruction) -> Sequence[Sequence[int]] | None:
    """An op's groups or pairs; None if it has no business with other devices."""
    attributes = instruction.attributes
    if instruction.op.name in ("send", "recv"):
        if found := _PAIRS.search(instruction.annotations.get("frontend_attributes", "")):
            return [(int(a), int(b)) for a, b in re.findall(r"(\d+)\s*,\s*(\d+)", found[1])]
        return None
    if instruction.op.name in ("replica-id", "partition-id"):
        return ()
    return attributes.get("replica_groups", attributes.get("source_target_pairs"))


_GRIDS: WeakKeyDictionary[Module, Grid] = WeakKeyDictionary()


def grid_of(module: Module) -> Grid:
    """From the header, else from the ids that ops name. A module whose devices would all do the same has one."""
    if module not in _GRIDS:
        _GRIDS[module] = _grid_of(module)
    return _GRIDS[module]


def _grid_of(module: Module) -> Grid:
    needed: dict[Ids, int] = {}
    for instruction in module.instructions():
        if (listed := listed_ids(instruction)) is not None:
            ids = ids_of(instruction)
            needed[ids] = max([needed.get(ids, 1), *(number + 1 for group in listed for number in group)])
    if not needed:
        return Grid()
    stated = module.annotations
    replicas = int(stated.get("replica_count", max(needed.get(Ids.REPLICAS, 1), needed.get(Ids.WHOLE_REPLICAS, 1))))
    implied = max(needed.get(Ids.PARTITIONS, 1), -(-needed.get(Ids.DEVICES, 1) // replicas))
    grid = Grid(replicas, int(stated.get("num_partitions", implied)))
    limits.DEVICES.check(grid.size)
    for ids, count in needed.items():
        if count > grid.count_of(ids):
            header = f"replica_count={grid.replicas}, num_partitions={grid.partitions}"
            raise Error(f"an op names {ids.value} {count - 1}, but the module has {header}")
    return grid


class _Network:
    """Devices take turns, so that a run repeats: one goes on until it must wait, and then the lowest that can."""

    def __init__(self, size: int) -> None:
        self._turns = [threading.Semaphore(0) for _ in range(size)]
        self._mail: defaultdict[Hashable, deque[Any]] = defaultdict(deque)
        self._ready = list(range(1, size))  # A heap.
        self._waiting: dict[Hashable, int] = {}  # For each address, the device that waits there.
        self.failure: BaseException | None = None

    def wait_for_turn(self, number: int) -> None:
        self._turns[number].acquire()

    def post(self, address: Hashable, value: Any) -> None:
        """Sending never waits."""
        self._mail[address].append(value)
        if address in self._waiting:
            heappush(self._ready, self._waiting.pop(address))

    def collect(self, number: int, address: Hashable, complaint: str) -> Any:
        if not self._mail[address] and self._ready and not self.failure:
            self._waiting[address] = number
            self._pass_turn()
            self.wait_for_turn(number)
        if self.failure or not self._mail[address]:
            raise Error(complaint)
        return self._mail[address].popleft()

    def leave(self, failure: BaseException | None) -> None:
        self.failure = self.failure or failure
        self._pass_turn()

    def _pass_turn(self) -> None:
        """If no device can go on, one that waits is woken, to find that nothing has come."""
        if self._ready:
            self._turns[heappop(self._ready)].release()
        elif self._waiting:
            address = min(self._waiting, key=self._waiting.__getitem__)
            self._turns[self._waiting.pop(address)].release()


@dataclass
class Device:
    number: int = 0
    grid: Grid = field(default_factory=Grid)
    seed: int = 0
    # Gives the next value from the host, of this shape.
    infeed: Callable[[Any], Any] = lambda shape: None
    outfeed: list[Any] = field(default_factory=list)
    network: _Network = field(default_factory=lambda: _Network(1))
    # For each channel, the senders of the receives that have begun.
    receives: defaultdict[int | None, deque[int | None]] = field(default_factory=lambda: defaultdict(deque))
    trips: int = 0
    most_trips: int | None = None
    generator_state: int = 0

    @cached_property
    def random(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.number])

    def id(self, ids: Ids) -> int:
        replica, partition = divmod(self.number, self.grid.partitions)
        return {Ids.PARTITIONS: partition, Ids.DEVICES: self.number}.get(ids, replica)

    def devices_with(self, ids: Ids, number: int) -> list[int]:
        """The devices that an id stands for, as this device sees it."""
        width = self.grid.partitions
        return {
            Ids.REPLICAS: [number * width + self.id(Ids.PARTITIONS)],
            Ids.PARTITIONS: [self.id(Ids.REPLICAS) * width + number],
            Ids.WHOLE_REPLICAS: list(range(number * width, (number + 1) * width)),
            Ids.DEVICES: [number],
        }[ids]

    def send(self, target: int, channel: Hashable, value: Any) -> None:
        self.network.post((self.number, target, channel), value)

    def receive(self, source: int, channel: Hashable, during: str) -> Any:
        complaint = f"in {during}, device {self.number} waits for device {source}, which never sends"
        return self.network.collect(self.number, (source, self.number, channel), complaint)


_CURRENT: ContextVar[Device] = ContextVar("device")


def current_device() -> Device:
    return _CURRENT.get(None) or Device()


def run_on(devices: Sequence[Device], work: Callable[[Device], Any]) -> list[Any]:
    """Each of several devices gets a thread, so that it can wait in the middle of a loop. Only one runs at a time."""
    network, results = _Network(len(devices)), [None] * len(devices)

    def run(device: Device) -> None:
        device.network, failure, previous = network, None, _CURRENT.set(device)
        try:
            if device.number:
                network.wait_for_turn(device.number)
            if not network.failure:
                with np.errstate(all="ignore"):
                    results[device.number] = work(device)
        except BaseException as error:
            failure = error
        _CURRENT.reset(previous)
        network.leave(failure)

    threads = [threading.Thread(target=run, args=(device,), daemon=True) for device in devices[1:]]
    for thread in threads:
        thread.start()
    run(devices[0])
    for thread in threads if not isinstance(network.failure, KeyboardInterrupt) else ():
        thread.join()
    if network.failure:
        raise network.failure
    return results
