"""Making a case from a JAX function."""

import os
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from reference import Error, print_hlo, print_stablehlo
from reference.base.errors import wrong_type
from reference.base.files import write_text, writing
from reference.formats.npz import save_arrays
from reference.ir.element_types import Array


def save_jax_case(
    path: str | os.PathLike[str],
    function: Any,
    *arguments: Any,
    static_argnums: int | Iterable[int] = (),
    donate_argnums: int | Iterable[int] = (),
    **keywords: Any,
) -> Path:
    """Write the function as lowered for these arguments, with the arguments in a `.npz` file beside it.

    `function` may be jitted, or a `jax.stages.Lowered` or a `jax.export.Exported`; those two take no static arguments.
    The program is HLO if `path` ends in `.hlo`; else it is StableHLO, in a `.mlir` file. Returns the program's path.
    """
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("the first argument", "the case's path", path)
    file = Path(path)
    if file.name in ("", ".."):
        raise Error(f"the path must end in the case's name, but is '{path}'")
    file = file if file.suffix.lower() in (".hlo", ".mlir") else file.with_name(f"{file.name}.mlir")
    # Here, so that the name can be imported where there is no jax.
    from conformance.tools.importers.jax_program import check_is_function, jax_program

    check_is_function("the second argument", function)
    program = jax_program(function, arguments, keywords, static_argnums, donate_argnums, str(file))
    if file.suffix.lower() == ".hlo":
        text = print_hlo(program.module)
    else:
        text = print_stablehlo(program.module) if program.takes_more else program.text
    _write_both_or_neither(file, text, program.inputs)
    return file


def _write_both_or_neither(file: Path, text: str, inputs: Sequence[Array]) -> None:
    """A program with no inputs beside it would still be a case, on generated ones."""
    stored = file.with_suffix(".npz")
    for target in (file, stored):
        if target.is_dir():
            raise Error("cannot write the file: a folder has its name", str(target))
    with writing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=file.parent) as folder:
            program = Path(folder, "program")
            arrays = Path(folder, "arrays")
            try:
                write_text(program, text)
                save_arrays(arrays, inputs)
            except Error as error:
                raise Error(error.cause, str(file)) from None
            arrays.replace(stored)
            program.replace(file)
