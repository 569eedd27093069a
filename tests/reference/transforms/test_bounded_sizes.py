"""Dynamic sizes as StableHLO needs them."""

import numpy as np
import pytest

from reference import evaluate, parse_hlo, parse_stablehlo, print_stablehlo
from tests.support.mlir import is_valid

X = np.arange(6, dtype=np.int32)


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        ("add(short, x)", 2 * X[:4]),
        ("dot(x, short), lhs_contracting_dims={0}, rhs_contracting_dims={0}", X[:4] @ X[:4]),
    ],
)
def test_a_static_axis_that_meets_a_dynamic_one_is_given_its_size(op, expected):
    text = print_stablehlo(
        parse_hlo(f"""ENTRY main {{
          x = s32[6] parameter(0)
          short = set-dimension-size(x, s32[] parameter(1)), dimensions={{0}}
          ROOT r = {op}
        }}""")
    )
    (line,) = [each for each in text.splitlines() if f"stablehlo.{op[:3]}" in each]
    assert "tensor<6xi32>" not in line
    assert is_valid(text)
    assert evaluate(parse_stablehlo(text), X, np.int32(4)).tolist() == expected.tolist()
