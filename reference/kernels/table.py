"""The kernel of each op. It gives the literal definition's bits, but may regroup or widen float sums and products."""

from functools import partial

from reference.interpreter.core import Attributes, Consuming, Kernel
from reference.ir.module import Instruction
from reference.kernels.gather import fast_gather
from reference.kernels.in_place import copied_slice, update_slice
from reference.kernels.linear_algebra import by_columns, by_rows, fast_fft
from reference.kernels.products import fast_convolution, fast_dot
from reference.kernels.reduce import fast_map, fast_reduce
from reference.kernels.reduce_window import fast_reduce_window
from reference.kernels.scatter import fast_scatter, fast_select_and_scatter
from reference.kernels.select import fast_select
from reference.kernels.sort import fast_sort
from reference.ops import OPS
from reference.ops.stablehlo.dynamic import STATIC_FORMS

_KERNELS: dict[str, Kernel] = {
    "map": fast_map,
    "reduce": fast_reduce,
    "reduce-window": fast_reduce_window,
    "select": fast_select,
    "gather": fast_gather,
    "dynamic-slice": copied_slice,
    "dynamic-update-slice": update_slice,
    "scatter": fast_scatter,
    "select-and-scatter": fast_select_and_scatter,
    "sort": fast_sort,
    "dot": fast_dot,
    "ragged-dot": partial(OPS["ragged-dot"].define, dot=fast_dot),
    "scaled-dot": partial(OPS["scaled-dot"].define, dot=fast_dot),
    "convolution": fast_convolution,
    "fft": fast_fft,
    "cholesky": partial(OPS["cholesky"].define, factorize=by_columns),
    "triangular-solve": partial(OPS["triangular-solve"].define, substitute=by_rows),
}
# A dynamic op checks its sizes, and then runs the kernel of its static form.
_KERNELS |= {
    dynamic.name: partial(dynamic.define, static=_KERNELS[plain.name])
    for dynamic, (plain, _) in STATIC_FORMS.items()
    if plain.name in _KERNELS
}


def fast_domain(instruction: Instruction, attributes: Attributes) -> Kernel:
    """No kernel that it gives changes an operand."""
    op = instruction.op
    if op.consume:
        return Consuming(partial(op.consume, **attributes))
    return partial(_KERNELS.get(op.name, op.define), **attributes)
