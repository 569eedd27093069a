"""The worker process: it loads a backend and runs programs on it until the harness hangs up.

Each message to the harness is a tuple that starts with its kind.
"""

import contextlib
import faulthandler
import gc
import os
import resource
import signal
import sys
import threading
import time
import traceback
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

from conformance import fingerprint
from conformance.backends import load_backend, load_files
from conformance.program import ConversionError, Program, Source, ToolCrash, Unsupported
from conformance.stored_boundary import StoredBoundary, WrongShape
from reference import Error
from reference.hlo.element_types import Array

_FACTS = ("name", "version", "profile", "expectations", "devices", "host_transfers", "batch", "device")


def main() -> None:
    connection = Connection(int(sys.argv[1]))
    os.set_inheritable(connection.fileno(), False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError):  # If Linux runs out of memory, it is to end this process and not the harness.
        Path("/proc/self/oom_score_adj").write_text("1000")
    faulthandler.enable(all_threads=False)
    threading.Thread(target=_end_with_harness, args=(int(sys.argv[2]),), daemon=True).start()
    try:
        name, options, loaded = connection.recv()
        files_of_harness = fingerprint.loaded_files()
        load_files(loaded)
        backend = load_backend(name, options)
        facts = {key: getattr(backend, key, None) for key in _FACTS}
        facts["code"] = fingerprint.digest_of(fingerprint.loaded_files() - files_of_harness)
        connection.send(("ready", {key: str(value) for key, value in facts.items() if value is not None}))
    except Exception as error:
        connection.send(("error", str(error) if isinstance(error, Error) else _where_raised(error)))
        return
    gc.freeze()  # A compiler's modules are many objects for each collection to walk.
    while True:
        try:
            task, arguments = connection.recv()
        except EOFError:
            return
        if task == "run":
            connection.send(_outcome(backend, connection, *arguments))
        else:
            connection.send(_prepared(backend, *arguments) if task == "prepare" else _converted(task, arguments))


def _prepared(backend: Any, sources: list[Source]) -> tuple[str, Any]:
    """Whatever goes wrong here shows again, in its own case, when each program is compiled."""
    with contextlib.suppress(Exception):
        representation = getattr(backend, "stored_shape", None)
        backend.prepare([Program(StoredBoundary(source, representation).source) for source in sources])
    return "done", []


def _converted(function: str, arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        from conformance import conversions

        return "done", [getattr(conversions, function)(*arguments)]
    except Error as error:
        return "done", [error]
    except Exception as error:
        return "invalid", str(error)


def _end_with_harness(harness: int) -> None:
    """A hung backend must not outlive a harness that was killed."""
    while os.getppid() == harness:
        time.sleep(1)
    os.killpg(0, signal.SIGKILL)


def _where_raised(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = "" if isinstance(error, SyntaxError) else f"{frame.filename}:{frame.lineno}: "
    return f"{place}{type(error).__name__}: {error}"


def _outcome(backend: Any, connection: Connection, source: Source, runs: list[list[Array]]) -> tuple[Any, ...]:
    try:
        boundary = StoredBoundary(source, getattr(backend, "stored_shape", None))
        program = Program(boundary.source, lambda feature, how: connection.send(("note", (feature, how))))
        if hasattr(backend, "compile"):
            connection.send(("stage", "compile"))
            execute = backend.compile(program)
        else:
            execute = partial(backend.execute, program)
        connection.send(("stage", "run"))
        return "done", [boundary.restored(_arrays(execute(boundary.stored(arguments)))) for arguments in runs]
    except WrongShape as error:
        return "fail", str(error)
    except Unsupported as error:
        return "unsupported", str(error) or "the backend gave no reason"
    except ToolCrash as error:
        return "tool killed", *error.args
    except ConversionError as error:
        return "invalid", str(error)
    except Exception as error:
        traceback.print_exc()
        return "error", f"{type(error).__name__}: {error}"


def _arrays(results: Any) -> list[Array]:
    if not isinstance(results, list | tuple):
        raise TypeError(f"the backend must return a flat list of arrays, but returned {type(results).__name__}")
    # Copied, since a backend may reuse its buffers in the next run.
    arrays = [np.array(result) for result in results]
    if any(array.dtype.hasobject for array in arrays):
        raise TypeError("the backend must return a flat list of arrays, but its list holds other objects")
    return arrays


if __name__ == "__main__":
    main()
