"""Reading results.json."""

import json
import math

import pytest

from reference import Error
from reports.results import Difference, Element, Result, Status, Sweep
from reports.runs import Run, Scope
from reports.stored import load_run, render_json


def loaded(tmp_path, *results):
    (tmp_path / "results.json").write_text(json.dumps({"version": 1, "results": results}))
    return load_run(tmp_path)


def test_a_run_comes_back_whole(tmp_path):
    difference = Difference(0, 0, "f32[1]", 1, 1, ["1"], "", [Element([0], ["1"], "2", "1", "1 ULP")])
    results = [
        Result("a\udcff", Status.XFAIL, observed=Status.FAIL, width_ulps=math.inf, differences=[difference]),
        Result("b", Status.PASS, error_ulps=0.0, delivery={"\udcff": "kept"}, sweep=Sweep(4, True, 0.5)),
    ]
    run = Run("mine", "1", results, scope=Scope(2, 2))
    (tmp_path / "results.json").write_text(render_json(run))
    assert load_run(tmp_path) == run
    assert load_run(tmp_path).results[0].status is Status.XFAIL


def test_fields_of_a_later_release_are_passed_over(tmp_path):
    assert loaded(tmp_path, {"case": "a", "status": "pass", "new": 1}).results == [Result("a", Status.PASS)]


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ({"case": "a", "status": "odd"}, "the result of 'a' has the unknown status 'odd'"),
        ({"case": "a", "status": ""}, "unknown status"),
        ({"case": "a", "status": "xfail", "observed": "odd"}, "unknown status 'odd'"),
        ({"case": "a"}, "damaged.*status"),
        ({"case": "a", "status": "pass", "seconds": "1"}, r"damaged.*results\[0\].seconds"),
        (7, "damaged"),
    ],
)
def test_a_bad_result_is_named_with_its_file(tmp_path, result, cause):
    with pytest.raises(Error, match=rf"results\.json.*{cause}"):
        loaded(tmp_path, result)
