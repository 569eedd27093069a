"""The test suites of TensorFlow's compiler, each as a family under its own name."""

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
