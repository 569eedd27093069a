"""A JAX function with its arguments, as a program with flat inputs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, TypeAlias

import numpy as np

from conformance.delivery.installed_jax import jax
from reference import Error, Module
from reference.base.errors import wrong_type
from reference.devices.grid import grid_of
from reference.evaluation import checked_arguments
from reference.formats.stablehlo.jax_calls import with_own_arguments_only
from reference.formats.stablehlo.reader import Source, read_document, read_program
from reference.ir.element_types import Array
from reference.ir.shapes import flatten
from reference.ops.custom_calls.targets import check_target, is_python_callback

from jax.export import Exported  # isort: skip  # After the import that says so, if jax is missing.

Numbers: TypeAlias = int | Iterable[int]


@dataclass(frozen=True)
class JaxProgram:
    stage: Any  # A Lowered or an Exported.
    text: str  # As JAX wrote it.
    module: Module
    takes_more: bool  # Whether the text has arguments that the module does not, such as tokens.
    has_callback: bool  # Whether the text has one. The module has none.
    given: list[Any]  # The leaves of the arguments that are not static.
    arrays: list[Array]  # The same, in NumPy.
    is_taken: list[bool]  # For each of those, whether the program takes it. JAX drops what is never used.
    inputs: list[Array]


def check_is_function(role: str, function: object) -> None:
    if isinstance(function, jax.stages.Compiled):
        raise Error(f"{role} is compiled already; give the function, or its Lowered")
    if not callable(function) and not isinstance(function, jax.stages.Lowered | Exported):
        raise wrong_type(role, "a function", function)


def as_runnable(function: Any) -> Any:
    """An Exported cannot be compiled, but a call to it can."""
    return function.call if isinstance(function, Exported) else function


def jax_program(
    function: Any, arguments: Sequence[Any], keywords: Mapping[str, Any], static: Numbers, donated: Numbers, name: str
) -> JaxProgram:
    """`function` may be a Lowered or an Exported too, which takes no static arguments. Errors speak of `name`."""
    if not isinstance(function, jax.stages.Lowered | Exported):
        function = _jitted(function, static, donated)
        stage = _lowered(function, arguments, keywords)
        arguments, keywords = _without_static(function, arguments, keywords)
    elif static == () and donated == ():
        stage = function
    else:
        raise Error("a Lowered or an Exported has its static and donated arguments already; give it only the others")

    given, tree = jax.tree.flatten((tuple(arguments), dict(keywords)))
    if tree != stage.in_tree:
        raise Error(f"the function was lowered for the arguments {stage.in_tree}, but is given {tree}")
    if isinstance(stage, Exported):
        text = stage.mlir_module()
        types = stage.in_avals
        taken = stage.module_kept_var_idx
    else:
        text = stage.as_text(debug_info=True)
        types = jax.tree.leaves(stage.args_info)
        taken = stage._lowering.compile_args["kept_var_idx"]  # No public member says this before it is compiled.
    arrays = [_argument(leaf, stated.dtype) for leaf, stated in zip(given, types, strict=True)]
    is_taken = [number in taken for number in range(len(arrays))]
    inputs = list(compress(arrays, is_taken))

    written = Source.of(read_document(text, name))
    source = with_own_arguments_only(written)
    module = read_program(source, inputs).module
    if grid_of(module).size > 1:
        raise Error("the function runs as replicas, as pmap does in this release of JAX; write it with shard_map")
    for instruction in module.instructions():
        if is_python_callback(instruction.attributes.get("custom_call_target", "")):
            check_target(instruction)
    operations = (each for function in source.functions.values() for each in function.regions[0].walk())
    has_callback = any(is_python_callback(each.target) for each in operations)
    inputs = flatten(checked_arguments(module, inputs))
    return JaxProgram(stage, text, module, source is not written, has_callback, given, arrays, is_taken, inputs)


def is_key(leaf: Any) -> bool:
    return isinstance(leaf, jax.Array) and jax.dtypes.issubdtype(leaf.dtype, jax.dtypes.prng_key)


def as_array(leaf: Any) -> Array:
    """As a program takes or gives it. The gradient of an integer has no values, and is held as booleans."""
    if is_key(leaf):
        return np.asarray(jax.random.key_data(leaf))
    array = np.asarray(leaf)
    return np.zeros(array.shape, bool) if array.dtype == jax.dtypes.float0 else array


def _argument(leaf: Any, dtype: Any) -> Array:
    """Python's numbers take the type that JAX gave them, and so does a 64-bit array where JAX has no such types."""
    if isinstance(leaf, jax.ShapeDtypeStruct | jax.core.Tracer):
        raise Error(f"an argument is a {type(leaf).__name__}, but a check needs values")
    array = as_array(leaf)
    is_number = isinstance(leaf, int | float | complex)
    if is_number or jax.dtypes.canonicalize_dtype(array.dtype) == dtype:
        return array.astype(dtype, copy=False)
    return array


def _jitted(function: Any, static: Numbers, donated: Numbers) -> Any:
    """One that is jitted already stays as it is, with its shardings and its compiler's options."""
    own = getattr(function, "_jit_info", None)  # No public member says which arguments are static.
    if own and static == () and donated == ():
        return function
    if own:
        static = own.static_argnums if static == () else static
        donated = own.donate_argnums if donated == () else donated
    try:
        return jax.jit(function, static_argnums=static, donate_argnums=donated, keep_unused=True)
    except (TypeError, ValueError) as error:
        raise Error(f"JAX cannot jit the function: {error}") from error


def _lowered(jitted: Any, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
    try:
        return jitted.lower(*arguments, **keywords)
    except (TypeError, ValueError, OverflowError) as error:
        raise Error(f"JAX cannot lower the function for these arguments: {error}") from error


def _without_static(
    jitted: Any, arguments: Sequence[Any], keywords: Mapping[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    own = jitted._jit_info
    static = {number + len(arguments) if number < 0 else number for number in own.static_argnums}
    return (
        [each for number, each in enumerate(arguments) if number not in static],
        {key: each for key, each in keywords.items() if key not in own.static_argnames},
    )
