"""What the suites that test TensorFlow's runtime can ask of a backend: odd signatures, copies, and a lack of memory."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce

import numpy as np

from cases.building.graph_content import graph_content
from cases.building.table import F32, distinct, fixed, within
from cases.case import Case, Content
from cases.tensorflow.graph_table import GraphRow, from_graph_table, one_op
from cases.tensorflow.resources import read, variable
from cases.tensorflow.suites.rows import dims_text
from reference.graph import GraphBuilder as G
from reference.graph.builder import Output, Outputs

JIT = {
    "Identity/returns-its-input-twice": GraphRow("T[3]", lambda g, x: [x, x]),
    "AddV2/one-result-twice": GraphRow("T[3]", lambda g, x: [g.AddV2(x, x)] * 2),
    "AddV2/ignores-an-input": GraphRow("T[3] T[4] T[3]", lambda g, x, _, y: g.AddV2(x, y), F32),
    "Const/beside-a-computed-result": GraphRow("T[3]", lambda g, x: [g.constant([1, 2]), g.Neg(x), g.Shape(x)], F32),
    "Reshape/input-fixes-the-shape": one_op("Reshape", "T[4,6] s32[2]", types=F32, makers=(distinct, fixed([8, 3]))),
}


def _swap(g: G, like: Output) -> Outputs:
    a, b = (variable(g, like, name=name) for name in "ab")
    first = read(g, a, like)
    second = read(g, b, like)
    g.AssignVariableOp(a, second)
    g.AssignVariableOp(b, g.AddV2(first, like))
    return first


EAGER = {
    "AddV2/100-inputs": GraphRow(
        " ".join(["T[2]"] * 100), lambda g, *terms: reduce(g.AddV2, terms), F32, (within(-3, 3),)
    ),
    "Unpack/100-outputs": one_op("Unpack", "T[100,2]", types=F32, num=100),
    "AssignVariableOp/variables-trade-buffers": GraphRow("T[4]", _swap, variables=dict.fromkeys("ab", "T[4]")),
}
COPIES = {
    f"AddV2/copy-{'x'.join(map(str, dims))}": GraphRow(dims_text(*dims), lambda g, x: g.AddV2(x, x), F32, (distinct,))
    for dims in ((0,), (1,), (1024, 0), (1024, 1), (3, 777), (777, 3), (16384, 1), (1, 20000, 1, 1))
}
TABLES = {"jit": JIT, "eager": EAGER, "xla_device_gpu": COPIES}


def _petabyte(has_small_results: bool) -> Content:
    """It is past a process's address space, so the allocation fails at once even where memory is overcommitted."""
    g = G()
    x = g.input("f32[16]")
    huge = g.BroadcastTo(x, [2**22, 2**22, 16])
    results = [g.Neg(x), huge, g.Abs(x)] if has_small_results else [huge]
    return graph_content(g.build(*results), [[np.arange(16, dtype=np.float32)]])


def out_of_memory() -> Iterator[Case]:
    for form, has_small_results in (("petabyte", False), ("petabyte-among-small-results", True)):
        afterward = {f"BroadcastTo/{form}": one_op("BroadcastTo", "T[16]", [2, 3, 16], types=F32)}
        for case in from_graph_table("oom", afterward):
            yield replace(case, oversized=partial(_petabyte, has_small_results))
