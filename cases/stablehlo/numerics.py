"""Transforms, factorizations, batch normalization and random numbers."""

from collections.abc import Sequence

from cases.building import inputs
from cases.building.table import F32, fixed, positive
from cases.stablehlo.parts import F32_BF16
from cases.stablehlo.table import Row

_C64 = ("c64",)
_U32 = ("u32",)
_DEFINITE = ((inputs.positive_definite, inputs.modest),)
_NORMALIZED = "<{epsilon = 1.0e-2 : f32, feature_index = 1 : i64}>"


def _fft(kind: str, source: str, length: list[int], result: str, types: Sequence[str] = _C64) -> Row:
    return Row(f"%x: T[{source}]; %r = fft %x, type = {kind}, length = {length} -> {result}", types)


def _cholesky(dims: str, is_lower: bool) -> Row:
    """The spec leaves the other triangle open, so it is masked, as JAX does."""
    *batch, _, _ = dims.split(",")
    text = (
        f"%x: T[{dims}]; %factor = cholesky %x, lower = {str(is_lower).lower()}; "
        f"%rows = iota dim = {len(batch)} -> s32[{dims}]; %columns = iota dim = {len(batch) + 1} -> s32[{dims}]; "
        f"%kept = compare {'GE' if is_lower else 'LE'}, %rows, %columns, SIGNED -> pred[{dims}]; "
        f"%zeros = constant 0 -> T[{dims}]; %r = select %kept, %factor, %zeros -> T[{dims}]"
    )
    return Row(text, F32, _DEFINITE)


def _solve(matrix: str, other: str, flags: str, transpose: str = "NO_TRANSPOSE", types: Sequence[str] = F32) -> Row:
    """`flags` names those that are true."""
    stated = (f"{name} = {str(name in flags).lower()}" for name in ("left_side", "lower", "unit_diagonal"))
    attributes = f"{', '.join(stated)}, transpose_a = #stablehlo<transpose {transpose}>"
    text = f'%a: T[{matrix}]; %b: T[{other}]; %r = "triangular_solve"(%a, %b) <{{{attributes}}}> -> T[{other}]'
    return Row(text, types, _DEFINITE)


def _bits(algorithm: str, types: Sequence[str] = _U32) -> Row:
    text = f"%state: u64[2]; %next, %bits = rng_bit_generator %state, algorithm = {algorithm} -> u64[2], T[4,6]"
    return Row(text, types, [(inputs.ordinary,)])


def _rng(distribution: str, types: Sequence[str]) -> Row:
    text = (
        "%a: T[]; %b: T[]; %sizes = constant [8192] -> s64[1]; "
        f"%r = rng %a, %b, %sizes, distribution = {distribution} -> T[8192]"
    )
    return Row(text, types, [(fixed(3), fixed(20))])


TABLE = {
    "fft/plain": _fft("RFFT", "8", [8], "c64[5]", F32),
    "fft/forward": _fft("FFT", "3,12", [12], "T[3,12]"),
    "fft/inverse-2d": _fft("IFFT", "2,4,5", [4, 5], "T[2,4,5]"),
    "fft/real-2d": _fft("RFFT", "4,7", [4, 7], "c64[4,4]", F32),
    "fft/to-real-odd": _fft("IRFFT", "3,5", [9], "f32[3,9]"),
    "cholesky/plain": _cholesky("4,4", is_lower=True),
    "cholesky/batched-upper": _cholesky("2,5,5", is_lower=False),
    "triangular_solve/plain": _solve("4,4", "4,3", "left_side lower"),
    "triangular_solve/batched-transposed": _solve("2,4,4", "2,4,3", "left_side lower", "TRANSPOSE"),
    "triangular_solve/right-upper-unit": _solve("4,4", "3,4", "unit_diagonal"),
    "triangular_solve/adjoint": _solve("4,4", "4,3", "left_side", "ADJOINT", _C64),
    "batch_norm_inference/plain": Row(
        "%x: T[5,3]; %scale: T[3]; %offset: T[3]; %mean: T[3]; %variance: T[3]; "
        f'%r = "batch_norm_inference"(%x, %scale, %offset, %mean, %variance) {_NORMALIZED}',
        F32_BF16,
        [(inputs.modest, positive)],
    ),
    "batch_norm_training/plain": Row(
        "%x: T[8,3]; %scale: T[3]; %offset: T[3]; "
        f'%r, %mean, %variance = "batch_norm_training"(%x, %scale, %offset) {_NORMALIZED} -> T[8,3], T[3], T[3]'
    ),
    "batch_norm_training/nchw": Row(
        "%x: T[2,3,4,5]; %scale: T[3]; %offset: T[3]; "
        f'%r, %mean, %variance = "batch_norm_training"(%x, %scale, %offset) {_NORMALIZED} -> T[2,3,4,5], T[3], T[3]'
    ),
    "batch_norm_grad/plain": Row(
        "%x: T[8,3]; %g: T[8,3]; %scale: T[3]; %mean: T[3]; %variance: T[3]; "
        f'%dx, %dscale, %doffset = "batch_norm_grad"(%x, %scale, %mean, %variance, %g) {_NORMALIZED} '
        "-> T[8,3], T[3], T[3]",
        runs=[(inputs.modest, inputs.modest, positive)],
    ),
    "rng_bit_generator/plain": _bits("THREE_FRY", ("u32", "u64")),
    "rng_bit_generator/philox": _bits("PHILOX"),
    "rng/plain": _rng("UNIFORM", ("f32", "s32")),
    "rng/normal": _rng("NORMAL", F32),
}
