"""Shorthand for the tests of the page."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from cases.case import Case, Content
from conformance.gate.checking import check_case
from conformance.protocol import Capabilities
from conformance.workers.worker import Outcome
from reference import parse_hlo
from reference.bounds.policy.profile import Profile
from reports.results import Result

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def wrong_at(dims, index, name="mine/negate"):
    """The result of negating ones, from a backend that is three steps off at this index."""
    received = np.full(dims, -1, np.float32)
    received[index] = -1 - 3 * 2.0**-23

    class Driver:
        capabilities = Capabilities()

        def run(self, source, runs, timeout):
            return Outcome(outputs=[[received]], output_text="kernel 7")

    module = parse_hlo(f"ENTRY m {{ x = f32{list(dims)} parameter(0)\n ROOT r = negate(x) }}")
    case = Case(name, lambda _: Content(module, [[np.ones(dims, np.float32)]]), path=Path(name))
    return replace(check_case(case, Driver(), Profile(), 1), rerun=f"conformance run --case {name}")


def result(case, status="pass", message="", **others):
    """Its op and type are those in its id."""
    _, op, type_name, *_ = case.split("/")
    return Result(case, status, message, op=op, type=type_name, **others)


def listed(page):
    """The ids that the open groups show."""
    return page.locator(".causes .case > summary > code:visible")
