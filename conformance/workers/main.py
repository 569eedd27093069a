"""The worker process: it loads a backend and runs programs on it until the harness hangs up."""

import contextlib
import faulthandler
import gc
import importlib
import os
import resource
import socket
import sys
import traceback
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from conformance.backends import load_backend, load_files
from conformance.backends.command import CommandBackend, DeviceError
from conformance.backends.members import check_methods, declared_facts
from conformance.delivery.case_folder import MisfitOutput
from conformance.delivery.errors import UnfitJax
from conformance.protocol import Facts, Program, Source, ToolCrash, Unsupported
from conformance.workers import fingerprint
from conformance.workers.channel import Answer, Channel, Converting, Ending, Note, Stage, killed
from conformance.workers.stored_boundary import StoredBoundary, WrongShape
from reference import Error
from reference.base.errors import CircumstanceError, is_circumstantial
from reference.ir.element_types import Array
from reference.ir.module import Dialect

# By its HLO, the dialects in which `prepare` read each program. The backend need not read it again to run it.
_ReadAhead: TypeAlias = dict[str, set[Dialect]]


def main() -> None:
    end = socket.socket(fileno=int(sys.argv[1]))
    end.set_inheritable(False)
    channel = Channel(end)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError):  # If Linux runs out of memory, it is to end this process and not the harness.
        Path("/proc/self/oom_score_adj").write_text("1000")
    faulthandler.enable(all_threads=False)
    # Otherwise JAX takes three quarters of a GPU's memory in the first worker, and leaves the others too little.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    try:
        backend, facts = _loaded(*channel.receive())
    except Exception as error:
        channel.send(Answer(Ending.ERROR, str(error) if isinstance(error, Error) else _where_raised(error)))
        return
    channel.send(Answer(outputs=[facts]))
    gc.freeze()  # A compiler's modules are many objects for each collection to walk.
    read_ahead: _ReadAhead = {}
    while True:
        try:
            task, arguments = channel.receive()
        except EOFError:
            return
        if task == "run":
            channel.send(_ran(backend, channel, read_ahead, *arguments))
        elif task == "prepare":
            channel.send(_prepared(backend, read_ahead, *arguments))
        else:
            channel.send(_converted(task, arguments))
        del arguments  # A model's weights must not be held twice while the next task arrives.


def _loaded(name: str, options: dict[str, str], files: Sequence[Path]) -> tuple[Any, Facts]:
    files_of_harness = fingerprint.loaded_files()
    load_files(files)
    backend = load_backend(name, options)
    check_methods(backend)
    facts = declared_facts(backend)
    code_files = fingerprint.loaded_files() - files_of_harness
    if isinstance(backend, CommandBackend):
        code_files |= backend.code_files
    code = fingerprint.digest_of(code_files)
    return backend, replace(facts, code=code)


def _prepared(backend: Any, read_ahead: _ReadAhead, sources: list[Source]) -> Answer:
    """Whatever goes wrong here shows again, in its own case, when each program is compiled."""
    read_ahead.clear()
    with contextlib.suppress(Exception):
        programs = []
        for source in sources:
            stored = StoredBoundary(source, getattr(backend, "stored_shape", None)).source
            read = read_ahead.setdefault(source.hlo_text, set())
            programs.append(Program(stored, on_reading=read.add))
        backend.prepare(programs)
    return Answer()


def _converted(name: str, arguments: tuple[object, ...]) -> Answer:
    home, _, function = name.partition(".")
    try:
        module = importlib.import_module(f"conformance.delivery.{home}")
        return Answer(outputs=[getattr(module, function)(*arguments)])
    except Error as error:
        # Pickling keeps an error's type, but not what caused it.
        return Answer(outputs=[CircumstanceError(*error.args) if is_circumstantial(error) else error])
    except Exception as error:
        return Answer(Ending.INVALID, str(error))


def _where_raised(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = "" if isinstance(error, SyntaxError) else f"{frame.filename}:{frame.lineno}: "
    return f"{place}{type(error).__name__}: {error}"


def _ran(backend: Any, channel: Channel, read_ahead: _ReadAhead, source: Source, runs: list[list[Array]]) -> Answer:
    for dialect in read_ahead.get(source.hlo_text, ()):
        channel.send(dialect)
    try:
        boundary = StoredBoundary(source, getattr(backend, "stored_shape", None))
        program = Program(
            boundary.source,
            on_note=lambda feature, how: channel.send(Note(feature, how)),
            on_converting=lambda is_under_way: channel.send(Converting(is_under_way)),
            on_reading=channel.send,
        )
        if isinstance(backend, CommandBackend):
            channel.send(Stage.RUN)
            return Answer(outputs=backend.execute_all(program, runs))
        if getattr(backend, "compile", None):
            channel.send(Stage.COMPILE)
            execute = backend.compile(program)
        else:
            execute = partial(backend.execute, program)
        channel.send(Stage.RUN)
        outputs = []
        for arguments in runs:
            results = execute(boundary.stored(arguments))
            outputs.append(boundary.restored(_arrays(results)))
        return Answer(outputs=outputs)
    except (WrongShape, MisfitOutput) as error:
        return Answer(Ending.FAIL, str(error))
    except Unsupported as error:
        return Answer(Ending.UNSUPPORTED, str(error) or "the backend gave no reason")
    except ToolCrash as error:
        return killed(*error.args)
    except UnfitJax as error:
        channel.send(error)  # It stops the run.
        return Answer(Ending.ERROR, str(error))
    except DeviceError as error:
        return Answer(Ending.ERROR, str(error))
    except Exception as error:
        traceback.print_exc()
        return Answer(Ending.ERROR, f"{type(error).__name__}: {error}")


def _arrays(results: object) -> list[Array]:
    if not isinstance(results, list | tuple):
        raise TypeError(f"the backend must return a flat list of arrays, but returned {type(results).__name__}")
    # Copied, since a backend may reuse its buffers in the next run.
    arrays = [np.array(result) for result in results]
    if any(array.dtype.hasobject for array in arrays):
        raise TypeError("the backend must return a flat list of arrays, but its list holds other objects")
    return arrays


if __name__ == "__main__":
    main()
