"""The inputs and outputs that are stored beside a user's program."""

from collections.abc import Sequence
from pathlib import Path

from numpy.random import Generator

from cases.building.suitable import completed
from cases.finding import beside
from reference import Module
from reference.formats.npz import load_arrays
from reference.interpreter.boundary import Signature
from reference.interpreter.calls import check_calls
from reference.interpreter.memory import check_memory, peak_bytes
from reference.ir.element_types import Array
from reference.ir.refinement import refinement_of
from reference.ir.shapes import ArrayShape


def stored_beside(file: Path) -> Path | None:
    return beside(file, ".npz")


def stored_inputs(stored: Path | None, shapes: list[ArrayShape], is_taken: Sequence[bool] = ()) -> list[Array | None]:
    return load_arrays(stored, "in", shapes, is_taken) if stored else [None] * len(shapes)


def stored_outputs(stored: Path | None, module: Module) -> Sequence[Array | None]:
    return load_arrays(stored, "out", Signature.of(module).outputs) if stored else ()


def arguments_for(module: Module, stored: Path | None, random: Generator, is_taken: Sequence[bool] = ()) -> list[Array]:
    """Those in the file; any that it lacks are generated. See `load_arrays` for `is_taken`."""
    check_calls(module)
    check_memory(module, peak_bytes(module))
    given = stored_inputs(stored, Signature.of(module).inputs, is_taken)
    refinement = refinement_of(module)
    if refinement:
        for place, size in refinement.size_arguments.items():
            given[place] = size
    return completed(module, given, random)


def runs_with(
    first: Sequence[Array], module: Module, stored: Path | None, is_taken: Sequence[bool] = ()
) -> list[Sequence[Array]]:
    """With a second call, if the file has any argument for one. The others stay as they were."""
    again = load_arrays(stored, "again", Signature.of(module).inputs, is_taken) if stored else []
    if all(each is None for each in again):
        return [first]
    return [first, [old if new is None else new for old, new in zip(first, again, strict=True)]]
