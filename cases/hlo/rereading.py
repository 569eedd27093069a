"""The family `reread/`: operands that are read after their op, which shows a kernel that overwrites them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker, Row, distinct, module_of, runs_for, signs, within
from cases.case import Case, Content
from cases.hlo.control import loop_parts
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import ArrayShape, Dims, leaves


class _Op(NamedTuple):
    operands: str  # Their shapes, with spaces between.
    text: str  # `@0` is the first operand.
    types: Sequence[str] = ("f32", "s64")
    makers: Sequence[Maker] = (distinct,)
    before: str = ""


def _listed(dims: Dims) -> str:
    return ",".join(map(str, dims))


def _fft(kind: str, lengths: Dims) -> _Op:
    def spectrum(random: Generator, element: ElementType, _: Dims) -> Array:
        """Of a real signal, since no spec says what any other gives."""
        signal = random.normal(size=(2, *lengths))
        return inputs.typed(np.fft.rfftn(signal, axes=range(1, signal.ndim)), element)

    dims = (*lengths[:-1], lengths[-1] // 2 + 1) if kind == "IRFFT" else lengths
    return _Op(
        f"T[2,{_listed(dims)}]",
        f"fft(@0), fft_type={kind}, fft_length={{{_listed(lengths)}}}",
        ("f32", "f64") if kind == "RFFT" else ("c64", "c128"),
        [spectrum if kind == "IRFFT" else inputs.modest],
    )


def _scatter(combiner: str) -> _Op:
    return _Op(
        "T[9,4] s32[3,1] T[3,4]",
        "scatter(@0, @1, @2), update_window_dims={1}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, "
        f"index_vector_dim=1, to_apply={combiner}_T",
        makers=[distinct, lambda random, element, dims: inputs.typed(random.permutation(9)[:3, None], element), signs],
    )


def _solve(side: str, way: str) -> _Op:
    return _Op(
        f"T[2,5,5] T[2,{'5,3' if side == 'left' else '3,5'}]",
        f"triangular-solve(@0, @1), left_side={str(side == 'left').lower()}, lower=true, transpose_a={way}",
        _SOLVED,
        [inputs.positive_definite, inputs.modest],
    )


_SOLVED = ("f32", "f64", "c64", "c128")
_LENGTHS = (12,), (4, 6), (3, 4, 5)
_BY_KEY = """by_key {
  a = T[] parameter(0); b = T[] parameter(1); c = T[] parameter(2); d = T[] parameter(3)
  ROOT is_less = compare(a, b), direction=LT }"""
_DOUBLING = loop_parts(
    "T[37], s32[]",
    "compare(v1, s32[] constant(3)), direction=LT",
    "ROOT r = tuple(add(v0, v0), add(v1, s32[] constant(1)))",
)
_OPS = {
    **{
        f"fft/{kind.lower()}-rank-{len(lengths)}": _fft(kind, lengths)
        for kind, lengths in product(("FFT", "IFFT", "RFFT", "IRFFT"), _LENGTHS)
    },
    "cholesky/matrix": _Op("T[6,6]", "cholesky(@0), lower=true", _SOLVED, [inputs.positive_definite]),
    "cholesky/batched": _Op("T[3,4,4]", "cholesky(@0), lower=false", ("f32", "f64"), [inputs.positive_definite]),
    "triangular-solve/left": _solve("left", "NO_TRANSPOSE"),
    "triangular-solve/right-adjoint": _solve("right", "ADJOINT"),
    "sort/vector": _Op("T[37]", "sort(@0), dimensions={0}, to_apply=LT_T", ("f32", "bf16", "s32", "f64")),
    "sort/middle-axis": _Op("T[2,9,3]", "sort(@0), dimensions={1}, to_apply=GT_T"),
    "sort/pairs": _Op("T[3,11] T[3,11]", "sort(@0, @1), dimensions={1}, to_apply=by_key", before=_BY_KEY),
    "topk/rows": _Op("T[3,19]", "topk(@0), k=4, largest=true", ("f32", "bf16")),
    "scatter/add": _scatter("add"),
    "scatter/overwrite": _scatter("second"),
    "dynamic-update-slice/block": _Op(
        "T[7,5] T[2,3] s32[]", "dynamic-update-slice(@0, @1, @2, @2)", makers=[distinct, within(50, 60), within(1, 2)]
    ),
    "select-and-scatter/pool": _Op(
        "T[8,3] T[4,3]",
        "select-and-scatter(@0, @1, T[] constant(0)), window={size=2x1 stride=2x1}, select=GE_T, scatter=add_T",
    ),
    "reduce-window/prefix-sum": _Op(
        "T[3,33]", "reduce-window(@0, T[] constant(0)), window={size=1x33 pad=0_0x32_0}, to_apply=add_T"
    ),
    "reduce/rows": _Op("T[3,65]", "reduce(@0, T[] constant(0)), dimensions={1}, to_apply=add_T"),
    "reverse/both-axes": _Op("T[5,7]", "reverse(@0), dimensions={0,1}"),
    "transpose/square": _Op("T[8,8]", "transpose(@0), dimensions={1,0}"),
    "dot/square": _Op(
        "T[8,8] T[8,8]", "dot(@0, @1), lhs_contracting_dims={1}, rhs_contracting_dims={0}", ("f32", "c128"), [signs]
    ),
    "convolution/same-size": _Op(
        "T[1,9,2] T[3,2,2]", "convolution(@0, @1), window={size=3 pad=1_1}, dim_labels=b0f_0io->b0f", ("f32",), [signs]
    ),
    "while/doubling": _Op("T[37]", "while(tuple(@0, s32[] constant(0))), condition=test, body=body", before=_DOUBLING),
}
_SMOKE = ("reread/fft/c128/irfft-rank-2", "reread/sort/f32/pairs", "reread/triangular-solve/f32/left")


def cases() -> Iterator[Case]:
    for key, op in _OPS.items():
        opcode, form = key.split("/")
        for type_name in op.types:
            case_id = f"reread/{opcode}/{type_name}/{form}"
            yield Case(
                case_id, partial(_content, op, BY_NAME[type_name]), may_be_smoke=False, is_smoke=case_id in _SMOKE
            )


def _content(op: _Op, element: ElementType, random: Generator) -> Content:
    """The op runs on arguments, and on temporaries, whose buffers a backend feels more free to use."""
    shapes = op.operands.split()
    parameters = [f"argument{n}: {shape}" for n, shape in enumerate(shapes)]
    alone = Row("\n".join([*parameters, f"result = {op.text.replace('@', 'argument')}"]), before=op.before)
    result = module_of(alone, element).entry.root.shape
    lines, outputs = list(parameters), []
    for n, shape in enumerate(shapes):
        is_data = shape.startswith("T")
        lines.append(f"temporary{n} = " + (f"add(argument{n}, argument{n})" if is_data else f"copy(argument{n})"))
    for name in ("argument", "temporary"):
        lines.append(f"{name}_result = {op.text.replace('@', name)}")
        if isinstance(result, ArrayShape):
            parts = [f"{name}_result"]
        else:
            parts = [f"{name}_part{k}" for k in range(len(leaves(result)))]
            lines += [f"{part} = get-tuple-element({name}_result), index={k}" for k, part in enumerate(parts)]
        lines += _is_done(f"{name}_done", parts[0], leaves(result)[0])
        outputs += parts
        for n, shape in enumerate(shapes):
            lines.append(f"{name}_done{n} = pred{shape[shape.index('[') :]} broadcast({name}_done), dimensions={{}}")
            outputs.append(f"select({name}_done{n}, negate({name}{n}), {name}{n})")
    module = module_of(Row("\n".join([*lines, f"out = tuple({', '.join(outputs)})"]), before=op.before), element)
    return Content(module, runs_for(module, [op.makers], random))


def _is_done(name: str, result: str, shape: ArrayShape) -> list[str]:
    """It is true, but is known only from the result, so no schedule can move its readers before the op."""
    scalar = f"{shape.type}[]"
    never = "(12288, 0)" if shape.type.is_complex else "12288"
    return [
        f"{name}_first = slice({result}), slice={{{', '.join(['[0:1]'] * shape.rank)}}}",
        f"{name} = compare({scalar} reshape({name}_first), {scalar} constant({never})), direction=NE",
    ]
