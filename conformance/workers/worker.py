"""The harness's handle on a worker process. A backend that aborts, hangs or eats memory costs one case."""

import contextlib
import fcntl
import math
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.delivery.errors import NOT_DELIVERED, UnfitJax
from conformance.protocol import Capabilities, Facts, Source
from conformance.workers.channel import Answer, Channel, Converting, Ending, Note, Stage, killed
from conformance.workers.family import Family
from reference import Error
from reference.ir.element_types import Array
from reference.ir.module import Dialect

_START_SECONDS = 300.0
_CONVERSION_SECONDS = 300.0  # Beside --timeout, which is the backend's alone.
_LAG_SECONDS = 5.0  # How far a busy harness may be behind with a worker's messages.
_EXIT_SECONDS = 5.0
_KEPT_OUTPUT_BYTES = 6000
_FLOOD_BYTES = 2**24


@dataclass(frozen=True)
class Outcome:
    """What became of one task."""

    status: Ending = Ending.DONE
    message: str = ""
    outputs: list[Any] = field(default_factory=list)  # For a program, each run's arrays.
    notes: dict[str, str] = field(default_factory=dict)
    stage: Stage = Stage.NONE
    signal: str = ""
    output_text: str = ""
    seconds: float = 0.0
    # The dialects in which the backend read the program. It most likely ran the first.
    dialects: Sequence[Dialect] = (Dialect.HLO,)
    has_read: bool = True  # False if it read the program in neither dialect, as a backend of graphs does.


@dataclass
class _Progress:
    """What the worker has said of a task so far."""

    notes: dict[str, str] = field(default_factory=dict)
    stage: Stage = Stage.NONE
    read: set[Dialect] = field(default_factory=set)

    @property
    def dialects(self) -> list[Dialect]:
        """One that compiles StableHLO may well look at the HLO too. The reverse is rare."""
        return [each for each in (Dialect.STABLEHLO, Dialect.HLO) if each in self.read] or [Dialect.HLO]


class _WorkerLostError(Exception):
    """The process has died, or is given up. The harness answers in its place."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer


class _Clock:
    """The time that a task has left. The harness's own conversions have an allowance apart."""

    def __init__(self, timeout: float) -> None:
        self.is_converting = False
        self._allowed = {False: timeout, True: max(timeout, _CONVERSION_SECONDS)}
        self._spent = {False: 0.0, True: 0.0}
        self._since = time.monotonic()

    def switch(self, is_converting: bool) -> None:
        now = time.monotonic()
        self._spent[self.is_converting] += now - self._since
        self._since = now
        self.is_converting = is_converting

    def check(self, grace: float = 0.0) -> None:
        allowed = self._allowed[self.is_converting]
        spent = self._spent[self.is_converting] + time.monotonic() - self._since
        if spent > allowed + grace:
            who = "the converter" if self.is_converting else "the backend"
            raise _WorkerLostError(Answer(Ending.TIMEOUT, f"{who} gave no answer within {allowed:g} s"))


