"""Each op beside its neighbours, inside control flow, and at the sizes where compilers change strategy.

A context turns any program into another around the same ops. Cases are chosen by a covering array over op, class of
type, size and context. Every op meets 35 of the 99 contexts, but for those that make no sense for it, and each of those
contexts meets each class of type and each size. A case may have one context before its op and one after. Names such as
`in-call-in-loop` nest from the inside out.

Twelve ops draw most bug reports: gather, scatter, both dynamic slices, reduce, reduce-window, dot, convolution, sort,
topk, convert and pad. They meet the other contexts too, and the usual neighbours in five types.

Sums are of small whole numbers, so they are exact. An op that reduces, sorts or takes indices runs three times: on
mixed signs, on negative values with some indices below their range, and on positive ones with some above.
"""

from cases.case import Case
from cases.contexts import in_context, large, sizes


def cases() -> list[Case]:
    return [*in_context.cases(), *sizes.cases()]


def large_cases() -> list[Case]:
    return list(large.cases())
