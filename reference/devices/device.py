"""One simulated device: what it holds during a run, and how several are run together."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from reference.devices.grid import Grid, Ids
from reference.devices.network import Network
from reference.ir.shapes import Shape

T = TypeVar("T")


@dataclass
class Device:
    number: int = 0
    grid: Grid = field(default_factory=Grid)
    seed: int = 0
    # Gives the next value from the host, of this shape.
    infeed: Callable[[Shape], object] = lambda shape: None
    outfeed: list[Any] = field(default_factory=list)
    network: Network = field(default_factory=lambda: Network(1))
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

    def send(self, target: int, channel: Hashable, value: object) -> None:
        self.network.post((self.number, target, channel), value)

    def receive(self, source: int, channel: Hashable, during: str) -> Any:
        complaint = f"in {during}, device {self.number} waits for device {source}, which never sends"
        return self.network.collect(self.number, (source, self.number, channel), complaint)


_CURRENT: ContextVar[Device] = ContextVar("device")


def current_device() -> Device:
    return _CURRENT.get(None) or Device()


def run_on(devices: Sequence[Device], work: Callable[[Device], T]) -> list[T]:
    """Each of several devices gets a thread, so that it can wait in the middle of a loop. Only one runs at a time."""
    network = Network(len(devices))
    results: dict[int, T] = {}

    def run(device: Device) -> None:
        device.network = network
        failure = None
        previous = _CURRENT.set(device)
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
    if not isinstance(network.failure, KeyboardInterrupt):
        for thread in threads:
            thread.join()
    if network.failure:
        raise network.failure
    return [results[number] for number in range(len(devices))]
