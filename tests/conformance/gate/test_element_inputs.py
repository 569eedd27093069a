"""A wrong element is shown with the inputs from which it is computed."""

import numpy as np
import pytest

from benchmarks.in_process import InProcess
from cases.case import Case, Content
from conformance.gate.checking import check_case
from reference import parse_hlo
from reference.bounds.policy.profile import Profile
from reference.evaluation import evaluate_flat

ADDER = "add { ROOT r = s32[] add(s32[] parameter(0), s32[] parameter(1)) }"
CALLEE = "f { a = s32[3,4] parameter(0)  ROOT t = s32[4,3] transpose(a), dimensions={1,0} }"
# x is {{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}}.
START = "x = s32[3,4] parameter(0)\nzero = s32[] constant(0)\nnine = s32[] constant(9)\n"


class WrongAt:
    def __init__(self, index):
        self.index = index

    def compile(self, program):
        def run(arguments):
            results = [np.array(each) for each in evaluate_flat(parse_hlo(program.hlo_text), arguments)]
            results[-1][self.index] += 100
            return results

        return run


def failure(body, index):
    module = parse_hlo(f"{ADDER}\n{CALLEE}\nENTRY main {{\n{START}{body}\n}}")
    case = Case("one/wrong", lambda _: Content(module, [[np.arange(12, dtype=np.int32).reshape(3, 4)]]))
    return check_case(case, InProcess(WrongAt(index)), Profile(), 10)


@pytest.mark.parametrize(
    ("body", "index", "inputs"),
    [
        ("ROOT r = reduce(x, zero), dimensions={1}, to_apply=add", (1,), "x[1, :] = {4, 5, 6, 7}, zero = 0"),
        ("ROOT r = reduce(x, zero), dimensions={0}, to_apply=add", (2,), "x[:, 2] = {2, 6, 10}, zero = 0"),
        (
            "ROOT r = reduce(x, zero), dimensions={0,1}, to_apply=add",
            (),
            "x[:, :] = {0, 1, 2, 3, 4, 5, 6, 7, and 4 more}, zero = 0",
        ),
        (
            "ROOT r = reduce-window(x, zero), window={size=2x2 pad=1_0x0_0 rhs_dilate=1x2}, to_apply=add",
            (0, 1),
            "x[0, 1:4:2] = {1, 3}, zero = 0",
        ),
        (
            "ROOT r = s32[4,4] dot(x, x), lhs_contracting_dims={0}, rhs_contracting_dims={0}",
            (1, 3),
            "x[:, 1] = {1, 5, 9}, x[:, 3] = {3, 7, 11}",
        ),
        (
            "a = s32[1,2,6] reshape(x)\nk = s32[2,1,2] constant({{{1,2}},{{3,4}}})\n"
            "ROOT r = s32[1,2,3] convolution(a, k), window={size=2 stride=2}, dim_labels=bf0_oi0->bf0, "
            "feature_group_count=2",
            (0, 1, 2),
            "a[0, 1, 4:6] = {10, 11}, k[1, 0, :] = {3, 4}",
        ),
        ("t = s32[4,3] call(x), to_apply=f\nROOT r = tuple(x, t)", (3, 1), "x[1, 3] = 7"),
        ("ROOT r = s32[5,4] pad(x, nine), padding=0_0_1x0_0", (1, 0), "nine = 9"),
        (
            "ROOT r = s32[1,2] dynamic-slice(x, nine, zero), dynamic_slice_sizes={1,2}",
            (0, 1),
            "x[2, 1] = 9, nine = 9, zero = 0",
        ),
    ],
)
def test_the_message_and_the_table_name_them(body, index, inputs):
    result = failure(body, index)
    assert result.message.endswith(f"; it comes from {inputs}")
    (difference,) = result.differences
    assert len(difference.input_names) == len(difference.worst[0].inputs) > 0
