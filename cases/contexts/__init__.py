"""Each op beside its neighbours, inside control flow, and at the sizes where compilers change strategy."""

from cases.case import Case
from cases.contexts import in_context, sizes


def cases() -> list[Case]:
    return [*in_context.cases(), *sizes.cases()]
