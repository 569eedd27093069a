"""The test suites of TensorFlow's compiler, each as a family under its own name.

An op's usual form runs on the types that it takes, or on one of each size if it only moves elements. Its other
attributes run mostly on f32. A graph with variables is called twice, the second time with those that the backend gave.

Stateless random integers are judged by their bits. Stateless floats are judged by range, five quantiles, and that a
seed repeats its draws and another does not; the graph holds those tests. Bounds keep a distribution only for draws that
are an output themselves, so TruncatedNormal and Multinomial are judged by range alone.

A backend is given only a program and its arguments, so four suites of the runtime are covered in part:

- `oom` asks for a petabyte, which must raise an error, and then for a small program in the same process. Filling the
  device step by step would starve the machine. An export omits it, since files do not show that a process lived.
- `jit` and `clustering` leave out which ops are clustered and when they are recompiled: TensorFlow decides that first.
- `eager` leaves out op-by-op dispatch, gradient tapes and device placement, which are the host's work.
- `xla_device_gpu` leaves out copies between a GPU and an XLA device, since a backend has only its own devices.
"""

from collections.abc import Iterator
from dataclasses import replace

from cases.case import Case
from cases.tensorflow.graph_table import GraphRow, from_graph_table
from cases.tensorflow.suites import (
    arrays,
    elementwise,
    images,
    numerics,
    optimizers,
    programs,
    random,
    runtime,
    windows,
)

TABLES: dict[str, dict[str, GraphRow]] = {
    family: table
    for module in (elementwise, arrays, numerics, windows, images, optimizers, random, programs, runtime)
    for family, table in module.TABLES.items()
}
# The smoke tier has every HLO op already, so from here it takes just the parts of a training step.
SMOKE = (
    "conv2d/Conv2DBackpropFilter/f32/strided-same",
    "fused_batchnorm/FusedBatchNormV3/f32/training",
    "pooling_ops/AvgPoolGrad/f32/overlapping-same",
    "dense_layer/MatMul/f32/bias-and-relu",
    "adam/ResourceApplyAdam/f32/two-steps",
)


def cases() -> Iterator[Case]:
    tabled = (case for family, table in TABLES.items() for case in from_graph_table(family, table))
    for case in (*tabled, *runtime.out_of_memory()):
        yield replace(case, may_be_smoke=case.id in SMOKE)
