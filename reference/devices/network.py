"""The messages between simulated devices, and the order in which the devices run."""

import threading
from collections import defaultdict, deque
from collections.abc import Hashable
from heapq import heappop, heappush

from reference.base.errors import Error


class Network:
    """Devices take turns, so that a run repeats: one goes on until it must wait, and then the lowest that can."""

    def __init__(self, size: int) -> None:
        self._turns = [threading.Semaphore(0) for _ in range(size)]
        self._mail: defaultdict[Hashable, deque[object]] = defaultdict(deque)
        self._ready = list(range(1, size))  # A heap.
        self._waiting: dict[Hashable, int] = {}  # For each address, the device that waits there.
        self.failure: BaseException | None = None

    def wait_for_turn(self, number: int) -> None:
        self._turns[number].acquire()

    def post(self, address: Hashable, value: object) -> None:
        """Sending never waits."""
        self._mail[address].append(value)
        if address in self._waiting:
            heappush(self._ready, self._waiting.pop(address))

    def collect(self, number: int, address: Hashable, complaint: str) -> object:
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
