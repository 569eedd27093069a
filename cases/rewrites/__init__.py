"""The patterns that compilers rewrite, each with a near miss on which the rewrite would be wrong."""

from cases.case import Case


def cases() -> list[Case]:
    return []
