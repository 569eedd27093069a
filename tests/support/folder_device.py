"""A device that answers case folders with the reference. As a script, it takes a fault's name and one folder."""

import sys
from pathlib import Path

import numpy as np

from cases.case import Content
from reference import parse_hlo, parse_stablehlo
from reference.evaluation import evaluate_flat
from reference.ir.element_types import BY_NAME

# From end to end its bounds say nothing, and its sums are long enough for rounding to hide a term.
DEEP = """ENTRY m {
  x = bf16[4,48] parameter(0)
  w = bf16[48,48] parameter(1)
  a = dot(x, w), lhs_contracting_dims={1}, rhs_contracting_dims={0}
  b = dot(tanh(a), w), lhs_contracting_dims={1}, rhs_contracting_dims={0}
  ROOT c = dot(tanh(b), w), lhs_contracting_dims={1}, rhs_contracting_dims={0}
}"""


def deep_content(random):
    inputs = [random.normal(size=(4, 48)), random.normal(size=(48, 48)) / 7]
    return Content(parse_hlo(DEEP), [[each.astype(BY_NAME["bf16"].dtype) for each in inputs]])


def answer(folder, fault="", program="program.hlo"):
    parse = parse_hlo if program.endswith(".hlo") else parse_stablehlo
    module = parse((folder / program).read_text())
    for run in folder.glob("run*"):
        inputs = []
        for name, kind, *dims in map(str.split, (run / "signature.txt").read_text().splitlines()):
            if name.startswith("in"):
                inputs.append(np.fromfile(run / f"{name}.bin", BY_NAME[kind].dtype).reshape(list(map(int, dims))))
        if fault == "drops-a-term":
            inputs[1][-1] = 0
        for number, output in enumerate(evaluate_flat(module, inputs)):
            (run / f"out{number}.bin").write_bytes(output.tobytes())


if __name__ == "__main__":
    answer(Path(sys.argv[2]), sys.argv[1])
