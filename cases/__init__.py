"""What to check: the built-in families, and case files."""

from cases import binary, fusion, reduce_window
from cases.case import Case

__all__: list[str] = []


def built_in() -> list[Case]:
    return [case for family in (binary, fusion, reduce_window) for case in family.cases()]
