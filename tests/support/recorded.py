"""Comparing a result with one that a peer or a spec recorded."""

import numpy as np

from reference.ir.element_types import Kind, type_of

CLOSE = {"bf16": 2e-2, "f16": 4e-3, "f32": 1e-4, "f64": 1e-11}


def assert_recorded(result, recorded, check):
    element = type_of(recorded)
    assert (result.dtype, result.shape) == (recorded.dtype, recorded.shape)
    with np.errstate(all="ignore"):
        result, recorded = result.astype(element.widest), recorded.astype(element.widest)
        if element.kind not in Kind.INEXACT:
            np.testing.assert_array_equal(result, recorded)
            return
        room = CLOSE.get(element.part.name, 0) * np.maximum(1, np.abs(recorded)) * (check == "close")
        for mine, theirs in ((result.real, recorded.real), (result.imag, recorded.imag)):
            agree = (mine == theirs) | (np.isnan(mine) & np.isnan(theirs)) | (np.abs(mine - theirs) < room)
            assert agree.all(), f"{mine[~agree][:5]} is not {theirs[~agree][:5]}"
