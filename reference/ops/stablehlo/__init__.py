"""The ops that StableHLO and CHLO have and HLO lacks. Each has an expansion, which gives its bounds and its HLO."""

from reference.ops.stablehlo import chlo, collectives, dynamic, quantized, variants

FAMILIES = (chlo, collectives, dynamic, quantized, variants)
