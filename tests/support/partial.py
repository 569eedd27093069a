"""A backend that has only some ops, and small programs on each side of what it has."""

from pathlib import Path

import numpy as np

import reference
from conformance import Unsupported
from reference.evaluation import evaluate_flat

PARTIAL = f"{__file__}:Partial"
SUPPORT = """version = 1
types = ["pred", "s32", "f32"]
[ops]
add = true
exponential = true
multiply = true
slice = true
"""
_X = "x = f32[8] parameter(0)\n"
_LOOP = """
body {
  s = (s32[], f32[64,64]) parameter(0)
  i = s32[] get-tuple-element(s), index=0
  x = f32[64,64] get-tuple-element(s), index=1
  d = f32[64,64] dot(x, x), lhs_contracting_dims={1}, rhs_contracting_dims={0}
  ROOT r = tuple(s32[] add(i, s32[] constant(1)), f32[64,64] tanh(d))
}
test {
  s = (s32[], f32[64,64]) parameter(0)
  i = s32[] get-tuple-element(s), index=0
  ROOT r = pred[] compare(i, s32[] constant(5)), direction=LT
}
"""
_PROGRAMS = {
    "add": _X + "ROOT r = add(x, x)",
    "multiply": _X + "ROOT r = multiply(x, x)",
    "sine": _X + "ROOT r = sine(x)",
    "sine_of_sum": _X + "s = add(x, x)\nROOT r = sine(s)",
    "sine_and_cosine": _X + "s = sine(x)\nROOT r = cosine(s)",
    "add_f64": "x = f64[8] parameter(0)\nROOT r = add(x, x)",
    "slice": _X + "ROOT r = f32[2] slice(x), slice={[1:3]}",
    "far_slice": _X + "ROOT r = f32[2] slice(x), slice={[1:7:3]}",
    "sum_of_far_slice": _X + "s = f32[2] slice(x), slice={[1:7:3]}\nROOT r = add(s, s)",
    "exp": _X + "ROOT r = exponential(x)",
    "exp_times": _X + "e = exponential(x)\nROOT r = multiply(e, x)",
    "copy": _X + "c = copy(x)\nROOT r = add(c, x)",
    "deep_loop": "t = tuple(s32[] constant(0), f32[64,64] parameter(0))\nROOT r = while(t), condition=test, body=body",
}


def write_programs(*names, folder="mine"):
    Path(folder).mkdir(exist_ok=True)
    for name in names:
        text = f"{_LOOP if 'loop' in name else ''}\nENTRY main {{\n{_PROGRAMS[name]}\n}}\n"
        Path(folder, f"{name}.hlo").write_text(text)


class Partial:
    """It has no strided slice, no f64 and no sine or cosine."""

    name = "partial <b>"

    def __init__(self, log="", drop="sine", support=None, exp_error="0"):
        self.support = support
        self._log = log
        self._missing = [f"stablehlo.{drop} ", "stablehlo.sine", "stablehlo.cosine", "f64"]
        self._exp_error = float(exp_error)

    def execute(self, program, arguments):
        text = program.stablehlo_text
        if self._log:
            with open(self._log, "a") as log:
                log.write(text)
        for word in self._missing:
            if word in text:
                raise Unsupported(f"no {word}")
        if "[1:7:3]" in text:
            raise Unsupported("no strides")
        results = evaluate_flat(reference.parse_stablehlo(text), arguments)
        if "stablehlo.exponential" in text:
            return [each * np.float32(1 + self._exp_error) for each in results]
        return results
