"""Backends with one fault each, for the tests of explain, shrink and sweep."""

import os
import signal
from pathlib import Path

import numpy as np

import reference


def evaluated(text, arguments):
    result = reference.evaluate(reference.parse_hlo(text), *arguments)
    return list(result) if isinstance(result, tuple) else [result]


class Misreads:
    """Reads one piece of a program's text as another."""

    name = "misreads"

    def __init__(self, old, new):
        self.old, self.new = old, new

    def execute(self, program, arguments):
        return evaluated(program.hlo_text.replace(self.old, self.new), arguments)


class FusesBadly:
    """Takes an abs for a negate, if it is of a subtract that nothing else uses."""

    name = "fuses-badly"

    def execute(self, program, arguments):
        text, instructions = program.hlo_text, list(reference.parse_hlo(program.hlo_text).instructions())
        for each in instructions:
            source = each.operands[0] if each.op.name == "abs" else None
            if source and source.op.name == "subtract" and sum(source in x.operands for x in instructions) == 1:
                text = text.replace(f"abs(%{source.name})", f"negate(%{source.name})")
        return evaluated(text, arguments)


class Crashes:
    """On a reverse of three elements or more. It also has an error of another kind, which is easier to reach."""

    name = "crashes"

    def execute(self, program, arguments):
        instructions = list(reference.parse_hlo(program.hlo_text).instructions())
        if any(each.op.name == "reverse" and each.shape.size >= 3 for each in instructions):
            os.kill(os.getpid(), signal.SIGSEGV)
        if len(instructions) < 4:
            raise RuntimeError("too short")
        return evaluated(program.hlo_text, arguments)


class Interrupts(Misreads):
    """Presses Ctrl-C at a given program."""

    def __init__(self, at, old="", new=""):
        super().__init__(old, new)
        self.left = int(at)

    def execute(self, program, arguments):
        self.left -= 1
        if self.left == 0 and not Path("pressed").exists():
            Path("pressed").touch()
            os.kill(os.getppid(), signal.SIGINT)
        return super().execute(program, arguments)


class Bump:
    """Its results are `ulps` too far from zero where the first operand is between `low` and `high`."""

    name = "bump"

    def __init__(self, low, high, ulps):
        self.low, self.high, self.ulps = float(low), float(high), int(ulps)

    def execute(self, program, arguments):
        (result,) = evaluated(program.hlo_text, arguments)
        with np.errstate(all="ignore"):
            first = arguments[0].astype(np.float64)
        bits = result.view(f"u{result.itemsize}")
        bits[(self.low <= first) & (first <= self.high)] += self.ulps
        return [result]


class Flushes:
    name = "flushes"

    def execute(self, program, arguments):
        def flushed(x):
            return np.where(np.abs(x) < np.finfo(x.dtype).smallest_normal, np.copysign(x.dtype.type(0), x), x)

        with np.errstate(all="ignore"):
            return list(map(flushed, evaluated(program.hlo_text, list(map(flushed, arguments)))))


class ManyFaults:
    """Each is in one op, under some condition. `subtract` has two."""

    name = "many-faults"
    spmd = True
    devices = 2

    def compile(self, program):
        module = reference.parse_hlo(program.hlo_text)
        text = program.hlo_text
        if module.opcodes & {"reverse", "transpose"}:
            raise RuntimeError("no kernel")
        subtracts = [each for each in module.instructions() if each.op.name == "subtract"]
        if any(each.shape.size > 40 or each.operands[1].is_constant for each in subtracts):
            text = text.replace(" subtract(", " add(")
        if program.is_sharded or "input_output_alias" in text:
            text = text.replace(" abs(", " negate(")
        text = text.replace(" maximum(", " minimum(")
        calls = []

        def run(arguments):
            calls.append(arguments)
            return evaluated(text, calls[0] if "not" in module.opcodes else arguments)

        return run

    def execute(self, program, arguments):
        return self.compile(program)(arguments)
