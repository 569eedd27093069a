"""Ten backends, each the reference with the fault of a public bug report. They were written without sight of the cases.

Run one with `--backend benchmarks.reported:NAME`. `Sound` is the control.
"""

from benchmarks.reported.backend import Fault, Sound
from benchmarks.reported.fourier import HugeInverseFftUnscaled, IrfftOverwritesOperand
from benchmarks.reported.loops import OvershootingLoopSkipped
from benchmarks.reported.partitioner import ScatterSummedAfterSlicing, ShardedShiftTakesLastRow
from benchmarks.reported.reductions import MaskPenaltyAbsorbsScores, MembershipSpreads, SoftmaxArgmaxFindsNothing
from benchmarks.reported.storage import ArgumentLayoutIgnored, NibbleTransposeReadsEarly

FAULTS: tuple[Fault, ...] = (
    ScatterSummedAfterSlicing(),
    ShardedShiftTakesLastRow(),
    NibbleTransposeReadsEarly(),
    SoftmaxArgmaxFindsNothing(),
    IrfftOverwritesOperand(),
    ArgumentLayoutIgnored(),
    HugeInverseFftUnscaled(),
    MembershipSpreads(),
    MaskPenaltyAbsorbsScores(),
    OvershootingLoopSkipped(),
)

__all__ = [
    "FAULTS",
    "ArgumentLayoutIgnored",
    "Fault",
    "HugeInverseFftUnscaled",
    "IrfftOverwritesOperand",
    "MaskPenaltyAbsorbsScores",
    "MembershipSpreads",
    "NibbleTransposeReadsEarly",
    "OvershootingLoopSkipped",
    "ScatterSummedAfterSlicing",
    "ShardedShiftTakesLastRow",
    "SoftmaxArgmaxFindsNothing",
    "Sound",
]
