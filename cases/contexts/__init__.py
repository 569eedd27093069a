"""Each op beside its neighbours, inside control flow, and at the sizes where compilers change strategy."""

from cases.case import Case
from cases.contexts import in_context, large, sizes


def cases() -> list[Case]:
    return [*in_context.cases(), *sizes.cases()]


def large_cases() -> list[Case]:
    return list(large.cases())
