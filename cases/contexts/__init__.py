"""Each op beside its neighbours, inside control flow, and at the sizes where compilers change strategy."""

from cases.case import Case


def cases() -> list[Case]:
    return []
