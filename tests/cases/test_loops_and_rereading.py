"""The families `loops/` and `reread/`: their programs do what their ids say."""

import numpy as np
import pytest

from cases.hlo import counted_loops, rereading
from reference.evaluation import evaluate_flat
from tests.support.shorthand import results_in, sample_and_all

LOOPS = {case.id.split("/")[-1]: case for case in counted_loops.cases()}
REREAD = {case.id: case for case in rereading.cases()}
IDS = [*(case.id for case in LOOPS.values()), *REREAD]


@pytest.mark.parametrize(
    ("form", "counters", "last"),
    [
        ("up-lt-zero-first-step-passes", [-2], 3),
        ("up-le-positive-start-just-past-bound", [], 22),
        ("up-eq-negative-start-at-bound", [-20], -19),
        ("down-ge-positive-even-steps", [32, 28, 24, 20], 16),
        ("down-ne-zero-even-steps", [12, 8, 4], 0),
    ],
)
def test_each_spelling_of_a_loop_makes_the_same_trips(form, counters, last):
    content = LOOPS[form].load()
    (arrays,) = content.inputs
    outputs = evaluate_flat(content.module, arrays)
    for counter in counters:
        arrays = [2 * each + counter for each in arrays]
    assert [each.tolist() for each in outputs if each.ndim] == [each.tolist() for each in arrays]
    assert [each for each in outputs if not each.ndim] == [last, last]


def test_an_argument_and_a_temporary_are_read_after_their_op():
    content = REREAD["reread/sort/s32/vector"].load()
    ((x,),) = content.inputs
    outputs = evaluate_flat(content.module, [x])
    assert np.array_equal(outputs, [np.sort(x), -x, np.sort(2 * x), -2 * x])


@pytest.mark.parametrize("ids", sample_and_all(IDS[::17], IDS))
def test_every_case_passes_on_the_reference(cli, ids):
    assert cli("run", "--backend", "reference", "-j", 1, *(f"--case={each}" for each in ids))[0] == 0
    assert [each["status"] for each in results_in()] == ["pass"] * len(ids)
