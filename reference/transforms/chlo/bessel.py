"""The scaled modified Bessel functions of the first kind."""

import math
from functools import reduce

import numpy as np

from reference.transforms.formulas import exp, maximum, minimum, polynomial, rsqrt, sign
from reference.transforms.tensors import Tensor, constant, where


def scaled_bessel(order: int, x: Tensor) -> Tensor:
    """exp(-|x|) I(x), by the power series near zero and by the asymptotic series beyond."""
    edge, near_terms, far_terms = (20, 36, 24) if x.type.bits == 64 else (9, 17, 11)
    near = minimum(abs(x), edge)
    far = maximum(abs(x), edge)
    quarter = near * near * 0.25
    first = constant(1, x.type)
    series = reduce(lambda rest, k: 1 + rest * quarter / (k * (k + order)), range(near_terms, 0, -1), first)
    ratios = [((2 * k - 1) ** 2 - 4 * order) / (8 * k) for k in range(1, far_terms)]
    beyond = polynomial(np.cumprod([1, *ratios]).tolist(), 1 / far) * rsqrt(far) / math.sqrt(2 * math.pi)
    size = where(abs(x) < edge, exp(-near) * (series * near * 0.5 if order else series), beyond)
    return size * sign(x) if order else size
