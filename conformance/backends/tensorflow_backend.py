"""Graph cases as graphs, on TensorFlow: compiled by XLA, or on its own kernels."""

from pathlib import Path
from typing import Any

import numpy as np

from conformance.protocol import Backend, Program, Unsupported
from reference import Error
from reference.graph.graph import Node
from reference.graph.walker import variable_name
from reference.ir.element_types import Array

try:
    import tensorflow as tf
    from google.protobuf import text_format
    from tensorflow.python.eager.context import context
    from tensorflow.python.ops.resource_variable_ops import UninitializedVariable
except ImportError as error:
    raise Error(
        "this needs TensorFlow 2.22; in a checkout of hlo-conformance, run: pip install '.[tensorflow]'"
    ) from error

_DECLINED = (
    "No registered",
    "No OpKernel",
    "Could not find device",
    "unsupported op",
    "not in the list of allowed",
    "not yet implemented",
    "XLA does not support",
    "only support",
)


class TensorFlow(Backend):
    name = "tensorflow"
    version = tf.__version__

    def __init__(self, jit: str = "true") -> None:
        """With jit=false, each op runs on TensorFlow's own CPU kernel."""
        if jit.lower() not in ("true", "false"):
            raise Error(f"jit must be true or false, not '{jit}'")
        self._is_compiled = jit.lower() == "true"
        self.expectations = Path(__file__).with_name(
            "tensorflow.toml" if self._is_compiled else "tensorflow_kernels.toml"
        )
        self.profile = None if self._is_compiled else Path(__file__).with_name("tensorflow_kernels_profile.toml")
        # Grappler would fold and fuse ops, so that their kernels never ran.
        tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})

    def execute(self, program: Program, arguments: list[Array]) -> list[Array]:
        graph = text_format.Parse(program.graphdef_text, tf.compat.v1.GraphDef())
        names = {node.name for node in graph.node}
        count = len(arguments) - len(program.variables)
        inputs = arguments[:count]
        values = dict(zip(program.variables, arguments[count:], strict=True))
        variables, handles = _take_out_variables(graph, values)
        fetches = [f"out{number}:0" for number in range(len(names)) if f"out{number}" in names]

        def run(*tensors: Any) -> Any:
            feeds = {f"in{number}": tensor for number, tensor in enumerate(tensors)}
            feeds |= {name: tf.convert_to_tensor(variable.handle) for name, variable in handles.items()}
            return tf.graph_util.import_graph_def(graph, feeds, fetches or None, name="") or []

        for function in graph.library.function:
            context().add_function_def(function)
        try:
            outputs = tf.function(run, jit_compile=self._is_compiled, autograph=False)(*map(tf.constant, inputs))
        except (tf.errors.OpError, ValueError) as error:
            declined = [line for line in str(error).splitlines() if any(sign in line for sign in _DECLINED)]
            if declined:
                raise Unsupported(declined[0].strip()[:300]) from None
            raise
        finally:
            for function in graph.library.function:
                context().remove_function(function.signature.name)
        kept = (variable for _, variable in sorted(variables.items()) if variable.is_initialized())
        return [np.asarray(each.numpy()) for each in (*outputs, *kept)]


def _take_out_variables(graph: Any, values: dict[str, Array]) -> tuple[dict[str, Any], dict[str, Any]]:
    """XLA has no VarHandleOp, so each becomes a placeholder. Returns the variables by their names, and by node."""
    variables = {}
    handles = {}
    for node in (each for each in graph.node if each.op == "VarHandleOp"):
        name = variable_name(Node(node.name, node.op, attributes={"shared_name": node.attr["shared_name"].s.decode()}))
        if name not in variables:
            variables[name] = UninitializedVariable(
                shape=tf.TensorShape(node.attr["shape"].shape), dtype=node.attr["dtype"].type
            )
            if name in values:
                variables[name].assign(values[name])
        handles[node.name] = variables[name]
        node.op = "Placeholder"
        node.attr.clear()
        node.attr["dtype"].type = tf.resource.as_datatype_enum
    return variables, handles
