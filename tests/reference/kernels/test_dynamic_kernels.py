"""StableHLO's dynamic ops run on the kernels of their static forms."""

import numpy as np
import pytest

from reference import Error, evaluate
from reference.interpreter.core import Interpreter
from reference.kernels import products
from reference.kernels.table import fast_domain
from reference.ops.stablehlo.dynamic import STATIC_FORMS
from tests.support.dynamic_ops import DYNAMIC_OPS, dynamic_conv
from tests.support.shorthand import assert_same


@pytest.mark.parametrize("name", [each.name for each in STATIC_FORMS])
def test_the_kernel_agrees_with_the_definition(name):
    module, arguments, expected = DYNAMIC_OPS[name]()
    literal = evaluate(module, *arguments, fast=False)
    assert name in module.opcodes
    assert_same(evaluate(module, *arguments), literal)
    np.testing.assert_array_equal(literal, expected)


def test_a_dynamic_conv_is_a_matrix_product_and_still_checks_its_padding(monkeypatch):
    module, (image, kernel), _ = dynamic_conv()
    (convolution,) = [each for each in module.instructions() if each.op.sum]
    run = Interpreter(fast_domain).kernel(convolution)
    monkeypatch.setattr(products, "convolve", lambda *_, **__: np.float32([42]))
    assert run(image, kernel, np.int32([[2, 1]])) == 42
    with pytest.raises(Error, match=r"is given \[1, 2\], but its result's sizes need \[2, 1\]"):
        run(image, kernel, np.int32([[1, 2]]))
