"""The relatives of erf that HLO lacks, and the scaled Bessel functions. Narrow floats are computed in f32."""

import math
from functools import partial

import numpy as np

from reference.graph.record import lowering
from reference.ir.element_types import Kind
from reference.transforms.chlo.bessel import scaled_bessel
from reference.transforms.formulas import exp, expm1, in_f32, log, maximum, minimum, polynomial, sign, sqrt
from reference.transforms.tensors import Tensor, constant, elementwise, where

erf = partial(elementwise, "erf")


def erfc(x: Tensor) -> Tensor:
    """Beyond 1/2, where 1 - erf would cancel: the trapezoid rule on its integral, less the pole's share."""
    step, count = (0.5, 13) if x.type.bits == 64 else (0.75, 6)
    far = minimum(maximum(x, 0.5), 30)
    nodes = (step * np.arange(count + 1)) ** 2
    square = far * far
    weights = np.exp(-nodes) * np.where(nodes, 2, 1) * step / math.pi
    total = (constant(weights, x.type) / (square[..., None] + constant(nodes, x.type))).sum([-1])
    pole = where(far < math.pi / step, 2 / expm1(minimum(far, math.pi / step) * (2 * math.pi / step)), 0)
    return where(x >= 0.5, far * exp(-square) * total - pole, 1 - erf(x))


def _inverse_erf(central: Tensor, tail: Tensor) -> Tensor:
    """The x whose erf is `central` and whose erfc is `tail`: Hastings' estimate, and then Halley's method."""
    t = sqrt(-2 * log(tail * 0.5))
    estimate = t - polynomial([2.515517, 0.802853, 0.010328], t) / polynomial([1, 1.432788, 0.189269, 0.001308], t)
    x = where(central < 0.1, central * (math.sqrt(math.pi) / 2), estimate * math.sqrt(0.5))
    for _ in range(central.type.bits // 32):
        move = where(central < 0.5, erf(x) - central, tail - erfc(x)) * (math.sqrt(math.pi) / 2) / exp(-(x * x))
        x = x - move / (1 + x * move)
    return where(tail.equals(0), math.inf, x)


def normal_quantile(share: Tensor) -> Tensor:
    return sign(share - 0.5) * _inverse_erf(abs(2 * share - 1), 2 * minimum(share, 1 - share)) * math.sqrt(2)


for _name, _formula in {
    "Erfc": erfc,
    "Erfinv": lambda y: sign(y) * _inverse_erf(abs(y), 1 - abs(y)),
    "Ndtri": normal_quantile,
    "BesselI0e": partial(scaled_bessel, 0),
    "BesselI1e": partial(scaled_bessel, 1),
}.items():
    lowering(_name, "T -> y:T", Kind.FLOAT)(in_f32(_formula))  # type: ignore[arg-type]
