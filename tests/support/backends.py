"""Backends that misbehave on cue, for the harness's tests."""

import json
import os
import signal
import time
from pathlib import Path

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

    def __init__(self, marks="."):
        self.marks = Path(marks)

    def is_first_time(self, name):
        is_first = not (self.marks / f"{name}.seen").exists()
        (self.marks / f"{name}.seen").touch()
        return is_first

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
            case "hogs":
                held = [bytearray(b"x") * 2**26 for _ in range(12)]
                time.sleep(len(held))
            case "flaky" if self.is_first_time("flaky"):
                results[0] += 1
            case "stalls_once" if self.is_first_time("stalls_once"):
                time.sleep(600)
            case "poisons":
                self.execute = lambda program, arguments: 1 / 0
                raise RuntimeError("device lost")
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


class DiesCompiling(Plain):
    def compile(self, program):
        os.abort()


class Declines:
    def execute(self, program, arguments):
        raise conformance.Unsupported("not yet")


class Rough(Plain):
    """Has no complex numbers, flushes f16 results, and has a tanh that is this many steps too large in f32."""

    def __init__(self, steps="0"):
        self.steps = int(steps)

    def execute(self, program, arguments):
        if "c64" in program.hlo_text or "c128" in program.hlo_text:
            raise conformance.Unsupported("no complex numbers")
        (result,) = super().execute(program, arguments)
        if result.dtype == np.float16:
            return [np.where(np.abs(result) < 2.0**-14, np.copysign(np.float16(0), result), result)]
        if " tanh(" in program.hlo_text and result.dtype == np.float32:
            is_plain = (np.abs(result) > 0.01) & (np.abs(result) < 0.9)
            return [(result.view(np.int32) + np.int32(self.steps) * is_plain).view(np.float32)]
        return [result]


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


class OnCue(Plain):
    """Treats each module as cues.json says, so that a test can change its ways and not its code."""

    def __init__(self):
        if self.cue("loading") == "stalls":
            self.stall()

    def cue(self, name):
        file = Path("cues.json")
        return json.loads(file.read_text()).get(name) if file.exists() else None

    def stall(self):
        Path("stalled").touch()
        while not Path("go").exists():
            time.sleep(0.02)

    def execute(self, program, arguments):
        (result,) = super().execute(program, arguments)
        match self.cue(reference.parse_hlo(program.hlo_text).name):
            case "declines":
                raise conformance.Unsupported("no such kernel")
            case "returns nothing":
                return []
            case "stalls":
                self.stall()
            case "kills its harness":
                os.kill(os.getppid(), signal.SIGKILL)
            case int(wrong):
                result.flat[:wrong] += 1
        return [result]


class Logging(Erratic):
    """Wrong on each case whose name starts with "bad". It logs each run, with its process."""

    def execute(self, program, arguments):
        name = program.hlo_text.split()[1].strip("%,")
        with open("log", "a", encoding="utf-8") as log:
            print(name, os.getpid(), file=log)
        results = super().execute(program, arguments)
        return [each + 1 for each in results] if name.startswith("bad") else results
