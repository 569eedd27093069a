"""Cases whose program must be refused."""

from cases.case import Case
from reference import Error
from reference.evaluation import evaluate_flat


def check_refusal(case: Case) -> tuple[str, str]:
    try:
        content = case.load()
        for inputs in content.inputs:
            evaluate_flat(content.module, inputs)
    except Error as error:
        return "pass", f"refused: {error}"
    return "invalid", f"the reference accepts a program that must be refused: {case.refusal}"
