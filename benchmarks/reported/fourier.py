"""Faults of Fourier transforms."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.reported.backend import Fault
from benchmarks.reported.editing import Edit, after, built
from benchmarks.reported.patterns import array_of, named
from reference.ir.module import Computation, Instruction, Module
from reference.transforms.builder import Builder, Operand


class IrfftOverwritesOperand(Fault):
    """jax-ml/jax#9946. The overwriting is stated; what is left behind is inferred from the values shown.

    A c128 IRFFT over several axes leaves in its operand the unscaled inverse transform over all but the last.
    Instructions that read the operand afterwards get that.
    """

    report = "jax-ml/jax#9946"
    needs = frozenset({"fft"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for fft in named(computation, "fft"):
            (spectrum,) = fft.operands
            shape = array_of(spectrum)
            rank = len(fft.attributes["fft_length"])
            if fft.attributes["fft_type"] != "IRFFT" or shape.type.name != "c128" or rank < 2 or not shape.size:
                continue
            for reader in computation.live[computation.live.index(fft) + 1 :]:
                for place, operand in enumerate(reader.operands):
                    if operand is spectrum:
                        yield Edit(reader, partial(_on_scratch, rank, place))


def _on_scratch(rank: int, place: int, reader: Instruction) -> Instruction:
    operands = list(reader.operands)
    operands[place] = built(operands[place], [operands[place]], partial(_half_transformed, rank))
    return replace(reader, operands=tuple(operands))


def _half_transformed(rank: int, b: Builder, spectrum: Operand) -> Operand:
    dims = b.dims_of(spectrum)
    last = len(dims) - 1
    lengths = dims[-rank:-1]
    turned = b.transpose(spectrum, dimensions=[last, *range(last)])
    inverse = b.fft(turned, fft_type="IFFT", fft_length=lengths)
    unscaled = b.multiply(inverse, b.constant(math.prod(lengths), "c128"))
    return b.transpose(unscaled, dimensions=[*range(1, last + 1), 0])


class HugeInverseFftUnscaled(Fault):
    """openxla/xla#45009. The cause is stated in #45227.

    The scaling of an inverse transform counts elements in 32 bits, and does nothing when the count turns negative.
    """

    report = "openxla/xla#45009"
    needs = frozenset({"fft"})
    least_size = 2**31

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for fft in named(computation, "fft"):
            result = array_of(fft)
            if fft.attributes["fft_type"] in ("IFFT", "IRFFT") and result.size >= self.least_size:
                yield after(fft, partial(_scaled, math.prod(fft.attributes["fft_length"]), result.type.name))


def _scaled(factor: int, type_name: str, b: Builder, result: Operand) -> Operand:
    return b.multiply(result, b.constant(factor, type_name))
