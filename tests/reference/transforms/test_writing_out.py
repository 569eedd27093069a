"""A manual region that is written out for one device gives what it gives on several."""

import json
import subprocess
import sys

import numpy as np

import cases
from reference import evaluate, parse_hlo, parse_stablehlo, print_hlo, print_stablehlo
from reference.devices.partitions import evaluated_grid
from reference.evaluation import evaluate_flat
from reference.ir.traits import Trait
from reference.transforms.sharding.dropping import unsharded
from reference.transforms.sharding.writing_out import without_manual_regions

# JAX lowers each on four devices, and runs it there. Whole numbers make its results exact.
_LOWERING = """
import json
import jax, jax.numpy as jnp, numpy as np
from jax import lax
from jax.sharding import Mesh, PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.array(jax.devices()).reshape(2, 2), ("a", "b"))
manual = lambda f: jax.shard_map(f, mesh=mesh, in_specs=P("a", "b"), out_specs=P("b", "a"), check_vma=False)
turn = lambda x: lax.ppermute(x, "a", [(0, 1), (1, 0)])
own = lambda: lax.axis_index("a") * 2 + lax.axis_index("b")
outer = lambda f: jax.shard_map(f, mesh=mesh, in_specs=P("a"), out_specs=P("a"), axis_names={"a"})
inner = lambda f: jax.shard_map(f, in_specs=P(None, "b"), out_specs=P(None, "b"), axis_names={"b"})

programs = {
    "ring": manual(lambda x: lax.fori_loop(0, 3, lambda i, y: turn(y) * 2 + i + own(), x)),
    "parted-late": manual(lambda x: sum(lax.fori_loop(0, 3, lambda i, s: (s[1], s[2], s[2] + own()), (0, 0, 0))) + x),
    "own-trips": manual(lambda x: lax.while_loop(lambda y: y.sum() < 500, lambda y: y * 2 + own() + 1, abs(x))),
    "trips-by-group": manual(
        lambda x: lax.while_loop(lambda y: lax.psum(y.sum(), "a") < 900, lambda y: turn(y) * 2 + 1, abs(x))
    ),
    "shared-branch": manual(lambda x: lax.cond(lax.psum(x.sum(), ("a", "b")) > 0, turn, lambda y: -y, x)),
    "own-branch": manual(lambda x: lax.switch(own(), [jnp.negative, lambda y: y + own(), jnp.square], x)),
    "no-source": manual(lambda x: lax.ppermute(x, "b", [(0, 1)])),
    "swap": manual(lambda x: lax.all_to_all(x, "b", 0, 1, tiled=True)),
    "in-a-loop": lambda x: lax.fori_loop(0, 2, lambda i, y: manual(lambda z: lax.pmax(z, "b") + z)(y) + i, x),
    "nested": outer(lambda x: turn(inner(lambda y: lax.psum(y, "b") - y[::-1])(x))),
}
x = np.arange(64, dtype="i4").reshape(8, 8) % 23 - 7
found = {}
for is_shardy in (True, False):
    jax.config.update("jax_use_shardy_partitioner", is_shardy)
    for name, program in programs.items():
        lowered = jax.jit(program).lower(x)
        result = found[f"{name}/True"][1] if not is_shardy else np.asarray(lowered.compile()(x)).tolist()
        found[f"{name}/{is_shardy}"] = (lowered.as_text(), result)
print(json.dumps([x.tolist(), found]))
"""
IN_A_REGION = """{}
ENTRY main {{
  x = copy(f32[4] parameter(0))
  split = f32[4] custom-call(x), custom_call_target="Sharding", sharding={{devices=[2]<=[2]}}
  own = f32[2] custom-call(split), custom_call_target="SPMDFullToShardShape", sharding={{manual}}
  made = {}
  marked = f32[2] custom-call(made), custom_call_target="Sharding", sharding={{manual}}
  ROOT r = f32[4] custom-call(marked), custom_call_target="SPMDShardToFullShape", sharding={{devices=[2]<=[2]}}
}}"""


def for_one_device(module):
    """Read back from each dialect, which verifies it."""
    written = unsharded(without_manual_regions(module))
    texts = print_hlo(written), print_stablehlo(written)
    assert "sharding" not in "".join(texts)
    modules = parse_hlo(texts[0]), parse_stablehlo(texts[1])
    assert [evaluated_grid(each).size for each in modules] == [1, 1]
    return modules


def test_loops_branches_and_nested_regions_give_what_jax_gives_on_four_devices():
    printed = subprocess.run([sys.executable, "-c", _LOWERING], capture_output=True, text=True, check=True).stdout
    x, found = json.loads(printed)
    for name, (text, expected) in found.items():
        for module in for_one_device(parse_stablehlo(text)):
            assert evaluate(module, np.int32(x)).tolist() == expected, name


def test_each_collective_gives_what_its_definition_gives():
    contents = {
        each.id: each.load() for each in cases.built_in() if each.id.startswith("sharding/") and "manual" in each.id
    }
    assert len(contents) > 50
    for name, content in contents.items():
        assert content.module.has(Trait.MANUAL)
        expected = evaluate_flat(content.module, content.inputs[0])
        for module in for_one_device(content.module):
            for received, wanted in zip(evaluate_flat(module, content.inputs[0]), expected, strict=True):
                np.testing.assert_array_equal(received, wanted, name, strict=True)


def test_a_reducer_of_several_ops_folds_in_the_order_of_the_group():
    reducer = "f { a = f32[] parameter(0)\n ROOT r = subtract(add(a, a), f32[] parameter(1)) }"
    total = "all-reduce(own), channel_id=1, use_global_device_ids=true, replica_groups={{1,0}}, to_apply=f"
    for module in for_one_device(parse_hlo(IN_A_REGION.format(reducer, total))):
        assert evaluate(module, [1, 2, 10, 20]).tolist() == [19, 38, 19, 38]


def test_each_shard_draws_its_own_random_numbers():
    draw = "f32[2] rng(f32[] constant(0), f32[] constant(1)), distribution=rng_uniform"
    module, _ = for_one_device(parse_hlo(IN_A_REGION.format("", draw)))
    assert len(set(evaluate(module, [0, 0, 0, 0]).tolist())) == 4
