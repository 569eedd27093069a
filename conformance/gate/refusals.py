"""Cases whose program must be refused."""

from cases.case import Case
from reference import Error
from reference.base.errors import is_circumstantial
from reference.evaluation import evaluate_flat
from reports.results import Status


def check_refusal(case: Case) -> tuple[Status, str]:
    """The status and the message. Only a refusal of the program itself is a pass."""
    try:
        content = case.load()
        for inputs in content.inputs:
            evaluate_flat(content.module, inputs)
    except Error as error:
        if is_circumstantial(error):
            return Status.INVALID, f"the program must be refused for a fault of its own, but this is none: {error}"
        return Status.PASS, f"refused: {error}"
    return Status.INVALID, f"the reference accepts a program that must be refused: {case.refusal}"
