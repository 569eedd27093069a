"""Results for cases that have not run, so that expectations can be matched against every case."""

from collections.abc import Sequence

from cases.case import Case
from cases.subjects import built_in_subject
from reports.results import Result, Status


def blank_result(case: Case) -> Result:
    """With what can be said of a case before it is loaded."""
    op, type_name = ("", "") if case.path else built_in_subject(case.id)
    return Result(case.id, Status.NONE, op=op, type=type_name, must_be_refused=case.refusal is not None)


def with_blanks(cases: Sequence[Case], results: Sequence[Result]) -> list[Result]:
    """A result for each case: a blank one if it did not run."""
    by_case = {result.case: result for result in results}
    return [by_case.get(case.id) or blank_result(case) for case in cases]
