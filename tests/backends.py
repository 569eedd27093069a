"""Backends that misbehave on cue, for the harness's tests."""

import os
import signal
import time

import numpy as np

import conformance
import reference


class Plain:
    name = "plain"

    def execute(self, program, arguments):
        result = reference.evaluate(reference.parse_hlo(program.hlo_text), *arguments)
        return list(result) if isinstance(result, tuple) else [result]


class Erratic(Plain):
    """Does what the module's name says."""

    name = "<b>erratic</b>"

    def execute(self, program, arguments):
        results = super().execute(program, arguments)
        match reference.parse_hlo(program.hlo_text).name:
            case "aborts":
                os.write(2, b"Check failed: \xff\x1b[31m <script>alert(1)</script>\n")
                os.abort()
            case "segfaults":
                os.kill(os.getpid(), signal.SIGSEGV)
            case "exits":
                os._exit(0)
            case "hangs":
                time.sleep(600)
            case "raises":
                raise RuntimeError("]]><img src=x onerror=alert(1)>\x00")
            case "declines":
                raise conformance.Unsupported("no such kernel")
            case "chatters":
                print("noise\n" * 100_000)
            case "wrong":
                results[0][1, 2] += 1
            case "wrong_type":
                return [results[0].astype(np.float64)]
            case "wrong_count":
                return results * 2
            case "spoils_arguments":
                arguments[0][...] = 0
        return results


class Shifted(Plain):
    def __init__(self, by):
        self.by = int(by)

    def execute(self, program, arguments):
        return [result + self.by for result in super().execute(program, arguments)]


class Flat(Plain):
    def stored_shape(self, shape, dtype):
        return (int(np.prod(shape)),)

    def execute(self, program, arguments):
        assert all(each.ndim == 1 for each in arguments)
        return super().execute(program, arguments)


class FlatButReturnsLogical(Flat):
    def execute(self, program, arguments):
        return [each.reshape(3, -1) for each in super().execute(program, arguments)]


class Forgets(Flat):
    """Holds on to the first variables that it is given."""

    first = None

    def execute(self, program, arguments):
        self.first = self.first or arguments[-len(program.variables) :]
        return super().execute(program, [*arguments[: -len(self.first)], *self.first])
