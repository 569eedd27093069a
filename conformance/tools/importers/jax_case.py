"""Making a case from a JAX function."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from conformance.workers.jaxlib_process import parse_stablehlo
from reference import Error, print_hlo
from reference.base.errors import wrong_type
from reference.base.files import write_text
from reference.formats.npz import save_arrays


def save_jax_case(path: str | os.PathLike[str], function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Path:
    """Write the function as lowered for these arguments, with the arguments in a `.npz` file beside it.

    The program is HLO if `path` ends in `.hlo`; else it is StableHLO, in a `.mlir` file. Returns the program's path.
    """
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("the first argument", "the case's path", path)
    if not callable(function):
        raise wrong_type("the second argument", "a function", function)
    file = Path(path)
    if file.name in ("", ".."):
        raise Error(f"the path must end in the case's name, but is '{path}'")
    try:
        import jax
    except ImportError as error:
        raise Error("this needs jax 0.10.2; in a checkout of hlo-conformance, run: pip install '.[xla]'") from error

    def as_array(leaf: Any) -> Any:
        leaf = jax.numpy.asarray(leaf)
        return np.asarray(jax.random.key_data(leaf) if jax.dtypes.issubdtype(leaf.dtype, jax.dtypes.prng_key) else leaf)

    file = file if file.suffix.lower() in (".hlo", ".mlir") else file.with_name(f"{file.name}.mlir")
    try:
        text = jax.jit(function, keep_unused=True).lower(*arguments, **keywords).as_text()
    except (TypeError, ValueError, OverflowError) as error:
        raise Error(f"JAX cannot lower the function for these arguments: {error}") from error
    write_text(file, print_hlo(parse_stablehlo(text, str(file))) if file.suffix.lower() == ".hlo" else text)
    save_arrays(file.with_suffix(".npz"), list(map(as_array, jax.tree.leaves((arguments, keywords)))))
    return file
