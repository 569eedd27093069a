"""Fourier transforms over the last one, two or three dimensions."""

from functools import partial

from reference.graph import checks
from reference.graph.record import lowering
from reference.ir.element_types import Array, Kind
from reference.transforms.tensors import Tensor, hlo


def _complex(fft_type: str, rank: int, x: Tensor) -> Tensor:
    checks.least_rank(x, rank, "the input")
    return hlo("fft", x, fft_type=fft_type, fft_length=x.shape[-rank:])


def _real(fft_type: str, rank: int, x: Tensor, fft_length: Array) -> Tensor:
    """The input is cropped to the length that the transform takes, or padded with zeros."""
    checks.least_rank(x, rank, "the input")
    checks.shape(fft_length, (rank,), "fft_length")
    *outer, last = lengths = checks.sizes(fft_length, "fft_length")
    taken = (*x.shape[:-rank], *outer, last // 2 + 1 if fft_type == "IRFFT" and last else last)
    if taken != x.shape:
        x = x.pad([(0, wanted - size) for wanted, size in zip(taken, x.shape, strict=True)])
    return hlo("fft", x, fft_type=fft_type, fft_length=lengths)


for _rank, _suffix in enumerate(("", "2D", "3D"), 1):
    for _type in ("FFT", "IFFT"):
        lowering(_type + _suffix, "Tcomplex -> output:Tcomplex", Kind.COMPLEX)(partial(_complex, _type, _rank))
    lowering(f"RFFT{_suffix}", "Treal s32! -> output:Tcomplex=c64", Kind.FLOAT)(partial(_real, "RFFT", _rank))
    lowering(f"IRFFT{_suffix}", "Tcomplex s32! -> output:Treal=f32", Kind.COMPLEX)(partial(_real, "IRFFT", _rank))
