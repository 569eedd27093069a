"""Sharded programs, and backends that take them."""

import json
import subprocess
import sys

import numpy as np

from reference import parse_hlo
from reference.devices.device import current_device
from reference.evaluation import evaluate_flat, execute_flat
from reference.interpreter.core import Interpreter
from reference.kernels.table import fast_domain

PRODUCT = """HloModule product, num_partitions=4
ENTRY main {
  x = f32[8,16] parameter(0), sharding={devices=[1,4]<=[4]}
  w = f32[16,8] parameter(1), sharding={devices=[4,1]<=[4]}
  ROOT r = dot(x, w), lhs_contracting_dims={1}, rhs_contracting_dims={0}, sharding={replicated}
}"""

# It needs a process of its own, since JAX's number of devices is set once.
_LOWERING = """
import json
import jax, jax.numpy as jnp, numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.array(jax.devices()).reshape(2, 2), ("a", "b"))

def model(x, w):
    def partly_manual(x):
        hidden = jnp.tanh(jnp.tanh(x @ w) @ w.T)
        return jax.lax.psum(hidden @ w, "a"), hidden

    def ring(x):
        def step(carried, _):
            return jax.lax.ppermute(jnp.tanh(jnp.sin(carried @ w) @ w.T), "a", [(0, 1), (1, 0)]), None
        return jax.lax.scan(step, x, None, 2)[0] + jax.lax.axis_index("b")

    x = jax.lax.with_sharding_constraint(x, NamedSharding(mesh, P(P.UNCONSTRAINED, "b")))
    total, hidden = jax.shard_map(
        partly_manual, mesh=mesh, in_specs=P("a"), out_specs=(P(), P("a")), axis_names={"a"}
    )(x)
    return total, jax.shard_map(ring, mesh=mesh, in_specs=P(("b", "a")), out_specs=P(("b", "a")))(hidden) @ w

random = np.random.default_rng(0)
inputs = [random.normal(size=dims).astype("f4") / 3 for dims in ((4, 24), (24, 20))]
texts = {}
for words in ("shardy", "gspmd"):
    jax.config.update("jax_use_shardy_partitioner", words == "shardy")
    placed = jax.jit(
        model,
        in_shardings=(NamedSharding(mesh, P("a", "b")), None),
        out_shardings=(None, NamedSharding(mesh, P("b"))),
    )
    lowered = placed.lower(*inputs)
    texts[f"{words}.mlir"] = lowered.as_text()
    texts[f"{words}-generic.mlir"] = lowered.compiler_ir().operation.get_asm(print_generic_op_form=True)
    texts[f"{words}.hlo"] = lowered.as_text("hlo")
print(json.dumps([texts, [each.tolist() for each in inputs], [np.asarray(each).tolist() for each in placed(*inputs)]]))
"""
FORMS = [f"{words}{ending}" for words in ("shardy", "gspmd") for ending in (".mlir", "-generic.mlir", ".hlo")]


def lowered_by_jax():
    """A model with two manual regions in each of its forms; its inputs; and JAX's results."""
    printed = subprocess.run([sys.executable, "-c", _LOWERING], capture_output=True, text=True, check=True).stdout
    texts, inputs, outputs = json.loads(printed)
    return texts, [np.float32(each) for each in inputs], [np.float32(each) for each in outputs]


class OneDevice:
    """It must never be shown a sharding."""

    def execute(self, program, arguments):
        assert "sharding" not in program.hlo_text + program.stablehlo_text
        assert (program.partitions, program.is_sharded) == (1, False)
        return evaluate_flat(parse_hlo(program.hlo_text), arguments)


class RoughOnOneDevice:
    """Its sine is a little off."""

    def execute(self, program, arguments):
        module = parse_hlo(program.hlo_text)
        return execute_flat(module, Interpreter(fast_domain, self.changed).plan(module.entry), arguments)

    def changed(self, instruction, operands, result):
        return result * np.float32(1.001) if instruction.op.name == "sine" else result


class TwoDevices(OneDevice):
    spmd = True
    devices = 2


class Partitioning:
    """It must be shown one, in copies too."""

    spmd = True
    devices = 4

    def execute(self, program, arguments):
        assert not program.is_sharded or (program.partitions == 4 and "sharding=" in program.hlo_text)
        assert program.is_sharded or "cut." not in program.hlo_text
        module = parse_hlo(program.hlo_text)
        with np.errstate(all="ignore"):
            return execute_flat(module, Interpreter(fast_domain, self.changed).plan(module.entry), arguments)

    def changed(self, instruction, operands, result):
        return result


class RoughOnTheLastShard(Partitioning):
    """Its sine is a little off, on one device."""

    def changed(self, instruction, operands, result):
        is_hit = instruction.op.name == "sine" and current_device().number == 3
        return result * np.float32(1.001) if is_hit else result