class Worker:
    def __init__(
        self, backend: str, options: dict[str, str], loaded: Sequence[Path] = (), most_bytes: float = math.inf
    ) -> None:
        self._request = (backend, options, loaded)
        self._most_bytes = most_bytes
        self.tasks = 0  # How many the present process has been given.
        self._family: Family | None = None
        self._is_ready = False
        self._is_cancelled = False
        self._facts: Facts | None = None

    def launch(self) -> None:
        """Start loading the backend, without waiting for it."""
        ours, theirs = socket.socketpair()
        self._channel = Channel(ours, self._check_on_process)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  It lives as long as the process.
        fcntl.fcntl(self._log, fcntl.F_SETFL, os.O_APPEND)  # So that it can be emptied between cases.
        command = [sys.executable, "-P", "-u", "-m", "conformance.workers.main", str(theirs.fileno())]
        with theirs:
            self._family = Family(command, theirs.fileno(), self._log)
        self._clock = _Clock(_START_SECONDS)
        with contextlib.suppress(_WorkerLostError):  # It shows again in `facts`.
            self._send(self._request)

    def facts(self) -> Facts:
        """What the backend declares. Raises Error if it cannot be loaded."""
        if self._family is None:
            self.launch()
        if self._is_ready and self._facts:
            return self._facts
        self._clock = _Clock(_START_SECONDS)
        try:
            answer = self._await_answer(_Progress())
        except _WorkerLostError as lost:
            answer = Answer(Ending.CRASH, f"{lost.answer.message}\n{self._take_output()}")
        if answer.status != Ending.DONE:
            self.stop()
            raise Error(f"cannot load the backend: {answer.message}".rstrip())
        facts: Facts = answer.outputs[0]
        self._is_ready = True
        self._facts = facts
        return facts

    @property
    def capabilities(self) -> Capabilities:
        """The defaults, if the backend has never loaded."""
        try:
            facts = self._facts or self.facts()
        except Error:
            return Capabilities()
        return facts.capabilities

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        arguments = (source, [list(each) for each in runs])
        is_fresh = not self.tasks
        outcome = self._ask("run", arguments, timeout)
        if outcome.stage == Stage.CONVERT and outcome.status == Ending.CRASH and not is_fresh:
            # An earlier case may have corrupted the process, and that must not get this one declined.
            outcome = self._ask("run", arguments, timeout)
        if outcome.stage != Stage.CONVERT or self._is_cancelled:
            return outcome
        complaint = outcome.output_text.partition("\n")[0]
        cause = outcome.message.replace("the backend", "the converter")
        message = f"{NOT_DELIVERED}: {cause}\n{complaint}".rstrip()
        return Outcome(Ending.UNSUPPORTED, message, output_text=outcome.output_text, seconds=outcome.seconds)

    def prepare(self, sources: Sequence[Source], timeout: float) -> Outcome:
        return self._ask("prepare", (sources,), timeout)

    def convert(self, function: str, arguments: tuple[object, ...], timeout: float) -> Outcome:
        """Call a function in `conformance.delivery`, named as "module.function". The outcome has its result."""
        return self._ask(function, arguments, timeout)

    def _ask(self, task: str, arguments: tuple[object, ...], timeout: float) -> Outcome:
        if self._is_cancelled:
            return Outcome(Ending.TIMEOUT, "the run was interrupted")
        if self._is_spent():
            self.stop()
        try:
            self.facts()
        except Error as error:
            return Outcome(Ending.CRASH, str(error))
        self._take_output()
        self.tasks += 1
        start = time.monotonic()
        self._clock = _Clock(timeout)
        progress = _Progress()
        is_usable = False
        try:
            self._send((task, arguments))
            answer = self._await_answer(progress)
            is_usable = True
        except _WorkerLostError as lost:
            answer = lost.answer
            if self._clock.is_converting:
                progress.stage = Stage.CONVERT
        finally:
            seconds = time.monotonic() - start
            output_text = self._take_output()
            if not is_usable:  # After Ctrl-C too: this task's answer must not be taken for the next one's.
                self.stop()
        return Outcome(
            status=answer.status,
            message=answer.message,
            outputs=answer.outputs,
            notes=progress.notes,
            stage=progress.stage,
            signal=answer.signal,
            output_text=output_text,
            seconds=seconds,
            dialects=progress.dialects,
            has_read=bool(progress.read),
        )

    def _await_answer(self, progress: _Progress) -> Answer:
        """What the worker says on the way goes into `progress`."""
        while True:
            match self._receive():
                case Answer() as answer:
                    return answer
                case Note(feature, how):
                    progress.notes[feature] = how
                case Stage() as stage:
                    progress.stage = stage
                case Dialect() as dialect:
                    progress.read.add(dialect)
                case Converting(is_under_way):
                    self._clock.switch(is_under_way)
                case UnfitJax() as error:
                    raise error
            self._clock.check(grace=_LAG_SECONDS)  # A backend may hang in a loop that makes notes.

    def _send(self, message: object) -> None:
        try:
            self._channel.send(message)
        except OSError:
            raise _WorkerLostError(self._ending()) from None

    def _receive(self) -> object:
        try:
            return self._channel.receive()
        except _WorkerLostError:
            raise
        except (EOFError, OSError):
            raise _WorkerLostError(self._ending()) from None
        except MemoryError:
            raise
        except Exception as error:
            cause = f"the backend's process sent what cannot be read: {error!r}"
            raise _WorkerLostError(Answer(Ending.CRASH, cause)) from None

    def _check_on_process(self) -> None:
        """Raises if there is no point in waiting for it any longer."""
        if self._is_cancelled or not self._family:
            raise _WorkerLostError(Answer(Ending.TIMEOUT, "the run was interrupted"))
        if self._family.head.poll() is not None:
            raise _WorkerLostError(self._ending())
        self._clock.check()
        if self._family.bytes_used() > self._most_bytes:
            most = f"{self._most_bytes / 2**30:.3g} GiB"
            cause = f"the backend ran out of memory: it took more than the {most} that --memory allows"
            raise _WorkerLostError(Answer(Ending.CRASH, cause))
        if os.fstat(self._log.fileno()).st_size > _FLOOD_BYTES:  # Endless printing must not fill the disk.
            self._log.truncate(_KEPT_OUTPUT_BYTES)

    def _ending(self) -> Answer:
        assert self._family
        try:
            code = self._family.head.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return Answer(Ending.CRASH, "the backend closed its connection to the harness")
        if code < 0:
            return killed("the backend's process", -code)
        return Answer(Ending.CRASH, f"the backend's process exited with status {code}")

    def _is_spent(self) -> bool:
        """Dead, or so full of what earlier cases left behind that it would count against the next one."""
        if not self._family:
            return False
        if self._family.head.poll() is not None:
            return True
        return self.tasks > 0 and self._family.bytes_used(with_children=False) > self._most_bytes * 0.75

    def _take_output(self) -> str:
        """What the worker printed since the last call: the start, which names a failed check, and the end."""
        size = os.fstat(self._log.fileno()).st_size
        text = os.pread(self._log.fileno(), _KEPT_OUTPUT_BYTES, 0)
        if size > _KEPT_OUTPUT_BYTES:
            half = _KEPT_OUTPUT_BYTES // 2
            text = text[:half] + b"\n[...]\n" + os.pread(self._log.fileno(), half, size - half)
        self._log.truncate(0)
        return "\n".join(line for line in text.decode(errors="replace").splitlines() if line.strip())

    def cancel(self) -> None:
        """From any thread: give up waiting for the backend."""
        self._is_cancelled = True

    def restart(self) -> None:
        """Unless the process is fresh already. If the backend no longer loads, the next task says so."""
        if self.tasks:
            self.stop()
        with contextlib.suppress(Error):
            if not self._is_cancelled:
                self.facts()

    def stop(self) -> None:
        """End the process, and any that it started. The next case starts a new one."""
        family = self._family
        self._family = None
        self._is_ready = False
        self.tasks = 0
        if family:
            family.end()
            self._channel.close()
            self._log.close()
